//! Numbers of the rules that often come into play, and yet hardly move the odds.
//!
//! A number is in play if changing it changes the story of a game. That sets it apart from one which this
//! scene merely does not use.

use std::collections::{HashMap, HashSet};

use paravent_engine::{Call, Event, Field, Given, Kind, Odds, Prepared, Run, Viewer};
use paravent_text::{Arg, Message};
use rayon::prelude::*;

use super::{Example, Finding, Subject, distance};
use crate::compare::number_of;

pub(super) const PRECISION: f64 = 1e-5;
pub(super) const STATES: usize = 100_000;
const GAMES: u64 = 200;
/// What happens in fewer games than this is no burden at the table.
const OFTEN: f64 = 0.04;
/// A number is inert if it moves no chance by more than this share of the games that it plays a part in.
const NEGLIGIBLE: f64 = 0.01;

/// Games that between them hold every kind of event that is frequent.
struct Sample {
    games: Vec<(u64, Run)>,
    /// The share of all games that hold each kind.
    shares: HashMap<String, f64>,
}

pub(super) fn findings(subject: &Subject, odds: &Odds) -> Vec<Finding> {
    let plays_best = subject.prepared.inputs.iter().any(Field::asks_for_best);
    // In a single roll, a number that moves no odds is part of what the roll tells, such as a time to repair.
    if odds.rounds.is_none() || odds.unresolved > 10.0 * PRECISION || plays_best {
        return Vec::new();
    }
    let sample = Sample::of(subject);
    subject.prepared.settings.par_iter().filter_map(|field| finding(subject, odds, &sample, field)).collect()
}

fn finding(subject: &Subject, odds: &Odds, sample: &Sample, field: &Field) -> Option<Finding> {
    let (own, &Kind::Number { min, max }) = (number_of(field)?, &field.kind) else { return None };
    let call = |value: i64| Call {
        either: vec![Given::new(&field.key, &value.to_string())],
        ..subject.call.clone()
    };
    let mut values = vec![own.saturating_add(1), own.saturating_sub(1), 0];
    values.retain(|value| (min..=max).contains(value) && *value != own && subject.has_time());
    let other = values.iter().find_map(|&value| subject.library.prepare(&call(value)).ok())?;
    let share = sample.share_touched_by(&other).filter(|&share| share >= OFTEN)?;
    values.retain(|&value| subject.library.prepare(&call(value)).is_ok());
    let mut largest = 0.0f64;
    for &value in &values {
        let changed = subject.odds(&call(value), PRECISION, STATES)?;
        largest = largest.max(distance(odds, &changed) + changed.unresolved + odds.unresolved);
        let lengthening = (changed.rounds? / odds.rounds? - 1.0).abs();
        if largest.max(lengthening) > NEGLIGIBLE * share {
            return None;
        }
    }
    values.push(own);
    values.sort_unstable();
    values.dedup();
    let text = Message::new("audit-inert")
        .with("key", subject.key(field))
        .with("share", subject.lang.percent(share, 0))
        .with("values", Arg::any_of(values.iter().copied()))
        .with("largest", subject.lang.decimal((largest * 1e4).ceil().max(1.0) / 100.0, 2));
    let values: Vec<String> = values.iter().map(i64::to_string).collect();
    let vary = vec![format!("{}={}", field.key, values.join(","))];
    Some(Finding {
        kind: "inert-setting",
        text,
        example: Example { vary, ..Example::new("compare", subject.call.clone()) },
    })
}

impl Sample {
    fn of(subject: &Subject) -> Sample {
        // Threads that shared one would share a script's deadline and its mistakes.
        let prepare = || subject.library.prepare(subject.call).ok();
        let play = |own: &mut Option<Prepared>, seed| {
            Some((seed, own.as_ref().filter(|_| subject.has_time())?.roll(seed, &[], &Viewer::Gm).ok()?))
        };
        let mut games: Vec<(u64, Run)> =
            (0..GAMES).into_par_iter().map_init(prepare, play).flatten().collect();
        let kinds = |run: &Run| run.events.iter().map(kind_of).collect::<HashSet<_>>();
        let mut shares: HashMap<String, f64> = HashMap::new();
        games
            .iter()
            .flat_map(|(_, run)| kinds(run))
            .for_each(|kind| *shares.entry(kind).or_default() += 1.0 / GAMES as f64);
        games.sort_by_key(|(_, run)| run.events.len());
        let mut wanted: HashSet<&String> =
            shares.iter().filter(|(_, share)| **share >= OFTEN).map(|(kind, _)| kind).collect();
        games.retain(|(_, run)| kinds(run).iter().filter(|kind| wanted.remove(*kind)).count() > 0);
        Sample { games, shares }
    }

    /// How frequent the event is at which a story first differs under other rules. None if an ending does too.
    fn share_touched_by(&self, other: &Prepared) -> Option<f64> {
        let mut share = 0.0f64;
        for (seed, run) in &self.games {
            let again =
                other.roll(*seed, &[], &Viewer::Gm).ok().filter(|again| again.outcome == run.outcome)?;
            if let Some((event, _)) = run.events.iter().zip(&again.events).find(|(one, other)| one != other) {
                share = share.max(self.shares[&kind_of(event)]);
            }
        }
        Some(share)
    }
}

/// What an event says, less its dice.
fn kind_of(event: &Event) -> String {
    serde_json::to_string(&event.message).unwrap_or_default()
}
