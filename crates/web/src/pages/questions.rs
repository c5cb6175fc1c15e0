//! A designer's questions at the workbench. Each opens a dialog, whose answer follows its controls.

use std::time::Duration;

use maud::{Markup, html};
use paravent_engine::{Call, EstimateRequest, Field, Kind, Prepared, Viewer};
use paravent_study::{
    Bench, Levers, Naming, Playbook, Quantity, Report, StrategyRequest, TuneRequest, Tuning, Unfolding,
    label_of, playable,
};
use paravent_text::{Message, Result};
use serde::Deserialize;

use super::pictures::{Icon, icon};
use super::report::report;
use super::workbench::{inputs_of, save_link};
use super::{Answer, Locale, Renderer, hidden};
use crate::table::{Study, study};
use crate::{Lane, forbidden, say};

/// Other studies wait meanwhile, at every table.
const TIME: Duration = Duration::from_secs(12);
/// For a look at the odds, to tell which figures there are.
const GLANCE: Duration = Duration::from_millis(150);
const RUNS: u64 = 40_000;
const EXCEPTIONS: usize = 3;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Topic {
    Tune,
    Matters,
    Strategy,
    Unfold,
    Post,
    Publish,
}

const TOPICS: [(Topic, &str); 6] = [
    (Topic::Tune, "tune"),
    (Topic::Matters, "matters"),
    (Topic::Strategy, "strategy"),
    (Topic::Unfold, "unfold"),
    (Topic::Post, "post"),
    (Topic::Publish, "publish"),
];

#[derive(Deserialize)]
pub(crate) struct Question {
    topic: Topic,
    #[serde(flatten)]
    controls: Controls,
    #[serde(flatten)]
    study: Study,
}

/// A control that is there several times gives a value for each, with commas between them.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Controls {
    figure: String,
    aim: String,
    vary: String,
    from: String,
    to: String,
    seat: String,
    feature: String,
    for_players: String,
}

/// One question, with what it is asked of.
struct Asking<'a> {
    locale: Locale,
    bench: Bench<'a>,
    controls: &'a Controls,
    /// The inputs and settings that may vary.
    fields: &'a [Field],
}

/// On the workbench.
pub(super) fn panel(locale: &Locale, has_seats: bool) -> Markup {
    html! { div.panel.bench {
        h2 { (locale.t("questions")) }
        div.questions { @for (_, name) in TOPICS.iter().filter(|(topic, _)| has_seats || *topic != Topic::Strategy) {
            button type="button" data-look="question" data-topic=(name) { (locale.t(&format!("question-{name}"))) }
        } }
    } }
}

/// The dialog opens at once, and then asks for its contents.
pub(super) fn dialog(ui: &Renderer, Question { topic, study, .. }: &Question) -> Result<Markup> {
    let name = TOPICS.iter().find(|(each, _)| each == topic).map_or("", |(_, name)| name);
    let body = html! {
        form data-loads="answer" data-drafts="answer" autocomplete="off" {
            (hidden("topic", name))
            (hidden("procedure", &study.procedure))
            (hidden("kept", &Study::keep(&study::study_call(ui.table, study)?)))
            (hidden("of", &study.of))
            (hidden("given", &study.given))
            (place_of_answer(ui, &html! {}, None))
        }
    };
    Ok(ui.dialog(&ui.t(&format!("question-{name}")), &body))
}

pub(super) fn answer(ui: &Renderer, Question { topic, controls, study }: &Question) -> Result<Answer> {
    let (locale, topic, controls, call) =
        (ui.locale, *topic, controls.clone(), study::study_call(ui.table, study)?);
    let fields = [inputs_of(ui, &call), study::settings_of(ui.table, &call)?].concat();
    // Only the procedure's own fields vary here: a sheet would name a file of this machine.
    if !items(&controls.vary).all(|key| key.is_empty() || fields.iter().any(|field| field.key == key)) {
        return Err(forbidden());
    }
    Ok(Answer::later(Lane::Study, move |budget| {
        let (library, seed) = (&locale.app.confined, locale.app.host.random() >> 32);
        let bench =
            Bench { library, call: &call, runs: RUNS, seed, budget: budget.at_most(TIME), progress: &|_| {} };
        let asking = Asking { locale, bench, controls: &controls, fields: &fields };
        let found = library.prepare(&call).and_then(|prepared| match topic {
            Topic::Tune => asking.tune(&prepared),
            Topic::Matters => asking.matters(),
            Topic::Strategy => asking.strategy(&prepared),
            Topic::Unfold => asking.unfold(),
            Topic::Post => asking.post(&prepared),
            Topic::Publish => asking.publish(&prepared),
        });
        let (controls, answer) = found.unwrap_or_else(|problem| (html! {}, Err(problem)));
        Ok(place_of_answer(
            &locale,
            &controls,
            Some(answer.unwrap_or_else(|problem| locale.problem(&problem))),
        ))
    }))
}

/// The controls, and the answer. A refusal leaves the controls there, to be put right.
type Found = Result<(Markup, Result<Markup>)>;

impl Asking<'_> {
    fn tune(&self, prepared: &Prepared) -> Found {
        let (Asking { locale, bench, controls, .. }, translator) = (self, self.translator());
        let odds = prepared.estimate(&EstimateRequest {
            runs: 1_000,
            ..EstimateRequest::rough(GLANCE, bench.seed, bench.budget)
        })?;
        let quantities = Quantity::all(prepared, &odds);
        let figure = |quantity: &Quantity| {
            let label = say("figure-to-aim-at").with("figure", quantity.measure.label.clone());
            locale.sentence(&label.with("share", quantity.measure.is_share()))
        };
        // A name may hold a comma, so a figure goes by its place.
        let figures: Vec<_> = (0..)
            .zip(&quantities)
            .map(|(place, each): (usize, _)| (place.to_string(), figure(each)))
            .collect();
        let can_vary =
            |field: &&Field| matches!(field.kind, Kind::Number { .. } | Kind::Flag | Kind::OneOf { .. });
        let fields: Vec<&Field> = self.fields.iter().filter(can_vary).collect();
        let keys = self.labelled(prepared, fields.iter().map(|field| &field.key));
        let aims: Vec<_> = items(&controls.figure)
            .zip(items(&controls.aim))
            .filter(|(figure, _)| !figure.is_empty())
            .collect();
        let axes = items(&controls.vary).zip(items(&controls.from).zip(items(&controls.to)));
        let axes: Vec<_> = axes
            .filter_map(|(key, ends)| Some((*fields.iter().find(|field| field.key == key)?, ends)))
            .collect();
        let form = html! {
            @for line in 0..(aims.len() + 1).min(3) {
                @let (figure, aim) = aims.get(line).copied().unwrap_or((if line == 0 { "0" } else { "" }, ""));
                div.aim id={ "aim-" (line) } {
                    (self.menu("figure", if line == 0 { "aim-for" } else { "aim-also" }, &figures, figure, line > 0))
                    (self.number("aim", "aim-value", aim, None, "any"))
                }
            }
            @for line in 0..(axes.len() + 1).min(3) {
                @let (field, (from, to)) = axes.get(line).map_or((None, ("", "")), |(field, ends)| (Some(*field), *ends));
                @let [least, most] = field.and_then(usual_range).map_or([None; 2], |ends| ends.map(Some));
                div.range id={ "range-" (line) } {
                    (self.menu("vary", if line == 0 { "axis-down" } else { "axis-across" }, &keys, field.map_or("", |field| &field.key), true))
                    (self.number("from", "axis-from", from, least, "1"))
                    (self.number("to", "axis-to", to, most, "1"))
                }
            }
        };
        let aim = |&(figure, aim): &(&str, &str)| {
            let quantity = quantities.get(figure.parse::<usize>().ok()?).filter(|_| !aim.is_empty())?;
            Some(format!("{}={aim}{}", quantity.name(), if quantity.measure.is_share() { "%" } else { "" }))
        };
        let axis = |&(field, (from, to)): &(&Field, (&str, &str))| match usual_range(field) {
            Some([least, most]) => {
                format!("{}={}..{}", field.key, from.parse().unwrap_or(least), to.parse().unwrap_or(most))
            }
            None => field.key.clone(),
        };
        let (aims, vary): (Vec<_>, Vec<_>) =
            (aims.iter().filter_map(aim).collect(), axes.iter().map(axis).collect());
        if aims.is_empty() || vary.is_empty() {
            return Ok((form, Ok(html! { p.note { (locale.t("tune-help")) } })));
        }
        let found = Tuning::new(*bench, &TuneRequest { only_values: true, vary: &vary, aims: &aims }).map(|tuning| {
            let values: Vec<_> = tuning.fields().map(|field| (&field.key, &field.value)).collect();
            let keep = html! { div.row {
                button.primary type="button" data-gives=(serde_json::json!(values)) { (locale.t("use-values")) }
                @if tuning.has_only_settings() { (save_link("variant.toml", &tuning.file(""), &locale.t("save-overlay"))) }
            } };
            report(locale, &tuning.report(Naming::Labels, translator), &keep)
        });
        Ok((form, found))
    }

    fn matters(&self) -> Found {
        let levers = Levers::new(self.bench, Some(&self.controls.figure))?;
        let named = |each: &Quantity| (each.name(), self.locale.sentence(&each.measure.label));
        let figures: Vec<_> = levers.quantities.iter().map(named).collect();
        let form = self.menu("figure", "which-figure", &figures, &levers.quantity.name(), false);
        Ok((form, self.shown(&levers.report(Naming::Labels, self.translator()))))
    }

    fn strategy(&self, prepared: &Prepared) -> Found {
        let seats: Vec<String> = prepared.seats().map(|(seat, _)| seat.to_owned()).collect();
        let seat =
            seats.iter().find(|seat| **seat == self.controls.seat).or(seats.first()).map(String::as_str);
        let seats = self.menu(
            "seat",
            "whose-play",
            &self.labelled(prepared, &seats),
            seat.unwrap_or_default(),
            false,
        );
        let request = StrategyRequest { seat, grid: &[], exceptions: EXCEPTIONS };
        let mut playbook = match Playbook::new(self.bench, &request) {
            Ok(playbook) => playbook,
            Err(problem) => return Ok((seats, Err(problem))),
        };
        // Another seat may not have the features that were picked for this one.
        playbook.draw_over(items(&self.controls.feature));
        let features = self.labelled(prepared, &playbook.features);
        let form = html! { div.fields {
            (seats)
            @for (key, label) in playbook.grid.iter().zip(["grid-across", "grid-down"]) { (self.menu("feature", label, &features, key, false)) }
        } };
        Ok((form, self.shown(&playbook.report(Naming::Labels, self.translator()))))
    }

    fn unfold(&self) -> Found {
        let feature = Some(self.controls.feature.as_str()).filter(|key| !key.is_empty());
        let course = Unfolding::new(self.bench, feature)?;
        let features = self.labelled(&course.prepared, &course.features);
        let form = html! { @if !features.is_empty() { (self.menu("feature", "follow-feature", &features, &self.controls.feature, true)) } };
        Ok((form, self.shown(&course.report(Naming::Labels, self.translator()))))
    }

    fn post(&self, prepared: &Prepared) -> Found {
        let Bench { runs, seed, budget, .. } = self.bench;
        let odds = prepared.estimate(&EstimateRequest {
            target: 2e-5,
            runs,
            ..EstimateRequest::rough(TIME / 3, seed, budget)
        })?;
        Ok((html! {}, self.shown(&Report::of_odds(prepared, &odds, seed, self.translator()))))
    }

    fn publish(&self, prepared: &Prepared) -> Found {
        let (locale, for_players) = (&self.locale, !self.controls.for_players.is_empty());
        let call = Call {
            viewer: if for_players { Viewer::player() } else { Viewer::Gm },
            ..self.bench.call.clone()
        };
        let page = paravent_study::publish(Bench { call: &call, ..self.bench }, self.translator());
        let name = format!("{}.html", crate::scripted::slug(&locale.sentence(&prepared.title)));
        let link = |page: String| {
            html! {
                p { (locale.t("publish-help")) }
                p { (save_link(&name, &page, &locale.t("save-page"))) }
                // The page's script puts the engine in.
                @if locale.app.host.has_engine() { @match playable(&page, "", self.bench.library, &call, self.translator()) {
                    Ok(page) => {
                        p { (locale.t("playable-help")) }
                        p { button type="button" data-playable=(page) data-name=(name) { (icon(Icon::Play)) (locale.t("save-playable")) } }
                    }
                    Err(problem) => p.note { (locale.sentence(&problem.message)) },
                } }
            }
        };
        Ok((locale.tick("for_players", "players-edition", for_players), page.map(link)))
    }

    fn translator(&self) -> &'static paravent_text::Translator {
        self.locale.app.translator(self.locale.lang)
    }

    fn shown(&self, answer: &Report) -> Result<Markup> {
        Ok(report(&self.locale, answer, &html! {}))
    }

    fn labelled<'k>(
        &self,
        prepared: &Prepared,
        keys: impl IntoIterator<Item = &'k String>,
    ) -> Vec<(String, String)> {
        let label =
            |key| self.locale.sentence(&Message::verbatim(label_of(prepared, key, self.translator())));
        keys.into_iter().map(|key| (key.clone(), label(key))).collect()
    }

    fn menu(
        &self,
        name: &str,
        label: &str,
        options: &[(String, String)],
        chosen: &str,
        may_be_empty: bool,
    ) -> Markup {
        html! { label.field { span { (self.locale.t(label)) } select name=(name) data-follows {
            @if may_be_empty { option value="" { "–" } }
            @for (value, text) in options { option value=(value) selected[value == chosen] { (text) } }
        } } }
    }

    fn number(&self, name: &str, label: &str, value: &str, usual: Option<i64>, step: &str) -> Markup {
        html! { label.field { span { (self.locale.t(label)) } input type="number" name=(name) value=(value) placeholder=[usual] step=(step); } }
    }
}

fn items(control: &str) -> impl Iterator<Item = &str> {
    control.split(',')
}

/// A number's whole range, or as much of it around the present value as is worth searching.
fn usual_range(field: &Field) -> Option<[i64; 2]> {
    let Kind::Number { min, max } = field.kind else { return None };
    let own: i64 = field.value.as_ref().and_then(|value| value.parse().ok()).unwrap_or(0).clamp(min, max);
    let reach = own.saturating_abs().saturating_mul(2).clamp(20, 2_000);
    Some([
        own.saturating_sub(reach).max(min).max(own.min(0).saturating_mul(3)),
        own.saturating_add(reach).min(max),
    ])
}

/// With no answer yet, it says that one is being worked out.
fn place_of_answer(locale: &Locale, controls: &Markup, answer: Option<Markup>) -> Markup {
    html! { div #answer {
        div.controls { (controls) }
        div.outlook aria-live="polite" aria-busy=[answer.is_none().then_some("true")] { @if let Some(answer) = answer { (answer) } }
        p.working { progress aria-label=(locale.t("working")) {} small { (locale.t("working")) } }
    } }
}
