//! U6: whether a kit holds the tool that is needed.

use paravent_engine::Provenance::{Ruling, Source};
use paravent_engine::{Dice, Driver, Event, Form, Request, Rule, Step, Term, terms};

use super::{RATING, money, say};

pub(super) const KIT_RATINGS: std::ops::RangeInclusive<i64> = 1..=3;

terms! {
    pub(super) enum Need: "sru-need" {
        Basic = "basic",
        Uncommon = "uncommon",
        Other = "other",
        TooLarge = "too-large",
    }
}

terms! {
    pub(super) enum Draw: "sru-draw" { Die = "die", Token = "token" }
}

terms! {
    pub(super) enum Tool: "sru-tool" { Found = "found", Missing = "missing" }
}

#[derive(Clone)]
pub(super) struct Kits {
    prices: Vec<i64>,
    /// For each need, the rating from which the tool is always there.
    sure_from: Vec<Option<i64>>,
    /// For each draw, its dice and what each point of rating is worth on them.
    pub(super) draws: Vec<(Dice, i64)>,
}

impl Kits {
    pub(super) fn read(form: &mut Form) -> Kits {
        let sure_from = |form: &mut Form, need: Need| {
            (need != Need::TooLarge)
                .then(|| form.number(&format!("kits.sure_from.{}", need.name()), RATING, None))
        };
        let draw = |form: &mut Form, name: &str| {
            (
                form.dice(&format!("kits.{name}.dice")),
                form.number(&format!("kits.{name}.per_rating"), RATING, None),
            )
        };
        Kits {
            prices: KIT_RATINGS
                .map(|rating| money::read(form, &format!("kits.prices.{rating}"), None))
                .collect(),
            sure_from: Need::ALL.iter().map(|&need| sure_from(form, need)).collect(),
            draws: Draw::ALL.iter().map(|each| draw(form, each.name())).collect(),
        }
    }

    pub(super) fn price(&self, rating: i64) -> i64 {
        self.prices[place(rating)]
    }

    pub(super) fn is_sure(&self, rating: i64, need: Need) -> bool {
        self.sure_from[need.index()].is_some_and(|from| rating >= from)
    }
}

/// A runner looks for a tool in a kit.
pub(super) struct Search {
    kits: Kits,
    rating: i64,
    need: Need,
    draw: Draw,
}

impl Search {
    pub(super) fn read(kits: &Kits, rating: i64, form: &mut Form) -> Search {
        let (need, draw) = (form.term("need", Need::Other), form.term("draw", Draw::Die));
        Search { kits: kits.clone(), rating, need, draw }
    }
}

impl Rule for Search {
    type Ending = Tool;

    fn resolve(&self, driver: &mut impl Driver) -> Step<Tool> {
        let Search { ref kits, rating, need, draw } = *self;
        if need == Need::TooLarge {
            driver.tell(|| Event::new(Source.of("U6"), say("tool-too-large")));
            return Ok(Tool::Missing);
        }
        if kits.is_sure(rating, need) {
            driver.tell(|| Event::new(Source.of("U6"), say("tool-sure").with("rating", rating)));
            return Ok(Tool::Found);
        }
        let (dice, per_rating) = &kits.draws[draw.index()];
        let target = per_rating * rating;
        let request = || Request::new(say("tool-request").with("target", target));
        let is_there = driver.roll(dice, request, |total| i64::from(total) <= target)?;
        driver.tell(|| {
            Event::new(Ruling.of("U6"), say("tool-drawn").with("found", is_there))
                .because(say("tool-target").with("target", target).with("rating", rating))
        });
        Ok(if is_there { Tool::Found } else { Tool::Missing })
    }
}

/// The row of the encumbrance table for a kit carried at `rating`.
pub(super) fn class_name(rating: i64) -> &'static str {
    ["belt", "large", "bulky"][place(rating)]
}

fn place(rating: i64) -> usize {
    rating.clamp(*KIT_RATINGS.start(), *KIT_RATINGS.end()) as usize - 1
}
