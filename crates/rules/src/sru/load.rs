//! U3: what each thing weighs, and what too much of it costs.

use paravent_engine::{Form, Named, join_key, terms};
use paravent_text::Message;

use super::{FACTOR, MAX_ROWS, RATING, money, say};

const OVERSIZED: &str = "oversized-";

terms! {
    pub(super) enum ArmorLoad: "sru-armor-load" { Normal = "normal", Double = "double", Half = "half" }
}

/// A row of the encumbrance table.
#[derive(Clone)]
pub(super) struct Class {
    pub(super) named: Named,
    pub(super) sort: Sort,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Weapon {
        load: i64,
    },
    /// `load` is that of the weapon it is made from.
    Oversized {
        load: i64,
    },
    Gear {
        load: i64,
    },
    Small,
    Armor,
}

pub(super) struct Encumbrance {
    pub(super) classes: Vec<Class>,
    pub(super) armor_load: ArmorLoad,
    pub(super) allows_oversized: bool,
    pub(super) oversized_factor: i64,
    pub(super) limit_per_physique: i64,
    pub(super) points_per_refill_token: i64,
    pub(super) points_per_top_up_token: i64,
    pub(super) small_per_point: i64,
}

/// Some things of one class.
#[derive(Clone, Copy)]
pub(super) struct Carried {
    pub(super) sort: Sort,
    /// Only armour's counts.
    pub(super) rating: i64,
    pub(super) count: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Burden {
    pub(super) load: i64,
    pub(super) limit: i64,
    pub(super) over: i64,
    pub(super) lost: Tokens,
}

/// Tokens at each refill of a pool, and at each top-up.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Tokens {
    pub(super) refill: i64,
    pub(super) top_up: i64,
}

impl Encumbrance {
    pub(super) fn read(form: &mut Form) -> Encumbrance {
        let mut table = |parent: &str| -> Vec<(Named, i64)> {
            let names = form.names(parent, "sru-class", MAX_ROWS).into_iter();
            names
                .map(|named| (named.clone(), form.number(&join_key(parent, &named.name), RATING, None)))
                .collect()
        };
        let (weapons, gear) = (table("weapons"), table("gear"));
        let own = |name: &str, sort| Class { named: Named::new(name, say(&format!("class-{name}"))), sort };
        let oversized = |(named, load): &(Named, i64)| Class {
            named: Named::new(
                format!("{OVERSIZED}{}", named.name),
                say("class-oversized").with("name", &named.name).with("weapon", named.label.clone()),
            ),
            sort: Sort::Oversized { load: *load },
        };
        let mut classes = vec![own("armor", Sort::Armor), own("small", Sort::Small)];
        classes.extend(gear.into_iter().map(|(named, load)| Class { named, sort: Sort::Gear { load } }));
        classes.extend(
            weapons.iter().cloned().map(|(named, load)| Class { named, sort: Sort::Weapon { load } }),
        );
        classes.extend(weapons.iter().map(oversized));
        Encumbrance {
            classes,
            armor_load: form.term("armor_load", None),
            allows_oversized: form.flag("oversized_weapons", None),
            oversized_factor: form.number("oversized.load_factor", FACTOR, None),
            limit_per_physique: form.number("encumbrance.limit_per_physique", FACTOR, None),
            points_per_refill_token: form.number("encumbrance.points_per_refill_token", FACTOR, None),
            points_per_top_up_token: form.number("encumbrance.points_per_top_up_token", FACTOR, None),
            small_per_point: form.number("encumbrance.small_per_point", FACTOR, None),
        }
    }

    pub(super) fn class(&self, name: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.named.name == name)
    }

    /// Where the variant is off, an oversized weapon left on a sheet counts as an ordinary one.
    pub(super) fn in_play(&self, sort: Sort) -> Sort {
        match sort {
            Sort::Oversized { load } if !self.allows_oversized => Sort::Weapon { load },
            other => other,
        }
    }

    pub(super) fn load(&self, things: &[Carried]) -> i64 {
        let weigh = |thing: &Carried| match self.in_play(thing.sort) {
            Sort::Weapon { load } | Sort::Gear { load } => load,
            Sort::Oversized { load } => load * self.oversized_factor,
            Sort::Small => 0,
            Sort::Armor => match self.armor_load {
                ArmorLoad::Normal => thing.rating,
                ArmorLoad::Double => thing.rating * 2,
                ArmorLoad::Half => money::share(thing.rating, 2),
            },
        };
        let small = things.iter().filter(|thing| thing.sort == Sort::Small).map(|thing| thing.count).sum();
        things.iter().map(|thing| weigh(thing) * thing.count).sum::<i64>()
            + money::share(small, self.small_per_point)
    }

    pub(super) fn burden(&self, physique: i64, things: &[Carried]) -> Burden {
        let (load, limit) = (self.load(things), self.limit_per_physique * physique);
        let over = (load - limit).max(0);
        let lost = Tokens {
            refill: over / self.points_per_refill_token,
            top_up: over / self.points_per_top_up_token,
        };
        Burden { load, limit, over, lost }
    }
}

impl Class {
    pub(super) fn is_heavy_pistol(&self) -> bool {
        self.named.name.trim_start_matches(OVERSIZED) == "heavy-pistol"
    }
}

impl Burden {
    pub(super) fn describe(&self) -> Message {
        let message = say(if self.over > 0 { "overloaded" } else { "load" });
        let message = message.with("load", self.load).with("limit", self.limit).with("over", self.over);
        message.with("refill", self.lost.refill).with("top_up", self.lost.top_up)
    }
}
