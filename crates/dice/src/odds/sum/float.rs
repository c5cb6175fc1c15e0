//! Products of polynomials in floats, for sums whose whole weights would be too long.
//!
//! Nothing is ever subtracted, so rounding errors stay relative to each chance. Most of what a high power
//! makes of them is common to all its coefficients, and goes when they are scaled to add up to 1.

use super::{Power, Summand};
use crate::odds::budget::Effort;
use crate::odds::estimate::Size;

/// Tails are cut where chances fall under this.
const NEGLIGIBLE: f64 = 1e-45;
/// Vector instructions do several multiplications a step.
const STEPS_PER_PRODUCT: f64 = 0.3;

struct Polynomial {
    low: usize,
    coefficients: Vec<f64>,
}

impl Summand for f64 {
    fn product(powers: Vec<Power<f64>>) -> (usize, Vec<f64>, f64) {
        let product =
            powers.into_iter().map(by_squaring).reduce(|a, b| a.times(&b)).expect("a sum has terms");
        (product.low, product.coefficients, 1.0)
    }

    fn effort(terms: &[(Size, usize)], sum: &mut Size) -> Effort {
        let (mut products, mut so_far, mut span) = (0.0, Size::ZERO, 0.0f64);
        for (size, times) in terms {
            let width = |times| likely_width(&Size::ZERO.plus(size, times), size.length());
            // The last squaring costs as much as all those before it.
            products += if *times > 1 { 2.0 * width(times / 2) * width(times.div_ceil(2)) } else { 0.0 };
            products += likely_width(&so_far, span) * width(*times);
            (so_far, span) = (so_far.plus(size, *times), span.max(size.length()));
        }
        let width = likely_width(sum, span);
        sum.outcomes = sum.outcomes.min(width);
        Effort { steps: products * STEPS_PER_PRODUCT + 50.0 * width, words: 8.0 * width }
    }
}

/// How many totals are not negligible, by Bernstein's inequality, when no term spans more than `span`.
fn likely_width(sum: &Size, span: f64) -> f64 {
    let log = -NEGLIGIBLE.ln();
    sum.length().min(2.0 * ((2.0 * log * sum.variance).sqrt() + log * span / 3.0) + 1.0)
}

fn by_squaring(Power { coefficients, total, exponent }: Power<f64>) -> Polynomial {
    let base =
        Polynomial { low: 0, coefficients: coefficients.iter().map(|weight| weight / total).collect() };
    (0..=exponent.ilog2()).rev().fold(Polynomial { low: 0, coefficients: vec![1.0] }, |root, bit| {
        let square = root.times(&root);
        if exponent >> bit & 1 == 1 { square.times(&base) } else { square }
    })
}

impl Polynomial {
    fn times(&self, other: &Polynomial) -> Polynomial {
        let mut product = vec![0.0; self.coefficients.len() + other.coefficients.len() - 1];
        for (shift, factor) in other.coefficients.iter().enumerate() {
            product[shift..]
                .iter_mut()
                .zip(&self.coefficients)
                .for_each(|(sum, chance)| *sum += factor * chance);
        }
        let matters = |chance: &f64| *chance >= NEGLIGIBLE;
        let first = product.iter().position(matters).unwrap_or(0);
        let last = product.iter().rposition(matters).unwrap_or(0);
        let total: f64 = product.iter().sum();
        let coefficients = product[first..=last].iter().map(|chance| chance / total).collect();
        Polynomial { low: self.low + other.low + first, coefficients }
    }
}
