//! The log, as a story whose lines open to their dice and their rule.

use crate::app::fingerprint;
use maud::{Markup, html};
use paravent_engine::{Event, Roll, Stress};
use paravent_text::Result;

use super::pictures::{Icon, face, icon};
use super::{Locale, Part, Region, Renderer};
use crate::say;
use crate::table::{Circle, Line, Mark};

const LINES_ON_A_PAGE: u32 = 500;
/// A line that is closed shows its faces if there are no more than this.
const FACES_AT_A_GLANCE: usize = 6;

pub(super) fn story(ui: &Renderer) -> Region {
    let parts = ui.table.log.seen_by(&ui.role).into_iter().map(|told| Part {
        id: format!("{:x}", fingerprint(told.id)),
        html: told.html[ui.lang as usize].get_or_init(|| self::line(ui, &told.line).0.into()).clone(),
    });
    Region { name: "story", parts: parts.collect() }
}

pub(super) fn story_page(ui: &Renderer, number: u16) -> Result<Markup> {
    let (circles, skipped) = (ui.table.roster.circles(&ui.role), u32::from(number) * LINES_ON_A_PAGE);
    let lines = ui.table.store.story(&circles, skipped, LINES_ON_A_PAGE)?;
    let link =
        |number: u16, label| html! { a.button href={ (ui.base) "/story/" (number) } { (ui.t(label)) } };
    Ok(html! {
        div.title {
            h1 { (ui.t("story")) }
            div.row {
                @if lines.len() == LINES_ON_A_PAGE as usize { (link(number.saturating_add(1), "earlier")) }
                @if number > 0 { (link(number - 1, "later")) }
                button type="button" data-print { (icon(Icon::Print)) (ui.t("print")) }
            }
        }
        div.panel {
            @for line in lines.iter().rev() { (self::line(ui, line)) }
            @if lines.is_empty() { p.note { (ui.t("no-story")) } }
        }
    })
}

/// It is the same for every link, and so holds none.
fn line(locale: &Locale, line: &Line) -> Markup {
    let event = &line.event;
    let class = match line.mark {
        Mark::Title => "title-line",
        Mark::Outcome => "outcome",
        Mark::Aside => "aside",
        Mark::Event => class_of(event),
    };
    html! {
        (self::event(locale, event, line.rulebook.as_deref(), class, &lock(locale, line)))
        @for fact in &line.facts { p.fact { (locale.sentence(fact)) } }
        (locale.cautions(&line.warnings))
    }
}

/// Marks a line that not everyone sees.
pub(super) fn lock(locale: &Locale, line: &Line) -> Markup {
    html! {
        @if line.circle != Circle::Everyone {
            span.chip.secret { (icon(Icon::Hidden)) (locale.t(if line.circle == Circle::Gm { "seen-by-gm" } else { "seen-by-two" })) } " "
        }
    }
}

pub(super) fn event(
    locale: &Locale,
    event: &Event,
    rulebook: Option<&str>,
    class: &str,
    before: &Markup,
) -> Markup {
    let said = match event.stress {
        Stress::Heading => locale.own(rulebook, &event.message),
        _ => locale.sentence(&event.message),
    };
    let sentence = html! { span { (before) (said) } };
    let is_short = event.rolls.iter().map(|roll| roll.faces.len()).sum::<usize>() <= FACES_AT_A_GLANCE;
    // With no total, the faces are the news.
    let is_of_pools = event.rolls.iter().any(|roll| roll.total.is_empty());
    html! {
        @if event.rolls.is_empty() && event.detail.is_none() && event.clause.is_none() {
            p.line.(class) { (sentence) }
        } @else {
            details.line.(class) {
                summary { (sentence) @if is_short || is_of_pools { span.faces.apart[is_of_pools] { @for roll in &event.rolls { (faces(locale, roll)) } } } }
                div.working {
                    @for roll in &event.rolls {
                        p { code { (roll.labels.as_ref().map_or(roll.dice.clone(), |(name, _)| locale.say(name))) } span.faces { (faces(locale, roll)) }
                            @if roll.modifier != 0 { (format!("{:+} ", roll.modifier).replace('-', "−")) }
                            @if !roll.total.is_empty() { "= " b { (roll.total.replace('-', "−")) } } }
                    }
                    @if let Some(detail) = &event.detail { p { (locale.sentence(detail)) } }
                    @if let (Some(clause), Some(rulebook)) = (&event.clause, rulebook) {
                        p { button.link type="button" data-look="clause" data-rulebook=(rulebook) data-clause=(clause.id) {
                            (locale.say(&say("see-rule").with("clause", &*clause.id).with("provenance", clause.provenance.label())))
                        } }
                    }
                }
            }
        }
    }
}

pub(super) fn class_of(event: &Event) -> &'static str {
    match event.stress {
        Stress::Heading => "round",
        Stress::Notable => "notable",
        Stress::Plain => "",
    }
}

fn faces(locale: &Locale, roll: &Roll) -> Markup {
    if let Some((_, labels)) = &roll.labels {
        return html! { @for label in labels { (super::handling::shown(locale, label, false)) } };
    }
    let mut sizes = roll.dice.split(['d', 'D']).skip(1);
    let is_d6 = sizes.all(|rest| {
        rest.strip_prefix('6').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    });
    html! { @for &shown in &roll.faces { (face(shown, is_d6)) } }
}
