//! Keeps exact odds within their time and memory.

use std::cell::Cell;

use paravent_text::{Message, Problem};

const MAX_SECONDS: u32 = 30;
const MAX_GIB: u32 = 2;
/// A step is one multiplication and addition of machine words, with its share of the loop around it.
const STEPS_PER_SECOND: f64 = 1e9;

/// Work is paid for before it is done, from an estimate: the same text is refused on every machine.
pub(crate) struct Budget {
    steps: Cell<f64>,
}

impl Budget {
    pub(super) fn for_odds() -> Budget {
        Budget { steps: Cell::new(f64::from(MAX_SECONDS) * STEPS_PER_SECOND) }
    }

    /// Parsing must feel instant.
    pub(crate) fn for_checks() -> Budget {
        Budget { steps: Cell::new(0.1 * STEPS_PER_SECOND) }
    }

    /// Pays for some work, which holds that many machine words at once.
    pub(super) fn spend(&self, steps: f64, words: f64) -> Result<(), Problem> {
        // Half is left for the operands, and for the copy that is handed out.
        let message = if words * 8.0 > f64::from(MAX_GIB << 29) {
            Message::new("dice-odds-too-large").with("limit", MAX_GIB)
        } else if steps <= self.steps.get() {
            self.steps.set(self.steps.get() - steps);
            return Ok(());
        } else {
            Message::new("dice-odds-too-long").with("limit", MAX_SECONDS)
        };
        Err(Problem::bad_input(message).hint(Message::new("dice-hint-simulate")))
    }
}
