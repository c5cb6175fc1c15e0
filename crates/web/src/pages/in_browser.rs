//! What pages add when a browser is their host: where tables are kept, passing the device round, and links to rules.

use maud::{Markup, html};
use paravent_engine::{Call, Prompt};
use paravent_study::Link;
use paravent_text::Result;

use super::frame::outside;
use super::pictures::{Icon, icon};
use super::{Locale, Region, Renderer};
use crate::table::{Role, rulebooks};
use crate::{Keeping, no_such_page, say};

/// Past this, some forums and messaging apps cut a link.
const SAFE_LINK_LETTERS: usize = 2_000;

/// On the front page, and beside a table's export.
pub(super) fn where_kept(locale: &Locale) -> Markup {
    html! { @if let Some(keeping @ (Keeping::Lasting | Keeping::UntilSpaceIsShort)) = locale.app.host.keeping() {
        p.note #where-kept {
            (locale.t("kept-in-browser")) " "
            (locale.t(if keeping == Keeping::Lasting { "kept-lasting" } else { "kept-until-short" })) " "
            (locale.t("kept-export"))
        }
    } }
}

/// The table came from a link or a file, so no other tab can open it.
pub(super) fn is_in_one_tab(ui: &Renderer) -> bool {
    matches!(ui.app.host.keeping(), Some(Keeping::Trial | Keeping::File))
}

/// Above each page of a table.
pub(super) fn device(ui: &Renderer) -> Region {
    let keeping = ui.app.host.keeping();
    let notice = html! { @if is_in_one_tab(ui) && ui.role.is_gm() {
        div.row.unprinted {
            p.note.grows { (ui.t(if keeping == Some(Keeping::Trial) { "on-trial" } else { "in-file" })) }
            @if keeping == Some(Keeping::Trial) {
                button type="button" data-do="keep" data-to="keep" { (ui.t("keep-trial")) }
            }
        }
    } };
    let passing = html! { @if keeping.is_some() && !ui.table.roster.players.is_empty() { (passing(ui)) } };
    Region::of("device", [("notice", notice), ("passing", passing)])
}

/// Whoever the table waits for stands out, if the reader knows of that game or that roll.
fn passing(ui: &Renderer) -> Markup {
    let roster = &ui.table.roster;
    let is_awaited = |role: &Role| {
        let mut known = ui.table.open_games().filter(|playing| playing.viewer(&ui.role, roster).is_some());
        roster.asks.iter().any(|ask| role.is(&ask.player) && ui.role.is_in(&ask.circle))
            || known.any(|playing| {
                let mut seats = playing.game.prompts().filter_map(Prompt::chooser).chain(playing.awaited());
                seats.any(|seat| playing.is_played_by(seat, role, roster))
            })
    };
    let players = roster.players.iter().map(|it| (Role::Player(it.id.clone()), it.name.clone(), &it.token));
    let people = players.chain([(Role::Gm, ui.t("role-gm"), &roster.gm_token)]);
    html! { @if ui.can_act() {
        nav.row.unprinted aria-labelledby="pass-to" {
            span.note #pass-to { (ui.t("pass-to")) }
            @for (role, name, token) in people.filter(|(role, ..)| *role != ui.role) {
                a.button.primary[is_awaited(&role)] href={ "/t/" (token) "/curtain" } { (name) }
            }
        }
    } }
}

/// What the device shows while it changes hands.
pub(super) fn curtain(ui: &Renderer) -> Markup {
    let player = ui.role.player().and_then(|id| ui.table.roster.player(id));
    let (title, button) = match player {
        Some(player) => {
            (say("curtain").with("name", &player.name), say("curtain-open").with("name", &player.name))
        }
        None => (say("curtain-gm"), say("curtain-open-gm")),
    };
    let main = html! {
        section #curtain.empty {
            img src="/assets/icon.svg" alt="";
            h1 { (ui.say(&title)) }
            p.note { (ui.t("curtain-help")) }
            a.button.primary href=(ui.base) { (ui.say(&button)) }
        }
    };
    outside(ui, "Paravent", None, "", &main)
}

/// `look` is the query that draws its dialog, which takes a rulebook's address or else the form around it.
pub(super) fn share_button(ui: &Renderer, look: &str, rulebook: Option<&str>) -> Markup {
    html! { @if ui.role.is_gm() && ui.app.host.keeping().is_some_and(|keeping| keeping != Keeping::File) {
        button type="button" data-look=(look) data-rulebook=[rulebook] data-saves-first[rulebook.is_some()] {
            (icon(Icon::Upload)) (ui.t("share"))
        }
    } }
}

pub(super) fn share_rulebook(ui: &Renderer, address: &str) -> Result<Markup> {
    let settings = rulebooks::house_rules(ui.table, address).in_force;
    share(ui, &Call { settings, ..Call::of(rulebooks::target(ui.table, address)?) })
}

pub(super) fn share(ui: &Renderer, call: &Call) -> Result<Markup> {
    let link = Link::to(ui.app.library, call)?;
    let address = ui.app.host.origins().swap_remove(0) + &link.path()?;
    let body = html! {
        p { (ui.t("share-help")) }
        @if !link.files.is_empty() { p.caution { (ui.t("share-rulebook")) } }
        div.row {
            input.grows readonly value=(address) aria-label=(ui.t("share-link"));
            button.primary type="button" data-copy=(address) data-copied=(ui.t("link-copied")) aria-live="polite" { (ui.t("copy-link")) }
        }
        @if address.len() > SAFE_LINK_LETTERS { p.note { (ui.say(&say("share-long").with("count", address.len()))) } }
    };
    Ok(ui.dialog(&ui.t("share"), &body))
}

/// What a link opens on: the form with its odds, then the rule's text.
pub(super) fn question_page(ui: &Renderer) -> Result<Markup> {
    let question = ui.table.roster.question.as_ref().ok_or_else(no_such_page)?;
    Ok(html! {
        @match question.start() {
            Some(start) => div.from-link { (super::start::start_page(ui, &start)?) },
            None => h1 { (ui.table.roster.name) },
        }
        (super::rules::text_of(ui, &question.rulebook)?)
    })
}
