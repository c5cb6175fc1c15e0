//! A square of the map, and a set of them.

use paravent_text::Arg;
use serde::{Deserialize, Serialize};

/// Rows are lettered.
pub(super) const MAX_ROWS: usize = 26;
/// The most that a terminal can show.
pub(super) const MAX_COLUMNS: usize = 50;

/// Every map sits in the same frame, with a border, so that a square always has eight neighbours.
const STRIDE: usize = 64;
const FRAME_ROWS: usize = MAX_ROWS + 2;
pub(super) const FRAME: usize = STRIDE * FRAME_ROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Square(u16);

/// Rows down and columns right. The first four are straight.
pub(super) const DIRECTIONS: [(i32, i32); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

impl Square {
    /// Both count from 1.
    #[inline]
    pub(super) fn new(row: i32, column: i32) -> Square {
        Square((row * STRIDE as i32 + column) as u16)
    }

    /// Reads `C12`, in either letter case.
    pub(super) fn parse(text: &str) -> Option<Square> {
        let mut letters = text.chars();
        let row =
            letters.next().filter(char::is_ascii_alphabetic)?.to_ascii_uppercase() as i32 - 'A' as i32 + 1;
        let column: u16 = letters.as_str().trim().parse().ok()?;
        // A column past the frame stays off every map.
        Some(Square::new(row, i32::from(column).min(STRIDE as i32 - 1)))
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(super) fn row(self) -> i32 {
        (self.index() / STRIDE) as i32
    }

    #[inline]
    pub(super) fn column(self) -> i32 {
        (self.index() % STRIDE) as i32
    }

    pub(super) fn row_name(self) -> char {
        char::from(b'A' - 1 + self.row() as u8)
    }

    #[inline]
    pub(super) fn shifted(self, (down, right): (i32, i32)) -> Square {
        Square((i32::from(self.0) + down * STRIDE as i32 + right) as u16)
    }

    /// As the crow flies, with a diagonal counting as one.
    #[inline]
    pub(super) fn distance(self, other: Square) -> i32 {
        (self.row() - other.row()).abs().max((self.column() - other.column()).abs())
    }
}

impl std::fmt::Display for Square {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}{}", self.row_name(), self.column())
    }
}

impl From<Square> for Arg {
    fn from(square: Square) -> Arg {
        square.to_string().into()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Squares([u64; FRAME_ROWS]);

impl Squares {
    #[inline]
    pub(super) fn insert(&mut self, square: Square) {
        self.0[square.row() as usize] |= 1 << square.column();
    }

    #[inline]
    pub(super) fn has(&self, square: Square) -> bool {
        self.0[square.row() as usize] >> square.column() & 1 == 1
    }
}
