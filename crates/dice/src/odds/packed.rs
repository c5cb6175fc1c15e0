//! Polynomials whose coefficients sit side by side in one run of machine words.
//!
//! With `width` words to a coefficient, the run is the polynomial's value at x = 2^(64·width). So adding a
//! multiple of one polynomial to another is a single pass of schoolbook multiplication, with no allocation
//! and no loop for each coefficient. Carries and borrows may cross from one coefficient to the next on the
//! way, and cancel out as long as each final coefficient is a natural number that fits its width.

use dashu_int::{DoubleWord, IBig, Sign, UBig, Word};

/// `target ± source × factor`, modulo the length of `target`.
#[inline(always)]
pub(super) fn accumulate(target: &mut [Word], source: &[Word], sign: Sign, factor: &[Word]) {
    match factor {
        // Small pools make many short passes, for which a call would cost more than the work.
        [word] => signed_pass(target, source, sign, *word),
        _ => accumulate_long(target, source, sign, factor),
    }
}

fn accumulate_long(target: &mut [Word], source: &[Word], sign: Sign, factor: &[Word]) {
    for (shift, &word) in factor.iter().enumerate().take(target.len()) {
        signed_pass(&mut target[shift..], source, sign, word);
    }
}

#[inline(always)]
fn signed_pass(target: &mut [Word], source: &[Word], sign: Sign, factor: Word) {
    match sign {
        Sign::Positive => pass(target, source, factor, Word::overflowing_add),
        Sign::Negative => pass(target, source, factor, Word::overflowing_sub),
    }
}

#[inline(always)]
fn pass(target: &mut [Word], source: &[Word], factor: Word, apply: impl Fn(Word, Word) -> (Word, bool)) {
    let (head, tail) = target.split_at_mut(source.len().min(target.len()));
    let mut carry: Word = 0;
    for (word, &other) in head.iter_mut().zip(source) {
        // The carry comes in last, so that the next word need not wait for this multiplication.
        let product = DoubleWord::from(other) * DoubleWord::from(factor);
        let (partial, first) = apply(*word, product as Word);
        let high = (product >> Word::BITS) as Word + Word::from(first);
        let (result, second) = apply(partial, carry);
        (*word, carry) = (result, high + Word::from(second));
    }
    for word in tail {
        if carry == 0 {
            break;
        }
        let (result, overflow) = apply(*word, carry);
        (*word, carry) = (result, overflow.into());
    }
}

#[derive(Clone)]
pub(super) struct Packed {
    /// The exponent of the first coefficient.
    low: i64,
    width: usize,
    words: Vec<Word>,
}

impl Packed {
    /// Zero, with room in each coefficient for `largest`.
    pub(super) fn zero(largest: &UBig) -> Packed {
        Packed { low: 0, width: largest.as_words().len().max(1), words: Vec::new() }
    }

    pub(super) fn new(coefficients: &[UBig], largest: &UBig) -> Packed {
        let mut packed = Packed::zero(largest);
        packed.words = vec![0; coefficients.len() * packed.width];
        for (slot, coefficient) in packed.words.chunks_exact_mut(packed.width).zip(coefficients) {
            slot[..coefficient.as_words().len()].copy_from_slice(coefficient.as_words());
        }
        packed
    }

    /// The words of one coefficient.
    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn clear(&mut self) {
        self.words.clear();
    }

    /// Each exponent in range, with the words of its coefficient.
    pub(super) fn slots(&self) -> impl Iterator<Item = (i64, &[Word])> {
        self.words.chunks_exact(self.width).enumerate().map(|(index, slot)| (self.low + index as i64, slot))
    }

    pub(super) fn terms(&self) -> impl Iterator<Item = (i64, UBig)> {
        self.slots().map(|(exponent, slot)| (exponent, UBig::from_words(slot)))
    }

    /// Adds `factor × x^shift × other`.
    pub(super) fn add(&mut self, other: &Packed, shift: i64, factor: &UBig) {
        self.add_slots(&other.words, other.low + shift, factor);
    }

    /// Adds `coefficient × x^exponent`.
    pub(super) fn add_term(&mut self, coefficient: &UBig, exponent: i64) {
        accumulate(self.room(exponent, self.width), coefficient.as_words(), Sign::Positive, &[1]);
    }

    /// Adds `factor` times whole coefficients of this width, from the exponent `low` up.
    #[inline]
    pub(super) fn add_slots(&mut self, slots: &[Word], low: i64, factor: &UBig) {
        if !slots.is_empty() {
            accumulate(self.room(low, slots.len()), slots, Sign::Positive, factor.as_words());
        }
    }

    /// The `length` words from the exponent `low` up, which are made if need be.
    #[inline]
    fn room(&mut self, low: i64, length: usize) -> &mut [Word] {
        if self.words.is_empty() {
            self.low = low;
        } else if low < self.low {
            self.words.splice(..0, std::iter::repeat_n(0, (self.low - low) as usize * self.width));
            self.low = low;
        }
        let start = (low - self.low) as usize * self.width;
        if self.words.len() < start + length {
            self.words.resize(start + length, 0);
        }
        &mut self.words[start..start + length]
    }

    /// Becomes `other × stencil × x^shift`, in the memory that it already has.
    pub(super) fn set_product(&mut self, other: &Packed, stencil: &Stencil, shift: i64) {
        self.words.clear();
        if other.words.is_empty() {
            return;
        }
        self.low = other.low + shift;
        self.words.resize(other.words.len() + stencil.degree * self.width, 0);
        for (exponent, coefficient) in &stencil.terms {
            let (sign, factor) = coefficient.as_sign_words();
            accumulate(&mut self.words[exponent * self.width..], &other.words, sign, factor);
        }
        if stencil.differenced {
            self.take_running_sums();
        }
    }

    /// Divides by 1 − x.
    fn take_running_sums(&mut self) {
        let mut carry = false;
        for index in self.width..self.words.len() {
            (self.words[index], carry) =
                self.words[index].carrying_add(self.words[index - self.width], carry);
        }
    }

    /// Kronecker's substitution: one product of two long integers, which has fast algorithms.
    pub(super) fn times(&self, other: &Packed) -> Packed {
        let product = UBig::from_words(&self.words) * UBig::from_words(&other.words);
        let mut words = product.as_words().to_vec();
        words.resize(self.words.len() + other.words.len() - self.width, 0);
        Packed { low: self.low + other.low, width: self.width, words }
    }
}

/// A polynomial to multiply by, in its sparser form: itself, or itself times 1 − x.
///
/// The weights of a die seldom change from one face to the next, so the second form of a d20 has two terms.
pub(super) struct Stencil {
    pub(super) terms: Vec<(usize, IBig)>,
    pub(super) differenced: bool,
    /// That of the polynomial itself.
    pub(super) degree: usize,
}

impl Stencil {
    pub(super) fn new(coefficients: &[UBig]) -> Stencil {
        let zero = UBig::ZERO;
        let at = |index: usize| coefficients.get(index).unwrap_or(&zero);
        let before = |index: usize| at(index.wrapping_sub(1));
        let changes = (0..=coefficients.len()).filter(|&index| at(index) != before(index));
        let nonzero = (0..coefficients.len()).filter(|&index| !at(index).is_zero());
        // Undoing the differences costs about one term more.
        let differenced = changes.clone().count() + 1 < nonzero.clone().count();
        let terms = if differenced {
            changes.map(|index| (index, at(index).as_ibig() - before(index).as_ibig())).collect()
        } else {
            nonzero.map(|index| (index, at(index).clone().into())).collect()
        };
        Stencil { terms, differenced, degree: coefficients.len() - 1 }
    }

    /// How many passes over the other polynomial a product takes.
    pub(super) fn passes(&self) -> usize {
        let words = self.terms.iter().map(|(_, coefficient)| coefficient.as_sign_words().1.len());
        words.sum::<usize>() + usize::from(self.differenced)
    }
}
