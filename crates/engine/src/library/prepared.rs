//! A procedure that is ready to run, and what can be asked of it.

use std::time::Duration;

use paravent_text::{Message, Problem};

use super::{Setup, Target};
use crate::contest::Contest;
use crate::odds::MAX_DRN_STATES;
use crate::procedure::Runnable;
use crate::{Budget, Fault, Field, Odds, OddsRequest, Outcome, Side, SimulationRequest, Value, Viewer};

/// Finer than the tenths of a point that are shown.
const ESTIMATE_PRECISION: f64 = 2e-4;
const ESTIMATE_RUNS: u64 = 20_000;

/// A procedure whose inputs and settings have been checked.
pub struct Prepared {
    pub(crate) setup: Setup,
    pub(crate) runnable: Box<dyn Runnable>,
    /// Empty for dice.
    pub(crate) rulebook: &'static str,
    pub(crate) state_version: u32,
    pub(crate) next_group: Option<String>,
    pub(crate) viewer: Viewer,
    /// Raising it from another thread stops a script between two of its steps.
    pub fault: Fault,
    pub title: Message,
    pub inputs: Vec<Field>,
    pub settings: Vec<Field>,
    /// What looks wrong in the file that it comes from.
    pub warnings: Vec<Message>,
}

impl Prepared {
    /// With no rulebook behind it.
    pub(super) fn bare(setup: Setup, title: Message, runnable: Box<dyn Runnable>) -> Prepared {
        let (inputs, settings, warnings) = Default::default();
        Prepared {
            setup,
            title,
            runnable,
            rulebook: "",
            state_version: 1,
            next_group: None,
            viewer: Viewer::Gm,
            fault: Fault::default(),
            inputs,
            settings,
            warnings,
        }
    }

    pub fn odds(&self, request: &OddsRequest) -> Result<Odds, Problem> {
        self.check_odds_are_open()?;
        if self.is_too_large_to_solve() {
            let problem = Problem::bad_input(Message::new("odds-too-large").with("name", self.name()));
            return Err(problem.hint(Message::new("odds-too-large-hint")));
        }
        let request = &OddsRequest { budget: self.until_fault(request.budget), ..*request };
        let odds =
            self.best_play().map_or_else(|| self.runnable.odds(request), |contest| contest.odds(request));
        self.fault.check().and(odds)
    }

    /// For someone who is waiting: worked out if `time` allows, and otherwise simulated for as long again.
    pub fn estimate(&self, time: Duration, seed: u64) -> Result<Odds, Problem> {
        let budget = Budget::of(time);
        match self.odds(&OddsRequest { target: ESTIMATE_PRECISION, budget, ..OddsRequest::default() }) {
            // Best play has to be solved before it can be simulated, so its bounds are all there is.
            Ok(odds) if odds.unresolved <= 10.0 * ESTIMATE_PRECISION || odds.value.is_some() => Ok(odds),
            _ => self.simulate(&SimulationRequest {
                budget: Budget::of(time),
                ..SimulationRequest::new(ESTIMATE_RUNS, seed)
            }),
        }
    }

    /// Who maximises the score, if the scene has best play.
    pub fn maximiser(&self) -> Option<Message> {
        self.runnable.contest()?.maximiser()
    }

    /// Each with the maximiser's score. Empty where the outcome is a quantity.
    pub fn endings(&self) -> Vec<(Outcome, f64)> {
        self.runnable.endings()
    }

    /// A check on best play: the value when `side` does its best against the other side's best strategy.
    #[doc(hidden)]
    pub fn best_reply(&self, side: Side, request: &OddsRequest) -> Option<Value> {
        Some(self.best_play()?.best_reply(side, request))
    }

    /// Its whole graph, in the DRN format of the Storm model checker.
    pub fn drn(&self, budget: Budget) -> Result<String, Problem> {
        self.check_odds_are_open()?;
        let graph = (!self.is_too_large_to_solve()).then(|| self.runnable.drn(&self.until_fault(budget)));
        let none = || Problem::bad_input(Message::new("drn-none").with("limit", MAX_DRN_STATES));
        self.fault.check().and(graph.flatten().ok_or_else(none))
    }

    fn best_play(&self) -> Option<&dyn Contest> {
        self.runnable.contest().filter(|_| self.inputs.iter().any(Field::asks_for_best))
    }

    /// Whether only simulation can give its odds.
    pub fn is_too_large_to_solve(&self) -> bool {
        self.runnable.is_too_large_to_solve()
    }

    pub fn simulate(&self, request: &SimulationRequest) -> Result<Odds, Problem> {
        self.check_odds_are_open()?;
        let request = &SimulationRequest { budget: self.until_fault(request.budget), ..*request };
        let odds = self
            .best_play()
            .map_or_else(|| self.runnable.simulate(request), |contest| Ok(contest.simulate(request)));
        self.fault.check().and(odds)
    }

    fn until_fault<'a>(&'a self, budget: Budget<'a>) -> Budget<'a> {
        Budget { abandoned: Some(self.fault.flag()), ..budget }
    }

    fn check_odds_are_open(&self) -> Result<(), Problem> {
        if self.hides_from(&self.viewer) {
            Err(Problem::bad_input(Message::new("odds-withheld")))
        } else {
            Ok(())
        }
    }

    /// `rulebook/procedure`, or the dice as typed.
    pub fn name(&self) -> &str {
        match &self.setup.target {
            Target::Procedure(name) | Target::Dice { text: name, .. } | Target::File { name, .. } => name,
        }
    }

    /// The group of inputs that would add one more of what the scene has several of, such as `pursuer2`.
    pub fn next_group(&self) -> Option<&str> {
        self.next_group.as_deref()
    }

    pub fn is_dice(&self) -> bool {
        matches!(self.setup.target, Target::Dice { .. })
    }
}
