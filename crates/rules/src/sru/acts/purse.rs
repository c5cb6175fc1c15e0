//! The one way in which nuyen and karma leave a sheet or come to it.

use paravent_engine::Provenance::{FilledIn, Source};
use paravent_engine::{Event, Form, MAX_AMOUNT};
use paravent_text::Message;

use super::{Done, Sheet};
use crate::sru::quarters::Quarters;
use crate::sru::runner::{KARMA, NUYEN, SPARKS};
use crate::sru::{money, refusal, say};

#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub(super) nuyen: i64,
    pub(super) karma: i64,
    pub(super) sparks: Quarters,
}

impl Cost {
    pub(super) fn nuyen(nuyen: i64) -> Cost {
        Cost { nuyen, ..Cost::default() }
    }

    pub(super) fn karma(karma: i64) -> Cost {
        Cost { karma, ..Cost::default() }
    }
}

pub(super) fn read_karma(form: &mut Form, key: &str, default: impl Into<Option<i64>>) -> i64 {
    form.number(key, 0..=MAX_AMOUNT, default)
}

/// Enters a payment. Paying more than there is breaks the rule of `event`.
pub(super) fn pay(sheet: &mut Sheet, event: Event, cost: Cost) -> Done {
    let clause = event.clause.clone().unwrap_or(FilledIn.of("U2"));
    if let Some(reason) = money::check(cost.nuyen) {
        return Err(refusal(&clause.id, reason));
    }
    let accounts = [
        (NUYEN, "short-of-nuyen", cost.nuyen, money::show as fn(i64) -> Message),
        (KARMA, "short-of-karma", cost.karma, Message::verbatim),
        (SPARKS, "short-of-sparks", cost.sparks.0, |quarters| Message::verbatim(Quarters(quarters))),
    ];
    for (account, id, due, show) in accounts {
        let balance = sheet.balance(account);
        if due > 0 && due > balance {
            let message = say(id).with("due", show(due)).with("balance", show(balance));
            let message =
                message.with("short", show(due.saturating_sub(balance))).with("act", event.message.clone());
            sheet.breach(Event::new(clause.clone(), message));
        }
    }
    sheet.post(event, &accounts.map(|(account, _, due, _)| (account, -due)))?;
    // Savings are the last money to go.
    sheet.sheet.savings = sheet.sheet.savings.min(sheet.balance(NUYEN).max(0));
    Ok(())
}

pub(super) fn receive(sheet: &mut Sheet, event: Event, nuyen: i64, karma: i64) -> Done {
    sheet.post(event, &[(NUYEN, nuyen), (KARMA, karma)])
}

/// U1: pays the karma that makes `price` of gear an investment. `counted` is karma that this gear already has to
/// its name; the credit from kept pay comes next.
pub(super) fn invest(sheet: &mut Sheet, what: Message, price: i64, counted: i64) -> Done {
    if sheet.sheet.in_creation {
        sheet.tell(Event::new(Source.of("U1"), say("invested-at-creation").with("items", what)));
        return Ok(());
    }
    let rules = &sheet.rules.investments;
    let counted = counted.min(rules.karma(price));
    let credit = sheet.sheet.credit.min(rules.karma_to_pay(price, counted));
    let karma = rules.karma_to_pay(price, counted + credit);
    let event = Event::new(rules.clause(price), say("invests").with("items", what).with("price", price));
    let event = event.because(rules.working(price, counted + credit));
    sheet.sheet.credit -= credit;
    pay(sheet, event, Cost::karma(karma))
}
