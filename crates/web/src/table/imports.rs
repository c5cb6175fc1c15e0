//! What a table takes in: games, scenarios, overlays and sheets.

use std::path::Path;

use paravent_engine::{
    Batch, Call, Field, Given, Journal, Library, MemoryFiles, Proposal, SheetCall, SheetFile, Target,
    decode_text, moved_sheet, split_key,
};
use paravent_text::{Problem, Result};

use super::sheet_acts::FILE;
use super::{Role, ScriptedBook, Table, Values, games, rulebooks, settings, sheets, starting};
use crate::{refusal, say};

/// A file that a browser sent.
#[derive(Clone, Copy)]
pub(crate) struct Upload<'a> {
    pub(crate) name: &'a str,
    pub(crate) bytes: &'a [u8],
}

impl Upload<'_> {
    fn files(self) -> MemoryFiles {
        MemoryFiles::upload(self.name, self.bytes)
    }

    /// Reads it with a library that has no other file.
    fn read<T>(self, library: &Library, read: impl FnOnce(&Library, &Path) -> Result<T>) -> Result<T> {
        // A hint that names the file is a command to type on it.
        read(&library.with_files(self.files()), self.name.as_ref())
            .map_err(|problem| problem.keeping_hints(|hint| !hint.args.contains_key("file")))
    }

    pub(super) fn with_sheet<T>(
        self,
        library: &Library,
        call: &Call,
        read: impl FnOnce(SheetFile) -> Result<T>,
    ) -> Result<T> {
        self.read(library, |library, path| read(SheetFile::open(library, path, call)?))
    }
}

/// Puts a saved game or a scenario on the table.
pub(crate) fn import_game(table: &mut Table, upload: Upload) -> Result<()> {
    upload.read(table.app.library, |library, path| {
        match Target::parse(library, upload.name, Default::default())? {
            Target::File { .. } => Err(refusal("table-is-no-game")),
            Target::Journal { .. } => {
                let records = Journal::records(decode_text(upload.name, upload.bytes)?.as_bytes(), path)?;
                games::adopt(table, &records, false, |table, prepared| starting::about(table, prepared, ""))
            }
            _ => {
                let prepared =
                    library.prepare(&Call { at_table: true, ..Call::of(Target::Scenario(path.into())) })?;
                let about = starting::about(table, &prepared, "");
                games::open(table, prepared, about, Default::default())
            }
        }
    })
}

/// Takes the rules of an overlay for the table's own. A spreadsheet holds a single table, and replaces only that.
pub(crate) fn import_rules(table: &mut Table, rulebook: &str, upload: Upload) -> Result<()> {
    let is_spreadsheet = [".csv", ".tsv"].iter().any(|end| upload.name.to_lowercase().ends_with(end));
    let call = Call { overlays: vec![upload.name.into()], ..Call::of(rulebooks::target(table, rulebook)?) };
    let aid = upload.read(table.app.library, |library, _| library.play_aid(&call))?;
    let values: Vec<_> = aid.settings.iter().filter(|field| field.is_given).map(Field::given).collect();
    let mut kept = rulebooks::house_rules(table, rulebook).in_force;
    kept.retain(|old| {
        is_spreadsheet && values.iter().all(|new| split_key(&new.key)[0] != split_key(&old.key)[0])
    });
    settings::set_rules(table, rulebook, &Values([kept, values].concat()))
}

/// Adds a sheet, and returns its id. A player can bring no part that is the GM's.
pub(crate) fn import_sheet(table: &mut Table, role: &Role, upload: Upload) -> Result<String> {
    let (library, viewer) = (table.app.library, role.own_viewer());
    let alone = Call { viewer, ..Call::default() };
    let stated =
        upload.with_sheet(library, &alone, |file| file.view().map(|view| (view.rulebook, view.kind)))?;
    let book = (!stated.1.is_empty()).then(|| keeper(table, role, stated)).transpose()?;
    let (address, folder) =
        book.map(|book| (book.address.clone(), rulebooks::folder_of(table, book))).unwrap_or_default();
    let call = Call { target: rulebooks::target(table, &address).unwrap_or_default(), ..alone };
    upload.with_sheet(library, &call, |file| {
        let id = sheets::unused_sheet_id(table)?;
        let path = sheets::sheet_path(table, &id);
        let text = moved_sheet(library, &file.export()?, &path, &folder);
        sheets::keep_sheet(table, role, [&id, &address], &file, Batch::creating([(path, text)])).map(|()| id)
    })
}

/// The table's rulebook for a scripted sheet: of those that have its kind, the one of the same name, or the only one.
fn keeper<'t>(table: &'t Table, role: &Role, (name, kind): (String, String)) -> Result<&'t ScriptedBook> {
    let has_kind = |book: &&ScriptedBook| {
        let kinds = rulebooks::rulebook(table, &book.address).map(|rulebook| rulebook.sheets.clone());
        let is_read = role.is_in(&table.roster.readers_of(&book.address));
        is_read && kinds.is_ok_and(|kinds| kinds.iter().any(|each| each.schema().named.name == kind))
    };
    let books: Vec<&ScriptedBook> = table.roster.scripted_books.iter().filter(has_kind).collect();
    let named = books.iter().find(|book| book.name() == crate::scripted::slug(&name));
    let found = named.or(books.first().filter(|_| books.len() == 1)).copied();
    found.ok_or_else(|| Problem::bad_input(say("sheet-needs-rulebook").with("name", name)))
}

/// Runs an act that reads a file.
pub(crate) fn import_for_act(table: &mut Table, id: &str, act: &str, upload: Upload) -> Result<()> {
    let (act, values) = (act.to_owned(), vec![Given::new(FILE, upload.name)]);
    let call = SheetCall {
        act,
        values,
        seed: table.app.host.random(),
        upload: Some(upload.files()),
        ..SheetCall::default()
    };
    let proposal = Proposal::act(vec![sheets::sheet(table, &Role::Gm, id)?], &call)?;
    sheets::save_acts(table, table.roster.clone(), &[id], &[proposal], false)
}
