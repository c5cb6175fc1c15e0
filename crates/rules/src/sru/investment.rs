//! U1: what it costs to make gear an investment, and to get it back.

use paravent_engine::Provenance::{Ruling, Source};
use paravent_engine::{Clause, Form, MAX_AMOUNT, Term, terms};
use paravent_text::Message;

use super::{FACTOR, money, say};

terms! {
    pub(super) enum Slice: "sru-slice" { Started = "started", Whole = "whole" }
}

terms! {
    pub(super) enum Upkeep: "sru-upkeep" { Flat = "flat", Itemized = "itemized", Manual = "manual" }
}

terms! {
    /// How the GM judges a run's expenses.
    pub(super) enum Expense: "sru-expense" { Thrifty = "thrifty", Normal = "normal", Costly = "costly" }
}

pub(super) struct Investments {
    pub(super) nuyen_per_karma: i64,
    pub(super) slice: Slice,
    pub(super) replacement_divisor: i64,
    pub(super) upkeep: Upkeep,
    pub(super) upkeep_factors: Vec<i64>,
}

impl Investments {
    pub(super) fn read(form: &mut Form) -> Investments {
        let factor = |run: &Expense| format!("investments.upkeep_factor.{}", run.name());
        Investments {
            slice: form.term("karma_slice", None),
            upkeep: form.term("upkeep", None),
            nuyen_per_karma: form.number("investments.nuyen_per_karma", 1..=MAX_AMOUNT, None),
            replacement_divisor: form.number("investments.replacement_divisor", FACTOR, None),
            upkeep_factors: Expense::ALL.iter().map(|run| form.number(&factor(run), 0..=100, None)).collect(),
        }
    }

    /// The karma that some nuyen are worth, as an investment or as pay kept.
    pub(super) fn karma(&self, nuyen: i64) -> i64 {
        match self.slice {
            Slice::Started => money::share(nuyen, self.nuyen_per_karma),
            Slice::Whole => nuyen / self.nuyen_per_karma,
        }
    }

    pub(super) fn karma_to_pay(&self, price: i64, credit: i64) -> i64 {
        (self.karma(price) - credit).max(0)
    }

    /// The author does not say what becomes of part of a slice.
    pub(super) fn clause(&self, nuyen: i64) -> Clause {
        (if nuyen % self.nuyen_per_karma == 0 { Source } else { Ruling }).of("U1")
    }

    pub(super) fn working(&self, price: i64, credit: i64) -> Message {
        let message = say("invest-working").with("worth", self.karma(price)).with("credit", credit);
        message.with("slice", self.nuyen_per_karma).with("rounding", self.slice.name())
    }

    pub(super) fn replacement(&self, price: i64) -> i64 {
        money::share(price, self.replacement_divisor)
    }

    pub(super) fn flat_fee(&self, consumables: i64, run: Expense) -> i64 {
        self.replacement(consumables).saturating_mul(self.upkeep_factors[run.index()])
    }

    pub(super) fn fee_working(&self, consumables: i64, run: Expense) -> Message {
        let message = say("upkeep-working").with("consumables", consumables).with("run", run.label());
        message.with("divisor", self.replacement_divisor).with("factor", self.upkeep_factors[run.index()])
    }
}
