//! Binomial coefficients, exact for answers and rough for estimates.

use dashu_int::UBig;

/// C(n, 0), C(n, 1), C(n, 2)…, which are 0 past C(n, n).
pub(super) fn binomial_row(n: usize) -> impl Iterator<Item = UBig> {
    running_product(move |k| (n.saturating_sub(k), k + 1))
}

/// C(k, k), C(k + 1, k), C(k + 2, k)…
pub(super) fn binomial_column(k: usize) -> impl Iterator<Item = UBig> {
    running_product(move |i| (k + i + 1, i + 1))
}

fn running_product(ratio: impl Fn(usize) -> (usize, usize)) -> impl Iterator<Item = UBig> {
    (0..).scan(UBig::ONE, move |product, index| {
        let (times, over) = ratio(index);
        let small = u64::try_from(&*product).ok().and_then(|product| product.checked_mul(times as u64));
        let next = small.map_or_else(|| &*product * times / over, |small| UBig::from(small / over as u64));
        Some(std::mem::replace(product, next))
    })
}

/// Counts the rolls of m dice that show either one face, of weight w, or others, of weight L in all,
/// when at most d of them may show others. Call that U(m). Then U(d) = (L + w)ᵈ, and one more die may be
/// anything, except another face when d already are:
///
/// ```text
/// U(m + 1) = (L + w) · U(m) − C(m, d) · Lᵈ⁺¹ · wᵐ⁻ᵈ
/// ```
pub(super) struct Capped {
    cap: usize,
    binomials: Vec<UBig>,
}

impl Capped {
    pub(super) fn new(cap: usize, count: usize) -> Capped {
        Capped { cap, binomials: binomial_column(cap).take(count).collect() }
    }

    /// U(d + 1) to U(d + count).
    pub(super) fn rolls<'a>(&'a self, others: &UBig, face: &'a UBig) -> impl Iterator<Item = UBig> + use<'a> {
        let either = others + face;
        let (mut rolls, mut too_many) = (either.pow(self.cap), others.pow(self.cap + 1));
        self.binomials.iter().map(move |binomial| {
            rolls *= &either;
            rolls -= binomial * &too_many;
            too_many *= face;
            rolls.clone()
        })
    }
}

/// The base 2 logarithm to within 0.01, for estimates. Unlike the system's, it is the same on every machine.
pub(super) fn rough_log2(number: u64) -> f64 {
    let whole = number.max(1).ilog2();
    let rest = number.max(1) as f64 / (1u64 << whole) as f64 - 1.0;
    f64::from(whole) + rest * (1.346 - 0.346 * rest)
}

/// About how many multisets of `size` items there are, out of `kinds` kinds. Stops growing at 1e30.
pub(super) fn multisets(kinds: f64, size: f64) -> f64 {
    let (few, many) = (size.min(kinds - 1.0), size.max(kinds - 1.0));
    let mut count = 1.0;
    for i in (1..=100).map(f64::from).take_while(|&i| i <= few) {
        count = (count * (many + i) / i).min(1e30);
    }
    count
}

pub(super) fn gcd(a: u64, b: u64) -> u64 {
    if a == 0 || b == 0 { a | b } else { dashu_int::ops::Gcd::gcd(a, b) }
}
