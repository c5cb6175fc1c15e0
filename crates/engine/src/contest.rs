//! Best play in a scene that keeps a score: its odds, its simulation, and advice.

use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Instant;

use paravent_text::{Message, Problem};
use serde_json::Value as Json;

use crate::odds::{self, Advisor, Effort, Open};
use crate::procedure::Erased;
use crate::{Budget, Odds, OddsRequest, Scene, SimulationRequest, Value};

/// Advice is good to one point either way.
const ADVICE_GAP: f64 = 0.02;
/// What a seed gives must not depend on the clock, so these count positions instead.
const FOR_A_MOVE: Effort = Effort { gap: 1e-3, states: 60_000 };
const FOR_A_SIMULATION: Effort = Effort { gap: 1e-6, states: 3_000_000 };
/// Of the time allowed for odds, the search gets this much. The rest gives the chance of each ending.
const SEARCH_SHARE: f64 = 0.7;
/// Advice starts afresh once it has gathered this many positions.
const MAX_KEPT_STATES: usize = 2_000_000;

pub(crate) trait Contest {
    fn maximiser(&self) -> Option<Message>;

    fn odds(&self, request: &OddsRequest) -> Result<Odds, Problem>;

    fn simulate(&self, request: &SimulationRequest) -> Odds;

    /// The place among the legal choices of the one to make, unless there was no time to look.
    /// With `at_table`, people are taken to play best too.
    fn pick(&self, state: &Json, at_table: bool, budget: Budget) -> Option<usize>;

    fn advice(&self, state: &Json, budget: Budget) -> Vec<Value>;

    /// Drops what advice has learnt, once a script's fault has spoilt it.
    fn forget(&self);
}

impl<S: Scene> Contest for Erased<S> {
    fn maximiser(&self) -> Option<Message> {
        self.scene.maximiser()
    }

    fn odds(&self, request: &OddsRequest) -> Result<Odds, Problem> {
        let (start, now) = (self.pack(self.first()), Instant::now());
        let mut advisor = Advisor::for_odds(self.scene.clone(), &start);
        let deadline =
            request.budget.deadline.map(|end| now + end.saturating_duration_since(now).mul_f64(SEARCH_SHARE));
        let progress = |value| (request.progress)(&Odds::of_value(value));
        let effort = Effort { gap: request.target, states: request.states };
        let (value, stopped) =
            advisor.value(&start, effort, &Budget { deadline, ..request.budget }, &progress);
        let odds = if request.exact {
            if value.gap() > request.target {
                return Err(Problem::bad_input(Message::new("fractions-unfinished"))
                    .hint(Message::new("fractions-hint")));
            }
            odds::solve_in_fractions(
                self.scene.clone(),
                &start,
                Some(Arc::new(advisor.into_strategy())),
                &|code| self.scene.outcome(code),
                request,
            )?
        } else {
            advisor.into_odds(&|code| self.scene.outcome(code), request)
        };
        Ok(Odds { value: Some(value), stopped: stopped.or(odds.stopped), ..odds }
            .bounded_if(value.gap() > 1e-12))
    }

    fn simulate(&self, request: &SimulationRequest) -> Odds {
        let start = self.pack(self.first());
        let mut advisor = Advisor::new(self.scene.clone(), &start, Open::Best);
        let (value, _) = advisor.value(&start, FOR_A_SIMULATION, &request.budget, &|_| (request.progress)(0));
        Odds { value: Some(value), ..self.simulate_with(Some(&advisor.into_strategy()), request) }
    }

    fn pick(&self, state: &Json, at_table: bool, budget: Budget) -> Option<usize> {
        let state = self.pack(Self::read(state));
        let mut kept = self.advisor(&state, if at_table { Open::BestAndAsked } else { Open::Best });
        kept.as_mut()?.pick(&state, FOR_A_MOVE, &budget)
    }

    fn advice(&self, state: &Json, budget: Budget) -> Vec<Value> {
        let state = self.pack(Self::read(state));
        let mut kept = self.advisor(&state, Open::BestAndAsked);
        let effort = Effort { gap: ADVICE_GAP, states: MAX_KEPT_STATES };
        kept.as_mut().map(|advisor| advisor.options(&state, effort, &budget)).unwrap_or_default()
    }

    fn forget(&self) {
        *self.advisor.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

impl<S: Scene> Erased<S> {
    /// Each question builds on what the earlier ones explored.
    fn advisor(&self, state: &[u8], open: Open) -> MutexGuard<'_, Option<Advisor>> {
        let mut kept = self.advisor.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|advisor| advisor.open() != open || advisor.states() > MAX_KEPT_STATES);
        kept.get_or_insert_with(|| Advisor::new(self.scene.clone(), state, open));
        kept
    }
}
