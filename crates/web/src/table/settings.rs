//! The table's own settings, its house rules, and its end.

use paravent_engine::{Call, Field};
use paravent_text::Result;

use super::names::checked_name;
use super::{OddsFor, Roster, Table, Values, Write, rulebooks};
use crate::refusal;

pub(super) fn configure(table: &mut Table, name: &str, odds_for: OddsFor, rulebooks: &str) -> Result<()> {
    let all = rulebooks::addresses(table).map(str::to_owned);
    let rulebooks_left_out = all.filter(|name| rulebooks.split(',').all(|kept| kept != name)).collect();
    if rulebooks.is_empty() {
        return Err(refusal("no-rulebook"));
    }
    let roster = Roster { name: checked_name(name)?, odds_for, rulebooks_left_out, ..table.roster.clone() };
    table.save(roster, Vec::new())
}

/// Keeps those that differ from the rulebook's. Games and sheets that exist keep their own.
pub(super) fn set_rules(table: &mut Table, rulebook: &str, values: &Values) -> Result<()> {
    let library = table.app.library;
    let call = Call::of(rulebooks::target(table, rulebook)?);
    let usual = library.play_aid(&call)?.settings;
    let wanted = library.play_aid(&Call { settings: values.given(), ..call })?.settings;
    let settings = wanted.iter().filter(|field| field.differs_from(&usual)).map(Field::given);
    let mut roster = table.roster.clone();
    roster.settings.insert(rulebook.to_owned(), settings.collect());
    table.save(roster, Vec::new())
}

/// The files of its sheets and rulebooks stay in the data folder.
pub(super) fn delete(table: &mut Table) -> Result<()> {
    table.store.commit(&Default::default(), &[Write::DeleteTable])?;
    table.close();
    Ok(())
}
