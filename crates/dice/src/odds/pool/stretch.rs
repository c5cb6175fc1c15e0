//! Consecutive faces of equal weight, any of which may be that of the last die kept.
//!
//! For the face a places into the stretch, the better faces are A + b: those before the stretch, and
//! b = w·(1 − xᵃ)/(1 − x) within it. Expanding each (A + b)ʲ, what multiplies Aⁱ over the whole stretch is
//!
//! ```text
//! Σ C(i + l, i)·wˡ / (1 − x)ˡ · Σ share(a, i + l) · xᵃ⁽ᵏ⁻ⁱ⁻ˡ⁾ · (1 − xᵃ)ˡ    over l < k − i, then over a
//! ```
//!
//! The inner sum has only l + 1 terms for each face, and dividing by 1 − x is a running sum. So the work
//! grows with the number of faces, rather than with its square. A plain die is a single stretch.

use dashu_int::{Sign, UBig, Word};

use crate::odds::counting::{binomial_column, binomial_row};
use crate::odds::packed::{Packed, accumulate};
use crate::odds::weight::words;

pub(super) struct Stretch<'s> {
    /// A row for each face: the factor of its Bʲ, from j = k − 1 down.
    pub(super) shares: &'s [UBig],
    pub(super) faces: usize,
    pub(super) weight: &'s UBig,
}

impl Stretch<'_> {
    /// What [`Stretch::add_to`] costs when no die is above the stretch.
    pub(super) fn steps(faces: f64, kept: f64, weight_bits: f64, width: f64) -> f64 {
        let factor_words = words(kept * (weight_bits + 1.0) / 2.0);
        kept * kept / 2.0 * (40.0 + 4.0 * factor_words + faces * (8.0 + width * (factor_words + 2.0)))
    }

    /// Adds what multiplies Aⁱ, for i dice `above` the stretch. Scores count from its first face.
    pub(super) fn add_to(&self, sum: &mut Packed, above: usize) {
        let kept = self.shares.len() / self.faces;
        let (within, width) = (kept - above, sum.width());
        if self.faces == 1 {
            return sum.add_term(&self.shares[within - 1], 0);
        }
        // Each slot wraps around by itself. Terms cancel, and what is left fits.
        let mut slots = vec![0; (within * (self.faces - 1) + 1) * width];
        let choose_above: Vec<UBig> = binomial_column(above).take(within).collect();
        for (inside, choose_above) in choose_above.iter().enumerate().rev() {
            take_running_sums(&mut slots, width);
            let (on_face, scale) = (within - inside, choose_above * self.weight.pow(inside));
            for (power, binomial) in binomial_row(inside).take(inside + 1).enumerate() {
                let (sign, factor) = (Sign::from(power % 2 == 1), binomial * &scale);
                let (factor, gap) = (factor.as_words(), (on_face + power) * width);
                for (place, share) in self.shares[on_face - 1..].iter().step_by(kept).enumerate() {
                    accumulate(&mut slots[place * gap..][..width], share.as_words(), sign, factor);
                }
            }
        }
        sum.add_slots(&slots, 0, &UBig::ONE);
    }
}

fn take_running_sums(slots: &mut [Word], width: usize) {
    let mut slots = slots.chunks_exact_mut(width);
    let Some(mut previous) = slots.next() else { return };
    for slot in slots {
        let mut carry = false;
        for (word, &before) in slot.iter_mut().zip(&*previous) {
            (*word, carry) = word.carrying_add(before, carry);
        }
        previous = slot;
    }
}
