//! The GM's random tables, as the table keeps them.

use paravent_dice::Dialect;
use paravent_engine::{Loaded, Prepared};
use paravent_tables::{Correction, FILE_KIND, Summary, Tables, Warning};
use paravent_text::{Problem, Result};
use serde::{Deserialize, Serialize};

use super::names::checked_name;
use super::{Table, Values, Write};
use crate::{no_such_page, refusal, say};

const MAX_TABLES: usize = 500;
/// Of all of them as they are stored, which leaves room for the games in a whole table's file.
const MAX_MIB: usize = 16;

/// What the roster knows of one. Its rows are in the store.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RandomTable {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) dice: String,
    pub(crate) rows: usize,
    bytes: usize,
}

/// What comes with a file or a pasted text.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Sending {
    /// Empty for a pasted text.
    file: String,
    /// Another name for the first table.
    name: String,
    dialect: String,
    /// The id of the table that the first one is a new version of.
    pub(crate) replaces: String,
    /// The places of those to keep, with commas between them. Without it, they are only shown.
    pub(crate) keep: Option<String>,
}

/// One table of an upload.
pub(crate) struct Candidate {
    pub(crate) summary: Summary,
    pub(crate) warnings: Vec<Warning>,
    pub(super) source: String,
}

impl From<Tables> for Candidate {
    fn from(tables: Tables) -> Candidate {
        let (summary, warnings) = tables.first();
        Candidate { summary, warnings, source: tables.loaded().source }
    }
}

impl Sending {
    /// For the first table of a file.
    pub(super) fn keeping_first(file: String) -> Sending {
        Sending { file, keep: Some("0".to_owned()), ..Sending::default() }
    }

    /// It is heavy, and reaches no file. `pasted` names a text that has no title.
    pub(crate) fn read(&self, bytes: &[u8], pasted: &str) -> Result<Vec<Result<Candidate>>> {
        let file = if self.file.is_empty() { pasted } else { &self.file };
        let dialect = Dialect::named(&self.dialect).unwrap_or_default();
        let title = (!self.name.trim().is_empty()).then(|| checked_name(&self.name)).transpose()?;
        let all = Tables::each_of_upload(file, bytes, dialect, title)?;
        let wanted = if self.replaces.is_empty() { all.len() } else { 1 };
        let (mut candidates, mut size) = (Vec::new(), 0);
        for tables in all.take(wanted) {
            let candidate = tables.map(Candidate::from);
            size += candidate.as_ref().map_or(0, |candidate| candidate.source.len());
            check_room(wanted, size)?;
            candidates.push(candidate);
        }
        Ok(candidates)
    }
}

fn check_room(tables: usize, bytes: usize) -> Result<()> {
    let full = || Problem::bad_input(say("too-many-tables").with("limit", MAX_TABLES).with("size", MAX_MIB));
    (tables <= MAX_TABLES && bytes <= MAX_MIB << 20).then_some(()).ok_or_else(full)
}

/// Returns the page to go to.
pub(crate) fn keep_tables(
    table: &mut Table,
    sending: &Sending,
    candidates: Vec<Result<Candidate>>,
) -> Result<String> {
    let places: Vec<usize> =
        sending.keep.iter().flat_map(|all| all.split(',')).flat_map(str::parse).collect();
    let ticked = candidates.into_iter().enumerate().filter(|(place, _)| places.contains(place));
    let is_known = table.roster.random_tables.iter().any(|old| old.id == sending.replaces);
    let id = || if is_known { sending.replaces.clone() } else { table.app.id() };
    let mut kept = ticked.map(|(_, candidate)| Ok((id(), candidate?))).collect::<Result<Vec<_>>>()?;
    let page = match &kept[..] {
        [] => return Err(refusal("no-table-ticked")),
        [(id, _)] => format!("library/tables/{id}"),
        _ => "library".to_owned(),
    };
    if is_known {
        kept.extend(corrected_with(table, &sending.replaces, &kept[0].1.source)?);
    }
    let mut roster = table.roster.clone();
    for (id, Candidate { summary: Summary { name, dice, rows, .. }, source, .. }) in &kept {
        let new = RandomTable {
            id: id.clone(),
            name: name.clone(),
            dice: dice.clone(),
            rows: rows.len(),
            bytes: source.len(),
        };
        match roster.random_tables.iter_mut().find(|old| old.id == *id) {
            Some(old) => *old = new,
            None => roster.random_tables.push(new),
        }
    }
    check_room(roster.random_tables.len(), roster.random_tables.iter().map(|each| each.bytes).sum())?;
    table.save(
        roster,
        kept.iter().map(|(id, candidate)| Write::RandomTable(id, Some(&candidate.source))).collect(),
    )?;
    Ok(page)
}

/// The other tables that change with this one, since each keeps a copy of those that it calls.
fn corrected_with(table: &Table, id: &str, source: &str) -> Result<Vec<(String, Candidate)>> {
    let correction = Correction::new(&random_table_source(table, id)?, source)?;
    let (mut corrected, mut size) = (Vec::new(), 0);
    for other in table.roster.random_tables.iter().filter(|other| other.id != id) {
        if let Some(candidate) =
            correction.apply(&random_table_source(table, &other.id)?)?.map(Candidate::from)
        {
            size += candidate.source.len();
            check_room(corrected.len(), size)?;
            corrected.push((other.id.clone(), candidate));
        }
    }
    Ok(corrected)
}

pub(super) fn remove_random_table(table: &mut Table, id: &str) -> Result<()> {
    let mut roster = table.roster.clone();
    roster.random_tables.retain(|each| each.id != id);
    table.save(roster, vec![Write::RandomTable(id, None)])
}

pub(crate) fn random_table(table: &Table, id: &str) -> Result<Tables> {
    Tables::restore(&random_table_source(table, id)?)
}

pub(super) fn random_table_source(table: &Table, id: &str) -> Result<String> {
    table.store.random_table(id)?.ok_or_else(no_such_page)
}

pub(crate) fn prepare_drawing(table: &Table, id: &str, values: &Values) -> Result<Prepared> {
    let listed = table.roster.random_tables.iter().find(|each| each.id == id);
    let name = listed.ok_or_else(no_such_page)?.name.clone();
    let loaded = Loaded { source: random_table_source(table, id)?, warnings: Vec::new() };
    Prepared::of_file(table.app.library, &FILE_KIND, name, loaded, values.given())
}
