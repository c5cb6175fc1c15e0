//! Sums of independent values.
//!
//! Write a law as a polynomial, with each weight as the coefficient of x to the power of its value:
//! the law of a sum is then the product of the polynomials.

mod columns;
mod exact;
mod float;
mod recurrence;

use super::budget::Effort;
use super::counting::{gcd, multisets};
use super::estimate::Size;
use super::law::Law;
use super::weight::Weight;
use crate::Number;

/// Values beyond this stay out of dense sums, so that no exponent overflows.
const MAX_DENSE: f64 = 1e17;
/// What adding one pair of values costs, in dense coefficients.
const SPARSE_HANDICAP: f64 = 2.0;

/// Weights whose polynomials can be multiplied.
pub(super) trait Summand: Sized {
    /// The product of the powers, from the exponent given on.
    fn product(powers: Vec<Power<Self>>) -> (usize, Vec<Self>, Self);

    /// What [`Summand::product`] costs, given the size of the sum. It may narrow that size.
    fn effort(terms: &[(Size, usize)], sum: &mut Size) -> Effort;
}

/// A polynomial whose first and last coefficients are not zero, to some power.
pub(super) struct Power<W> {
    coefficients: Vec<W>,
    total: W,
    exponent: usize,
}

/// The law of a sum that holds each law the given number of times, which is not zero.
pub(super) fn of<W: Weight>(mut terms: Vec<(Law<Number, W>, usize)>) -> Law<Number, W> {
    let fixed = terms.extract_if(.., |(law, _)| law.len() == 1);
    let offset =
        fixed.fold(Number::ZERO, |sum, (law, times)| &sum + &(law.lowest() * &(times as i64).into()));
    let mut sum = match &terms[..] {
        [] => Law::certain(Number::ZERO),
        [(_, 1)] => terms.remove(0).0,
        _ => match dense_stride(&terms) {
            Some(stride) => dense(terms, stride),
            None => sparse(&terms),
        },
    };
    if offset != Number::ZERO {
        sum.values.iter_mut().for_each(|value| *value = &*value + &offset);
    }
    sum
}

/// The step between possible sums, if they are whole and close enough together to list them all.
fn dense_stride<W: Weight>(terms: &[(Law<Number, W>, usize)]) -> Option<i64> {
    let (mut stride, mut span, mut reach) = (0, 0.0, 0.0);
    for (law, times) in terms {
        let (low, high) = (law.lowest().to_integer()?, law.highest().to_integer()?);
        for value in &law.values {
            let distance = value.to_integer()?.abs_diff(low);
            stride = if stride == 1 { 1 } else { gcd(stride, distance) };
        }
        span += high.abs_diff(low) as f64 * *times as f64;
        reach += (low as f64).abs().max((high as f64).abs()) * *times as f64;
    }
    let length = span / stride as f64 + 1.0;
    let pairs = sparse_pairs(terms.iter().map(|(law, times)| (law.len() as f64, *times)), length);
    (reach < MAX_DENSE && length <= SPARSE_HANDICAP * pairs).then_some(stride as i64)
}

/// How many pairs of values it takes to add terms one by one, when no sum has over `most` outcomes.
fn sparse_pairs(terms: impl Iterator<Item = (f64, usize)>, most: f64) -> f64 {
    let (mut so_far, mut pairs) = (1.0, 0.0);
    for (outcomes, times) in terms {
        let before_last = (so_far * multisets(outcomes, times as f64 - 1.0)).min(most);
        pairs += before_last * outcomes * times as f64;
        so_far = (so_far * multisets(outcomes, times as f64)).min(most);
    }
    pairs
}

fn sparse<W: Weight>(terms: &[(Law<Number, W>, usize)]) -> Law<Number, W> {
    let copies = terms.iter().flat_map(|(law, times)| std::iter::repeat_n(law, *times));
    copies.fold(Law::certain(Number::ZERO), |sum, law| sum.product(law, |a, b| a + b))
}

fn dense<W: Weight>(terms: Vec<(Law<Number, W>, usize)>, stride: i64) -> Law<Number, W> {
    let whole = |value: &Number| value.to_integer().expect("a dense sum has a stride");
    let low: i64 = terms.iter().map(|(law, times)| whole(law.lowest()) * *times as i64).sum();
    let powers = terms.into_iter().map(|(law, exponent)| {
        let index = |value| ((whole(value) - whole(&law.values[0])) / stride) as usize;
        let mut coefficients = vec![W::default(); index(&law.values[law.values.len() - 1]) + 1];
        law.values.iter().zip(law.weights).for_each(|(value, weight)| coefficients[index(value)] = weight);
        Power { coefficients, total: law.total, exponent }
    });
    let (first, mut weights, total) = W::product(powers.collect());
    let (mut values, mut value) = (Vec::with_capacity(weights.len()), low + first as i64 * stride);
    weights.retain(|weight| {
        let is_possible = *weight != W::default();
        if is_possible {
            values.push(value.into());
        }
        value += stride;
        is_possible
    });
    Law { values, weights, total }
}

/// The size of a sum, and what it costs once its terms are known.
pub(super) fn estimate<W: Weight>(terms: &[(Size, usize)]) -> (Size, Effort) {
    let mut sum = terms.iter().fold(Size::ZERO, |sum, (size, times)| sum.plus(size, *times));
    let random: Vec<_> = terms.iter().copied().filter(|(size, _)| size.outcomes > 1.0).collect();
    if matches!(random[..], [] | [(_, 1)]) {
        return (sum, sum.to_write());
    }
    let pairs = sparse_pairs(random.iter().map(|(size, times)| (size.outcomes, *times)), sum.length());
    let effort = if sum.reach() < MAX_DENSE && sum.length() <= SPARSE_HANDICAP * pairs {
        W::effort(&random, &mut sum)
    } else {
        let widest = random.iter().map(|(size, _)| size.weight_words()).fold(1.0, f64::max);
        sum.to_pair_up(pairs, sum.weight_words() * widest)
    };
    (sum, effort)
}
