//! The sum of k like dice out of n, once the best a and the worst d are dropped.
//!
//! Going from the best face, Fⱼ holds the rolls of a + j dice on the faces passed, by the sum of the j that
//! are kept. At each face, some rolls place their last kept die, and each Fⱼ takes more dice. The dropped
//! dice are never told apart: [`Capped`] counts them, at both ends.

use dashu_int::UBig;

use super::threshold::Face;
use crate::odds::budget::Effort;
use crate::odds::counting::{Capped, binomial_row};
use crate::odds::packed::Packed;
use crate::odds::weight::words;

pub(super) struct Middle {
    /// From the best.
    pub(super) faces: Vec<Face>,
    pub(super) dice: usize,
    pub(super) skipped: usize,
    pub(super) kept: usize,
}

impl Middle {
    /// `span` is the highest score, and `bits` the size of the number of rolls.
    pub(super) fn effort(&self, span: f64, bits: f64) -> Effort {
        let (kept, skipped, width) = (self.kept as f64, self.skipped as f64, words(bits));
        let factor_words = words(kept / 3.0 * (bits / self.dice as f64 + 1.0));
        let sums = (kept - 1.0) * kept * (40.0 + span * width * (kept * factor_words / 12.0 + width / 8.0));
        Effort {
            steps: self.faces.len() as f64 * (sums + (2.0 * kept + skipped) * (150.0 + width * width / 2.0)),
            words: kept * kept * (span * width + 4.0 + factor_words) + 3.0 * (kept + skipped) * (width + 4.0),
        }
    }

    pub(super) fn sum(&self) -> Packed {
        let Middle { dice, skipped, kept, .. } = *self;
        let (mut better, mut not_better) =
            (UBig::ZERO, self.faces.iter().map(|(_, weight)| weight).sum::<UBig>());
        let mut sum = Packed::zero(&not_better.pow(dice));
        let mut partial = vec![sum.clone(); kept];
        let choose_better: Vec<UBig> = binomial_row(dice).take(skipped + kept).collect();
        let choose_here: Vec<Vec<UBig>> =
            (0..kept).map(|j| binomial_row(skipped + j).take(j).collect()).collect();
        let (opening, closing) =
            (Capped::new(skipped, kept - 1), Capped::new(dice - skipped - kept, skipped + kept));
        for (score, weight) in &self.faces {
            let worse = &not_better - weight;
            // By how many dice beat this face, the rolls in which the last kept die shows it.
            let mut others: Vec<UBig> = closing.rolls(&worse, weight).collect();
            others.reverse();
            let share = |beating: usize| &choose_better[beating] * &others[beating];
            let all_here =
                (0..=skipped).rev().fold(UBig::ZERO, |rolls, beating| rolls * &better + share(beating));
            sum.add_term(&all_here, kept as i64 * score);
            for (j, placed) in partial.iter().enumerate().skip(1) {
                sum.add(placed, (kept - j) as i64 * score, &share(skipped + j));
            }
            if worse.is_zero() {
                break;
            }
            for j in (2..kept).rev() {
                let (fewer, more) = partial.split_at_mut(j);
                let mut power = UBig::ONE;
                for here in 1..j {
                    power *= weight;
                    more[0].add(&fewer[j - here], here as i64 * score, &(&choose_here[j][here] * &power));
                }
            }
            for (j, rolls) in (1..).zip(opening.rolls(&better, weight)) {
                partial[j].add_term(&rolls, j as i64 * score);
            }
            (better, not_better) = (better + weight, worse);
        }
        sum
    }
}
