//! Each coefficient of a product of powers, from the few before it.
//!
//! For R = F₁^n₁ · F₂^n₂ ⋯, the logarithmic derivative gives x·R′/R = Σ nᵢ·x·Fᵢ′/Fᵢ. Over the common
//! denominator D = F₁·F₂⋯ that is a fraction M/D of short polynomials, so D·x·R′ = M·R. Reading off xᵏ:
//!
//! ```text
//! k·D₀·Rₖ = Σ (Mⱼ − (k − j)·Dⱼ)·Rₖ₋ⱼ    over j ≥ 1
//! ```
//!
//! The exponents may be negative, so a die is taken in its sparser form: (1 − xˢ)/(1 − x) for s sides.
//! Any number of such dice then costs three small multiplications and one division for each total.

use dashu_int::{IBig, UBig};

use super::Power;
use super::columns::{self, SmallTerm};
use crate::odds::packed::{Stencil, accumulate};

/// The coefficients of one power of x in D and M.
struct Term {
    exponent: usize,
    d: IBig,
    m: IBig,
}

pub(super) struct Recurrence {
    /// By ascending exponent, from 0.
    terms: Vec<Term>,
    /// How many times 1 − x is still to be divided out.
    differences: usize,
    first: UBig,
    total: UBig,
    degree: usize,
    is_symmetric: bool,
}

impl Recurrence {
    pub(super) fn new(power: &Power<UBig>, stencil: &Stencil) -> Recurrence {
        let terms = vec![Term { exponent: 0, d: IBig::ONE, m: IBig::ZERO }];
        let mut one = Recurrence {
            terms,
            differences: 0,
            first: UBig::ONE,
            total: UBig::ONE,
            degree: 0,
            is_symmetric: true,
        };
        one.include(power, stencil);
        one
    }

    /// About how many passes a coefficient would take, with one more factor.
    pub(super) fn passes_with(&self, stencil: &Stencil) -> usize {
        let degree = self.terms[self.terms.len() - 1].exponent + stencil.degree;
        let terms = (self.terms.len() * stencil.terms.len()).min(degree + 2);
        let ours = self.terms.iter().map(|term| term.d.as_sign_words().1.len()).max().unwrap_or(1);
        terms * (ours + stencil.passes() / stencil.terms.len() - 1)
    }

    pub(super) fn include(&mut self, power: &Power<UBig>, stencil: &Stencil) {
        let Power { coefficients, total, exponent } = power;
        self.multiply(&stencil.terms, IBig::from(*exponent));
        self.differences += if stencil.differenced { *exponent } else { 0 };
        self.first *= coefficients[0].pow(*exponent);
        self.total *= total.pow(*exponent);
        self.degree += stencil.degree * exponent;
        self.is_symmetric &= coefficients.iter().eq(coefficients.iter().rev());
    }

    /// With one more factor Fⁿ, D becomes D·F and M becomes M·F + D·n·x·F′.
    fn multiply(&mut self, factor: &[(usize, IBig)], n: IBig) {
        let mut terms: Vec<Term> = Vec::new();
        for (shift, f) in factor {
            let n_shift = &n * shift;
            for term in &self.terms {
                let (exponent, d, m) =
                    (term.exponent + shift, &term.d * f, (&term.m + &term.d * &n_shift) * f);
                match terms.binary_search_by_key(&exponent, |term| term.exponent) {
                    Ok(index) => {
                        terms[index].d += d;
                        terms[index].m += m;
                    }
                    Err(index) => terms.insert(index, Term { exponent, d, m }),
                }
            }
        }
        self.terms = terms;
    }

    /// The coefficients of the product, and their sum.
    pub(super) fn solve(mut self) -> (Vec<UBig>, UBig) {
        if self.differences > 0 {
            self.multiply(&[(0, IBig::ONE), (1, IBig::NEG_ONE)], -IBig::from(self.differences));
        }
        let (_, leading) = self.terms.remove(0).d.into_parts();
        let last = if self.is_symmetric { self.degree / 2 } else { self.degree };
        let mut found = Vec::with_capacity(self.degree + 1);
        found.push(self.first);
        let small = self.terms.iter().map(|term| SmallTerm::new(term.exponent, &term.d, &term.m));
        match small.collect::<Option<_>>().and_then(|terms| columns::Solver::new(terms, &leading, last)) {
            Some(solver) => solver.extend(&mut found, last),
            None => extend(&mut found, last, self.terms, &leading),
        }
        for k in last + 1..=self.degree {
            found.push(found[self.degree - k].clone());
        }
        (found, self.total)
    }
}

/// Finds the coefficients up to the `last`, with factors of any length.
fn extend(found: &mut Vec<UBig>, last: usize, mut terms: Vec<Term>, leading: &UBig) {
    let factor_words = terms.iter().flat_map(|term| [&term.d, &term.m]).map(|n| n.as_sign_words().1.len());
    // One word for k, and one for the carries of the sum.
    let headroom = factor_words.max().unwrap_or(0) + 2;
    let (mut sum, mut longest) = (Vec::new(), 0);
    for k in 1..=last {
        longest = found[k - 1].as_words().len().max(longest);
        sum.clear();
        sum.resize(longest + headroom, 0);
        // From its first use on, each `m` holds Mⱼ − (k − j)·Dⱼ.
        for term in terms.iter_mut().take_while(|term| term.exponent <= k) {
            let (sign, factor) = term.m.as_sign_words();
            accumulate(&mut sum, found[k - term.exponent].as_words(), sign, factor);
            term.m -= &term.d;
        }
        found.push(UBig::from_words(&sum) / (leading * k));
    }
}
