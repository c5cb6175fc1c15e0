//! The published page itself. It has no script, and loads nothing.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use paravent_engine::{Field, Kind, Prepared};
use paravent_text::{Message, Translator};

use super::Chapter;
use crate::link::may_leave_sheet;
use crate::{Aid, AidBlock, AidSection, Comparison, Panel, label_of, value_of};

/// Every page starts with it, which tells one from a file that must not be overwritten.
pub const PAGE_MARK: &str = r#"<meta name="generator" content="Paravent">"#;
const STYLE: &str = include_str!("page.css");

struct Writer<'a>(&'a Translator);

/// `titles` are those of the rulebook's procedures, whose own text goes with their chapter or is left out.
pub(super) fn page(
    aid: Option<&Aid>,
    titles: &[String],
    chapters: &[Chapter],
    translator: &Translator,
) -> String {
    let writer = Writer(translator);
    let sections = aid.iter().flat_map(|aid| &aid.sections);
    let is_text =
        |section: &AidSection| section.blocks.iter().all(|block| matches!(block, AidBlock::Rule { .. }));
    let (own, shared): (Vec<&AidSection>, Vec<_>) = sections.partition(|section| {
        section.clause.is_empty() && titles.contains(&section.title) && is_text(section)
    });
    let title = aid.map_or_else(|| chapters[0].odds.title.clone(), |aid| aid.title.clone());
    let page = html! {
        (DOCTYPE)
        html lang=(translator.lang().code()) {
            head {
                meta charset="utf-8";
                (PreEscaped(PAGE_MARK))
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { main {
                header { h1 { (title) } @if let Some(aid) = aid { p.about { (aid.about) } } }
                @if let (Some(aid), Some(first)) = (aid, chapters.first()) { (writer.changes(aid, &first.prepared)) }
                @for chapter in chapters {
                    @let name = translator.sentence(&chapter.prepared.title);
                    (writer.chapter(chapter, (name != title).then_some(&name), own.iter().copied().find(|section| section.title == name)))
                }
                @for section in &shared { section {
                    h2 { (format!("{} {}", section.clause, section.title).trim()) }
                    (writer.blocks(section))
                } }
                @if shared.iter().any(|section| !section.clause.is_empty()) { footer.note { (writer.say("aid-provenance")) } }
            } }
        }
    };
    page.0
}

impl Writer<'_> {
    fn say(&self, id: &'static str) -> String {
        self.0.sentence(&Message::new(id).with("mark", Aid::MARK))
    }

    fn label(&self, prepared: &Prepared, field: &Field) -> String {
        self.0.sentence(&Message::verbatim(label_of(prepared, &field.key, self.0)))
    }

    fn changes(&self, aid: &Aid, prepared: &Prepared) -> Markup {
        html! { @if !aid.changes.is_empty() { section {
            h2 { (self.say("aid-changes")) }
            (table(&["aid-setting", "publish-value", "aid-default"].map(|id| self.say(id)), html! { @for change in &aid.changes { tr {
                th { (self.label(prepared, &change.field)) } td { (value_of(&change.field, self.0)) } td { (change.default.as_deref().unwrap_or("–")) }
            } } }))
            p.note { (self.say("aid-marked")) }
        } } }
    }

    fn chapter(
        &self,
        Chapter { prepared, about, odds, grids }: &Chapter,
        name: Option<&String>,
        text: Option<&AidSection>,
    ) -> Markup {
        let is_repeated = text.is_some_and(
            |text| matches!(&text.blocks[..], [AidBlock::Rule { text, .. }, ..] if text == about),
        );
        html! { section {
            h2 { @if let Some(name) = name { (name) } @else { (self.say("publish-rule")) } }
            @if !about.is_empty() && !is_repeated { p.about { (about) } }
            @if let Some(text) = text { (self.blocks(text)) }
            (self.inputs(prepared))
            h3 { (self.say("publish-odds")) }
            @for panel in &odds.panels { (self.law(panel)) }
            p.note { @for sentence in odds.findings.iter().chain(&odds.cautions) { (sentence) " " } (odds.method) }
            @for grid in grids { (self.grid(grid)) }
        } }
    }

    fn inputs(&self, prepared: &Prepared) -> Markup {
        let outline = prepared.outline();
        let is_shown = |field: &&&Field| {
            field.value.as_ref().is_some_and(|value| !value.is_empty())
                && !matches!(field.kind, Kind::Drawing)
                && (field.is_given || may_leave_sheet(field))
        };
        let inputs: Vec<_> = outline.inputs.iter().filter(is_shown).collect();
        // A tactic's help is about what to type.
        let help = |field: &Field| {
            self.0.try_say(&field.help(outline.rulebook)).ok().filter(|_| field.seat().is_none())
        };
        html! { @if !inputs.is_empty() {
            h3 { (self.say("publish-inputs")) }
            dl { @for field in inputs { div {
                dt { (self.label(prepared, field)) }
                dd { b { (value_of(field, self.0)) } @if let Some(help) = help(field) { " " small { (help) } } }
            } } }
        } }
    }

    fn law(&self, Panel { heading, grid, bars, legend, .. }: &Panel) -> Markup {
        let rows = html! { @for (row, [_, end]) in grid.rows.iter().zip(bars) { tr {
            th { (row[0]) span.bar style=(format!("width:{:.1}%", 100.0 * end)) {} }
            @for cell in &row[1..] { td.figure { (cell) } }
        } } };
        html! { figure.law {
            @if let Some(heading) = heading { figcaption { (heading) } }
            (table(&grid.head, rows))
            @if let Some(legend) = legend { p.note { (legend) } }
        } }
    }

    fn grid(&self, comparison: &Comparison) -> Markup {
        let report = comparison.report(self.0);
        let Panel { heading, grid, .. } = &report.panels[0];
        let heat = |line: usize, column: usize| {
            // With one axis, a column is a figure and no variant.
            let heat =
                heading.as_ref().and_then(|_| comparison.heat(line * (grid.head.len() - 1) + column))?;
            let ([red, green, blue], is_dark) = Comparison::colour(heat);
            Some(format!(
                "background:rgb({red},{green},{blue});color:{}",
                if is_dark { "#fff" } else { "#000" }
            ))
        };
        let rows = html! { @for (line, row) in grid.rows.iter().enumerate() { tr {
            th { (row[0]) } @for (column, cell) in row[1..].iter().enumerate() { td.figure style=[heat(line, column)] { (cell.replace("\u{a0}±", " ±")) } }
        } } };
        let by_one = Message::new("publish-by").with("name", comparison.headings[0].clone());
        html! { figure.grid {
            figcaption { (heading.clone().unwrap_or_else(|| self.0.sentence(&by_one))) }
            (table(&grid.head, rows))
            p.note { (report.method) }
        } }
    }

    fn blocks(&self, section: &AidSection) -> Markup {
        let mark = |is_changed: bool| if is_changed { format!("{} ", Aid::MARK) } else { String::new() };
        let source = |provenance: &str| html! { @if !section.clause.is_empty() { " " small { "[" (provenance) "]" } } };
        html! { @for block in &section.blocks { @match block {
            AidBlock::Rule { provenance, text, is_changed } => p { (mark(*is_changed)) (text) (source(provenance)) },
            AidBlock::Table { provenance, head, rows, .. } => figure {
                (table(head, html! { @for (cells, is_changed) in rows { tr {
                    @for (place, cell) in cells.iter().enumerate() { td { (mark(*is_changed && place == 0)) (cell) } }
                } } }))
                (source(provenance))
            },
        } } }
    }
}

fn table(head: &[String], rows: Markup) -> Markup {
    html! { div.scrolls tabindex="0" { table { thead { tr { @for cell in head { th { (cell) } } } } tbody { (rows) } } } }
}
