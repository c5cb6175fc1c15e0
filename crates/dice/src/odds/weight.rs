//! The two kinds of weight: whole numbers over one total, and floats.

use std::ops::AddAssign;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};
use dashu_ratio::Relaxed;

use super::counting::rough_log2;
use super::law::Law;
use super::sum::Summand;
use crate::Number;

pub(super) trait Weight: Clone + Default + PartialEq + Summand + for<'w> AddAssign<&'w Self> {
    const ONE: Self;
    const IS_EXACT: bool;

    fn times(&self, other: &Self) -> Self;

    fn from_exact(law: Law) -> Law<Number, Self>;

    /// A mixture holds `share / total × weights` for each of its parts, all multiplied by `scale`.
    /// Gives what one more part's weights are multiplied by, after growing `scale` by the first number.
    fn admit(scale: &Self, share: (&UBig, &UBig), total: &Self) -> (Self, Self);
}

impl Weight for UBig {
    const ONE: UBig = UBig::ONE;
    const IS_EXACT: bool = true;

    fn times(&self, other: &UBig) -> UBig {
        self * other
    }

    fn from_exact(law: Law) -> Law {
        law
    }

    /// `scale` is the least common denominator so far.
    fn admit(scale: &UBig, (share, _): (&UBig, &UBig), total: &UBig) -> (UBig, UBig) {
        let numerator = share * scale;
        let common = (&numerator).gcd(total);
        (total / &common, numerator / common)
    }
}

impl Weight for f64 {
    const ONE: f64 = 1.0;
    const IS_EXACT: bool = false;

    fn times(&self, other: &f64) -> f64 {
        self * other
    }

    fn from_exact(law: Law) -> Law<Number, f64> {
        let chances = law.weights.iter().map(|weight| ratio(weight, &law.total));
        Law::from_ascending(law.values.into_iter().zip(chances))
    }

    fn admit(_: &f64, (share, shares): (&UBig, &UBig), total: &f64) -> (f64, f64) {
        (1.0, ratio(share, shares) / total)
    }
}

/// The float nearest to a quotient whose terms may both be far beyond floats.
pub(super) fn ratio(weight: &UBig, total: &UBig) -> f64 {
    match (u32::try_from(weight), u32::try_from(total)) {
        (Ok(weight), Ok(total)) => f64::from(weight) / f64::from(total),
        _ => from_leading_bits(weight, total)
            .unwrap_or_else(|| Relaxed::from_parts(weight.clone().into(), total.clone()).to_f64().value()),
    }
}

/// The same from the first bits of each term, unless the others could change how it rounds.
fn from_leading_bits(weight: &UBig, total: &UBig) -> Option<f64> {
    let leading = |number: &UBig, bits: usize| {
        let length = number.bit_len();
        let top = if length > bits { number >> (length - bits) } else { number << (bits - length) };
        u128::try_from(top).ok()
    };
    let exponent = weight.bit_len() as i64 - total.bit_len() as i64;
    if weight.is_zero() || exponent < -1080 {
        return Some(0.0);
    }
    // The quotient has 63 or 64 bits, and cutting both terms short moves it by less than 3.
    let quotient = leading(weight, 127)? / leading(total, 64)?;
    let (low, high) = ((quotient - 3) as f64, (quotient + 3) as f64);
    (low == high && exponent.abs() < 1020).then(|| low / 2f64.powi(63) * 2f64.powi(exponent as i32))
}

/// The base 2 logarithm, near enough for estimates.
pub(super) fn bits(number: &UBig) -> f64 {
    u64::try_from(number).map_or(number.bit_len() as f64, rough_log2)
}

/// The machine words that hold a number of that many bits.
pub(super) fn words(bits: f64) -> f64 {
    (bits / 64.0).floor() + 1.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_is_rounded_as_the_whole_fraction_is() {
        let total = UBig::from(6u8).pow(450);
        for weight in (0..1200).flat_map(|n| [UBig::from(3u8).pow(n / 2) + n, (UBig::ONE << n) - 1u8]) {
            let whole = Relaxed::from_parts(weight.clone().into(), total.clone()).to_f64().value();
            assert_eq!(ratio(&weight, &total), whole, "{weight}");
        }
    }
}
