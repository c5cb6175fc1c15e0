//! One run to the end, with nobody to ask.

use paravent_text::Problem;

use super::Dealer;
use super::position::{Answer, Position, Prompt};
use crate::{Event, Outcome, Prepared, Viewer};

pub struct Run {
    pub outcome: Outcome,
    pub events: Vec<Event>,
    /// How many faces it took, typed or drawn.
    pub faces_used: usize,
}

impl Prepared {
    /// Uses `faces` first, then the generator, and keeps the events that `viewer` may see.
    pub fn roll(&self, seed: u64, faces: &[i64], viewer: &Viewer) -> Result<Run, Problem> {
        let mut dealer = Dealer::unattended(seed, faces);
        dealer.position = Position::opening(self, false);
        dealer.advance(&*self.runnable)?;
        let Prompt::Over { outcome } = dealer.position.prompt else {
            unreachable!("an unattended run asks nothing")
        };
        dealer.events.retain(|event| viewer.sees(&event.audience));
        let faces_used = dealer.answers.iter().filter(|answer| matches!(answer, Answer::Face(_))).count();
        Ok(Run { outcome, events: dealer.events, faces_used })
    }
}
