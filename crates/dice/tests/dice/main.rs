//! The crate as its callers see it.

mod known_answers;
mod limits;
mod model;
mod notation;
mod refusals;
mod rolling;
mod support;
mod twins;
