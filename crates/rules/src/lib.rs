//! The rulebooks that Paravent ships, a folder each.

mod car_chase;
mod ice_company;
mod sru;
mod terratown;

use paravent_engine::Rulebook;

/// Every rulebook. Being listed here puts its procedures in every verb and in the conformance suite.
pub fn rulebooks() -> Vec<Rulebook> {
    vec![
        Rulebook::of::<car_chase::CarChase>(),
        Rulebook::with_sheet::<ice_company::Character>(),
        Rulebook::with_sheet::<sru::Runner>(),
        Rulebook::of::<terratown::Terratown>(),
    ]
}
