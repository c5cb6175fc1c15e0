//! A whole table as one file.

use std::collections::BTreeMap;

use paravent_engine::{Batch, Journal, Record, Source, moved_sheet};
use paravent_text::{Message, Problem, Result};
use serde::{Deserialize, Serialize};

use super::{
    About, Create, GameId, Line, Listed, Role, Roster, ScriptedBook, Table, TableSheet, Upload, Which, Write,
    random_tables, rulebooks, sheets,
};
use crate::app::App;
use crate::scripted::Texts;
use crate::{refusal, say};

const FORMAT: u32 = 1;

/// A whole table. It holds no link: those of the copy are new.
#[derive(Serialize, Deserialize)]
struct Archive {
    paravent_table: u32,
    roster: Roster,
    games: Vec<ArchivedGame>,
    /// The oldest first.
    story: Vec<Line>,
    /// Under their ids.
    #[serde(default)]
    random_tables: BTreeMap<String, String>,
    #[serde(flatten)]
    files: TableFiles,
}

#[derive(Serialize, Deserialize)]
struct ArchivedGame {
    id: GameId,
    about: About,
    is_over: bool,
    journal: String,
}

/// What a table keeps outside the database.
#[derive(Default, Serialize, Deserialize)]
struct TableFiles {
    /// Each sheet's file, under its id.
    sheets: BTreeMap<String, String>,
    /// The files that sheets share, such as a catalogue, under their names.
    companions: BTreeMap<String, String>,
    /// The files of scripted ones, under their addresses.
    #[serde(default)]
    rulebooks: BTreeMap<String, Texts>,
    /// Each that cannot be read.
    #[serde(skip)]
    missing: Vec<Message>,
}

/// What an export would leave out.
pub(crate) fn missing_files(table: &Table) -> Vec<Message> {
    self::files(table).missing
}

fn files(table: &Table) -> TableFiles {
    let (mut files, disk) = (TableFiles::default(), table.app.library.files());
    for kept in &table.roster.sheets {
        match disk.read_text(&sheets::sheet_path(table, &kept.id)) {
            Ok(text) => drop(files.sheets.insert(kept.id.clone(), text)),
            Err(_) => files.missing.push(say("missing-sheet").with("name", &kept.name)),
        }
    }
    for (path, _) in disk.list(&table.sheets_folder()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        match disk.read_text(&path) {
            _ if !is_companion(&name) => {}
            Ok(text) => drop(files.companions.insert(name, text)),
            Err(_) => files.missing.push(say("missing-file").with("name", name)),
        }
    }
    for book in &table.roster.scripted_books {
        match rulebooks::files_of(table, &book.address) {
            Ok(texts) => drop(files.rulebooks.insert(book.address.clone(), texts)),
            Err(_) => files.missing.push(say("missing-rulebook").with("name", book.name())),
        }
    }
    files
}

/// All of it but [`missing_files`].
pub(crate) fn export(table: &Table) -> Result<String> {
    let archive = |Listed { id, about, is_over }| {
        Ok(ArchivedGame { id, about, is_over, journal: self::journal(table, id)? })
    };
    let games = table.store.games(Which::All)?.into_iter().map(archive).collect::<Result<_>>()?;
    let mut story = table.store.story(&table.roster.circles(&Role::Gm), 0, u32::MAX)?;
    story.reverse();
    let files = self::files(table);
    let mut roster = Roster { folder: String::new(), ..table.roster.clone() }.with_links(String::new);
    let random_tables = roster
        .random_tables
        .iter()
        .map(|each| Ok((each.id.clone(), random_tables::random_table_source(table, &each.id)?)));
    let random_tables = random_tables.collect::<Result<_>>()?;
    roster.sheets.retain(|kept| files.sheets.contains_key(&kept.id));
    roster.scripted_books.retain(|book| files.rulebooks.contains_key(&book.address));
    roster.scripted_books.iter_mut().for_each(|book| book.linked = None);
    let archive = Archive { paravent_table: FORMAT, roster, games, story, random_tables, files };
    Ok(serde_json::to_string(&archive).expect("a table is plain data"))
}

/// The file that the command line would have written.
pub(crate) fn journal(table: &Table, game: GameId) -> Result<String> {
    Ok(Journal::header() + &table.store.entries(game)?.concat())
}

/// Makes a new table, and changes no other. `others` are those that the host has.
pub(crate) fn import_table(
    app: &'static App,
    upload: Upload,
    others: &[Roster],
    create: Create,
) -> Result<Table> {
    // Years of games outgrow the limit on other files.
    let text = str::from_utf8(upload.bytes).map_err(|_| refusal("not-a-table"))?;
    let mut archive = Archive::read(text.trim_start_matches('\u{feff}'))?;
    let mut roster =
        Roster { folder: app.id(), ..std::mem::take(&mut archive.roster) }.with_links(|| app.token());
    roster.name = super::unused_name(&roster.name, others);
    roster.sheets.iter_mut().for_each(|kept| kept.baskets.clear());
    // A file cannot name a folder of this computer.
    roster.scripted_books.iter_mut().for_each(|book| book.linked = None);
    let records =
        archive.games.iter().map(|game| Journal::records(game.journal.as_bytes(), upload.name.as_ref()));
    let records: Vec<Vec<Record>> = records.collect::<Result<_, _>>()?;
    let random_tables = archive.random_tables.iter().map(|(id, source)| Write::RandomTable(id, Some(source)));
    let games = archive.games.iter().zip(&records);
    let games = games.flat_map(|(game, records)| write_game(game.id, &game.about, game.is_over, records));
    let writes: Vec<_> = random_tables.chain(games).chain(archive.story.iter().map(Write::Line)).collect();
    Table::load(app, create(&roster, &archive.files.batch(app, &roster)?, &writes)?, roster)
}

impl TableFiles {
    /// Sheets keep their ids, by which its games know them.
    fn batch(&self, app: &App, roster: &Roster) -> Result<Batch> {
        let (data, folder) = (&app.data, roster.sheets_folder(&app.data));
        let companions = self.companions.iter().filter(|(name, _)| is_companion(name));
        let mut files: BTreeMap<_, _> =
            companions.map(|(name, text)| (folder.join(name), text.clone())).collect();
        for TableSheet { id, rulebook, .. } in &roster.sheets {
            let text = self.sheets.get(id).filter(|_| is_id(id)).ok_or_else(|| refusal("not-a-table"))?;
            let (path, book) = (
                folder.join(format!("{id}.toml")),
                ScriptedBook { address: rulebook.clone(), ..Default::default() },
            );
            files.insert(
                path.clone(),
                moved_sheet(&app.confined, text, &path, &roster.folder_of(&book, data)),
            );
        }
        for book in &roster.scripted_books {
            let texts = self.rulebooks.get(&book.address).ok_or_else(|| refusal("not-a-table"))?;
            let known = texts.iter().filter(|(name, _)| Source::takes(name));
            files.extend(known.map(|(name, text)| (roster.folder_of(book, data).join(name), text.clone())));
        }
        Ok(Batch::creating(files))
    }
}

impl Archive {
    fn read(text: &str) -> Result<Archive> {
        #[derive(Deserialize)]
        struct Version {
            paravent_table: u32,
        }
        let version: Version = serde_json::from_str(text).map_err(|_| refusal("not-a-table"))?;
        if version.paravent_table != FORMAT {
            return Err(Problem::unknown_format(version.paravent_table, FORMAT));
        }
        let damaged = |error: serde_json::Error| {
            Problem::bad_input(say("table-damaged").with("cause", error.to_string()))
        };
        serde_json::from_str(text).map_err(damaged)
    }
}

pub(super) fn write_game<'a>(
    id: GameId,
    about: &'a About,
    is_over: bool,
    records: &'a [Record],
) -> Vec<Write<'a>> {
    [Write::Game(id, about, is_over)]
        .into_iter()
        .chain(records.iter().map(|record| Write::Entry(id, record)))
        .collect()
}

/// A plain name, which cannot lead out of the folder.
fn is_companion(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    name.chars().all(is_plain) && !name.starts_with('.') && !name.ends_with(".toml")
}

fn is_id(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|digit| digit.is_ascii_hexdigit())
}
