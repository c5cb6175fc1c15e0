//! U1: making gear an investment, and getting it back.

use paravent_engine::Provenance::Source;
use paravent_engine::{Acting, Event, Form};

use super::pick::{self, Picked, Wanted};
use super::purse::{self, Cost};
use super::{Done, Sheet, impossible};
use crate::sru::item::Item;
use crate::sru::runner::Runner;
use crate::sru::{money, names, say};

/// What is converted together is rounded together, so odds and ends can share a point of karma.
pub(super) fn invest(acting: &mut Acting<Runner>, form: &mut Form) -> Done {
    let (wanted, sheet) = (Wanted::read(form), acting.draft());
    let picked = wanted.all(&sheet.sheet, "lacks-uninvested", Item::uninvested)?;
    let (what, price) = (pick::describe(&sheet.sheet, &picked), worth(&sheet.sheet, &picked));
    let mut bound = 0;
    for Picked { index, count } in picked {
        let item = &mut sheet.sheet.items[index];
        // The karma that bound a focus counts for that focus alone.
        let counted = item.bound.min(sheet.rules.investments.karma(item.worth(count)));
        item.bound -= counted;
        item.invested += count;
        bound += counted;
    }
    purse::invest(sheet, what, price, bound)
}

pub(super) fn bind(acting: &mut Acting<Runner>, form: &mut Form) -> Done {
    let (name, karma, sheet) =
        (names::read(form, "name"), purse::read_karma(form, "karma", None), acting.draft());
    let index = pick::item(form.words(), &sheet.sheet, &name, |item| item.held > 0 && item.ware().is_some())?;
    let focus = &mut sheet.sheet.items[index];
    focus.bound += karma;
    let event = Event::new(Source.of("U1"), say("binds").with("item", focus.label()));
    purse::pay(sheet, event, Cost::karma(karma))
}

pub(super) fn track(acting: &mut Acting<Runner>, form: &mut Form) -> Done {
    let (name, consumable, sheet) =
        (names::read(form, "name"), form.flag("consumable", None), acting.draft());
    let index = pick::item(form.words(), &sheet.sheet, &name, |item| item.implant().is_none())?;
    let item = &mut sheet.sheet.items[index];
    item.consumable = consumable;
    let message = say("tracks").with("item", item.label()).with("consumable", consumable);
    sheet.tell(Event::new(Source.of("U1"), message));
    Ok(())
}

pub(super) fn replace(acting: &mut Acting<Runner>, form: &mut Form) -> Done {
    let (wanted, sheet) = (Wanted::read_optional(form), acting.draft());
    let picked = match wanted.is_empty() {
        true => pick::every(&sheet.sheet, Item::missing),
        false => wanted.all(&sheet.sheet, "lacks-missing", Item::missing)?,
    };
    if picked.is_empty() { impossible(say("nothing-missing")) } else { replace_each(sheet, &picked) }
}

pub(super) fn replace_each(sheet: &mut Sheet, picked: &[Picked]) -> Done {
    for &Picked { index, count } in picked {
        let (item, rules) = (&mut sheet.sheet.items[index], &sheet.rules.investments);
        item.restock(count);
        let working = say("replace-working")
            .with("price", item.worth(count))
            .with("divisor", rules.replacement_divisor);
        let event = Event::new(Source.of("U1"), say("replaces").with("items", item.counted(count)));
        let cost = Cost::nuyen(rules.replacement(item.worth(count)));
        purse::pay(sheet, event.because(working), cost)?;
    }
    Ok(())
}

fn worth(runner: &Runner, picked: &[Picked]) -> i64 {
    money::total(picked.iter().map(|each| runner.items[each.index].worth(each.count)))
}
