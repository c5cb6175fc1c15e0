//! A scripted sheet as people read it, with what can be done to each thing on it.

use paravent_engine::{Audience, Gauge, OfferGroup, Panel, PanelRow, SheetOffer, Tone, join_key};
use paravent_text::Message;

use super::declaration::Item;
use super::edits::{ADJUST, EDIT, FORGET, REMOVE_ITEM, SET_ITEM};
use super::field::{SheetField, Sort};
use super::figures::Offers;
use super::items::{COUNT, NAME, name_of};
use super::open::ScriptedSheet;
use crate::data::Data;
use crate::say;
use crate::texts::Texts;

/// Fields share a panel if they share a heading and an audience. A list has its own.
pub(super) fn panels(sheet: &ScriptedSheet, offers: &Offers) -> Vec<Panel> {
    let (texts, mut panels) = (sheet.kind.texts(), Vec::<Panel>::new());
    for field in &sheet.kind.fields {
        let title = texts.plain(field.heading.as_ref().unwrap_or(&sheet.kind.title));
        let shared = panels
            .iter_mut()
            .find(|panel| panel.title == title && panel.audience == field.audience && panel.head.is_empty());
        match (&field.sort, shared) {
            (Sort::Account { .. }, _) => {}
            (Sort::List(own), _) => panels.push(list(sheet, offers, field, own)),
            (_, Some(panel)) => panel.rows.push(row(sheet, offers, field)),
            (_, None) => {
                panels.push(Panel::new(title, [row(sheet, offers, field)]).seen_by(field.audience.clone()))
            }
        }
    }
    panels
}

/// What is done to no one thing. An act that names no group goes in the first.
pub(super) fn groups(sheet: &ScriptedSheet, offers: &Offers) -> Vec<OfferGroup> {
    let (kind, mut groups) = (&sheet.kind, Vec::<OfferGroup>::new());
    for act in offers.acts.iter().filter(|(_, item)| item.is_none()).map(|(place, _)| &kind.acts[*place]) {
        let title = act.group.as_ref().map_or_else(|| say("own-acts"), |group| kind.texts().plain(group));
        match groups.iter_mut().find(|group| group.title == title) {
            Some(group) => group.offers.push(SheetOffer::act(&act.name)),
            None => groups.push(OfferGroup { title, offers: vec![SheetOffer::act(&act.name)] }),
        }
    }
    let of_field = |field: &SheetField| {
        let (offer, id) = match field.sort {
            Sort::List(_) => (SheetOffer::act(SET_ITEM).with("list", &field.name), "add-to"),
            Sort::Account { .. } => (SheetOffer::act(ADJUST).with("field", &field.name), "enter-in"),
            _ => return None,
        };
        Some(offer.titled(say(id).with("name", field.label(kind.texts()))).seen_by(field.audience.clone()))
    };
    let forget = (!sheet.leftovers.is_empty()).then(|| SheetOffer::act(FORGET));
    let by_hand =
        [SheetOffer::act(EDIT)].into_iter().chain(kind.fields.iter().filter_map(of_field)).chain(forget);
    groups.push(OfferGroup { title: say("by-hand"), offers: by_hand.collect() });
    groups
}

pub(super) fn shown(field: &SheetField, value: &Data, texts: &Texts) -> Message {
    match (&field.sort, value) {
        (_, Data::Flag(flag)) => Message::new(format!("value-{flag}")),
        (_, Data::Nil) => Message::verbatim("?"),
        (Sort::Text, Data::Text(text)) => Message::verbatim(text),
        _ => texts.message(value),
    }
}

fn row(sheet: &ScriptedSheet, offers: &Offers, field: &SheetField) -> PanelRow {
    let (texts, value) = (sheet.kind.texts(), sheet.values.field(&field.name));
    let adjust = || SheetOffer::act(ADJUST).with("field", &field.name);
    let change = match field.sort {
        Sort::Derived => None,
        Sort::Number(_) | Sort::Gauge { .. } => Some(adjust()),
        _ => Some(SheetOffer { focus: Some(field.name.clone()), ..SheetOffer::act(EDIT) }),
    };
    let own: Vec<SheetOffer> = test(offers, field, None).into_iter().chain(change).collect();
    let (Sort::Gauge { is_clock, .. }, Some(max)) = (&field.sort, field.max_in(&sheet.values)) else {
        return Tone::Plain.row([field.label(texts), shown(field, value, texts)]).offering(own);
    };
    let (value, is_clock) = (value.number(), *is_clock);
    let steps = [(value > 0).then(|| adjust().with("by", -1)), (value < max).then(|| adjust().with("by", 1))];
    let tone = if value == if is_clock { max } else { 0 } { Tone::Danger } else { Tone::Plain };
    let row = tone.row([field.label(texts), say("out-of").with("value", value).with("max", max)]);
    PanelRow { gauge: Some(Gauge { value, max, is_clock, steps }), ..row.offering(own) }
}

/// Counts get a column only where they say something.
fn list(sheet: &ScriptedSheet, offers: &Offers, list: &SheetField, fields: &[SheetField]) -> Panel {
    let (texts, items) = (sheet.kind.texts(), sheet.values.field(&list.name));
    let row = |item: &Data| {
        let name = name_of(item);
        let is_own = |(place, own): &&(usize, Option<String>)| {
            own.as_ref() == Some(&name)
                && matches!(&sheet.kind.acts[*place].item, Some(Item::OfList(of)) if *of == list.name)
        };
        let acts = offers
            .acts
            .iter()
            .filter(is_own)
            .map(|(place, _)| SheetOffer::act(&sheet.kind.acts[*place].name).with("item", &name));
        let by_hand = [SET_ITEM, REMOVE_ITEM]
            .map(|act| SheetOffer::act(act).with(NAME, &name).with("list", &list.name));
        let cell = |field: &SheetField| match item.field(&field.name) {
            Data::Number(1) if field.name == COUNT => Message::verbatim(""),
            value => shown(field, value, texts),
        };
        let cells = [texts.plain(&name)].into_iter().chain(fields.iter().map(cell));
        Tone::Plain
            .row(cells)
            .offering(test(offers, list, Some(&name)).into_iter().chain(acts).chain(by_hand).collect())
    };
    let head = [say("key-name")].into_iter().chain(fields.iter().map(|field| field.label(texts)));
    Panel::new(list.label(texts), items.items().map(row)).headed(head).seen_by(list.audience.clone())
}

fn test(offers: &Offers, field: &SheetField, item: Option<&String>) -> Option<SheetOffer> {
    let (.., inputs) =
        offers.tests.iter().find(|(name, own, _)| *name == field.name && own.as_ref() == item)?;
    let offer = SheetOffer::procedure(field.rolls.as_ref()?);
    let offer = if field.audience == Audience::Gm { offer.seen_by(Audience::Gm) } else { offer };
    Some(with_inputs(offer, "", inputs))
}

fn with_inputs(offer: SheetOffer, key: &str, value: &Data) -> SheetOffer {
    match value {
        Data::Nil => offer,
        Data::Table(pairs) => pairs
            .iter()
            .fold(offer, |offer, (name, value)| with_inputs(offer, &join_key(key, &name.to_string()), value)),
        plain => offer.with(key, plain),
    }
}
