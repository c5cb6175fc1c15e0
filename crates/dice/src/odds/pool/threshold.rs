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
//! Horner's rule takes j downward, and so m upward, as [`Capped`] gives them.
//!
//! Consecutive faces of equal weight share one pass of Horner's rule: see [`Stretch`].

use dashu_int::UBig;

use super::stretch::Stretch;
use crate::odds::budget::Effort;
use crate::odds::counting::{Capped, binomial_row};
use crate::odds::packed::{Packed, Stencil};
use crate::odds::weight::{bits, words};

/// A score, which is not negative, and its weight.
pub(super) type Face = (i64, UBig);

pub(super) struct Threshold {
    /// From the best.
    faces: Vec<Face>,
    dice: usize,
    kept: usize,
    /// Of the number of rolls, in words.
    width: f64,
}

impl Threshold {
    /// `faces` start from the best. It is quickest when scores rise from there, one by one.
    pub(super) fn new(faces: Vec<Face>, dice: usize, kept: usize, bits: f64) -> Threshold {
        Threshold { faces, dice, kept, width: words(bits) }
    }

    /// Each stretch of faces, whether it is best taken whole rather than face by face, and the steps that takes.
    fn stretches(&self) -> impl Iterator<Item = (&[Face], bool, f64)> {
        let (kept, width) = (self.kept as f64, self.width);
        let (mut span, mut passes) = (0.0f64, 0.0);
        self.faces.chunk_by(|a, b| a.0 + 1 == b.0 && a.1 == b.1).map(move |faces| {
            let (length, weight_bits) = (faces.len() as f64, bits(&faces[0].1));
            let reach = span.max(faces[0].0.abs_diff(self.faces[0].0) as f64);
            let own_passes = length.min(2.0) * words(weight_bits);
            let horner = |span: f64, passes: f64| match self.kept {
                1 => 0.0,
                _ => kept * kept / 2.0 * span * width * (passes + 2.0) + 10.0 * span,
            };
            let singly = length * horner(reach + length / 2.0, passes + own_passes);
            let whole = match passes > 0.0 {
                true => {
                    horner(reach + length, passes)
                        + Stretch::steps(length, kept, weight_bits + 1.0, width) * (kept / 3.0 + 1.0)
                }
                false => Stretch::steps(length, kept, weight_bits, width),
            };
            (span, passes) = (reach + length, passes + own_passes);
            let factors = kept * (150.0 + width * width / 4.0) + 200.0 + width * width / 2.0;
            (faces, faces.len() > 1 && whole < singly, length * factors + singly.min(whole))
        })
    }

    /// `span` is the highest score.
    pub(super) fn effort(&self, span: f64) -> Effort {
        Effort {
            steps: self.stretches().map(|(.., steps)| steps).sum(),
            words: 5.0 * self.kept as f64 * (span + 1.0) * (self.width + 1.0) + 4.0 * span,
        }
    }

    pub(super) fn sum(&self) -> Packed {
        let mut worse: UBig = self.faces.iter().map(|(_, weight)| weight).sum();
        let mut sum = Packed::zero(&worse.pow(self.dice));
        let others = Capped::new(self.dice - self.kept, self.kept);
        let choose_better: Vec<UBig> = binomial_row(self.dice).take(self.kept).collect();
        let (mut horner, mut spare) = (sum.clone(), sum.clone());
        let (mut better, mut table) = (Better::default(), Vec::new());
        let groups =
            self.stretches().flat_map(|(faces, whole, _)| faces.chunks(if whole { faces.len() } else { 1 }));
        for faces in groups {
            let (score, weight) = &faces[0];
            table.clear();
            for _ in faces {
                worse -= weight;
                let factors = others.rolls(&worse, weight).zip(choose_better.iter().rev());
                table.extend(factors.map(|(rolls, choices)| rolls * choices));
            }
            let stretch = Stretch { shares: &table, faces: faces.len(), weight };
            let stencil = better.stencil();
            horner.clear();
            for above in (0..if stencil.is_some() { self.kept } else { 1 }).rev() {
                if let Some(stencil) = &stencil {
                    spare.set_product(&horner, stencil, better.low - score);
                    std::mem::swap(&mut horner, &mut spare);
                }
                stretch.add_to(&mut horner, above);
            }
            sum.add(&horner, self.kept as i64 * score, &UBig::ONE);
            if self.kept > 1 {
                faces.iter().for_each(|(score, weight)| better.add(*score, weight));
            }
        }
        sum
    }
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
