//! The sum of the best k of n like dice, by the face of the last die kept.
//!
//! Say that face is t, and j < k dice beat it. Those j are free among the better faces, whose polynomial
//! is B, and the k − j other kept dice all show t. So, with scores counted from that of t, the sum is
//!
//! ```text
//! Σ C(n, j) · U(n − j) · Bʲ    over j < k
//! ```
//!
//! where U(m) counts the rolls of m dice that do not beat t, and of which at most d = n − k are worse.
//! Horner's rule takes j downward, and so m upward. With weight w on t and L on the worse faces,
//! U(d) = (L + w)ᵈ, and one more die may be anything, except worse when d already are:
//!
//! ```text
//! U(m + 1) = (L + w) · U(m) − C(m, d) · Lᵈ⁺¹ · wᵐ⁻ᵈ
//! ```

use dashu_int::UBig;

use crate::odds::budget::Effort;
use crate::odds::counting::{binomial_column, binomial_row};
use crate::odds::estimate::Size;
use crate::odds::packed::{Packed, Stencil};
use crate::odds::weight::words;

/// `faces` gives the score and weight of each face, from the best. Scores are not negative.
pub(super) fn sum_of_best(faces: &[(i64, &UBig)], dice: usize, kept: usize) -> Packed {
    let dropped = dice - kept;
    let mut not_better: UBig = faces.iter().map(|(_, weight)| *weight).sum();
    let mut sum = Packed::zero(&not_better.pow(dice));
    let (mut horner, mut spare) = (sum.clone(), sum.clone());
    let choose_better: Vec<UBig> = binomial_row(dice).take(kept).collect();
    let choose_worse: Vec<UBig> = binomial_column(dropped).take(kept).collect();
    let mut better = Better::default();
    let mut none_better = not_better.pow(dropped);

    for &(score, weight) in faces {
        let worse = &not_better - weight;
        let all_worse = worse.pow(dropped);
        let stencil = better.stencil();
        let (mut others, mut too_many_worse) = (none_better, &all_worse * &worse);
        horner.clear();
        for (choose_better, choose_worse) in choose_better.iter().rev().zip(&choose_worse) {
            others = others * &not_better - choose_worse * &too_many_worse;
            too_many_worse *= weight;
            match &stencil {
                Some(stencil) => spare.set_product(&horner, stencil, better.low - score),
                None => spare.clear(),
            }
            std::mem::swap(&mut horner, &mut spare);
            horner.add_term(&(choose_better * &others), 0);
        }
        sum.add(&horner, kept as i64 * score, &UBig::ONE);
        if kept > 1 {
            better.add(score, weight);
        }
        (not_better, none_better) = (worse, all_worse);
    }
    sum
}

/// The weight of each score among the faces passed, from `low` up.
#[derive(Default)]
struct Better {
    low: i64,
    weights: Vec<UBig>,
}

impl Better {
    fn add(&mut self, score: i64, weight: &UBig) {
        if self.weights.is_empty() || score < self.low {
            let gap = if self.weights.is_empty() { 0 } else { (self.low - score) as usize };
            self.weights.splice(..0, std::iter::repeat_n(UBig::ZERO, gap));
            self.low = score;
        }
        let index = (score - self.low) as usize;
        self.weights.resize(self.weights.len().max(index + 1), UBig::ZERO);
        self.weights[index] += weight;
    }

    fn stencil(&self) -> Option<Stencil> {
        (!self.weights.is_empty()).then(|| Stencil::new(&self.weights))
    }
}

/// `span` is the highest score, and `bits` the size of the number of rolls.
pub(super) fn effort(die: &Size, span: f64, kept: f64, bits: f64) -> Effort {
    let width = words(bits);
    let passes = die.passes.min((span + 1.0) * die.weight_words()) / 1.5 + 2.0;
    let products = if kept > 1.0 { kept * kept * span / 4.0 * width * passes + 10.0 * span } else { 0.0 };
    let factors = kept * (150.0 + width * width / 4.0) + 200.0 + width * width / 2.0;
    Effort {
        steps: die.outcomes * (products + factors),
        words: 4.0 * (kept * span + kept + 1.0) * width + 4.0 * span,
    }
}
