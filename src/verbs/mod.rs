//! One file for each verb.

mod odds;
mod play;
mod roll;
mod rules;
mod sheet;
mod simulate;

use paravent_engine::{Limit, Odds, Prepared};
use paravent_text::{Message, Problem};

use crate::args::Verb;
use crate::console::{Console, Done};
use crate::json;

pub(crate) fn run(verb: Verb, console: &mut Console) -> Done {
    match verb {
        Verb::Roll(args) => roll::run(&args, console),
        Verb::Play(args) => play::run(&args, console),
        Verb::Odds(args) => odds::run(&args, console),
        Verb::Simulate(args) => simulate::run(&args, console),
        Verb::Rules(args) => rules::run(&args, console),
        Verb::Sheet(args) => sheet::run(&args, console),
    }
}

/// Interrupted work is shown, but is no success.
fn report(prepared: &Prepared, odds: &Odds, seed: Option<u64>, console: &mut Console) -> Done {
    if console.wants_json {
        console.line(json::odds(odds, seed))?
    } else {
        console.odds(prepared, odds, seed)?
    }
    match odds.stopped {
        Some(Limit::Interrupted) => Err(Problem::failure(Message::new("interrupted")).into()),
        _ => Ok(()),
    }
}
