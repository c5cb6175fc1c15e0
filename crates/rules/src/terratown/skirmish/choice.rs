//! What a character can choose to do.

use paravent_engine::Tally;

use super::square::Square;
use crate::terratown::melee::Aim;

/// Numbers are places in the cast, or among the cars or the exits.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// On foot, or at the wheel.
    Go(Goal, Gait),
    GetOut,
    GetIn(usize),
    GetUp,
    Fight(usize, Aim),
    Order(usize),
    Shoot(usize),
    /// Lets the rest of the side act first.
    Wait,
    Done,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Exit(usize),
    Opponent(usize),
    /// A square on a suspect's way out.
    AheadOf(usize, Square),
    Car(usize),
    Cover(Square),
    Square(Square),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gait {
    /// Runs or speeds if the goal is too far otherwise, and jumps where that is shorter.
    Fast,
    /// The same, with no jump.
    Round,
    /// Takes no running test, so as to fire afterwards.
    Walk,
}

/// What the odds beside a choice are about.
pub(super) const ATTEMPT: Tally = Tally::own(0);
pub(super) const SUCCESS: Tally = Tally::own(1);
/// A wound, a fall, or being held back.
pub(super) const MISHAP: Tally = Tally::own(2);
