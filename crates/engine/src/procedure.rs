//! A scene with its types erased. The erasure goes around whole runs, never around a roll.

use std::sync::{Arc, Mutex};

use paravent_text::{Message, Problem};
use serde_json::Value as Json;

use crate::contest::Contest;
use crate::odds::{self, Advisor, Forecast, Odds, OddsRequest, Strategy};
use crate::play::Dealer;
use crate::simulate::{Memo, Runner, SimulationRequest, simulate};
use crate::{Budget, Ending, Form, Outcome, Scene, Stake, Step, Widget, WriteBack};

/// Anything that every verb can run.
pub struct Procedure(pub(crate) Box<dyn Runnable>);

impl Procedure {
    pub fn new(scene: impl Scene) -> Procedure {
        Procedure(Box::new(Erased { scene: Arc::new(scene), from: None, advisor: Mutex::default() }))
    }
}

/// `Scene`, with states as the JSON that journals store. The defaults suit what has no state.
pub(crate) trait Runnable: Send + Sync {
    fn odds(&self, request: &OddsRequest) -> Result<Odds, Problem>;

    fn simulate(&self, request: &SimulationRequest) -> Result<Odds, Problem>;

    fn step(&self, state: &mut Json, dealer: &mut Dealer) -> Step<Option<Outcome>>;

    /// Best play, if the scene has it.
    fn contest(&self) -> Option<&dyn Contest> {
        None
    }

    fn start(&self) -> Json {
        Json::Null
    }

    fn start_from(&mut self, _state: Json) {}

    /// Empty where they are not known in advance.
    fn endings(&self) -> Vec<(Outcome, f64)> {
        Vec::new()
    }

    /// The whole graph, for a model checker.
    fn drn(&self, _budget: &Budget) -> Option<String> {
        None
    }

    /// Every other method that takes a state needs it to have passed this one, or to come from `start`.
    fn adopt(&self, _state: &mut Json) -> bool {
        true
    }

    fn forecast(&self, _state: &Json, _choice: usize, _stakes: &[Stake], _budget: &Budget) -> Forecast {
        Forecast::default()
    }

    fn is_too_large_to_solve(&self) -> bool {
        false
    }

    fn has_secrets(&self) -> bool {
        false
    }

    fn asks_each_round(&self) -> bool {
        false
    }

    fn view(&self, _state: &Json) -> Vec<Widget> {
        Vec::new()
    }

    fn amend(&self, _state: &mut Json, _form: &mut Form) {}

    fn acts(&self) -> Vec<(&'static str, Message)> {
        Vec::new()
    }

    fn act(&self, _name: &str, _state: &mut Json, _form: &mut Form) {}

    fn write_backs(&self, _state: &Json) -> Vec<WriteBack> {
        Vec::new()
    }
}

pub(crate) struct Erased<S> {
    pub(crate) scene: Arc<S>,
    /// The position of a game that it starts from, in place of its own start.
    from: Option<Json>,
    /// What advice has learnt so far.
    pub(crate) advisor: Mutex<Option<Advisor>>,
}

impl<S: Scene> Erased<S> {
    pub(crate) fn first(&self) -> S::State {
        self.from.as_ref().map_or_else(|| self.scene.start(), Self::read)
    }

    pub(crate) fn read(state: &Json) -> S::State {
        serde::Deserialize::deserialize(state).expect("the state was adopted")
    }

    fn write(state: &S::State) -> Json {
        serde_json::to_value(state).expect("a scene's state is plain data")
    }

    fn change<T>(json: &mut Json, change: impl FnOnce(&mut S::State) -> T) -> T {
        let mut state = Self::read(json);
        let result = change(&mut state);
        *json = Self::write(&state);
        result
    }

    pub(crate) fn pack(&self, state: S::State) -> Vec<u8> {
        odds::key_of(&*self.scene, state)
    }

    pub(crate) fn simulate_with(&self, strategy: Option<&Strategy>, request: &SimulationRequest) -> Odds {
        let new_runner = || -> Runner<i64> {
            let mut memo = Memo::new(&*self.scene, self.first(), strategy);
            Box::new(move |sampler| memo.run(sampler))
        };
        simulate(request, &new_runner, &|code| self.scene.outcome(code))
    }
}

impl<S: Scene> Runnable for Erased<S> {
    fn odds(&self, request: &OddsRequest) -> Result<Odds, Problem> {
        let start = self.pack(self.first());
        if request.exact {
            odds::solve_in_fractions(
                self.scene.clone(),
                &start,
                None,
                &|code| self.scene.outcome(code),
                request,
            )
        } else {
            Ok(odds::solve(self.scene.clone(), &start, &|code| self.scene.outcome(code), request))
        }
    }

    fn simulate(&self, request: &SimulationRequest) -> Result<Odds, Problem> {
        Ok(self.simulate_with(None, request))
    }

    fn contest(&self) -> Option<&dyn Contest> {
        self.scene.maximiser().map(|_| self as _)
    }

    fn step(&self, state: &mut Json, dealer: &mut Dealer) -> Step<Option<Outcome>> {
        let ending = Self::change(state, |state| self.scene.step(state, dealer))?;
        Ok(ending.map(|ending| self.scene.outcome(ending.code())))
    }

    fn start(&self) -> Json {
        Self::write(&self.first())
    }

    fn start_from(&mut self, state: Json) {
        self.from = Some(state);
    }

    fn endings(&self) -> Vec<(Outcome, f64)> {
        let scored = |ending: S::Ending| (self.scene.outcome(ending.code()), self.scene.score(ending));
        self.scene.endings().into_iter().map(scored).collect()
    }

    fn drn(&self, budget: &Budget) -> Option<String> {
        odds::drn(self.scene.clone(), &self.pack(self.first()), &|code| self.scene.outcome(code), budget)
    }

    fn adopt(&self, state: &mut Json) -> bool {
        <S::State as serde::Deserialize>::deserialize(&*state).is_ok()
            && Self::change(state, |state| self.scene.adopt(state))
    }

    fn forecast(&self, state: &Json, choice: usize, stakes: &[Stake], budget: &Budget) -> Forecast {
        let (state, outcome) = (self.pack(Self::read(state)), |code| self.scene.outcome(code));
        odds::forecast(self.scene.clone(), &state, choice, stakes, &outcome, budget)
    }

    fn is_too_large_to_solve(&self) -> bool {
        self.scene.is_too_large_to_solve()
    }

    fn has_secrets(&self) -> bool {
        self.scene.has_secrets()
    }

    fn asks_each_round(&self) -> bool {
        self.scene.asks_each_round()
    }

    fn view(&self, state: &Json) -> Vec<Widget> {
        self.scene.view(&Self::read(state))
    }

    fn amend(&self, state: &mut Json, form: &mut Form) {
        Self::change(state, |state| self.scene.amend(state, form));
    }

    fn write_backs(&self, state: &Json) -> Vec<WriteBack> {
        self.scene.write_backs(&Self::read(state))
    }

    fn acts(&self) -> Vec<(&'static str, Message)> {
        self.scene.acts()
    }

    fn act(&self, name: &str, state: &mut Json, form: &mut Form) {
        Self::change(state, |state| self.scene.act(name, state, form));
    }
}
