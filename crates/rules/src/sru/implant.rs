//! U8: what implants cost, and how many a body takes.

use paravent_engine::{Form, Provenance, Term, terms};
use paravent_text::Message;

use super::load::Tokens;
use super::quarters::Quarters;
use super::{FACTOR, RATING, money, say};

terms! {
    /// What implants mean in the game's world.
    pub(super) enum Setting: "sru-setting" {
        Cyberpunk = "cyberpunk",
        Technothriller = "technothriller",
        PostCyberpunk = "post-cyberpunk",
    }
}

terms! {
    pub(super) enum Generic: "sru-generic" {
        Skill = "skill",
        CombatPool = "combat-pool",
        Pool = "pool",
        Attribute = "attribute",
        Option = "option",
        UndefinedOption = "undefined-option",
    }
}

pub(super) struct Implants {
    pub(super) setting: Setting,
    pub(super) tariffs: Vec<Tariff>,
    pub(super) limits: Limits,
    pub(super) win_back_karma: i64,
    pub(super) price_divisor: i64,
    pub(super) point_karma: i64,
    pub(super) spark_karma: i64,
    pub(super) bonus_per_skill_point: i64,
    pub(super) bonus_per_token: Tokens,
}

pub(super) struct Tariff {
    pub(super) sparks: Quarters,
    price: i64,
    pub(super) factor: i64,
}

pub(super) struct Limits {
    pub(super) skill_bonus: i64,
    pub(super) pool_implants: i64,
    pub(super) natural_maximum: i64,
    pub(super) augmented_percent: i64,
    pub(super) active_sparks: i64,
    pub(super) implant_points: i64,
}

impl Implants {
    pub(super) fn read(form: &mut Form) -> Implants {
        let tariff = |form: &mut Form, name: &str| Tariff {
            sparks: Quarters::read(form, &format!("implants.{name}.sparks"), None),
            price: money::read(form, &format!("implants.{name}.price"), None),
            factor: form.number(&format!("implants.{name}.factor"), FACTOR, None),
        };
        Implants {
            setting: form.term("setting", None),
            tariffs: Generic::ALL.iter().map(|kind| tariff(form, kind.name())).collect(),
            limits: Limits {
                skill_bonus: form.number("limits.skill_bonus", RATING, None),
                pool_implants: form.number("limits.pool_implants", RATING, None),
                natural_maximum: form.number("limits.natural_maximum", 1..=99, None),
                augmented_percent: form.number("limits.augmented_percent", 100..=1000, None),
                active_sparks: form.number("limits.active_sparks", 1..=20, None),
                implant_points: form.number("cyberpunk.implant_points", RATING, None),
            },
            win_back_karma: form.number("cyberpunk.win_back_karma", 0..=1000, None),
            price_divisor: form.number("post_cyberpunk.price_divisor", FACTOR, None),
            point_karma: form.number("post_cyberpunk.point_karma", 0..=1000, None),
            spark_karma: form.number("post_cyberpunk.spark_karma", 0..=1000, None),
            bonus_per_skill_point: form.number("imported.bonus_per_skill_point", FACTOR, None),
            bonus_per_token: Tokens {
                refill: form.number("imported.bonus_per_refill_token", FACTOR, None),
                top_up: form.number("imported.bonus_per_top_up_token", FACTOR, None),
            },
        }
    }

    /// The price of the `nth` implant of a kind on one target, alone.
    pub(super) fn price(&self, kind: Generic, nth: i64) -> i64 {
        let Tariff { price, factor, .. } = self.tariffs[kind.index()];
        self.in_setting((1..nth).fold(price, |price, _| price.saturating_mul(factor)))
    }

    pub(super) fn working(&self, kind: Generic, nth: i64) -> Message {
        say("implant-working")
            .with("kind", kind.label())
            .with("nth", nth)
            .with("setting", self.setting.label())
    }

    /// The author doubles the price for each further implant on a pool, and does not say that it compounds.
    pub(super) fn provenance(&self, kind: Generic, nth: i64) -> Provenance {
        let compounds = nth > 2 && matches!(kind, Generic::CombatPool | Generic::Pool);
        if compounds { Provenance::Ruling } else { Provenance::Source }
    }

    pub(super) fn in_setting(&self, price: i64) -> i64 {
        if self.setting == Setting::PostCyberpunk { money::share(price, self.price_divisor) } else { price }
    }

    pub(super) fn sparks(&self, kind: Generic) -> Quarters {
        self.tariffs[kind.index()].sparks
    }

    /// What a Shadowrun 4 bonus gives on a skill.
    pub(super) fn imported_skill_bonus(&self, bonus: i64) -> i64 {
        (bonus / self.bonus_per_skill_point).min(self.limits.skill_bonus)
    }

    /// What the Shadowrun 4 bonuses of a pool give, once added together.
    pub(super) fn imported_tokens(&self, bonus: i64) -> Tokens {
        Tokens { refill: bonus / self.bonus_per_token.refill, top_up: bonus / self.bonus_per_token.top_up }
    }
}

/// Each gives the reason why `total` is too much, if it is.
impl Limits {
    pub(super) fn augmented_maximum(&self, natural_maximum: i64) -> i64 {
        natural_maximum * self.augmented_percent / 100
    }

    pub(super) fn check_skill(&self, total: i64) -> Option<Message> {
        excess("limit-skill", total, self.skill_bonus)
    }

    pub(super) fn check_pool(&self, total: i64) -> Option<Message> {
        excess("limit-pool", total, self.pool_implants)
    }

    pub(super) fn check_attribute(&self, total: i64, natural_maximum: i64) -> Option<Message> {
        excess("limit-attribute", total, self.augmented_maximum(natural_maximum))
    }
}

fn excess(id: &str, total: i64, limit: i64) -> Option<Message> {
    (total > limit).then(|| say(id).with("total", total).with("limit", limit).with("over", total - limit))
}
