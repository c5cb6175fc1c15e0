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
        let next = &*product * times / over;
        Some(std::mem::replace(product, next))
    })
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
