//! Odds as exact fractions, for graphs small enough.

use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use dashu_ratio::RBig;
use paravent_text::{Message, Problem};

use super::best::Strategy;
use super::components::Components;
use super::eliminate::eliminate;
use super::expand::Explorable;
use super::graph::Graph;
use super::report::{Odds, OddsRequest};
use super::settle::settle_without_solving;
use super::solve::{LENGTH, expand_all, outcomes, read_odds};
use crate::Outcome;

const MAX_STATES: usize = 100_000;
/// The digits of the fractions grow with the size of a loop, and the work with its cube.
const MAX_LOOP_STATES: usize = 500;

pub(crate) fn solve_in_fractions<S: Explorable<f64> + Explorable<RBig> + 'static>(
    scene: &Arc<S>,
    start: &[u8],
    strategy: Option<Arc<Strategy>>,
    outcome: &dyn Fn(i64) -> Outcome,
    request: &OddsRequest,
) -> Result<Odds, Problem> {
    let (mut floats, mut fractions) =
        (Graph::new(scene.clone(), start, &[], None), Graph::new(scene.clone(), start, &LENGTH, None));
    (floats.strategy, fractions.strategy) = (strategy.clone(), strategy);
    check_size(floats)?;
    solve(fractions, outcome, request)
}

/// Exploring in floats is quick, and tells whether fractions are within reach.
fn check_size(mut graph: Graph<f64>) -> Result<(), Problem> {
    if !expand_all(&mut graph, &|graph| graph.states() > MAX_STATES) {
        return Err(refuse(Message::new("fractions-too-many-states").with("limit", MAX_STATES)));
    }
    match Components::of(&graph).iter().map(<[_]>::len).max() {
        Some(size) if size > MAX_LOOP_STATES => Err(refuse(
            Message::new("fractions-loop-too-large").with("size", size).with("limit", MAX_LOOP_STATES),
        )),
        _ => Ok(()),
    }
}

fn solve(
    mut graph: Graph<RBig>,
    outcome: &dyn Fn(i64) -> Outcome,
    request: &OddsRequest,
) -> Result<Odds, Problem> {
    let stop = || request.budget.spent(0).is_some();
    let is_solved = expand_all(&mut graph, &|_| stop())
        && Components::of(&graph).iter().all(|component| {
            !stop()
                && (settle_without_solving(&mut graph, component) || eliminate(&mut graph, component, &stop))
        });
    if !is_solved {
        return Err(refuse(Message::new("fractions-unfinished")));
    }
    let fractions = outcomes(&graph, outcome);
    let total = fractions.iter().fold(UBig::ONE, |total, (_, fraction)| {
        let common = (&total).gcd(fraction.denominator());
        total / common * fraction.denominator()
    });
    let mut odds = read_odds(&graph, outcome, None);
    for (chance, (_, fraction)) in odds.chances.iter_mut().zip(fractions) {
        let (numerator, denominator) = fraction.into_parts();
        chance.weight = Some(numerator.into_parts().1 * (&total / denominator));
    }
    Ok(Odds { total: Some(total), ..odds })
}

fn refuse(message: Message) -> Problem {
    Problem::bad_input(message).hint(Message::new("fractions-hint"))
}
