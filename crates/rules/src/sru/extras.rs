//! U5 and U7: options and shortcuts.

use paravent_engine::Form;
use paravent_text::Message;
use serde::Serialize;

use super::names::under;
use super::{FACTOR, money, say};

pub(super) const OPTION_RATINGS: std::ops::RangeInclusive<i64> = 1..=2;

pub(super) struct Options {
    prices: Vec<i64>,
    pub(super) undefined_factor: i64,
    pub(super) single_use_divisor: i64,
}

pub(super) struct Shortcuts {
    pub(super) price: i64,
    pub(super) tokens: i64,
}

/// What an option's price depends on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct OptionGrade {
    pub(super) rating: i64,
    pub(super) undefined: bool,
    pub(super) single_use: bool,
}

impl OptionGrade {
    pub(super) fn read(form: &mut Form, at: &str, rating: Option<i64>) -> OptionGrade {
        OptionGrade {
            rating: form.number(&under(at, "rating"), OPTION_RATINGS, rating),
            undefined: form.flag(&under(at, "undefined"), false),
            single_use: form.flag(&under(at, "single_use"), false),
        }
    }

    pub(super) fn describe(self) -> Message {
        say("option-grade")
            .with("rating", self.rating)
            .with("undefined", self.undefined)
            .with("once", self.single_use)
    }
}

impl Options {
    pub(super) fn read(form: &mut Form) -> Options {
        Options {
            prices: OPTION_RATINGS
                .map(|rating| money::read(form, &format!("options.prices.{rating}"), None))
                .collect(),
            undefined_factor: form.number("options.undefined_factor", FACTOR, None),
            single_use_divisor: form.number("options.single_use_divisor", FACTOR, None),
        }
    }

    pub(super) fn price(&self, grade: OptionGrade) -> i64 {
        let price = self.prices[grade.rating as usize - 1];
        let price = if grade.undefined { price * self.undefined_factor } else { price };
        if grade.single_use { money::share(price, self.single_use_divisor) } else { price }
    }
}

impl Shortcuts {
    pub(super) fn read(form: &mut Form) -> Shortcuts {
        Shortcuts {
            price: money::read(form, "shortcuts.price", None),
            tokens: form.number("shortcuts.tokens", FACTOR, None),
        }
    }
}
