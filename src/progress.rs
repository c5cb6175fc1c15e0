//! Long work: a line that says how far it is, and Ctrl-C to take what is known so far.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use paravent_engine::Budget;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A budget that Ctrl-C also ends. A second Ctrl-C quits.
pub(crate) fn interruptible(budget: Budget<'static>) -> Budget<'static> {
    let handler = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
    };
    Budget { interrupted: ctrlc::set_handler(handler).ok().map(|()| &INTERRUPTED), ..budget }
}

/// Shown on a terminal only, and wiped when dropped.
pub(crate) fn status_line() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_msg}").expect("the template is valid");
    let line = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(120));
    }
    line
}
