//! A finite probability law: outcomes with weights over one total.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::weight::Weight;
use crate::Number;

/// Values ascend strictly, no weight is zero, and `total` is their sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Law<V = Number, W = UBig> {
    pub(super) values: Vec<V>,
    pub(super) weights: Vec<W>,
    pub(super) total: W,
}

impl<V: Ord, W: Weight> Law<V, W> {
    pub(super) fn certain(value: V) -> Self {
        Law { values: vec![value], weights: vec![W::ONE], total: W::ONE }
    }

    /// From values that never descend. Equal ones are merged.
    pub(super) fn from_ascending(pairs: impl IntoIterator<Item = (V, W)>) -> Self {
        let pairs = pairs.into_iter();
        let room = pairs.size_hint().0;
        let (mut values, mut weights, mut total) =
            (Vec::with_capacity(room), Vec::<W>::with_capacity(room), W::default());
        for (value, weight) in pairs.filter(|(_, weight)| *weight != W::default()) {
            total += &weight;
            match weights.last_mut() {
                Some(last) if values.last() == Some(&value) => *last += &weight,
                _ => {
                    values.push(value);
                    weights.push(weight);
                }
            }
        }
        Law { values, weights, total }
    }

    pub(super) fn from_pairs(pairs: impl IntoIterator<Item = (V, W)>) -> Self {
        let mut pairs: Vec<(V, W)> = pairs.into_iter().collect();
        pairs.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        Law::from_ascending(pairs)
    }

    pub(super) fn len(&self) -> usize {
        self.values.len()
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = (&V, &W)> + Clone {
        self.values.iter().zip(&self.weights)
    }

    pub(super) fn lowest(&self) -> &V {
        &self.values[0]
    }

    pub(super) fn highest(&self) -> &V {
        &self.values[self.len() - 1]
    }

    pub(super) fn map<U: Ord>(self, change: impl FnMut(V) -> U) -> Law<U, W> {
        Law::from_pairs(self.values.into_iter().map(change).zip(self.weights))
    }

    /// The law of `join(a, b)` for independent `a` and `b`, pair by pair.
    pub(super) fn product<U: Ord, T: Ord>(&self, other: &Law<U, W>, join: impl Fn(&V, &U) -> T) -> Law<T, W> {
        let join = &join;
        let pairs = self.iter().flat_map(|(a, weight_a)| {
            other.iter().map(move |(b, weight_b)| (join(a, b), weight_a.times(weight_b)))
        });
        if self.len() == 1 || other.len() == 1 {
            return Law::from_pairs(pairs);
        }
        let mut merged = BTreeMap::<T, W>::new();
        pairs.for_each(|(value, weight)| *merged.entry(value).or_default() += &weight);
        Law::from_ascending(merged)
    }

    /// Draws one of the `parts` by its share of `shares`, then draws from it.
    pub(super) fn mixture<'s, E>(
        parts: impl IntoIterator<Item = Result<(&'s UBig, Self), E>>,
        shares: &UBig,
    ) -> Result<Self, E> {
        let (mut merged, mut scale) = (BTreeMap::<V, W>::new(), W::ONE);
        for part in parts {
            let (share, law) = part?;
            let (growth, factor) = W::admit(&scale, (share, shares), &law.total);
            if growth != W::ONE {
                merged.values_mut().for_each(|weight| *weight = weight.times(&growth));
                scale = scale.times(&growth);
            }
            for (value, weight) in law.values.into_iter().zip(law.weights) {
                *merged.entry(value).or_default() += &weight.times(&factor);
            }
        }
        Ok(Law::from_ascending(merged))
    }
}

impl<V: Ord> Law<V> {
    /// In lowest terms, so that equal laws compare equal and numbers stay short.
    pub(super) fn reduced(mut self) -> Self {
        let mut common = self.total.clone();
        for weight in &self.weights {
            if common.is_one() {
                return self;
            }
            common = common.gcd(weight);
        }
        self.weights.iter_mut().chain([&mut self.total]).for_each(|weight| *weight /= &common);
        self
    }

    /// Draws from this law, then from the one that `next` makes of the outcome.
    pub(super) fn and_then<U: Ord, E>(
        &self,
        mut next: impl FnMut(&V) -> Result<Law<U>, E>,
    ) -> Result<Law<U>, E> {
        match &self.values[..] {
            [only] => next(only),
            _ => Law::mixture(self.iter().map(|(value, share)| Ok((share, next(value)?))), &self.total),
        }
    }
}
