//! The rulebooks that Paravent ships, a folder each.

mod car_chase;
mod terratown;

use paravent_engine::Rulebook;

/// Every rulebook. Being listed here puts its procedures in every verb and in the conformance suite.
pub fn rulebooks() -> Vec<Rulebook> {
    vec![Rulebook::of::<car_chase::CarChase>(), Rulebook::of::<terratown::Terratown>()]
}
