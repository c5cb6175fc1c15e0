//! `paravent odds`: the distribution of outcomes, worked out.

use paravent_engine::{Budget, Odds, OddsRequest};
use paravent_text::{Arg, Message};

use crate::console::{Console, Done};
use crate::{args, progress};

pub(super) fn run(args: &args::Odds, console: &mut Console) -> Done {
    let prepared = console.library.prepare(&args.target.call()?)?;
    let mut request = OddsRequest {
        exact: args.exact,
        depth: args.depth,
        budget: Budget::of(args.budget),
        ..OddsRequest::default()
    };
    // Dice have no partial answer to show, so Ctrl-C simply quits.
    if !prepared.is_dice() {
        request.budget = progress::interruptible(request.budget);
    }
    let status = progress::status_line();
    let progress = |odds: &Odds| {
        if !status.is_hidden() {
            status.set_message(so_far(odds, console));
        }
    };
    let odds = prepared.odds(&OddsRequest { progress: &progress, ..request });
    drop(status);
    super::report(&prepared, &odds?, None, console)
}

fn so_far(odds: &Odds, console: &Console) -> String {
    let mut chances: Vec<_> = odds.chances.iter().collect();
    chances.sort_by(|a, b| b.p.total_cmp(&a.p));
    let bounds = chances.iter().take(3).map(|chance| {
        format!("{} ≥ {}", console.say(&chance.outcome.message()), console.lang.percent(chance.p, 1))
    });
    console.say(
        &Message::new("odds-so-far")
            .with("share", console.small_share(odds.unresolved))
            .with("bounds", Arg::list(bounds)),
    )
}
