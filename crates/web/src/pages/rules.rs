//! A rulebook's play aid, under the table's settings.

use maud::{Markup, html};
use paravent_engine::{Block, Call, PlayAid, Section, Viewer};
use paravent_text::Problem;

use super::Reader;
use super::pictures::{Icon, icon};
use crate::refusal;
use crate::table::Role;

impl Reader<'_> {
    /// By default, the rulebook of the game on the table.
    pub(super) fn rules_page(&self, asked: Option<&str>) -> Result<Markup, Problem> {
        let name = asked.or_else(|| self.seen_game()?.0.about.rulebook.as_deref());
        let book = self.rulebooks().find(|book| name == Some(book.name));
        let book = book
            .or_else(|| self.rulebooks().next().filter(|_| asked.is_none()))
            .ok_or_else(|| refusal("no-such-page"))?;
        Ok(html! {
            div.row.unprinted { @for other in self.rulebooks() {
                a.button href={ (self.base) "/rules/" (other.name) } aria-current=[(other.name == book.name).then_some("page")] {
                    (self.sentence(&other.title()))
                }
            } }
            div.title {
                div { h1 { (self.sentence(&book.title())) } p.note { (self.sentence(&book.about(None))) } }
                button type="button" data-print { (icon(Icon::Print)) (self.t("print")) }
            }
            @for section in self.aid(book.name)?.sections {
                section.panel.rule { h2 { span.chip { (section.clause) } " " (self.sentence(&section.title)) } (self.blocks(&section)) }
            }
        })
    }

    pub(super) fn clause(&self, rulebook: &str, clause: &str) -> Result<Markup, Problem> {
        let mut sections = self.aid(rulebook)?.sections;
        sections.retain(|section| section.clause == clause);
        let first = sections.first().ok_or_else(|| refusal("no-such-page"))?;
        let body = html! { div.rule {
            (self.blocks(first))
            @for section in &sections[1..] { h3 { (self.sentence(&section.title)) } (self.blocks(section)) }
        } };
        Ok(self.dialog(&format!("{clause} · {}", self.sentence(&first.title)), &body))
    }

    fn aid(&self, rulebook: &str) -> Result<PlayAid, Problem> {
        let viewer = match self.role {
            Role::Gm => Viewer::Gm,
            Role::Player(_) => Viewer::player(),
            Role::Screen | Role::Guest => Viewer::Table,
        };
        let settings = self.table.roster.settings_of(rulebook);
        self.app.library.play_aid(&Call { target: rulebook.to_owned(), settings, viewer, ..Call::default() })
    }

    fn blocks(&self, section: &Section) -> Markup {
        html! {
            @for block in &section.blocks { @match block {
                Block::Rule { provenance, text } => p { (self.sentence(text)) " " span.chip { (self.say(&provenance.label())) } },
                Block::Table { provenance, head, rows, .. } => div.scrolls tabindex="0" { table {
                    caption { span.chip { (self.say(&provenance.label())) } }
                    thead { tr { @for cell in head { th { (self.sentence(cell)) } } } }
                    tbody { @for row in rows { tr { @for cell in row { td { (self.say(cell)) } } } } }
                } },
            } }
        }
    }
}
