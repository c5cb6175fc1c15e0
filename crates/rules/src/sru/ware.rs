//! A piece of gear as it is sold: a row of the catalogue, and the heart of an item.

use paravent_engine::Form;
use paravent_text::{Message, Problem};
use serde::Serialize;

use super::arms::armor_name;
use super::load::{Class, Sort};
use super::names::under;
use super::{Sru, money, say};

#[derive(Clone, PartialEq)]
pub(super) struct Ware {
    pub(super) name: String,
    pub(super) price: i64,
    pub(super) consumable: bool,
    pub(super) gear: Gear,
}

#[derive(Clone, PartialEq, Serialize)]
pub(super) struct Gear {
    /// The name of its row in the encumbrance table.
    pub(super) class: String,
    pub(super) rating: Option<i64>,
    pub(super) damage: Option<i64>,
    pub(super) piercing: Option<i64>,
}

impl Ware {
    /// What is left out is taken from `known`.
    pub(super) fn read(rules: &Sru, form: &mut Form, name: &str, known: Option<&Ware>) -> Ware {
        Ware {
            name: known.map_or(name, |ware| &ware.name).to_owned(),
            price: money::read(form, "price", known.map(|ware| ware.price)),
            gear: Gear::read(rules, form, "", known.map(|ware| &ware.gear)),
            consumable: form.flag("consumable", known.is_some_and(|ware| ware.consumable)),
        }
    }
}

impl Gear {
    pub(super) fn read(rules: &Sru, form: &mut Form, at: &str, known: Option<&Gear>) -> Gear {
        let classes = &rules.encumbrance.classes;
        let options = classes.iter().map(|class| class.named.clone()).collect();
        let class = &classes[form.one_of(&under(at, "class"), options, known.map(|gear| &*gear.class))];
        let gear = Gear {
            class: class.named.name.clone(),
            rating: form.optional_number(&under(at, "rating"), 1..=99, known.and_then(|gear| gear.rating)),
            damage: form.optional_number(&under(at, "damage"), 0..=999, known.and_then(|gear| gear.damage)),
            piercing: form.optional_number(
                &under(at, "piercing"),
                -99..=99,
                known.and_then(|gear| gear.piercing),
            ),
        };
        if class.sort == Sort::Armor && gear.rating.is_none() {
            form.refuse(&under(at, "class"), Problem::bad_input(say("armor-needs-rating")));
        }
        gear
    }

    pub(super) fn class<'a>(&self, rules: &'a Sru) -> &'a Class {
        rules.encumbrance.class(&self.class).expect("the class was read from this table")
    }

    pub(super) fn describe(&self, rules: &Sru) -> Vec<Message> {
        let class = self.class(rules);
        if let (Sort::Armor, Some(rating)) = (class.sort, self.rating) {
            let (shots, melee) = rules.arms.protection(rating);
            let worth = say("armor-worth").with("shots", shots).with("melee", melee);
            let armor = say("armor").with("rating", rating).with("name", armor_name(rating));
            return [armor]
                .into_iter()
                .chain(((shots, melee) != (rating, rating)).then_some(worth))
                .collect();
        }
        let figures = rules.arms.figures(&rules.encumbrance, class, self.damage, self.piercing);
        let facts = [
            Some(class.named.label.clone()),
            self.rating.map(|rating| say("rated").with("rating", rating)),
            figures
                .map(|(damage, piercing)| say("figures").with("damage", damage).with("piercing", piercing)),
            class.is_heavy_pistol().then(|| say("single-shots")),
        ];
        facts.into_iter().flatten().collect()
    }
}
