//! What surrounds every page: the header, the dice bar, and the places where the script speaks.

use maud::{DOCTYPE, Markup, html};
use paravent_text::Lang;

use super::pictures::{Icon, icon};
use super::{Locale, Page, Region, Renderer, Shelf};
use crate::app::fingerprint;
use crate::table::{Mark, Playing, Role};

const QUICK_DICE: [&str; 6] = ["d6", "2d6", "3d6", "d10", "d20", "d100"];
/// A phone has no room for their words beside the others.
const PICTURED_TABS: [(&str, Icon); 2] = [("/library", Icon::Books), ("/settings", Icon::Cog)];

/// `base` is the link whose table the page follows, if any.
fn document(locale: &Locale, title: &str, class: &str, base: &str, body: &Markup) -> Markup {
    let is_live = !base.is_empty();
    html! {
        (DOCTYPE)
        html lang=(locale.lang.code()) data-theme=[locale.theme] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                title { (title) }
                link rel="icon" href="/assets/icon.svg";
                @for sheet in ["base", "fields", "play", "pages", "sheets", "library", "bench", "print"] { link rel="stylesheet" href={ "/assets/" (sheet) ".css" }; }
                // A box ticked before the script has come would look ticked, and never be sent.
                script type="module" blocking="render" src="/assets/main.js" {}
            }
            body class=(class) data-base=(base) data-live[is_live] data-unreachable=(locale.t("unreachable")) {
                noscript { p.problem { (locale.t("needs-script")) } }
                (body)
                @if is_live { p #offline role="status" hidden { (locale.t("offline")) } }
                dialog #dialog aria-labelledby="dialog-title" { div #dialog-body {} }
                div #complaint.complaint role="alert" {}
            }
        }
    }
}

/// A page that has no table's tabs.
pub(super) fn outside(locale: &Locale, title: &str, home: Option<&str>, base: &str, main: &Markup) -> Markup {
    let body = html! { (header(locale, home, &html! { strong { "Paravent" } }, &html! {})) main #main.page { (main) } };
    document(locale, title, "outside", base, &body)
}

fn header(locale: &Locale, home: Option<&str>, name: &Markup, nav: &Markup) -> Markup {
    let (other, other_name) = match locale.lang {
        Lang::En => (Lang::Fr, "Français"),
        Lang::Fr => (Lang::En, "English"),
    };
    html! {
        header.top {
            a.skip href="#main" { (locale.t("skip")) }
            @if let Some(home) = home {
                a.logo href=(home) { img src="/assets/icon.svg" alt=(locale.t("all-tables")); }
            } @else {
                span.logo { img src="/assets/icon.svg" alt=""; }
            }
            div.name { (name) }
            (nav)
            div.switches {
                // At a table, in a tab of its own.
                a.button.quiet.square href="/odds" target=[(!nav.0.is_empty()).then_some("_blank")]
                    title=(locale.t("dice-odds")) aria-label=(locale.t("dice-odds")) { (icon(Icon::Chart)) }
                button.quiet.square type="button" data-lang=(other.code()) lang=(other.code()) title=(other_name) {
                    (other.code().to_uppercase())
                }
                button.quiet.square type="button" data-theme-switch aria-label=(locale.t("switch-theme")) { (icon(Icon::Theme)) }
            }
        }
    }
}

pub(super) fn frame(ui: &Renderer, page: &Page, main: &Markup, region: &dyn Fn(&str) -> Markup) -> Markup {
    let tabs = [
        Page::Play,
        Page::Procedures,
        Page::Sheets,
        Page::People,
        Page::Rules(None),
        Page::Library(Shelf::All),
        Page::Settings,
    ];
    let nav = html! {
        nav.tabs {
            @for (path, label) in tabs.iter().filter(|tab| tab.is_open_to(&ui.role)).map(Page::tab) {
                a href={ (ui.base) (path) } aria-current=[(page.tab().0 == path).then_some("page")] {
                    @match PICTURED_TABS.iter().find(|(own, _)| *own == path) {
                        Some((_, picture)) => { (icon(*picture)) span { (ui.t(label)) } },
                        None => (ui.t(label)),
                    }
                }
            }
        }
    };
    let class = match ui.role {
        Role::Player(_) => "player",
        Role::Gm => "gm",
        Role::Screen | Role::Guest => "screen",
    };
    let body = html! {
        (self::header(ui, ui.role.is_gm().then_some("/"), &region("name"), &nav))
        (region("device"))
        main #main class=(if *page == Page::Play { "play" } else { "page" }) {
            (region("call"))
            (main)
        }
        @if ui.can_act() { (dice_bar(ui, &region("last-roll"))) }
    };
    document(ui, &window_title(ui, page), class, &ui.base, &body)
}

fn window_title(ui: &Renderer, page: &Page) -> String {
    format!("{} · {} · Paravent", ui.t(page.tab().1), ui.table.roster.name)
}

/// The table's name and the reader's, at the top of every page.
pub(super) fn names(ui: &Renderer, page: &Page) -> Region {
    let roster = &ui.table.roster;
    let who = match &ui.role {
        Role::Player(id) => roster.player(id).map(|player| player.name.clone()).unwrap_or_default(),
        Role::Gm => ui.t("role-gm"),
        Role::Screen | Role::Guest => ui.t("role-screen"),
    };
    Region::of(
        "name",
        [("name", html! { strong data-title=(window_title(ui, page)) { (roster.name) } span { (who) } })],
    )
}

fn dice_bar(ui: &Renderer, last_roll: &Markup) -> Markup {
    let secret = if ui.role.is_gm() { "in-secret" } else { "to-gm-only" };
    html! {
        aside.dice-bar aria-label=(ui.t("dice-bar")) {
            form data-do="roll" data-keeps {
                div.quick {
                    @for dice in QUICK_DICE { button type="button" data-do="roll" name="dice" value=(dice) { (dice) } }
                }
                input #dice name="dice" required placeholder="2d6+3" aria-label=(ui.t("dice"))
                    autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go";
                input.purpose name="purpose" maxlength="200" placeholder=(ui.t("purpose")) aria-label=(ui.t("purpose")) autocomplete="off";
                label.button.toggle title=(ui.t(secret)) {
                    input.unseen type="checkbox" name="secret";
                    (icon(Icon::Hidden)) span.roomy { (ui.t(secret)) }
                }
                button.primary { (icon(Icon::Die)) span.roomy { (ui.t("roll")) } }
            }
            div role="status" { (last_roll) }
        }
    }
}

/// Brings back a player who is reading something else.
pub(super) fn call_to_table(ui: &Renderer) -> Region {
    let roster = &ui.table.roster;
    let awaits_them =
        |playing: &Playing| playing.awaited_player(roster).is_some_and(|player| ui.role.is(&player.id));
    let is_awaited =
        ui.table.open_games().any(awaits_them) || roster.asks.iter().any(|ask| ui.role.is(&ask.player));
    Region::of("call", [("call", html! { @if is_awaited { a.call href=(ui.base) { (ui.t("your-turn")) } } })])
}

/// For pages that do not show the story.
pub(super) fn last_roll(ui: &Renderer) -> Region {
    let seen = ui.table.log.seen_by(&ui.role);
    // Misread dice, such as `3#2d8`, may roll nothing.
    let last = seen.last().filter(|told| {
        told.line.mark == Mark::Aside && (!told.line.event.rolls.is_empty() || !told.line.warnings.is_empty())
    });
    Region::of(
        "last-roll",
        last.map(|told| {
            (
                fingerprint(told.id),
                html! { (super::story::lock(ui, &told.line)) (ui.sentence(&told.line.event.message)) (ui.cautions(&told.line.warnings)) },
            )
        }),
    )
}
