//! Lists of texts with their chances, and how two of them combine.

use indexmap::IndexMap;
use indexmap::map::Entry;

use super::Chance;

pub(super) type Texts<C> = Vec<(String, C)>;

/// From the likeliest down. Equals stay in their order.
pub(super) fn keep_likeliest<T, C: Chance>(items: &mut Vec<(T, C)>, most: usize) {
    items.sort_by(|a, b| b.1.rough().total_cmp(&a.1.rough()));
    items.truncate(most);
}

/// Adds up the chances of equal texts. With a cap, it forgets the unlikeliest as it goes.
pub(super) struct Gathering<C> {
    chances: IndexMap<String, C>,
    cap: Option<usize>,
    /// A new text that is less likely than this would not be kept.
    pub(super) floor: f64,
}

impl<C: Chance> Gathering<C> {
    pub(super) fn new(cap: Option<usize>) -> Gathering<C> {
        Gathering { chances: IndexMap::new(), cap, floor: 0.0 }
    }

    pub(super) fn add(&mut self, text: String, chance: C) {
        match self.chances.entry(text) {
            Entry::Occupied(mut known) => *known.get_mut() = known.get().clone() + chance,
            Entry::Vacant(new) => drop(new.insert(chance)),
        }
        if let Some(cap) = self.cap.filter(|cap| self.chances.len() >= 2 * cap) {
            self.chances.sort_by(|_, a, _, b| b.rough().total_cmp(&a.rough()));
            self.chances.truncate(cap);
            self.floor = self.chances[cap - 1].rough();
        }
    }

    /// With a cap, they come from the likeliest down.
    pub(super) fn finish(self) -> Texts<C> {
        let mut texts = self.chances.into_iter().collect();
        self.cap.into_iter().for_each(|cap| keep_likeliest(&mut texts, cap));
        texts
    }
}

/// The `cap` likeliest pairs above `floor`, by their places in two lists that go from the likeliest down.
pub(super) fn likeliest_pairs<C: Chance>(
    first: &Texts<C>,
    second: &Texts<C>,
    cap: usize,
    floor: f64,
) -> Vec<(usize, usize)> {
    // The pair (i, j) has (i + 1)·(j + 1) − 1 others that are at least as likely.
    let row = |i: usize| {
        let pairs = (0..second.len().min(cap / (i + 1)))
            .map(move |j| ((i, j), first[i].1.rough() * second[j].1.rough()));
        pairs.take_while(move |(_, chance)| *chance > floor)
    };
    let mut pairs: Vec<_> = (0..first.len()).take_while(|&i| row(i).next().is_some()).flat_map(row).collect();
    keep_likeliest(&mut pairs, cap);
    pairs.into_iter().map(|(pair, _)| pair).collect()
}
