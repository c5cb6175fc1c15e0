//! Inviting players, and their links.

use maud::{Markup, html};
use paravent_text::Result;

use super::in_browser::is_in_one_tab;
use super::pictures::qr_code;
use super::{Region, Renderer};
use crate::table::Player;
use crate::{say, stale};

pub(super) fn people_content(ui: &Renderer) -> Region {
    let roster = &ui.table.roster;
    let players = html! {
        section.panel {
            h2 { (ui.t("at-the-table")) }
            @if roster.players.is_empty() { p.note { (ui.t("no-players")) } }
            ul.list { @for player in &roster.players { (self::player(ui, player)) } }
            form #add-player.row data-do="add-player" { (ui.naming("player-name", "add")) }
            p.note { (ui.t("seats-help")) }
        }
    };
    let screen = html! { @if !is_in_one_tab(ui) {
        section.panel #shared-screen {
            h2 { (ui.t("role-screen")) }
            p.note { (ui.t("screen-help")) }
            (link(ui, &roster.screen_token, "screen"))
        }
    } };
    let title = html! { div.title { h1 { (ui.t("tab-players")) } } };
    Region::of(
        "content",
        [("title", title), ("invitation", invitation(ui)), ("players", players), ("screen", screen)],
    )
}

fn invitation(ui: &Renderer) -> Markup {
    let (token, origins) = (&ui.table.roster.invitation, ui.app.host.origins());
    html! {
        section #invitation.panel.invitation {
            @if ui.app.host.is_public() {
                (qr_code(&self::address(ui, token), &ui.t("qr-code")))
                div {
                    h2 { (ui.t("send-to-join")) }
                    p { (ui.t("send-help")) }
                    (link(ui, token, "invitation"))
                }
            } @else if ui.app.host.is_on_network() {
                (qr_code(&self::address(ui, token), &ui.t("qr-code")))
                div {
                    h2 { (ui.t("scan-to-join")) }
                    p { (ui.t("scan-help")) }
                    (link(ui, token, "invitation"))
                    details.fold {
                        summary { (ui.t("cannot-connect")) }
                        ul.advice {
                            @for id in ["advice-wifi", "advice-firewall", "advice-guest", "advice-vpn"] { li { (ui.t(id)) } }
                            @for origin in &origins[1..] { li { (ui.t("advice-other")) " " code { (origin) "/t/" (token) } } }
                        }
                        p { button type="button" data-do="open-network" { (ui.t("look-again")) } }
                    }
                    button type="button" data-do="close-network" { (ui.t("close-network")) }
                }
            } @else if ui.app.host.keeping().is_some() {
                div {
                    h2 { (ui.t("one-device")) }
                    p { (ui.t("one-device-help")) }
                    @if !is_in_one_tab(ui) { details.fold { summary { (ui.t("join-from-tab")) } (link(ui, token, "invitation")) } }
                }
            } @else {
                div {
                    h2 { (ui.t("only-this-machine")) }
                    p { (ui.t("invite-help")) }
                    p { button.primary type="button" data-look="invite" { (ui.t("invite")) } }
                    details.fold { summary { (ui.t("join-from-here")) } (link(ui, token, "invitation")) }
                }
            }
        }
    }
}

pub(super) fn confirm_invitation(ui: &Renderer) -> Markup {
    let body = html! {
        p { (ui.t("open-network-warning")) }
        div.row {
            button.primary type="button" data-do="open-network" { (ui.t("open-network")) }
            button type="button" data-close { (ui.t("cancel")) }
        }
    };
    ui.dialog(&ui.t("invite"), &body)
}

fn player(ui: &Renderer, player: &Player) -> Markup {
    let roster = &ui.table.roster;
    let sheets = roster.sheets.iter().filter(|kept| kept.owner.as_ref() == Some(&player.id));
    html! {
        li id={ "player-" (player.id) } {
            span { strong { (player.name) } @for kept in sheets { " " a.chip href={ (ui.base) "/sheets/" (kept.id) } { (kept.name) } } }
            @if !is_in_one_tab(ui) { button type="button" data-look="link" name="player" value=(player.id) { (ui.t("their-link")) } }
            button type="button" data-do="remove-player" name="player" value=(player.id)
                data-confirm=(ui.say(&say("confirm-remove").with("name", &player.name))) { (ui.t("remove")) }
        }
    }
}

pub(super) fn link_of(ui: &Renderer, id: &str) -> Result<Markup> {
    let player = ui.table.roster.player(id).ok_or_else(stale)?;
    let body = html! {
        @if ui.app.host.is_on_network() { (qr_code(&self::address(ui, &player.token), &ui.t("qr-code"))) }
        p.note { (ui.t("own-link-help")) }
        (link(ui, &player.token, id))
    };
    Ok(ui.dialog(&player.name, &body))
}

/// `name` is what revoking it takes.
fn link(ui: &Renderer, token: &str, name: &str) -> Markup {
    let address = self::address(ui, token);
    html! {
        div.row.address {
            a href=(address) target="_blank" { (address) }
            // Browsers offer the clipboard over HTTPS only.
            @if ui.app.host.is_public() {
                button type="button" data-copy=(address) data-copied=(ui.t("link-copied")) { (ui.t("copy-link")) }
            }
            button type="button" data-do="revoke" name="link" value=(name) data-confirm=(ui.t("confirm-revoke")) { (ui.t("revoke")) }
        }
    }
}

fn address(ui: &Renderer, token: &str) -> String {
    format!("{}/t/{token}", ui.app.host.origins()[0])
}
