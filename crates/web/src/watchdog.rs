//! Stops a script whose steps are each within their limits, but which would keep the solver from other tables.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use paravent_engine::Prepared;
use paravent_text::Problem;

use crate::say;

/// Well past the time that odds are given, and past that of one step.
const PATIENCE: Duration = Duration::from_secs(8);
/// A fault is lowered once it is reported, and the work may then try another way.
const AGAIN: Duration = Duration::from_millis(20);

pub(crate) fn watched<T>(prepared: &Prepared, work: impl FnOnce() -> T) -> T {
    let (fault, (_working, done)) = (prepared.fault.clone(), channel::<()>());
    std::thread::spawn(move || {
        let mut wait = PATIENCE;
        while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            fault.raise(Problem::bad_input(say("odds-too-slow").with("limit", PATIENCE.as_secs())));
            wait = AGAIN;
        }
    });
    work()
}
