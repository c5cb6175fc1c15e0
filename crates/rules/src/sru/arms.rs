//! U4: weapons and armour.

use paravent_engine::Form;
use paravent_text::Message;

use super::load::{Class, Encumbrance, Sort};
use super::{FACTOR, RATING, say};

/// The rating from which all armour goes by one name.
pub(super) const ASSAULT_ARMOR: i64 = 6;

pub(super) struct Arms {
    pub(super) heavy_pistol: HeavyPistol,
    pub(super) oversized: Oversized,
    pub(super) useful_armor: i64,
    pub(super) melee_armor_percent: i64,
}

pub(super) struct HeavyPistol {
    pub(super) physique: i64,
    pub(super) damage: i64,
    pub(super) piercing: i64,
}

pub(super) struct Oversized {
    pub(super) damage_factor: i64,
    pub(super) piercing: i64,
    pub(super) physique_per_load: i64,
}

impl Arms {
    pub(super) fn read(form: &mut Form) -> Arms {
        Arms {
            useful_armor: form.number("useful_armor", 1..=99, None),
            melee_armor_percent: form.number("melee_armor_percent", 0..=100, None),
            heavy_pistol: HeavyPistol {
                physique: form.number("heavy_pistol.physique", RATING, None),
                damage: form.number("heavy_pistol.damage", RATING, None),
                piercing: form.number("heavy_pistol.piercing", RATING, None),
            },
            oversized: Oversized {
                damage_factor: form.number("oversized.damage_factor", FACTOR, None),
                piercing: form.number("oversized.piercing", RATING, None),
                physique_per_load: form.number("oversized.physique_per_load", FACTOR, None),
            },
        }
    }

    /// Damage and armour piercing, from the figures that the user entered for the ordinary weapon.
    pub(super) fn figures(
        &self,
        encumbrance: &Encumbrance,
        class: &Class,
        damage: Option<i64>,
        piercing: Option<i64>,
    ) -> Option<(i64, i64)> {
        let usual = class.is_heavy_pistol().then_some(&self.heavy_pistol);
        let damage = damage.or(usual.map(|pistol| pistol.damage))?;
        let piercing = piercing.or(usual.map(|pistol| pistol.piercing)).unwrap_or(0);
        Some(match encumbrance.in_play(class.sort) {
            Sort::Oversized { .. } => {
                // Shadowrun 4 writes piercing with a minus sign, and the chapter without.
                let gain = if piercing < 0 { -self.oversized.piercing } else { self.oversized.piercing };
                (damage * self.oversized.damage_factor, piercing + gain)
            }
            _ => (damage, piercing),
        })
    }

    /// Too little Physique never stops a runner from carrying a weapon.
    pub(super) fn warning(&self, encumbrance: &Encumbrance, class: &Class, physique: i64) -> Option<Message> {
        let (id, needed) = match encumbrance.in_play(class.sort) {
            Sort::Oversized { load } => ("too-weak-for-oversized", load * self.oversized.physique_per_load),
            _ if class.is_heavy_pistol() => ("too-weak-for-heavy-pistol", self.heavy_pistol.physique),
            _ => return None,
        };
        (physique < needed).then(|| say(id).with("needed", needed).with("physique", physique))
    }

    /// What armour is worth against shots, and in melee.
    pub(super) fn protection(&self, rating: i64) -> (i64, i64) {
        let rating = if rating < self.useful_armor { 0 } else { rating };
        (rating, rating * self.melee_armor_percent / 100)
    }
}

pub(super) fn armor_name(rating: i64) -> Message {
    say(&format!("armor-{}", rating.clamp(1, ASSAULT_ARMOR)))
}
