//! Odds as exact fractions, for graphs small enough.

use std::sync::Arc;

use dashu_ratio::RBig;
use paravent_text::{Message, Problem};

use super::best::Strategy;
use super::components::Components;
use super::expand::Explorable;
use super::graph::Graph;
use super::report::{Odds, OddsRequest};
use super::scaled::{common_denominator, numerator_over, settle_exactly};
use super::solve::{LENGTH, expand_all, outcomes, read_odds};
use crate::Outcome;

const MAX_STATES: usize = 100_000;
/// The digits of the fractions grow with the size of a loop, and the work with its cube.
const MAX_LOOP_STATES: usize = 500;

pub(crate) fn solve_in_fractions(
    scene: Arc<dyn Explorable<RBig>>,
    start: &[u8],
    strategy: Option<Arc<Strategy>>,
    outcome: &dyn Fn(i64) -> Outcome,
    request: &OddsRequest,
) -> Result<Odds, Problem> {
    let mut graph = Graph::new(scene, start, &LENGTH, None);
    graph.strategy = strategy;
    let is_spent = |memory| request.budget.spent(memory).is_some();
    let unfinished = || refuse(Message::new("fractions-unfinished"));
    if !expand_all(&mut graph, &|graph| graph.states() > MAX_STATES || is_spent(graph.memory())) {
        let too_many = || refuse(Message::new("fractions-too-many-states").with("limit", MAX_STATES));
        return Err(if graph.states() > MAX_STATES { too_many() } else { unfinished() });
    }
    let components = Components::of(&graph);
    if let Some(size) = components.iter().map(<[_]>::len).max().filter(|&size| size > MAX_LOOP_STATES) {
        let message = Message::new("fractions-loop-too-large");
        return Err(refuse(message.with("size", size).with("limit", MAX_LOOP_STATES)));
    }
    if !settle_exactly(&mut graph, &components, &|| is_spent(0)) {
        return Err(unfinished());
    }
    let fractions = outcomes(&graph, outcome);
    let total = common_denominator(fractions.iter().map(|(_, fraction)| fraction));
    let mut odds = read_odds(&graph, outcome, None);
    for (chance, (_, fraction)) in odds.chances.iter_mut().zip(&fractions) {
        chance.weight = Some(numerator_over(fraction, &total));
    }
    Ok(Odds { total: Some(total), ..odds })
}

fn refuse(message: Message) -> Problem {
    Problem::bad_input(message).hint(Message::new("fractions-hint"))
}
