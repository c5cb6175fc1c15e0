//! One die, and what is written on its sides.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use paravent_text::{Arg, Message};

/// A fair die. Its sides are numbered from 0, and each shows a face.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Die(pub(crate) Shape);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// 1 to this number, which is not 0.
    Numbered(u32),
    Fate,
    /// Two d6 read as tens and units.
    TensAndUnits,
    /// At least one face.
    Listed(Arc<[i64]>),
}

impl Die {
    #[inline]
    pub fn sides(&self) -> u32 {
        match &self.0 {
            Shape::Numbered(sides) => *sides,
            Shape::Fate => 3,
            Shape::TensAndUnits => 36,
            Shape::Listed(faces) => faces.len() as u32,
        }
    }

    /// What is written on a side, which must be below [`Die::sides`].
    #[inline]
    pub fn face(&self, side: u32) -> i64 {
        match &self.0 {
            Shape::Numbered(_) => i64::from(side) + 1,
            Shape::Fate => i64::from(side) - 1,
            Shape::TensAndUnits => i64::from(side / 6 * 10 + side % 6 + 11),
            Shape::Listed(faces) => faces[side as usize],
        }
    }

    /// The first side with this face.
    pub fn side_showing(&self, face: i64) -> Option<u32> {
        match self.0 {
            Shape::Numbered(sides) => (1..=i64::from(sides)).contains(&face).then(|| (face - 1) as u32),
            _ => (0..self.sides()).find(|&side| self.face(side) == face),
        }
    }

    /// Whether it is a d66, which people roll as two dice.
    pub fn is_tens_and_units(&self) -> bool {
        self.0 == Shape::TensAndUnits
    }

    /// The faces in words, such as "1 to 6".
    pub fn valid_faces(&self) -> Message {
        let runs = self.runs().into_iter().flat_map(|run| match run.into_inner() {
            (low, high) if high - low < 2 => (low..=high).map(Arg::from).collect(),
            (low, high) => vec![Message::new("dice-face-range").with("low", low).with("high", high).into()],
        });
        Message::verbatim(Arg::any_of(runs))
    }

    /// The distinct faces, as ascending runs of consecutive numbers: a large die is never listed.
    pub(crate) fn runs(&self) -> Vec<RangeInclusive<i64>> {
        if let Shape::Numbered(sides) = self.0 {
            return vec![1..=i64::from(sides)];
        }
        let mut faces: Vec<i64> = self.faces().collect();
        faces.sort_unstable();
        faces.chunk_by(|a, b| b - a <= 1).map(|run| run[0]..=run[run.len() - 1]).collect()
    }

    pub(crate) fn faces(&self) -> impl Iterator<Item = i64> {
        (0..self.sides()).map(|side| self.face(side))
    }

    /// The lowest face and the highest.
    pub(crate) fn extremes(&self) -> (i64, i64) {
        let runs = self.runs();
        (*runs[0].start(), *runs[runs.len() - 1].end())
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Shape::Numbered(66) => f.write_str("d(66)"),
            Shape::Numbered(sides) => write!(f, "d{sides}"),
            Shape::Fate => f.write_str("dF"),
            Shape::TensAndUnits => f.write_str("d66"),
            Shape::Listed(faces) => {
                write!(f, "d{{{}}}", faces.iter().map(i64::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}
