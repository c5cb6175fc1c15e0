//! Choosing a procedure, and filling in its form.

use maud::{Markup, html};
use paravent_engine::{Call, Game, Opening, Rulebook, Viewer, join_key};
use paravent_text::Problem;

use super::fields::Fields;
use super::pictures::{Icon, icon};
use super::widgets::Board;
use super::{Reader, Voice, hidden};
use crate::table::Start;
use crate::{refusal, say};

impl Reader<'_> {
    pub(super) fn procedures_page(&self) -> Markup {
        let paused = self.table.unfinished.iter().filter(|game| Some(game.id) != self.table.roster.game);
        let (paused, books): (Vec<_>, Vec<_>) = (paused.collect(), self.addressed_rulebooks().collect());
        let shares_its_title =
            |book: &Rulebook| books.iter().filter(|(_, other)| other.title() == book.title()).count() > 1;
        html! {
            div.title { h1 { (self.t("start-something")) } (self.upload("import-game", "game")) }
            @if !paused.is_empty() {
                section {
                    h2 { (self.t("unfinished")) }
                    div.row { @for game in paused {
                        button type="button" data-do="resume" name="game" value=(game.id) {
                            (icon(Icon::Play)) (self.say(&say("numbered").with("title", self.sentence(&game.about.title)).with("number", game.id)))
                        }
                    } }
                }
            }
            @for (address, book) in &books {
                section {
                    h2 { (self.sentence(&book.title())) @if shares_its_title(book) { " " small.note { (address) } } }
                    p.note { (self.sentence(&book.about(None))) }
                    ul.tiles { @for procedure in book.procedures() {
                        li { a.tile href={ (self.base) "/start/" (address) "/" (procedure.name) } {
                            strong { (self.sentence(&procedure.label)) }
                            span { (self.sentence(&book.about(Some(&procedure.name)))) }
                        } }
                    } }
                }
            }
        }
    }

    pub(super) fn start_page(&self, typed: &str) -> Result<Markup, Problem> {
        let library = self.app.library;
        // What is wrong with one of the GM's own is worth saying.
        let lost = |problem: Problem| if problem.place.is_some() { problem } else { refusal("no-such-page") };
        let (address, book, procedure) = self.table.procedure(typed).map_err(lost)?;
        let start = Start { procedure: format!("{address}/{}", procedure.name), ..Start::default() };
        let open = library.listed_procedures(&book, &Call { viewer: Viewer::Table, ..Call::default() });
        let is_secret = open.iter().all(|open| open.name != procedure.name);
        Ok(html! {
            div.title { div {
                p.note { (self.sentence(&book.title())) }
                h1 { (self.sentence(&procedure.label)) }
                p { (self.sentence(&book.about(Some(&procedure.name)))) }
            } a.button href={ (self.base) "/workbench/" (typed) } { (icon(Icon::Sliders)) (self.t("to-workbench")) } }
            form.start data-do="start" data-drafts="draft odds" data-loads="odds" data-keeps-draft autocomplete="off" {
                (hidden("procedure", &start.procedure))
                (self.watch(address))
                div.panel {
                    (self.draft(&start))
                    details.fold {
                        summary { (self.t("more-inputs")) }
                        label.field { span { (self.t("more-inputs-help")) } textarea name="more" rows="3" spellcheck="false" autocapitalize="off" {} }
                        @for example in book.examples(&procedure.name).iter().filter(|example| !example.contains("--")) {
                            p { button.link type="button" data-example=(example.replace(' ', "\n")) { code { (example) } } }
                        }
                    }
                }
                div.panel.launch {
                    button.primary { (icon(Icon::Play)) (self.t("start")) }
                    div.row { (self.tick("real_dice", "real-dice", false)) (self.tick("secret", "in-secret", is_secret)) }
                    h2 { (self.t("odds")) }
                    (odds(&html! { p.note { "…" } }))
                }
            }
        })
    }

    pub(super) fn draft(&self, start: &Start) -> Markup {
        let (fields, prepared) = self.table.draft(start);
        let rulebook = self.table.catalog_of(start);
        html! {
            div #draft {
                (Fields::new(self, rulebook, "start").of(&fields))
                @if let Some(group) = prepared.as_ref().ok().and_then(|prepared| prepared.next_group()) {
                    @let name = self.word(rulebook, group);
                    p { button type="button" data-more={ (join_key(group, "name")) "=" (name) } {
                        (icon(Icon::Plus)) (self.say(&say("add-group").with("group", name)))
                    } }
                }
            }
        }
    }
}

/// The place of a form's odds.
pub(super) fn odds(content: &Markup) -> Markup {
    html! { div #odds aria-live="polite" { (content) } }
}

impl Voice {
    /// How a procedure's board looks when it opens.
    pub(super) fn preview_of(&self, procedure: &str) -> Markup {
        let library = self.app.library;
        let prepared =
            library.prepare(&Call { target: procedure.to_owned(), at_table: true, ..Call::default() });
        let game = prepared.and_then(|prepared| Game::start(library, prepared, &Opening::default()));
        let widgets = game.map(|game| game.view()).unwrap_or_default();
        html! { div.preview inert { (Board::new(self, &widgets, false).picture()) } }
    }
}
