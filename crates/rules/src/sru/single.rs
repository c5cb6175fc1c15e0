//! One price or one roll, without a sheet. Each calls the code that the sheet calls.

use paravent_engine::Provenance::Source;
use paravent_engine::{Driver, Event, Form, MAX_AMOUNT, Procedure, Rule, Step};

use super::extras::OptionGrade;
use super::implant::Generic;
use super::investment::Expense;
use super::kit::{KIT_RATINGS, Search};
use super::lifestyle::Lifestyle;
use super::load::{Carried, Sort};
use super::{PHYSIQUE, RATING, Sru, money, refusal, say};

/// A figure that takes no dice, and what explains it.
struct Figure(i64, Vec<Event>);

impl Rule for Figure {
    type Ending = i64;

    fn resolve(&self, driver: &mut impl Driver) -> Step<i64> {
        self.1.iter().for_each(|event| driver.tell(|| event.clone()));
        Ok(self.0)
    }
}

pub(super) fn invest(rules: Sru, form: &mut Form) -> Procedure {
    let (price, credit) = (money::read(form, "price", None), form.number("credit", 0..=MAX_AMOUNT, 0));
    let karma = rules.investments.karma_to_pay(price, credit);
    let event = Event::new(
        rules.investments.clause(price),
        say("invest-costs").with("price", price).with("karma", karma),
    );
    Procedure::new(Figure(karma, vec![event.because(rules.investments.working(price, credit))]))
}

pub(super) fn upkeep(rules: Sru, form: &mut Form) -> Procedure {
    let (consumables, run) = (money::read(form, "consumables", None), form.term("run", Expense::Normal));
    let fee = rules.investments.flat_fee(consumables, run);
    if let Some(reason) = money::check(fee) {
        form.refuse("consumables", refusal("U1", reason));
    }
    let event = Event::new(Source.of("U1"), say("upkeep-costs").with("fee", fee));
    Procedure::new(Figure(fee, vec![event.because(rules.investments.fee_working(consumables, run))]))
}

pub(super) fn starting_cash(rules: Sru, form: &mut Form) -> Procedure {
    Procedure::new(Lifestyle::pick(&rules.lifestyles, form, None).clone())
}

pub(super) fn overload(rules: Sru, form: &mut Form) -> Procedure {
    let (physique, armor) = (form.number("physique", PHYSIQUE, None), form.number("armor", RATING, 0));
    let encumbrance = &rules.encumbrance;
    let classes: Vec<_> = encumbrance.classes.iter().filter(|class| class.sort != Sort::Armor).collect();
    let items = form.list_of("items", classes.iter().map(|class| class.named.clone()).collect(), "");
    let items: Vec<_> = items.into_iter().map(|index| classes[index]).collect();
    if items.iter().any(|class| encumbrance.in_play(class.sort) != class.sort) {
        form.refuse("items", refusal("U4", say("oversized-off")));
    }
    let sorts = items.iter().map(|class| class.sort).chain([Sort::Armor]);
    let things: Vec<_> = sorts.map(|sort| Carried { sort, rating: armor, count: 1 }).collect();
    let burden = encumbrance.burden(physique, &things);
    let mut events = vec![Event::new(Source.of("U3"), burden.describe())];
    let warnings = items.iter().filter_map(|class| rules.arms.warning(encumbrance, class, physique));
    events.extend(warnings.map(|warning| Event::new(Source.of("U4"), warning)));
    events.dedup();
    Procedure::new(Figure(burden.over, events))
}

pub(super) fn option_price(rules: Sru, form: &mut Form) -> Procedure {
    let grade = OptionGrade::read(form, "", None);
    let price = rules.options.price(grade);
    let message = say("option-costs").with("grade", grade.describe()).with("price", price);
    Procedure::new(Figure(price, vec![Event::new(Source.of("U5"), message)]))
}

pub(super) fn kit(rules: Sru, form: &mut Form) -> Procedure {
    let rating = form.number("rating", KIT_RATINGS, None);
    Procedure::new(Search::read(&rules.kits, rating, form))
}

pub(super) fn implant_price(rules: Sru, form: &mut Form) -> Procedure {
    let (implants, limits) = (&rules.implants, &rules.implants.limits);
    let (kind, nth) = (form.term("kind", None), form.number("nth", 1..=999, 1));
    let excess = match kind {
        Generic::Skill => limits.check_skill(nth),
        Generic::CombatPool | Generic::Pool => limits.check_pool(nth),
        // With no runner at hand, only what would be too much for the lowest attribute is refused.
        Generic::Attribute => limits.check_attribute(1 + nth, limits.natural_maximum),
        Generic::Option | Generic::UndefinedOption => None,
    };
    let price = implants.price(kind, nth);
    if let Some(reason) = excess.or_else(|| money::check(price)) {
        form.refuse("nth", refusal("U8", reason));
    }
    let message = say("implant-costs").with("price", price).with("sparks", implants.sparks(kind));
    let event = Event::new(implants.provenance(kind, nth).of("U8"), message);
    Procedure::new(Figure(price, vec![event.because(implants.working(kind, nth))]))
}
