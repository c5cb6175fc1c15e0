//! Tests of the whole product. They are one program, so that it is linked once.

mod best_play;
mod car_chase;
mod conformance;
mod ice_company;
mod known_chases;
mod mistakes;
mod play;
#[cfg(feature = "scripts")]
mod scripts;
mod secrets;
mod sheets;
mod sru;
mod support;
mod tables;
mod terratown;
mod terratown_skirmish;
mod verbs;
