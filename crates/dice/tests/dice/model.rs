//! Pools by brute force: every table of dice that can come up is listed, one throw at a time.
//! It shares no code with the crate.

use std::collections::BTreeMap;
use std::fmt;

use dashu_ratio::RBig;

pub(crate) type Odds<T> = BTreeMap<T, RBig>;
/// The values of the kept dice, ascending.
pub(crate) type Table = Vec<i64>;

#[derive(Clone, Debug)]
pub(crate) struct Dice {
    /// One is drawn.
    pub(crate) counts: Vec<i64>,
    pub(crate) faces: Vec<i64>,
    /// Their spelling and their number.
    pub(crate) modifiers: Vec<(&'static str, i64)>,
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |numbers: &[i64]| numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(",");
        write!(f, "(d{{{}}})d{{{}}}", list(&self.counts), list(&self.faces))?;
        self.modifiers.iter().try_for_each(|(spelling, number)| write!(f, "{spelling}{number}"))
    }
}

pub(crate) fn certain<T: Ord>(value: T) -> Odds<T> {
    [(value, RBig::ONE)].into()
}

pub(crate) fn then<A, B: Ord>(odds: &Odds<A>, next: impl Fn(&A) -> Odds<B>) -> Odds<B> {
    let mut merged = Odds::new();
    for (value, chance) in odds {
        for (outcome, given) in next(value) {
            *merged.entry(outcome).or_default() += chance * given;
        }
    }
    merged
}

pub(crate) fn both<A, B, C: Ord>(first: &Odds<A>, second: &Odds<B>, join: impl Fn(&A, &B) -> C) -> Odds<C> {
    then(first, |a| then(second, |b| certain(join(a, b))))
}

pub(crate) fn together(tables: impl Iterator<Item = Odds<Table>>) -> Odds<Table> {
    tables.fold(certain(Table::new()), |so_far, next| {
        both(&so_far, &next, |a, b| {
            let mut table = [&a[..], b].concat();
            table.sort_unstable();
            table
        })
    })
}

fn throw(faces: &[i64]) -> Odds<i64> {
    let mut odds = Odds::new();
    faces.iter().for_each(|&face| *odds.entry(face).or_default() += RBig::ONE / RBig::from(faces.len()));
    odds
}

/// What stays of ascending values after a keep or a drop.
pub(crate) fn kept<T: Clone>(values: &[T], spelling: &str, number: i64) -> Vec<T> {
    let number = (number as usize).min(values.len());
    let (low, high) =
        values.split_at(if matches!(spelling, "kl" | "dl") { number } else { values.len() - number });
    if matches!(spelling, "kh" | "dl") { high } else { low }.to_vec()
}

impl Dice {
    pub(crate) fn tables(&self, depth: u32) -> Odds<Table> {
        let thrown = then(&throw(&self.counts), |&count| together((0..count).map(|_| alone(&self.faces))));
        self.modifiers.iter().fold(thrown, |tables, &(spelling, number)| {
            then(&tables, |table| match spelling {
                "kh" | "kl" | "dh" | "dl" => certain(kept(table, spelling, number)),
                _ => together(table.iter().map(|&value| self.modified(value, spelling, number, depth))),
            })
        })
    }

    /// What one die becomes.
    fn modified(&self, value: i64, spelling: &str, number: i64, depth: u32) -> Odds<Table> {
        let clear: Vec<i64> = self.faces.iter().copied().filter(|&face| face >= number).collect();
        match spelling {
            "min" => certain(vec![value.max(number)]),
            "max" => certain(vec![value.min(number)]),
            "ro<" if value < number => alone(&self.faces),
            "rr<" if value < number => alone(&clear),
            "ro<" | "rr<" => certain(vec![value]),
            "xo>=" => self.exploded(value, 0, &|face| face >= number, depth.min(1), 0),
            "!>=" => self.exploded(value, 0, &|face| face >= number, depth, 0),
            "!=" => self.exploded(value, 0, &|face| face == number, depth, 0),
            "!p>=" => self.exploded(value, 0, &|face| face >= number, depth, 1),
            "!!>=" => {
                then(&self.modified(value, "!>=", number, depth), |dice| certain(vec![dice.iter().sum()]))
            }
            _ => panic!("the model has no {spelling}"),
        }
    }

    fn exploded(
        &self,
        face: i64,
        off: i64,
        on: &dyn Fn(i64) -> bool,
        depth: u32,
        penalty: i64,
    ) -> Odds<Table> {
        let own = certain(vec![face - off]);
        if depth == 0 || !on(face) {
            return own;
        }
        let extras = then(&throw(&self.faces), |&next| self.exploded(next, penalty, on, depth - 1, penalty));
        together([own, extras].into_iter())
    }
}

fn alone(faces: &[i64]) -> Odds<Table> {
    then(&throw(faces), |&face| certain(vec![face]))
}
