//! Odds: the chart, then what it rests on.

use paravent_engine::{Limit, Method, Odds, Prepared};
use paravent_text::Message;

use crate::console::{Console, Done, FAINT, PLAIN, WARNING};

impl Console<'_> {
    pub(crate) fn odds(&mut self, prepared: &Prepared, odds: &Odds, seed: Option<u64>) -> Done {
        self.title(prepared)?;
        self.blank()?;
        self.chart(odds)?;
        self.blank()?;
        if let Some(mean) = odds.mean {
            self.tell(PLAIN, &Message::new("odds-mean").with("mean", self.lang.decimal(mean, 2)))?;
        }
        if let Some((rounds, rolls)) = odds.rounds.zip(odds.rolls) {
            let length = Message::new("odds-length").with("rounds", self.lang.decimal(rounds, 1));
            self.tell(PLAIN, &length.with("rolls", self.lang.decimal(rolls, 1)))?;
        }
        self.tell(FAINT, &self.method(odds, seed))?;
        if odds.truncated > 0.0 {
            self.tell(
                FAINT,
                &Message::new("odds-truncated").with("share", self.small_share(odds.truncated)),
            )?;
        }
        if odds.method == Method::Simulated && odds.unresolved > 0.0 {
            self.tell(
                WARNING,
                &Message::new("odds-runs-unresolved").with("share", self.small_share(odds.unresolved)),
            )?;
        }
        match odds.stopped {
            Some(Limit::Time) => self.tell(WARNING, &Message::new("odds-stopped-time")),
            Some(Limit::Memory) => self.tell(WARNING, &Message::new("odds-stopped-memory")),
            Some(Limit::Interrupted) | None => Ok(()),
        }
    }

    /// A percentage with two digits that count, down to a billionth.
    pub(crate) fn small_share(&self, share: f64) -> String {
        self.lang.percent(share, (-share.log10() - 1.0).ceil().clamp(2.0, 7.0) as usize)
    }

    fn method(&self, odds: &Odds, seed: Option<u64>) -> Message {
        match odds.method {
            Method::Exact => Message::new("odds-exact"),
            Method::Bounded => Message::new("odds-bounded")
                .with("states", odds.states.unwrap_or(0))
                .with("share", self.small_share(odds.unresolved)),
            Method::Simulated => Message::new("odds-simulated")
                .with("runs", odds.runs.unwrap_or(0) as i64)
                .with("seed", seed.unwrap_or(0).to_string()),
        }
    }
}
