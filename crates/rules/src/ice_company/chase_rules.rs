//! I2. The figures and the rulings of the chase.

use std::ops::RangeInclusive;

use paravent_engine::{Dice, Form, terms};

use super::locomotive::{Locomotive, SPEED};

terms! {
    pub(super) enum StartBonus: "ice-company-bonus" {
        Signed = "signed",
        Positive = "positive",
    }
}

terms! {
    pub(super) enum Side: "ice-company-side" {
        Leader = "leader",
        Pursuer = "pursuer",
    }
}

terms! {
    pub(super) enum SpeedGap: "ice-company-speed-gap" {
        Either = "either",
        LeaderFaster = "leader-faster",
    }
}

pub(super) const GAP: RangeInclusive<i32> = -999..=999;

/// Speeds are in km/h, and distances in squares.
pub(super) struct ChaseRules {
    pub(super) has_distance: bool,
    pub(super) start_bonus: StartBonus,
    pub(super) sight_powers: Side,
    pub(super) speed_gap: SpeedGap,
    pub(super) locos: Vec<Locomotive>,
    pub(super) step: i32,
    pub(super) start_dice: Dice,
    pub(super) start_gap_min: i32,
    pub(super) start_speed_min: i32,
    /// Out of 100, of the top speed.
    pub(super) start_speed_max: i32,
    pub(super) start_speed_spread: i32,
    pub(super) grapple: RangeInclusive<i32>,
    pub(super) sight_factor: i32,
    pub(super) lost_speed_gap: i32,
    pub(super) close_steps: i32,
}

impl ChaseRules {
    pub(super) fn read(form: &mut Form) -> ChaseRules {
        ChaseRules {
            has_distance: form.flag("distance_rule", None),
            start_bonus: form.term("start_bonus", None),
            sight_powers: form.term("sight_powers", None),
            speed_gap: form.term("speed_gap", None),
            locos: Locomotive::read_all(form),
            step: form.number("chase.speed_step", 5..=50, None),
            start_dice: form.dice("chase.start_dice"),
            start_gap_min: form.number("chase.start_gap_min", GAP, None),
            start_speed_min: form.number("chase.start_speed_min", SPEED, None),
            start_speed_max: form.number("chase.start_speed_max", 0..=100, None),
            start_speed_spread: form.number("chase.start_speed_spread", 0..=100, None),
            grapple: {
                let nearest = form.number("chase.grapple_min", 0..=99, None);
                nearest..=form.number("chase.grapple_max", nearest..=99, None)
            },
            sight_factor: form.number("chase.sight_factor", 1..=20, None),
            lost_speed_gap: form.number("chase.lost_speed_gap", 1..=1_000, None),
            close_steps: form.number("chase.close_steps", 1..=20, None),
        }
    }

    /// The widest gap at which trains still see each other, going by this one's powers.
    pub(super) fn sight(&self, loco: &Locomotive) -> i32 {
        self.sight_factor * (loco.braking + loco.acceleration)
    }

    /// The speeds at which it may start, which can be none.
    pub(super) fn start_speeds(&self, loco: &Locomotive) -> RangeInclusive<i32> {
        let (lowest, highest) =
            (self.start_speed_min + self.step - 1, loco.top_speed * self.start_speed_max / 100);
        lowest - lowest % self.step..=highest - highest % self.step
    }
}
