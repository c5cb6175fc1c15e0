//! Sparks, counted in exact quarters.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use paravent_engine::Form;
use paravent_text::Arg;
use serde::{Serialize, Serializer};

use super::say;

const FRACTIONS: [&str; 4] = ["", "¼", "½", "¾"];
const MAX_SPARKS: f64 = 99.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Quarters(pub(super) i64);

impl Quarters {
    pub(super) const NONE: Quarters = Quarters(0);
    pub(super) const SPARK: Quarters = Quarters(4);

    pub(super) fn sparks(count: i64) -> Quarters {
        Quarters(4 * count)
    }

    pub(super) fn read(form: &mut Form, key: &str, default: impl Into<Option<Quarters>>) -> Quarters {
        let exact = |text: &str| quarters(text).filter(|n| n.fract() == 0.0).map(|n| Quarters(n as i64));
        form.written(key, say("kind-sparks"), default.into(), exact).unwrap_or_default()
    }

    /// Shadowrun 4 counts Essence in tenths, which are rounded up as a price is.
    pub(super) fn read_essence(form: &mut Form, key: &str) -> Quarters {
        let rounded = |text: &str| quarters(text).map(|n| Quarters(n.ceil() as i64));
        form.written(key, say("kind-essence"), None, rounded).unwrap_or_default()
    }
}

/// How many quarters `1.5`, `1,5`, `3/2` or `1½` makes.
fn quarters(text: &str) -> Option<f64> {
    let number = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok();
    let glyph = (1..4u8).find_map(|n| Some((text.strip_suffix(FRACTIONS[usize::from(n)])?, n)));
    let sparks = match (glyph, text.split_once('/')) {
        (Some((whole, n)), _) => number(&format!("0{whole}"))? + f64::from(n) / 4.0,
        (_, Some((above, below))) => number(above)? / number(below)?,
        _ => number(text)?,
    };
    (0.0..=MAX_SPARKS).contains(&sparks).then_some(sparks * 4.0)
}

impl fmt::Display for Quarters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "−" } else { "" }, self.0.unsigned_abs());
        let fraction = FRACTIONS[(size % 4) as usize];
        match size {
            1..4 => write!(f, "{sign}{fraction}"),
            _ => write!(f, "{sign}{}{fraction}", size / 4),
        }
    }
}

impl Serialize for Quarters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<Quarters> for Arg {
    /// Whole sparks stay numbers, so that messages can agree with them.
    fn from(quarters: Quarters) -> Arg {
        if quarters.0 >= 0 && quarters.0 % 4 == 0 {
            (quarters.0 / 4).into()
        } else {
            quarters.to_string().into()
        }
    }
}

impl Add for Quarters {
    type Output = Quarters;

    fn add(self, other: Quarters) -> Quarters {
        Quarters(self.0.saturating_add(other.0))
    }
}

impl Neg for Quarters {
    type Output = Quarters;

    fn neg(self) -> Quarters {
        Quarters(self.0.saturating_neg())
    }
}

impl Sub for Quarters {
    type Output = Quarters;

    fn sub(self, other: Quarters) -> Quarters {
        self + -other
    }
}

impl AddAssign for Quarters {
    fn add_assign(&mut self, other: Quarters) {
        *self = *self + other;
    }
}

impl SubAssign for Quarters {
    fn sub_assign(&mut self, other: Quarters) {
        *self = *self - other;
    }
}

impl Sum for Quarters {
    fn sum<I: Iterator<Item = Quarters>>(parts: I) -> Quarters {
        parts.fold(Quarters::NONE, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_reads_back() {
        for count in 0..30 {
            assert_eq!(quarters(&Quarters(count).to_string()), Some(count as f64));
        }
        assert_eq!(["1.5", "1,5", "3/2", "1 ½"].map(quarters), [Some(6.0); 4]);
        assert_eq!(["-1", "1/0", "NaN", "100"].map(quarters), [None; 4]);
    }
}
