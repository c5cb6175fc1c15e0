//! U3: what a runner takes on a run.

use paravent_engine::Provenance::FilledIn;
use paravent_engine::{Acting, Event, Form};

use super::pick::{self, Picked, Wanted};
use super::{Done, impossible};
use crate::sru::item::{Item, Nature};
use crate::sru::kit::KIT_RATINGS;
use crate::sru::limits::Standing;
use crate::sru::runner::Runner;
use crate::sru::say;

/// Sets how many of each item are carried.
pub(super) fn pack(acting: &mut Acting<Runner>, form: &mut Form) -> Done {
    let (wanted, rating) = (Wanted::read_optional(form), form.optional_number("rating", KIT_RATINGS, None));
    let (only, sheet) = (form.flag("only", false), acting.draft());
    let picked = match wanted.is_empty() {
        true => pick::every(&sheet.sheet, |item| item.carried(&sheet.rules).map_or(0, |_| item.held)),
        false => wanted.all(&sheet.sheet, "lacks-held", |item| item.held)?,
    };
    let is_kit = |each: &Picked| matches!(sheet.sheet.items[each.index].nature, Nature::Kit(_));
    if picked.is_empty() {
        return impossible(say("nothing-to-pack"));
    } else if rating.is_some() && !picked.iter().any(is_kit) {
        return impossible(say("rating-is-for-kits"));
    }
    let standing = Standing::of(sheet);
    if only {
        sheet.sheet.items.iter_mut().for_each(|item| carry(item, 0));
    }
    for &Picked { index, count } in &picked {
        let item = &mut sheet.sheet.items[index];
        if item.carried(&sheet.rules).is_none() {
            return impossible(say("weightless").with("item", item.label()));
        }
        if let Nature::Kit(kit) = &mut item.nature {
            if rating > Some(kit.rating) {
                let own = kit.rating;
                return impossible(say("kit-too-low").with("item", item.label()).with("rating", own));
            }
            kit.packed_at = rating.filter(|lower| *lower < kit.rating);
        }
        carry(item, count);
    }
    standing.enforce(sheet);
    let message = say("packs").with("items", pick::describe(&sheet.sheet, &picked)).with("only", only);
    sheet.tell(Event::new(FilledIn.of("U3"), message));
    Ok(())
}

pub(super) fn unpack(acting: &mut Acting<Runner>, form: &mut Form) -> Done {
    let (wanted, sheet) = (Wanted::read_optional(form), acting.draft());
    let in_loadout = |item: &Item| item.packed + item.to_repack;
    let picked = match wanted.is_empty() {
        true => pick::every(&sheet.sheet, in_loadout),
        false => wanted.all(&sheet.sheet, "lacks-packed", in_loadout)?,
    };
    if picked.is_empty() {
        return impossible(say("nothing-packed"));
    }
    for &Picked { index, count } in &picked {
        let item = &mut sheet.sheet.items[index];
        let unpacked = count.min(item.packed);
        item.packed -= unpacked;
        item.to_repack -= count - unpacked;
    }
    sheet.tell(Event::new(
        FilledIn.of("U3"),
        say("unpacks").with("items", pick::describe(&sheet.sheet, &picked)),
    ));
    Ok(())
}

fn carry(item: &mut Item, count: i64) {
    (item.packed, item.to_repack) = (count, 0);
}
