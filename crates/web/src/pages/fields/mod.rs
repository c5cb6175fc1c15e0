//! A form made from typed fields, whatever the rulebook.
//!
//! [`Fields::of`] draws any fields. [`Fields::layout`] adds their lists and their problem, for a form that is drawn
//! again as it changes (`data-drafts`).

mod control;
mod lists;
mod plan;
mod tree;

use maud::{Markup, html};
use paravent_engine::{Field, Grid, Layout, List, Meaning};
use paravent_text::{Message, Problem};

use super::pictures::{Icon, icon};
use super::{Locale, Renderer, of_rulebook};
use crate::app::control_id;
use crate::say;
use tree::Node;

/// A group with more fields than this starts folded.
const MAX_UNFOLDED: usize = 12;
/// A script spells them in lower case, as it does all its keys.
const INITIALS: [&str; 9] = ["ac", "dc", "hp", "mp", "xp", "dd", "pm", "pv", "px"];

#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    ui: &'a Renderer<'a>,
    rulebook: &'a str,
    /// Tells its elements from those of the page's other forms.
    form: &'a str,
    are_groups_folded: bool,
    is_in_force: bool,
    board: Option<&'a Grid>,
    lists: &'a [List],
    problem: Option<&'a Problem>,
}

/// A word of a key, as people read it: `pursuer2` is "Pursuer 2".
pub(super) fn word(locale: &Locale, rulebook: &str, word: &str) -> String {
    let stem = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let said = locale.try_say(&of_rulebook(rulebook, &format!("key-{stem}")));
    let text =
        said.map_or_else(|| word.replace(['_', '-'], " "), |said| format!("{said} {}", &word[stem.len()..]));
    as_label(locale, &Message::verbatim(text.trim()))
}

/// With a capital, and all in capitals for the usual initials.
fn as_label(locale: &Locale, words: &Message) -> String {
    let shown = |word: &str| if INITIALS.contains(&word) { word.to_uppercase() } else { word.to_owned() };
    locale.sentence(&Message::verbatim(locale.say(words).split(' ').map(shown).collect::<Vec<_>>().join(" ")))
}

/// The same for a word of this field's key, which a script may translate.
pub(super) fn word_of(locale: &Locale, rulebook: &str, field: &Field, word: &str) -> String {
    field.label_of(word).map_or_else(|| self::word(locale, rulebook, word), |label| as_label(locale, label))
}

/// Takes back the last change to a form's lists or map, or the last time that it was filled at a stroke.
pub(super) fn undo_button(locale: &Locale) -> Markup {
    html! { button type="button" data-undoes disabled { (icon(Icon::Undo)) (locale.t("undo-edit")) } }
}

impl<'a> Fields<'a> {
    pub(super) fn new(ui: &'a Renderer<'a>, rulebook: &'a str, form: &'a str) -> Fields<'a> {
        let (are_groups_folded, is_in_force) = (false, false);
        Fields { ui, rulebook, form, are_groups_folded, is_in_force, board: None, lists: &[], problem: None }
    }

    /// For the values of a game under way: an emptied one is cleared, and nobody leaves a list.
    pub(super) fn clearable(self) -> Fields<'a> {
        Fields { is_in_force: true, ..self }
    }

    pub(super) fn folded(self) -> Fields<'a> {
        Fields { are_groups_folded: true, ..self }
    }

    /// For fields that place things on a map which is not among them.
    pub(super) fn on_board(self, board: Option<&'a Grid>) -> Fields<'a> {
        Fields { board, ..self }
    }

    pub(super) fn layout(self, layout: &'a Layout) -> Markup {
        Fields { lists: &layout.lists, problem: layout.problem.as_ref(), ..self }.of(&layout.fields)
    }

    pub(super) fn of(&self, fields: &[Field]) -> Markup {
        let root = Node::of(fields.iter().filter(|field| self.is_shown(field)), self.lists);
        html! {
            @if let Some(board) = self.board { (self.board_plan(board, &root.fields())) }
            (self.level(&root, 0))
        }
    }

    /// Where someone started no longer matters once the game is under way.
    fn is_shown(&self, field: &Field) -> bool {
        let mut items = self.lists.iter().flat_map(|list| &list.items);
        match field.meaning {
            Meaning::Basis => !self.is_in_force,
            Meaning::Place(_) if self.is_in_force => {
                !items.any(|item| item.is_stored && field.key.starts_with(&format!("{}.", item.key)))
            }
            _ => !items.any(|item| List::item_removed_by(&field.key) == Some(&item.key)),
        }
    }

    /// A node's own fields, its map, its groups and lists, and last the fields that are seldom changed.
    fn level(&self, node: &Node, depth: usize) -> Markup {
        let mut own: Vec<(String, &Field)> = Vec::new();
        let mut groups: Vec<&Node> = Vec::new();
        for child in &node.children {
            own.extend(child.field.map(|field| (self.label(child), field)));
            match child.only_field().filter(|_| self.series_of(child).is_none()) {
                Some((only, field)) => {
                    let path = Message::new("typed-path").with("parent", self.label(child));
                    own.push((self.ui.say(&path.with("child", self.label(only))), field));
                }
                None => groups.extend(child.is_group().then_some(child)),
            }
        }
        let maps: Vec<_> =
            own.extract_if(.., |(_, field)| matches!(field.meaning, Meaning::Map(_))).collect();
        let details: Vec<_> = own.extract_if(.., |(_, field)| field.is_detail).collect();
        let fields = |fields: &[(String, &Field)]| {
            html! { @if !fields.is_empty() { div.fields { @for (label, field) in fields { (self.field(label, field)) } } } }
        };
        html! {
            (fields(&own))
            @for (label, map) in &maps { (self.plan(label, map, &node.fields())) }
            @for group in groups { (self.group(group, depth)) }
            @if !details.is_empty() {
                @let members: Vec<&Field> = details.iter().map(|(_, field)| *field).collect();
                details.fold.more id=(self.id(&(&node.key, "more"))) open[self.calls_for_attention(&members)] {
                    summary { (self.ui.t("more-options")) (self.changes(&members)) }
                    (fields(&details))
                }
            }
        }
    }

    fn group(&self, node: &Node, depth: usize) -> Markup {
        let members = node.fields();
        let is_short = node.list.is_some() || node.children.len() <= MAX_UNFOLDED;
        let is_open = is_short && !self.are_groups_folded && depth == 0 || self.calls_for_attention(&members);
        let series = self.series_of(node);
        html! {
            details.fold id=(self.id(&[&node.key])) data-item=[series.map(|_| &node.key)] open[is_open] {
                summary {
                    (self.label(node))
                    @if let Some(list) = node.list { (self.count(node, list)) }
                    @if self.are_groups_folded { (self.changes(&members)) }
                }
                @if let Some(list) = node.list { (self.named_list(node, list, depth)) } @else { (self.level(node, depth + 1)) }
                @if let Some(series) = series { (self.leave_series(node, series)) }
            }
            @if let Some(series) = series { (self.extend_series(node, series)) }
        }
    }

    fn label(&self, node: &Node) -> String {
        let own = node.fields().into_iter().find_map(|field| field.label_of(&node.word));
        own.map_or_else(|| word(self.ui, self.rulebook, &node.word), |label| as_label(self.ui, label))
    }

    /// What a fold hides that differs from the usual.
    fn changes(&self, fields: &[&Field]) -> Markup {
        let count = fields.iter().filter(|field| field.is_given && field.value != field.default).count();
        html! { @if count > 0 { " " span.chip { (self.ui.say(&say("changed-count").with("count", count))) } } }
    }

    fn calls_for_attention(&self, fields: &[&Field]) -> bool {
        fields
            .iter()
            .any(|field| field.required && field.value.is_none() || self.problem_at(&field.key).is_some())
    }

    fn problem_at(&self, key: &str) -> Option<&'a Problem> {
        self.problem.filter(|problem| problem.field.as_deref() == Some(key))
    }

    /// What is only missing is no mistake yet.
    fn objection(&self, key: &str) -> Markup {
        html! { @if let Some(problem) = self.problem_at(key) {
            @if problem.is_incomplete() {
                p.caution { (self.ui.sentence(&problem.message)) @for hint in &problem.hints { " " (self.ui.sentence(hint)) } }
            } @else {
                (self.ui.problem(problem))
            }
        } }
    }

    fn id(&self, key: &impl std::hash::Hash) -> String {
        control_id((self.form, key))
    }
}
