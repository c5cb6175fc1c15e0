//! Start forms that the GM keeps under a name, for another evening.

use paravent_text::Result;
use serde::{Deserialize, Serialize};

use super::names::checked_name;
use super::{Table, Values, rulebooks};
use crate::at_most;

const MAX_SETUPS: usize = 100;
/// The roster is written at most changes, so it must stay small. The largest map with a full cast takes half of this.
const MAX_KILOBYTES: usize = 32;

/// As it was typed, finished or not. It is checked when it is started, under the rules of that day.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct KeptSetup {
    /// `rulebook/procedure`
    pub(crate) procedure: String,
    #[serde(rename = "setup")]
    pub(crate) name: String,
    pub(crate) values: Values,
    /// With commas between them.
    #[serde(default)]
    pub(crate) presets: String,
}

/// It takes the place of one with the same name.
pub(super) fn keep(table: &mut Table, setup: KeptSetup) -> Result<()> {
    rulebooks::procedure(table, &setup.procedure)?;
    let setup = KeptSetup { name: checked_name(&setup.name)?, values: Values(setup.values.given()), ..setup };
    let bytes = setup.values.0.iter().map(|given| given.key.len() + given.text.len()).sum::<usize>();
    at_most("setup-too-large", (bytes + setup.presets.len()).div_ceil(1024), MAX_KILOBYTES)?;
    let mut roster = table.roster.clone();
    roster.setups.retain(|kept| (&kept.procedure, &kept.name) != (&setup.procedure, &setup.name));
    roster.setups.push(setup);
    at_most("too-many-setups", roster.setups.len(), MAX_SETUPS)?;
    table.save(roster, Vec::new())
}

pub(super) fn forget(table: &mut Table, procedure: &str, name: &str) -> Result<()> {
    let mut roster = table.roster.clone();
    roster.setups.retain(|kept| (&*kept.procedure, &*kept.name) != (procedure, name));
    table.save(roster, Vec::new())
}
