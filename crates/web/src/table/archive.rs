//! A whole table as one file.

use std::collections::BTreeMap;
use std::path::Path;

use paravent_engine::{Journal, Record, io_problem, read_text};
use paravent_text::{Message, Problem};
use serde::{Deserialize, Serialize};

use super::{About, Line, Role, Roster, Table, Upload};
use crate::app::App;
use crate::own::{self, Files};
use crate::store::{GameId, TableId, Writing};
use crate::{chance, refusal, say};

const FORMAT: u32 = 1;

/// A whole table. It holds no link: those of the copy are new.
#[derive(Serialize, Deserialize)]
struct Archive {
    paravent_table: u32,
    roster: Roster,
    games: Vec<ArchivedGame>,
    /// The oldest first.
    story: Vec<Line>,
    /// Each sheet's file, under its id.
    sheets: BTreeMap<String, String>,
    /// The files that sheets share, such as a catalogue, under their names.
    companions: BTreeMap<String, String>,
    /// Under their ids.
    #[serde(default)]
    random_tables: BTreeMap<String, String>,
    /// The files of the GM's own, under their addresses.
    #[serde(default)]
    rulebooks: BTreeMap<String, Files>,
}

#[derive(Serialize, Deserialize)]
struct ArchivedGame {
    id: GameId,
    about: About,
    is_over: bool,
    journal: String,
}

impl Table {
    pub(crate) fn export(&self) -> Result<String, Problem> {
        let (games, mut story) = self.app.store.read_at_length(self.id, |reading| {
            let archive = |super::Listed { id, about, is_over }| {
                Ok(ArchivedGame { id, about, is_over, journal: reading.journal(id)? })
            };
            let games = reading.games()?.into_iter().map(archive).collect::<rusqlite::Result<_>>()?;
            Ok((games, reading.story(&self.roster.circles(&Role::Gm), 0, u32::MAX)?))
        })?;
        story.reverse();
        let text = |id: &String| Ok((id.clone(), read_text(Path::new(&self.sheet_path(id)))?));
        let sheets = self.roster.sheets.iter().map(|kept| text(&kept.id)).collect::<Result<_, Problem>>()?;
        let files =
            std::fs::read_dir(self.app.sheets.join(&self.roster.folder)).into_iter().flatten().flatten();
        let named = files.filter_map(|file| Some((file.file_name().into_string().ok()?, file.path())));
        let companions =
            named.filter(|(name, _)| is_companion(name)).map(|(name, path)| Ok((name, read_text(&path)?)));
        let companions = companions.collect::<Result<_, Problem>>()?;
        let mut roster = Roster { folder: String::new(), ..self.roster.clone() }.with_links(String::new);
        let random_tables = roster
            .random_tables
            .iter()
            .map(|each| Ok((each.id.clone(), self.random_table_source(&each.id)?)));
        let random_tables = random_tables.collect::<Result<_, Problem>>()?;
        let mut rulebooks = BTreeMap::new();
        for book in &mut roster.own_rulebooks {
            book.linked = None;
            rulebooks.insert(book.address.clone(), self.files_of(&book.address)?);
        }
        let archive = Archive {
            paravent_table: FORMAT,
            roster,
            games,
            story,
            sheets,
            companions,
            random_tables,
            rulebooks,
        };
        Ok(serde_json::to_string(&archive).expect("a table is plain data"))
    }

    /// Makes a new table, and changes no other.
    pub(crate) fn import(app: &'static App, upload: &Upload) -> Result<Table, Problem> {
        // Years of games outgrow the limit on other files.
        let text = std::fs::read_to_string(&upload.path).map_err(|_| refusal("not-a-table"))?;
        let Archive { roster, games, story, sheets, companions, random_tables, rulebooks, .. } =
            Archive::read(text.trim_start_matches('\u{feff}'))?;
        let mut roster = Roster { folder: chance::id(), ..roster }.with_links(chance::token);
        let records = games.iter().map(|game| Journal::records(game.journal.as_bytes(), &upload.path));
        let records: Vec<Vec<Record>> = records.collect::<Result<_, _>>()?;
        let folder = app.sheets.join(&roster.folder);
        std::fs::create_dir(&folder).map_err(|error| io_problem("file-unwritable", &folder, &error))?;
        for (name, text) in companions.iter().filter(|(name, _)| is_companion(name)) {
            write_new(&folder.join(name), text)?;
        }
        for kept in &mut roster.sheets {
            let text = sheets.get(&kept.id).ok_or_else(|| refusal("not-a-table"))?;
            (kept.id, kept.baskets) = (chance::id(), BTreeMap::new());
            write_new(&folder.join(format!("{}.toml", kept.id)), text)?;
        }
        // A file cannot name a folder of this computer.
        roster.own_rulebooks.iter_mut().for_each(|book| book.linked = None);
        for book in &roster.own_rulebooks {
            let files = rulebooks.get(&book.address).ok_or_else(|| refusal("not-a-table"))?;
            own::write(&roster.folder_of(book, &app.rulebooks), files)?;
        }
        let id: TableId = app.store.create(|writing| {
            random_tables.iter().try_for_each(|(id, source)| writing.random_table(id, source))?;
            writing.roster(&roster)?;
            for (game, records) in games.iter().zip(&records) {
                let about = About { writes_back: false, ..game.about.clone() };
                write_game(writing, game.id, &about, game.is_over, records)?;
            }
            story.iter().try_for_each(|line| writing.line(line).map(drop))
        })?;
        Table::load(app, id, roster)
    }
}

impl Archive {
    fn read(text: &str) -> Result<Archive, Problem> {
        #[derive(Deserialize)]
        struct Version {
            paravent_table: u32,
        }
        let version: Version = serde_json::from_str(text).map_err(|_| refusal("not-a-table"))?;
        if version.paravent_table != FORMAT {
            let message = Message::new("file-unknown-format").with("found", version.paravent_table);
            return Err(
                Problem::bad_input(message.with("known", FORMAT)).hint(Message::new("file-newer-hint"))
            );
        }
        let damaged = |error: serde_json::Error| {
            Problem::bad_input(say("table-damaged").with("cause", error.to_string()))
        };
        serde_json::from_str(text).map_err(damaged)
    }
}

pub(super) fn write_game(
    writing: &Writing,
    id: GameId,
    about: &About,
    is_over: bool,
    records: &[Record],
) -> rusqlite::Result<()> {
    writing.game(id, about)?;
    records.iter().try_for_each(|record| writing.entry(id, record))?;
    writing.set_over(id, is_over)
}

/// A plain name, which cannot lead out of the folder.
fn is_companion(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    name.chars().all(is_plain) && !name.starts_with('.') && !name.ends_with(".toml")
}

pub(super) fn write_new(path: &Path, text: &str) -> Result<(), Problem> {
    let write = || {
        let mut file = std::fs::File::create_new(path)?;
        std::io::Write::write_all(&mut file, text.as_bytes())?;
        file.sync_all()
    };
    write().map_err(|error| io_problem("file-unwritable", path, &error))
}
