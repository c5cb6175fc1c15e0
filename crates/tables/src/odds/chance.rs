//! The two kinds of probability: floats, and fractions.

use std::ops::{Add, Div, Mul, Sub};

use dashu_int::UBig;
use dashu_ratio::RBig;
use paravent_dice::{Distribution, Number};

use crate::coverage::Table;

pub(crate) trait Chance:
    Clone + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    const ONE: Self;
    const IS_EXACT: bool;

    fn of(weight: &UBig, total: &UBig) -> Self;

    fn of_totals(odds: &Distribution) -> Vec<(Number, Self)>;

    fn rough(&self) -> f64;
}

impl Chance for f64 {
    const ONE: f64 = 1.0;
    const IS_EXACT: bool = false;

    fn of(weight: &UBig, total: &UBig) -> f64 {
        match (u32::try_from(weight), u32::try_from(total)) {
            (Ok(weight), Ok(total)) => f64::from(weight) / f64::from(total),
            _ => RBig::of(weight, total).rough(),
        }
    }

    fn of_totals(odds: &Distribution) -> Vec<(Number, f64)> {
        odds.outcomes().collect()
    }

    fn rough(&self) -> f64 {
        *self
    }
}

impl Chance for RBig {
    const ONE: RBig = RBig::ONE;
    const IS_EXACT: bool = true;

    fn of(weight: &UBig, total: &UBig) -> RBig {
        RBig::from_parts(weight.clone().into(), total.clone())
    }

    fn of_totals(odds: &Distribution) -> Vec<(Number, RBig)> {
        let (weights, total) = odds.weights().expect("exact odds have weights");
        odds.outcomes().zip(weights).map(|((value, _), weight)| (value, RBig::of(weight, total))).collect()
    }

    fn rough(&self) -> f64 {
        self.to_f64().value()
    }
}

impl Table {
    /// The results that can stand, each with its chance once gaps and "roll again" have been rolled again.
    pub(crate) fn standing<C: Chance>(&self, modifier: i32) -> Vec<(usize, C)> {
        let (first, plain) = (self.weights(modifier), self.weights(0));
        let sum = |weights: &[UBig], repeats: bool| -> UBig {
            weights
                .iter()
                .enumerate()
                .filter(|(result, _)| self.repeats(*result) == repeats)
                .map(|(_, weight)| weight)
                .sum()
        };
        // A result comes on the first roll, or on a plain one after that said to roll again.
        let (again, later) = (sum(&first, true), sum(&plain, false));
        let total = (sum(&first, false) + &again) * &later;
        let weights = (0..first.len())
            .filter(|&result| !self.repeats(result))
            .map(|result| (result, &first[result] * &later + &again * &plain[result]));
        let mut standing: Vec<_> = weights
            .filter(|(_, weight)| !weight.is_zero())
            .map(|(result, weight)| (result, C::of(&weight, &total)))
            .collect();
        standing.sort_by_key(|(result, _)| self.results[*result][0]);
        standing
    }
}
