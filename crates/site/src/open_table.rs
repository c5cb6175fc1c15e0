//! A table as a browser stores it: a list of changes, of which the first is the whole table.

use std::cell::RefCell;
use std::path::Path;

use paravent_text::{Problem, Result};
use paravent_web::{App, Create, Edit, MemoryStore, Roster, Store, Table, refusal, say};
use semver::Version;
use serde::{Deserialize, Serialize};

use crate::files::{TableFiles, Texts};

const FORMAT: u32 = 1;
const RELEASE: &str = env!("CARGO_PKG_VERSION");
/// The list starts again from the whole table once the rest outweighs that by this many bytes.
const SLACK: usize = 64 << 10;

pub(crate) struct OpenTable {
    pub(crate) table: Table,
    store: MemoryStore,
    files: TableFiles,
    /// How many more bytes of changes the list takes. It is 0 for a table that has no list yet.
    room: usize,
}

#[derive(Serialize, Deserialize)]
struct Change {
    format: u32,
    /// A tab may still run an older one, which would drop the fields that it does not know.
    #[serde(default)]
    release: String,
    edits: Vec<Edit>,
    files: Texts,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Unsaved {
    change: String,
    /// It takes the place of all the earlier ones.
    is_whole: bool,
    /// With none, the table is deleted.
    tokens: Vec<String>,
    roster: String,
}

impl OpenTable {
    pub(crate) fn new(files: &TableFiles, make: impl FnOnce(Create) -> Result<Table>) -> Result<OpenTable> {
        files.clear();
        let made = RefCell::new(None);
        let table = make(&|roster, batch, writes| {
            let mut store = MemoryStore::new(files.clone(), roster.clone());
            store.commit(batch, writes)?;
            made.replace(Some(store.clone()));
            Ok(Box::new(store))
        })?;
        Ok(OpenTable {
            table,
            store: made.take().expect("a table has a store"),
            files: files.clone(),
            room: 0,
        })
    }

    /// `changes` either follow those that made `before`, or start with a whole table.
    pub(crate) fn after(
        before: Result<OpenTable>,
        changes: &[String],
        app: &'static App,
        files: &TableFiles,
    ) -> Result<OpenTable> {
        let read: Vec<Change> = changes.iter().map(|text| Change::read(text)).collect::<Result<_>>()?;
        let (table, store, mut room) = match before {
            Ok(OpenTable { table, store, room, .. }) => (Some(table), store, room),
            Err(_) if read[0].is_whole() => (None, MemoryStore::new(files.clone(), Roster::default()), 0),
            Err(problem) => return Err(problem),
        };
        let folder = store.roster().sheets_folder(Path::new(""));
        for (change, text) in read.into_iter().zip(changes) {
            room = room.saturating_sub(text.len()).max(1);
            if change.is_whole() {
                files.clear();
                room = text.len() + SLACK;
            }
            files.restore(change.files)?;
            change.edits.into_iter().for_each(|edit| store.apply(edit));
        }
        // What was loaded for another table is of no use to this one.
        let table = match table.filter(|_| folder == store.roster().sheets_folder(Path::new(""))) {
            Some(table) => table.catch_up(store.roster())?,
            None => Table::load(app, Box::new(store.clone()), store.roster())?,
        };
        Ok(OpenTable { table, store, files: files.clone(), room })
    }

    /// What has changed since this was last asked.
    pub(crate) fn unsaved(&mut self) -> Option<Unsaved> {
        let change = Change::new(self.store.take_edits(), self.files.take_unsaved());
        if change.edits.is_empty() && change.files.is_empty() && self.room > 0 {
            return None;
        }
        let mut text = json(&change);
        let is_whole = text.len() >= self.room;
        if is_whole {
            text = json(&Change::new(vec![self.store.whole()], self.files.all()));
        }
        self.room = if is_whole { text.len() + SLACK } else { self.room - text.len() };
        Some(Unsaved {
            change: text,
            is_whole,
            tokens: self.table.tokens(),
            roster: json(&self.store.roster()),
        })
    }
}

impl Change {
    fn new(edits: Vec<Edit>, files: Texts) -> Change {
        Change { format: FORMAT, release: RELEASE.to_owned(), edits, files }
    }

    fn read(text: &str) -> Result<Change> {
        #[derive(Deserialize)]
        struct Stamp {
            format: u32,
            release: Option<Version>,
        }
        let damaged = |error: serde_json::Error| {
            Problem::failure(say("table-damaged").with("cause", error.to_string()))
        };
        let Stamp { format, release } = serde_json::from_str(text).map_err(damaged)?;
        if format > FORMAT || release > RELEASE.parse().ok() {
            return Err(refusal("browser-newer"));
        }
        serde_json::from_str(text).map_err(damaged)
    }

    fn is_whole(&self) -> bool {
        matches!(self.edits[..], [Edit::Whole(_)])
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a table is plain data")
}
