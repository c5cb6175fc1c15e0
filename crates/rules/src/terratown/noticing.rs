//! T3. Who reacts first.

use paravent_engine::Provenance::Source;
use paravent_engine::{Driver, Event, Form, Step, terms};

use super::modifier::Modifier;
use super::test::{Trial, versus, winner, workings};
use super::{SQUARES, Terratown};

terms! {
    pub(super) enum Initiative: "terratown-initiative" { Side = "side", Individual = "individual" }
}

pub(super) struct ReactionRules {
    pub(super) initiative: Initiative,
    /// Opponents this close are face to face.
    pub(super) range: i32,
    /// What being alerted, or knowing that one was seen, is worth.
    pub(super) forewarned: Modifier,
}

impl ReactionRules {
    pub(super) fn read(form: &mut Form) -> ReactionRules {
        ReactionRules {
            initiative: form.term("initiative", None),
            range: form.number("face_off.range", SQUARES, None),
            forewarned: Modifier::read(form, "face_off.forewarned"),
        }
    }
}

impl Terratown {
    /// One try at deciding who acts first, told as `won`. A tie gives `None`, and is rolled again.
    #[inline]
    pub(super) fn react(
        &self,
        won: &str,
        trials: &[Trial; 2],
        driver: &mut impl Driver,
    ) -> Step<Option<usize>> {
        let totals = self.tests.contest(trials, driver)?;
        // Two pools that can only total 0 would tie for ever.
        let is_stuck = || trials.iter().all(|trial| self.tests.best_total(trial) == 0);
        let first = winner(totals).or_else(|| is_stuck().then_some(0));
        driver.tell(|| {
            let message =
                versus(if first.is_some() { won } else { "tied" }, trials, totals, first.unwrap_or(0));
            Event::new(Source.of("T3"), message).because(workings(trials))
        });
        Ok(first)
    }
}
