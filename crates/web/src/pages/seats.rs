//! Who plays what: the seats of a game, those of one that is about to start, and whose dice are real.

use maud::{Markup, html};
use paravent_engine::Field;

use super::fields::{word, word_of};
use super::games::side_name;
use super::play::seen_game;
use super::{Renderer, hidden};
use crate::table::{Circle, MACHINE, Playing, ROLLER, Start, starting};

/// The GM's, beside the game.
pub(super) fn seats(ui: &Renderer, playing: &Playing) -> Markup {
    let (about, roster) = (&playing.about, &ui.table.roster);
    if !ui.role.is_gm() || playing.is_over() {
        return html! {};
    }
    let menu = |seat: &str, name: String, has_tactic: bool| {
        let is_machine = about.is_machine(seat);
        html! {
            form id={ "seat-" (seat) } data-do="seat" data-at-once {
                (hidden("game", &playing.id.to_string()))
                (hidden("seat", seat))
                label.field {
                    span { (name) }
                    select name="holder" data-follows {
                        (holders(ui, about.seats.get(seat).filter(|_| !is_machine)))
                        @if has_tactic { option value=(MACHINE) selected[is_machine] { (ui.t("the-machine")) } }
                    }
                }
            }
        }
    };
    html! {
        section.panel.seats aria-label=(ui.t("seats")) {
            @for side in &about.sides { (menu(&side.seat, side_name(ui, about, side), true)) }
            @if let Some(seat) = playing.awaited().filter(|_| about.sides.is_empty()) {
                (menu(seat, ui.t("who-rolls"), false))
            }
            @if about.circle() == Circle::Gm { p.note { (ui.t("seats-in-secret")) } }
            div.row {
                @if about.is_secret {
                    button type="button" data-do="reveal" name="game" value=(playing.id) { (ui.t("reveal")) }
                }
                @if playing.game.prepared().maximiser().is_some() {
                    button type="button" data-do="switch-advice" title=(ui.t("advice-help")) aria-pressed=(roster.advises.to_string()) { (ui.t("advice")) }
                }
                a.button href={ (ui.base) "/players" } { (ui.t(if ui.app.host.keeping().is_some() { "add-players" } else { "invite" })) }
            }
        }
    }
}

/// Each person's own.
pub(super) fn dice_switch(ui: &Renderer) -> Markup {
    let by_default = seen_game(ui).is_some_and(|(playing, _)| playing.game.uses_real_dice());
    let are_real = ui.table.roster.throws_real_dice(&ui.role.own_circle(), by_default);
    html! { @if ui.can_act() {
        p { button type="button" data-do="own-dice" name="real" value=((!are_real).to_string()) aria-pressed=(are_real.to_string()) {
            (ui.t("real-dice"))
        } }
    } }
}

/// On the Start form. A sheet's owner has its seat, and the GM has any that is given to nobody.
pub(super) fn seating(ui: &Renderer, start: &Start, fields: &[Field]) -> Markup {
    let (roster, rulebook) = (&ui.table.roster, starting::catalog_of(ui.table, start));
    let owners = crate::table::sheet_seats::owners(ui.table, start);
    let owner = |seat: &str| roster.player(&owners.iter().rfind(|(known, _)| known == seat)?.1);
    let sides: Vec<(&str, &Field)> = fields.iter().filter_map(|field| Some((field.seat()?, field))).collect();
    let name = |seat: &str| match sides.iter().find(|(known, _)| *known == seat) {
        Some((_, tactic)) => word_of(ui, rulebook, tactic, seat),
        None => word(ui, rulebook, seat),
    };
    let fixed = |seat: &str, who: &str| html! { p.field { span { (name(seat)) } strong { (who) } } };
    html! { @if ui.role.is_gm() && !roster.players.is_empty() {
        div.fields.seating {
            @if !sides.is_empty() { h2 { (ui.t("seats")) } }
            @for (seat, tactic) in &sides {
                @if tactic.value.as_deref() != Some("ask") { (fixed(seat, &ui.t("the-machine"))) }
                @else if let Some(owner) = owner(seat) { (fixed(seat, &owner.name)) }
                @else {
                    label.field id={ "seat-" (seat) } { span { (name(seat)) } select id={ "holder-" (seat) } name="seats" {
                        option value="" { (ui.t("role-gm")) }
                        @for player in &roster.players { option value={ (seat) "=" (player.id) } { (player.name) } }
                    } }
                }
            }
            @if sides.is_empty() {
                @for (seat, _) in owners.iter().filter(|(seat, _)| seat != ROLLER) {
                    (fixed(seat, owner(seat).map_or("", |owner| &owner.name)))
                }
                (hand_to(ui, owner(ROLLER).map(|owner| &*owner.id)))
            }
        }
    } }
}

/// Who a test or a table is handed to: anyone, or `only` that player.
pub(super) fn hand_to(ui: &Renderer, only: Option<&str>) -> Markup {
    let players = &ui.table.roster.players;
    html! { @if !players.is_empty() {
        label.field { span { (ui.t("who-rolls")) } select name="hand_to" {
            option value="" { (ui.t("roll-now")) }
            @for player in players.iter().filter(|player| only.is_none_or(|only| only == player.id)) {
                option value=(player.id) { (player.name) }
            }
        } }
    } }
}

/// The options of a list of who could have something.
pub(super) fn holders(ui: &Renderer, chosen: Option<&String>) -> Markup {
    html! {
        option value="" { (ui.t("role-gm")) }
        @for player in &ui.table.roster.players {
            option value=(player.id) selected[chosen == Some(&player.id)] { (player.name) }
        }
    }
}
