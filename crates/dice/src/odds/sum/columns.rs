//! The recurrence when its factors fit in machine words, as they do for nearly all dice.
//!
//! Products are added column by column in double words, so that no multiplication waits for a carry.
//! One last pass settles the carries and divides. Since the division is exact, it can start from the low
//! word and multiply by the divisor's inverse modulo the word size, instead of dividing.

use dashu_int::{DoubleWord, IBig, UBig, Word};

/// The coefficients of one power of x in D and M.
pub(super) struct SmallTerm {
    exponent: usize,
    d: i64,
    m: i64,
}

impl SmallTerm {
    pub(super) fn new(exponent: usize, d: &IBig, m: &IBig) -> Option<SmallTerm> {
        Some(SmallTerm { exponent, d: d.try_into().ok()?, m: m.try_into().ok()? })
    }
}

pub(super) struct Solver {
    /// By ascending exponent, from 1.
    terms: Vec<SmallTerm>,
    leading: Word,
}

impl Solver {
    /// There is none if a column or a divisor could overflow before the `last` coefficient.
    pub(super) fn new(terms: Vec<SmallTerm>, leading: &UBig, last: usize) -> Option<Solver> {
        let (leading, last) = (Word::try_from(leading).ok()?, last as f64);
        let factors = terms.iter().map(|term| (term.m as f64).abs() + last * (term.d as f64).abs());
        let room = (Word::MAX / 4) as f64;
        (factors.sum::<f64>() < room && leading as f64 * last < room).then_some(Solver { terms, leading })
    }

    /// Finds the coefficients up to the `last`.
    pub(super) fn extend(mut self, found: &mut Vec<UBig>, last: usize) {
        let (mut columns, mut quotient): (Vec<DoubleWord>, Vec<Word>) = (Vec::new(), Vec::new());
        for k in 1..=last {
            // One more word takes the carry.
            columns.resize(columns.len().max(found[k - 1].as_words().len() + 1), 0);
            let mut length = 0;
            // From its first use on, each `m` holds Mⱼ − (k − j)·Dⱼ.
            for term in self.terms.iter_mut().take_while(|term| term.exponent <= k) {
                let words = found[k - term.exponent].as_words();
                add_multiple(&mut columns, words, term.m);
                length = length.max(words.len());
                term.m -= term.d;
            }
            quotient.resize(length + 1, 0);
            divide_exactly(&mut columns, self.leading * k as Word, &mut quotient);
            found.push(UBig::from_words(&quotient));
        }
    }
}

/// Columns are signed, in two's complement.
#[inline(always)]
fn add_multiple(columns: &mut [DoubleWord], words: &[Word], factor: i64) {
    let size = DoubleWord::from(factor.unsigned_abs() as Word);
    let pairs = columns.iter_mut().zip(words);
    if factor < 0 {
        pairs.for_each(|(column, &word)| *column = column.wrapping_sub(size * DoubleWord::from(word)));
    } else {
        pairs.for_each(|(column, &word)| *column = column.wrapping_add(size * DoubleWord::from(word)));
    }
}

/// Empties `columns` into `quotient`.
#[inline(always)]
fn divide_exactly(columns: &mut [DoubleWord], divisor: Word, quotient: &mut [Word]) {
    let twos = divisor.trailing_zeros();
    let odd = divisor >> twos;
    // Newton's method doubles the 5 right bits of the first guess at each turn.
    let inverse = (0..4).fold(odd.wrapping_mul(3) ^ 2, |inverse: Word, _| {
        inverse.wrapping_mul(Word::wrapping_sub(2, odd.wrapping_mul(inverse)))
    });
    let mut carry: DoubleWord = 0;
    for (word, column) in quotient.iter_mut().zip(columns) {
        let sum = std::mem::take(column).wrapping_add(carry);
        *word = (sum as Word).wrapping_mul(inverse);
        let rest = sum.wrapping_sub(DoubleWord::from(*word) * DoubleWord::from(odd));
        carry = (rest.cast_signed() >> Word::BITS).cast_unsigned();
    }
    if twos > 0 {
        let mut above = 0;
        for word in quotient.iter_mut().rev() {
            (*word, above) = (*word >> twos | above, *word << (Word::BITS - twos));
        }
    }
}
