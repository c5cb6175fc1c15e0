//! Runs a game again from its recorded answers, to check it against today's rules.

use super::action::Entry;
use super::game::{reopen, stand};
use super::position::Position;
use super::{Action, Dealer, Game};

impl Game<'_> {
    /// The numbers of the entries that today's rules do not play out as they were recorded.
    pub fn verify(&self) -> Vec<usize> {
        let (mut standing, mut differing) = (Vec::new(), Vec::new());
        for (place, entry) in self.entries.iter().enumerate() {
            if entry.action != Action::Undo && self.replays(entry, &standing) != Some(true) {
                differing.push(entry.number);
            }
            stand(&mut standing, place, entry);
        }
        differing
    }

    /// Each entry starts from the stored position before it, so that one difference does not spread.
    fn replays(&self, entry: &Entry, standing: &[usize]) -> Option<bool> {
        let before = standing.last().map(|&index| &self.entries[index].position);
        let prepared =
            reopen(self.library, &self.entries, if before.is_some() { standing } else { &[0] }).ok()?;
        let opening = || Position::opening(&prepared, entry.position.real_dice);
        let mut dealer = Dealer::new(before.cloned().unwrap_or_else(opening), None);
        dealer.script.extend(entry.answers.iter().cloned());
        dealer.last_round = entry.position.announced;
        let changed = self.library.apply(&prepared, &entry.action, &mut dealer).ok()?;
        if !matches!(entry.action, Action::End { .. } | Action::Note { .. }) {
            dealer.advance(changed.as_ref().unwrap_or(&prepared)).ok()?;
        }
        Some(dealer.events == entry.events && dealer.position == entry.position)
    }
}
