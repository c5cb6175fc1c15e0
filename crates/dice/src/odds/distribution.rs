//! The odds of an expression, as callers see them.

use dashu_int::{IBig, UBig};
use dashu_ratio::Relaxed;

use super::law::Law;
use super::weight::ratio;
use crate::Number;

/// The chance of each total of an expression.
#[derive(Clone, Debug)]
pub struct Distribution {
    values: Vec<Number>,
    chances: Chances,
    truncated: f64,
}

#[derive(Clone, Debug)]
enum Chances {
    Exact { weights: Vec<UBig>, total: UBig },
    Approximate(Vec<f64>),
}

impl Distribution {
    pub(super) fn exact(Law { values, weights, total }: Law, truncated: f64) -> Distribution {
        Distribution { values, chances: Chances::Exact { weights, total }, truncated }
    }

    pub(super) fn approximate(law: Law<Number, f64>, truncated: f64) -> Distribution {
        let chances = Chances::Approximate(law.weights.iter().map(|weight| weight / law.total).collect());
        Distribution { values: law.values, chances, truncated }
    }

    /// Each possible total, ascending, with its chance. A chance too small for a float comes out as 0.
    ///
    /// Where there are no [`Distribution::weights`], totals with a chance under 1e-40 may be left out.
    pub fn outcomes(&self) -> impl Iterator<Item = (Number, f64)> {
        self.values.iter().enumerate().map(|(index, value)| match &self.chances {
            Chances::Exact { weights, total } => (value.clone(), ratio(&weights[index], total)),
            Chances::Approximate(chances) => (value.clone(), chances[index]),
        })
    }

    /// The weight of each of the [`Distribution::outcomes`], and their sum, not always in lowest terms.
    /// There are none when floats were used.
    pub fn weights(&self) -> Option<(&[UBig], &UBig)> {
        match &self.chances {
            Chances::Exact { weights, total } => Some((weights, total)),
            Chances::Approximate(_) => None,
        }
    }

    /// The share of rolls in which a die was stopped from exploding further.
    pub fn truncated(&self) -> f64 {
        self.truncated
    }

    pub fn mean(&self) -> f64 {
        self.exact_mean()
            .unwrap_or_else(|| self.outcomes().map(|(value, chance)| value.to_f64() * chance).sum())
    }

    /// Rounded once, so that the mean of `3d6` is 10.5 to the last bit.
    fn exact_mean(&self) -> Option<f64> {
        let (weights, total) = self.weights()?;
        let terms = self
            .values
            .iter()
            .zip(weights)
            .map(|(value, weight)| Some(IBig::from(value.to_integer()?) * weight));
        Some(Relaxed::from_parts(terms.sum::<Option<IBig>>()?, total.clone()).to_f64().value())
    }
}
