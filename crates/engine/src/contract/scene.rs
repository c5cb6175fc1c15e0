//! A procedure with its inputs and settings fixed.

use paravent_text::Message;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Driver, Ending, Outcome, Step, Widget};
use crate::{Form, WriteBack};

/// A rule, written once for every driver. Only `start` and `step` are needed; the rest serves the table.
pub trait Scene: Send + Sync + 'static {
    /// All that changes during a run. Exploring merges states that serialise alike, so keep it small, clear
    /// what is spent, and use no serde attribute that needs a self-describing format.
    type State: Clone + Serialize + DeserializeOwned + Send + Sync;
    type Ending: Ending;

    fn start(&self) -> Self::State;

    /// Plays a little: one choice at most, before any dice, then one actor's chain of tables at most.
    ///
    /// Exploring multiplies the rolls within a step and merges only between steps, hence the bound.
    /// A step that pauses is run again from the same state, so it must depend on nothing else.
    fn step(&self, state: &mut Self::State, driver: &mut impl Driver) -> Step<Option<Self::Ending>>;

    /// For endings that are not known until the scene is built.
    fn outcome(&self, code: i64) -> Outcome {
        Self::Ending::outcome(code)
    }

    /// All that it can end in, if they have names.
    fn endings(&self) -> Vec<Self::Ending> {
        Self::Ending::all()
    }

    /// Whether its state holds something that only the GM knows, so that its odds would give it away.
    fn has_secrets(&self) -> bool {
        false
    }

    /// Clears what can no longer change the odds, so that exploring merges more states.
    fn forget(&self, _state: &mut Self::State) {}

    /// Whether running a step again costs more than storing a state. If so, exploring stores one after every
    /// step, and not only after those that roll.
    fn has_slow_steps(&self) -> bool {
        false
    }

    /// Whether there are too many positions for `odds` to be worth starting.
    fn is_too_large_to_solve(&self) -> bool {
        false
    }

    /// Who maximises the score, if the scene has best play. A scene that hides anything from a seat that
    /// chooses must have none, since the solver reads the whole state.
    fn maximiser(&self) -> Option<Message> {
        None
    }

    /// From 0 to 1. Play that never ends scores 0.
    fn score(&self, _ending: Self::Ending) -> f64 {
        0.0
    }

    /// Whether a person is asked something in every round. If not, play waits between rounds.
    fn asks_each_round(&self) -> bool {
        false
    }

    /// The position, as everyone at the table may see it.
    fn view(&self, _state: &Self::State) -> Vec<Widget> {
        Vec::new()
    }

    /// Reads each value that the GM may override from `form`, with the present one as its default.
    fn amend(&self, _state: &mut Self::State, _form: &mut Form) {}

    /// Fits a state to inputs or settings that changed in mid-game. False if this scene cannot run from it.
    fn adopt(&self, _state: &mut Self::State) -> bool {
        true
    }

    /// What the GM can make happen between two steps, as a name and a label.
    fn acts(&self) -> Vec<(&'static str, Message)> {
        Vec::new()
    }

    /// Reads one of `acts` from `form`, and puts it in the state for the next steps to resolve.
    fn act(&self, _name: &str, _state: &mut Self::State, _form: &mut Form) {}

    /// What the sheets that gave the inputs should say in this state. Only what differs from before is written.
    fn write_backs(&self, _state: &Self::State) -> Vec<WriteBack> {
        Vec::new()
    }
}

/// A scene of one step, with no state: a test, a draw on a table, a price.
pub trait Rule: Send + Sync + 'static {
    type Ending: Ending;

    fn resolve(&self, driver: &mut impl Driver) -> Step<Self::Ending>;
}

impl<R: Rule> Scene for R {
    type State = ();
    type Ending = R::Ending;

    fn start(&self) {}

    fn step(&self, (): &mut (), driver: &mut impl Driver) -> Step<Option<R::Ending>> {
        self.resolve(driver).map(Some)
    }
}
