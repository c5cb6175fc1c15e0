//! The designer's bench. It knows procedures only as the engine shows them, and serves the terminal and the page alike.

mod aid;
mod audit;
mod bench;
mod compare;
mod escape;
mod link;
mod matters;
mod naming;
mod overlay;
mod plot;
mod png;
mod publish;
mod quantity;
mod report;
mod side_by_side;
mod strategy;
mod svg;
mod trial;
mod tune;
mod unfold;

use paravent_text::Catalog;

pub use aid::{Aid, AidBlock, AidSection, Change};
pub use audit::{Audit, Example, Finding};
pub use bench::Bench;
pub use compare::{Axis, CompareRequest, Comparison, Figure, Grid, Measure, Variant, Verdict, usual_values};
pub use link::Link;
pub use matters::Levers;
pub use naming::{Naming, label_of, title_of, value_of};
pub use overlay::overlay;
pub use png::{png, png_address};
pub use publish::{PAGE_MARK, playable, publish};
pub use quantity::Quantity;
pub use report::{Panel, Report};
pub use side_by_side::{Band, SideBySide, View, at_least_and_most, grouped};
pub use strategy::{Playbook, StrategyRequest};
pub use trial::try_every_choice;
pub use tune::{TuneRequest, Tuning};
pub use unfold::Unfolding;

pub const CATALOG: Catalog =
    Catalog { en: include_str!("../locales/en.ftl"), fr: include_str!("../locales/fr.ftl") };

/// Okabe and Ito's palette, which colour-blind readers can tell apart.
const COLOURS: [&str; 7] = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#777777"];
