//! How a user's script reports a mistake of its own. The built-in rules cannot fail, so steps return no error.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use paravent_text::Problem;

/// A step that raises it may go on with any result: whatever ran the step reports the problem instead.
#[derive(Clone, Default)]
pub struct Fault(Arc<(AtomicBool, Mutex<Option<Problem>>)>);

impl Fault {
    /// Only the first problem is kept.
    pub fn raise(&self, problem: Problem) {
        let mut first = self.0.1.lock().expect("nothing panics while it holds the fault");
        first.get_or_insert(problem);
        self.flag().store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn is_raised(&self) -> bool {
        self.flag().load(Ordering::Relaxed)
    }

    #[inline]
    pub(crate) fn flag(&self) -> &AtomicBool {
        &self.0.0
    }

    /// Fails if it was raised, and lowers it.
    pub(crate) fn check(&self) -> Result<(), Problem> {
        if !self.is_raised() {
            return Ok(());
        }
        let mut first = self.0.1.lock().expect("nothing panics while it holds the fault");
        self.flag().store(false, Ordering::Relaxed);
        first.take().map_or(Ok(()), Err)
    }
}
