//! How long a user's script may keep someone waiting. The built-in rules count positions instead, so that a
//! seed gives the same game on any machine.

use std::time::Duration;

use paravent_text::Problem;

use super::Prepared;
use crate::Budget;

/// For all the steps of one action, or of one roll.
pub(crate) const PLAY_TIME: Duration = Duration::from_secs(5);
/// For all the searches for best moves in one action at a table, or for each of those in a roll.
pub(crate) const SEARCH_TIME: Duration = Duration::from_secs(5);
/// For all those of a roll, which plays a whole game.
pub(crate) const SEARCH_TIME_OF_A_ROLL: Duration = Duration::from_secs(30);
/// Work stops between two positions or two runs. Past its deadline, the one under way has this long to end.
const GRACE: Duration = Duration::from_secs(2);

impl Prepared {
    pub(crate) fn is_scripted(&self) -> bool {
        self.setup.source.is_some()
    }

    pub(crate) fn if_scripted(&self, time: Duration) -> Budget<'static> {
        if self.is_scripted() { Budget::of(time) } else { Budget::default() }
    }

    /// Does work that runs steps, with a budget that a fault also ends.
    pub(crate) fn within<T>(&self, budget: Budget, work: impl FnOnce(Budget) -> T) -> Result<T, Problem> {
        let due = budget.deadline.and_then(|deadline| deadline.checked_add(GRACE));
        let result = self.fault.watch(due, || work(Budget { abandoned: Some(self.fault.flag()), ..budget }));
        result.inspect_err(|_| self.runnable.contest().iter().for_each(|contest| contest.forget()))
    }
}
