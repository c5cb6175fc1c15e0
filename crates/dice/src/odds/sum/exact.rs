//! Products of polynomials with whole coefficients, each by the cheapest of three methods.

use std::cmp::Reverse;

use dashu_int::UBig;

use super::recurrence::Recurrence;
use super::{Power, Summand};
use crate::odds::budget::Effort;
use crate::odds::estimate::Size;
use crate::odds::packed::{Packed, Stencil};

/// What a long multiplication of integers costs, in passes over its result.
const KRONECKER_PASSES: f64 = 250.0;
/// How many times its result such a multiplication holds in memory.
const KRONECKER_MEMORY: f64 = 12.0;
/// Powers share a recurrence while it takes no more passes than this.
const SHARED_PASSES: usize = 96;

struct Polynomial {
    coefficients: Vec<UBig>,
    total: UBig,
}

impl Summand for UBig {
    fn product(mut powers: Vec<Power<UBig>>) -> (usize, Vec<UBig>, UBig) {
        powers.sort_unstable_by_key(|power| Reverse(power.exponent));
        let mut recurrences: Vec<Recurrence> = Vec::new();
        let mut factors = Vec::new();
        for power in powers {
            let stencil = Stencil::new(&power.coefficients);
            match recurrences.last_mut() {
                Some(shared) if shared.passes_with(&stencil) <= SHARED_PASSES => {
                    shared.include(&power, &stencil)
                }
                _ if power.exponent > 1 && stencil.passes() as f64 <= 2.0 * KRONECKER_PASSES => {
                    recurrences.push(Recurrence::new(&power, &stencil));
                }
                _ => factors.push(by_squaring(power)),
            }
        }
        let solved = recurrences.into_iter().map(Recurrence::solve);
        let solved = solved.map(|(coefficients, total)| Polynomial { coefficients, total });
        let product = solved.chain(factors).reduce(|a, b| a.times(&b)).expect("a sum has terms");
        (0, product.coefficients, product.total)
    }

    fn effort(terms: &[(Size, usize)], sum: &mut Size) -> Effort {
        let mut passes: Vec<f64> = terms.iter().map(|(size, _)| size.passes).collect();
        // One factor is what the others multiply, if it is there only once.
        let longest =
            (0..terms.len()).filter(|&i| terms[i].1 == 1).max_by(|&a, &b| passes[a].total_cmp(&passes[b]));
        longest.into_iter().for_each(|index| passes[index] = 0.0);
        let is_long = passes.iter().any(|&passes| passes > KRONECKER_PASSES);
        let powers = terms.iter().filter(|(_, times)| *times > 1).count();
        let shared = passes.iter().map(|passes| passes + 1.0).product::<f64>().min(SHARED_PASSES as f64);
        let own: f64 = passes.iter().map(|passes| passes.min(2.0 * KRONECKER_PASSES) + 8.0).sum();
        // Powers that cannot share a recurrence meet in long multiplications.
        let meetings = if powers > 1 && own > SHARED_PASSES as f64 { powers as f64 - 1.0 } else { 0.0 };
        let passes = own.max(shared) + meetings * KRONECKER_PASSES;
        let copies = match terms.len() {
            _ if is_long || meetings > 0.0 => KRONECKER_MEMORY,
            1 => 1.0,
            _ => 4.0,
        };
        let (length, width) = (sum.length(), sum.weight_words());
        Effort { steps: length * (50.0 + passes * (width + 4.0)), words: length * (7.0 + copies * width) }
    }
}

fn by_squaring(Power { coefficients, total, exponent }: Power<UBig>) -> Polynomial {
    let base = Polynomial { coefficients, total };
    let mut power: Option<Polynomial> = None;
    for bit in (0..exponent.ilog2()).rev() {
        let root = power.as_ref().unwrap_or(&base);
        let square = root.times(root);
        power = Some(if exponent >> bit & 1 == 1 { square.times(&base) } else { square });
    }
    power.unwrap_or(base)
}

impl Polynomial {
    fn times(&self, other: &Polynomial) -> Polynomial {
        let total = &self.total * &other.total;
        let pack = |polynomial: &Polynomial| Packed::new(&polynomial.coefficients, &total);
        let (stencil, long) = [(self, other), (other, self)]
            .map(|(short, long)| (Stencil::new(&short.coefficients), long))
            .into_iter()
            .min_by_key(|(stencil, long)| stencil.passes().saturating_mul(long.coefficients.len()))
            .expect("there are two ways round");
        let product = if stencil.passes() as f64 <= KRONECKER_PASSES {
            let mut product = Packed::zero(&total);
            product.set_product(&pack(long), &stencil, 0);
            product
        } else {
            pack(self).times(&pack(other))
        };
        Polynomial { coefficients: product.terms().map(|(_, coefficient)| coefficient).collect(), total }
    }
}
