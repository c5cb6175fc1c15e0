//! Choosing a procedure, and filling in its form.

use maud::{Markup, html};
use paravent_engine::{Call, Game, Listing, Opening, Rulebook, Target};
use paravent_study::{Naming, title_of};
use paravent_text::{Problem, Result};

use super::chances::{odds_of, query_fields};
use super::editor::watch;
use super::fields::{Fields, word};
use super::games::unfinished_games;
use super::next_scene::other_scenes;
use super::offers::offer_switch;
use super::pictures::{Icon, icon};
use super::queries::objection;
use super::seats::seating;
use super::setups::{keeping, pairs, setups};
use super::widgets::Board;
use super::{Answer, Locale, Renderer, hidden};
use crate::table::{NextScene, OddsFor, Start, discreet, is_secret, offers, rulebooks, starting};
use crate::{forbidden, no_such_page, say};

pub(super) fn procedures_page(ui: &Renderer) -> Markup {
    let (mut books, roster): (Vec<_>, _) = (ui.addressed_rulebooks().collect(), &ui.table.roster);
    books.sort_by_key(|(address, _)| roster.rulebooks_left_out.contains(*address));
    let shares_its_title =
        |book: &Rulebook| books.iter().filter(|(_, other)| other.title == book.title).count() > 1;
    html! {
        div.title { h1 { (ui.t("start-something")) } (ui.upload("import-game", "game")) }
        (unfinished_games(ui))
        @for (address, book) in &books {
            section {
                h2 { (ui.sentence(&book.title)) @if shares_its_title(book) { " " small.note { (address) } } }
                @if roster.rulebooks_left_out.contains(*address) { p { span.chip.secret { (icon(Icon::Hidden)) (ui.t("text-for-gm")) } } }
                p.note { (ui.sentence(&book.about)) }
                ul.tiles { @for Listing { named: procedure, about, .. } in &book.procedures {
                    li { a.tile href={ (ui.base) "/start/" (address) "/" (procedure.name) } {
                        strong { (ui.sentence(&procedure.label)) }
                        span { (ui.sentence(about)) }
                    } }
                } }
            }
        }
    }
}

pub(super) fn start_page(ui: &Renderer, asked: &Start) -> Result<Markup> {
    let typed = &asked.procedure;
    offers::check_offered(ui.table, &ui.role, typed)?;
    let is_gm = ui.role.is_gm();
    // What is wrong with a scripted one is worth saying.
    let lost = |problem: Problem| {
        if problem.place.is_some() && is_gm { problem } else { no_such_page() }
    };
    let target = rulebooks::procedure(ui.table, typed).map_err(lost)?;
    let (book, Listing { named: procedure, about, .. }) = target.procedure(ui.app.library)?;
    let address = typed.split('/').next().unwrap_or_default();
    let start = Start { procedure: format!("{address}/{}", procedure.name), ..asked.clone() };
    let next = NextScene::after(ui.table, &start.after).ok();
    let carried = next.as_ref().map(|next| pairs(&next.seating(&start.procedure)));
    let is_secret = is_secret(ui.app.library, &target);
    let shows_odds = shows_form_odds(ui);
    let is_scene =
        || starting::draft(ui.table, &ui.role, &start).0.fields.iter().any(|field| field.seat().is_some());
    let watched =
        ui.table.game().ok().filter(|playing| !playing.is_over() && !playing.about.is_secret && is_scene());
    Ok(html! {
        div.title { div {
            p.note { (ui.sentence(&book.title)) }
            h1 { (ui.sentence(&procedure.label)) }
            p { (ui.sentence(about)) }
        } @if is_gm { div.row {
            @if offers::can_offer(ui.table, &start.procedure) { (offer_switch(ui, &start.procedure)) }
            a.button href={ (ui.base) "/workbench/" (typed) } { (icon(Icon::Sliders)) (ui.t("to-workbench")) }
        } } }
        (super::sheet::sheets_to_create(ui, &start))
        @if let Some(next) = &next { (other_scenes(ui, next, &start)) }
        form.start data-do="start" data-carries=[carried] data-drafts=(if shows_odds { "draft odds" } else { "draft" }) data-loads=[shows_odds.then_some("odds")] data-keeps-draft autocomplete="off" {
            (hidden("procedure", &start.procedure))
            @if next.is_some() { (hidden("after", &start.after)) }
            @if is_gm { (watch(ui, address)) }
            div.panel {
                (draft(ui, &start))
                @if is_gm { (keeping(ui)) }
            }
            div.panel.launch {
                button.primary { (icon(Icon::Play)) (ui.t(if is_gm { "start" } else { "roll" })) }
                div.row {
                    (ui.tick("secret", if is_gm { "in-secret" } else { "to-gm-only" }, is_secret))
                    @if is_gm { input.grows.game-name name="name" maxlength="60" aria-label=(ui.t("game-name")) placeholder=(ui.t("game-name")); }
                }
                (super::in_browser::share_button(ui, "share", None))
                @if is_gm { (presets(ui, book.name, &start)) }
                @if let Some(playing) = watched {
                    p.caution.if-secret { (ui.say(&say("secret-hides-game").with("title", playing.about.heading()))) }
                }
                @if shows_odds { h2 { (ui.t("odds")) }
                    @if let Ok(prepared) = starting::draft(ui.table, &ui.role, &start).1 { (query_fields(ui, &prepared)) }
                    (odds(&html! { p.note { "…" } })) }
            }
        }
    })
}

/// One that is among the table's house rules stays on.
fn presets(ui: &Renderer, rulebook: &str, start: &Start) -> Markup {
    html! { @for field in starting::presets(ui.table, start) {
        @let (name, is_on) = (field.preset().unwrap_or_default(), field.value.as_deref() == Some("true"));
        @let is_ticked = is_on || start.presets.split(',').any(|asked| asked == name);
        label.tick title=(ui.say(&field.help(rulebook))) {
            input type="checkbox" name="presets" value=(name) checked[is_ticked] disabled[is_on];
            span { (ui.say(&say("with-preset").with("name", word(ui, rulebook, name)))) }
        }
    } }
}

pub(super) fn form_odds(ui: &Renderer, start: &Start) -> Result<Answer> {
    if !start.is_from_sheet {
        offers::check_offered(ui.table, &ui.role, &start.procedure)?;
    }
    let (locale, role) = (ui.locale, ui.role.clone());
    // On a phone, a link shows its odds before the form that they are for.
    let is_titled = ui.table.roster.question.is_some() && role.is_gm();
    let asked = |call| Call { of: Some(start.of.clone()), given: Some(start.given.clone()), ..call };
    Ok(match starting::call(ui.table, &role, start).and_then(|call| ui.app.library.prepare(&asked(call))) {
        _ if !shows_form_odds(ui) => return Err(forbidden()),
        Ok(prepared) => Answer::of_form(move |budget| {
            let shown = odds_of(&locale, &prepared, budget);
            let title = title_of(&prepared, &[], Naming::Labels, locale.app.translator(locale.lang));
            Ok(odds(&html! {
                @if is_titled { p.note.asked { (title) } }
                (shown.unwrap_or_else(|problem| locale.problem(&discreet(problem, &role))))
            }))
        }),
        Err(problem) => Answer::Ready(odds(&objection(ui, &discreet(problem, &role)))),
    })
}

pub(super) fn shows_form_odds(ui: &Renderer) -> bool {
    ui.role.is_gm() || ui.table.roster.odds_for != OddsFor::Gm
}

pub(super) fn draft(ui: &Renderer, start: &Start) -> Markup {
    let (layout, _) = starting::draft(ui.table, &ui.role, start);
    html! {
        div #draft {
            @if ui.role.is_gm() { (setups(ui, start, &layout.fields)) }
            (Fields::new(ui, starting::catalog_of(ui.table, start), "start").layout(&layout))
            (seating(ui, start, &layout.fields))
        }
    }
}

/// The place of a form's odds.
pub(super) fn odds(content: &Markup) -> Markup {
    html! { div #odds aria-live="polite" { (content) } }
}

/// How a procedure's board looks when it opens.
pub(super) fn preview_of(locale: &Locale, target: Target) -> Markup {
    let library = locale.app.library;
    let prepared = library.prepare(&Call { at_table: true, ..Call::of(target) });
    let game = prepared.and_then(|prepared| Game::start(library, prepared, &Opening::default()));
    let widgets = game.map(|game| game.view()).unwrap_or_default();
    html! { div.preview inert { (Board::new(locale, &widgets, false).picture()) } }
}
