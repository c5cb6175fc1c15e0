//! One reader's language, and the small pieces that every page is made of.

use maud::{Markup, html};
use paravent_engine::{Tone, in_words_of};
use paravent_text::{Lang, Message, Problem, ProblemKind, Remedy, printable};

use super::pictures::{Icon, icon};
use crate::app::App;
use crate::say;

#[derive(Clone, Copy)]
pub struct Locale {
    pub app: &'static App,
    pub lang: Lang,
    /// With none, the system's.
    pub theme: Option<&'static str>,
}

impl Locale {
    /// From what a browser says: language tags, the best liked first, and the theme that was picked.
    pub fn choose<'t>(
        app: &'static App,
        tags: impl IntoIterator<Item = &'t str>,
        theme: Option<&str>,
    ) -> Locale {
        let lang = tags.into_iter().find_map(|tag| Lang::from_locale(tag.trim())).unwrap_or(Lang::En);
        Locale { app, lang, theme: ["light", "dark"].into_iter().find(|&known| theme == Some(known)) }
    }

    /// One of this crate's messages.
    pub(super) fn t(&self, id: &str) -> String {
        self.say(&say(id))
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.app.translator(self.lang).say(message)
    }

    pub(super) fn sentence(&self, message: &Message) -> String {
        self.app.translator(self.lang).sentence(message)
    }

    /// For what speaks of rounds, for which a rulebook may have its own word.
    pub(super) fn own(&self, rulebook: Option<&str>, message: &Message) -> String {
        self.sentence(&in_words_of(rulebook.unwrap_or_default(), message))
    }

    /// For what a rulebook may leave unsaid.
    pub(super) fn try_say(&self, message: &Message) -> Option<String> {
        self.app.translator(self.lang).try_say(message).ok()
    }

    pub fn problem(&self, problem: &Problem) -> Markup {
        let hints = problem.hints.iter().map(|hint| self.sentence(hint)).filter(|hint| !hint.is_empty());
        html! {
            div.problem data-field=[&problem.field] data-stale[problem.kind == ProblemKind::Stale] {
                p { strong { (self.sentence(&problem.message)) } }
                @if let Some(place) = &problem.place {
                    @match (place.file.as_deref().and_then(known_name), place.line) {
                        (Some(file), line) => p { (printable(file)) @if let Some(line) = line { ":" (line) } },
                        (None, Some(line)) => p { (self.say(&say("at-line").with("line", line))) },
                        (None, None) => {},
                    }
                    @if let (Some(before), Some(fault), Some(after)) = (
                        place.excerpt.get(..place.span.start),
                        place.excerpt.get(place.span.clone()),
                        place.excerpt.get(place.span.end..),
                    ) && !place.excerpt.is_empty() {
                        p { code { (printable(before)) mark { (printable(fault)) } (printable(after)) } }
                    }
                }
                @for hint in hints { p { (hint) } }
                @if let Some(Remedy { label, values, procedure }) = &problem.remedy {
                    button type="button" data-gives=(serde_json::json!(values)) data-goes=[procedure] { (self.sentence(label)) }
                }
                // For when the rest is moved beside its field.
                @if let Some(field) = &problem.field { button.link type="button" data-shows=(field) hidden { (self.t("show-problem")) } }
            }
        }
    }

    pub(super) fn cautions(&self, warnings: &[Message]) -> Markup {
        html! { @for warning in warnings { p.caution { (self.sentence(warning)) } } }
    }

    /// What the page's one dialog shows.
    pub(super) fn dialog(&self, title: &str, body: &Markup) -> Markup {
        html! {
            div #dialog-body {
                div.dialog-head {
                    h2 #dialog-title { (title) }
                    button.quiet.square type="button" data-close aria-label=(self.t("close")) { (icon(Icon::Close)) }
                }
                (body)
                div.complaint role="alert" {}
            }
        }
    }

    /// A button that sends a file to be read as `purpose`.
    pub(super) fn upload(&self, label: &str, purpose: &str) -> Markup {
        html! { label.button { (icon(Icon::Upload)) (self.t(label)) input.unseen type="file" data-upload=(purpose); } }
    }

    /// The field for a new thing's name, and the button that makes it.
    pub(super) fn naming(&self, label: &str, button: &str) -> Markup {
        html! {
            input name="name" required maxlength="60" aria-label=(self.t(label)) placeholder=(self.t(label));
            button { (icon(Icon::Plus)) (self.t(button)) }
        }
    }

    pub(super) fn tick(&self, name: &str, label: &str, is_ticked: bool) -> Markup {
        html! { label.tick { input type="checkbox" name=(name) checked[is_ticked]; span { (self.t(label)) } } }
    }
}

/// A file's name as its user knows it. Its folder is the host's business, and a table names its own files by their ids.
fn known_name(path: &str) -> Option<&str> {
    let name = path.rsplit(['/', '\\']).next()?;
    (!name.is_empty() && !App::is_id(name.split('.').next()?)).then_some(name)
}

pub(super) fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Warning => "warning",
        Tone::Danger => "danger",
    }
}
