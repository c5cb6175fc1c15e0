//! How a user's script reports a mistake of its own, or that it is too slow. The built-in rules can do neither,
//! so steps return no error.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use paravent_text::Problem;

/// A step that raises it may go on with any result: whatever ran the step reports the problem instead.
#[derive(Clone)]
pub struct Fault(Arc<Shared>);

struct Shared {
    is_raised: AtomicBool,
    first: Mutex<Option<Problem>>,
    is_too_costly: AtomicBool,
    origin: Instant,
    /// In milliseconds since `origin`, so that every thread reads it with no lock.
    due: AtomicU64,
}

impl Default for Fault {
    fn default() -> Fault {
        let (is_raised, first, is_too_costly) = Default::default();
        Fault(Arc::new(Shared {
            is_raised,
            first,
            is_too_costly,
            origin: Instant::now(),
            due: u64::MAX.into(),
        }))
    }
}

impl Fault {
    /// Only the first problem is kept.
    pub fn raise(&self, problem: Problem) {
        let mut first = self.0.first.lock().expect("nothing panics while it holds the fault");
        first.get_or_insert(problem);
        self.flag().store(true, Relaxed);
    }

    #[inline]
    pub fn is_raised(&self) -> bool {
        self.flag().load(Relaxed)
    }

    /// Whether the work under way has had all its time. A script that is still running must then stop.
    pub fn is_overdue(&self, now: Instant) -> bool {
        self.millis(now) > self.0.due.load(Relaxed)
    }

    /// Says that the problem to come is the cost of the work, and no mistake: simulating may still do.
    pub fn note_too_costly(&self) {
        self.0.is_too_costly.store(true, Relaxed);
    }

    /// Of the last work that was watched.
    pub(crate) fn was_too_costly(&self) -> bool {
        self.0.is_too_costly.load(Relaxed)
    }

    #[inline]
    pub(crate) fn flag(&self) -> &AtomicBool {
        &self.0.is_raised
    }

    /// Does work that runs steps, which a script may not draw out past `due`. One work at a time: another
    /// thread needs a `Prepared` of its own.
    pub(crate) fn watch<T>(&self, due: Option<Instant>, work: impl FnOnce() -> T) -> Result<T, Problem> {
        self.0.is_too_costly.store(false, Relaxed);
        self.0.due.store(due.map_or(u64::MAX, |due| self.millis(due)), Relaxed);
        let result = work();
        self.0.due.store(u64::MAX, Relaxed);
        self.check().map(|()| result)
    }

    /// Fails if it was raised, and lowers it.
    pub(crate) fn check(&self) -> Result<(), Problem> {
        if !self.is_raised() {
            return Ok(());
        }
        let mut first = self.0.first.lock().expect("nothing panics while it holds the fault");
        self.flag().store(false, Relaxed);
        first.take().map_or(Ok(()), Err)
    }

    fn millis(&self, time: Instant) -> u64 {
        time.saturating_duration_since(self.0.origin).as_millis().try_into().unwrap_or(u64::MAX)
    }
}
