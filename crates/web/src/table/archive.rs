//! Files that come and go: journals, sheets, scenarios, and a whole table.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use paravent_engine::{
    Call, Game, Given, Journal, Proposal, Record, SheetCall, Viewer, io_problem, read_text,
};
use paravent_text::{Arg, Message, Place, Problem};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::game::is_over;
use super::sheets::FILE;
use super::{About, Line, Log, Role, Roster, Table, Values};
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

/// A file that a browser sent, on disk for as long as it is being read.
pub(crate) struct Upload {
    name: String,
    pub(crate) path: PathBuf,
    _folder: TempDir,
}

impl Upload {
    /// Of its name, only the extension reaches the disk.
    pub(crate) fn new(name: &str, bytes: &[u8]) -> Result<Upload, Problem> {
        let extension = name.rsplit_once('.').map(|(_, extension)| extension);
        let extension =
            extension.filter(|text| text.len() < 10 && text.chars().all(|c| c.is_ascii_alphanumeric()));
        let write = || {
            let folder = TempDir::new()?;
            let path = folder.path().join("upload").with_extension(extension.unwrap_or("txt"));
            std::fs::write(&path, bytes).map(|()| Upload { name: name.to_owned(), path, _folder: folder })
        };
        write().map_err(|error| io_problem("file-unwritable", Path::new(name), &error))
    }

    /// Names the file as its sender knows it.
    pub(crate) fn explain(&self, problem: Problem) -> Problem {
        let mut message = problem.message.clone();
        message.args.entry("file".into()).and_modify(|file| *file = Arg::from(&self.name));
        let place = problem.place.clone().map(|place| Place { file: Some(self.name.clone()), ..place });
        // A hint that names the file is a command to type on it.
        let hints = problem.hints.iter().filter(|hint| !hint.args.contains_key("file")).cloned();
        let bare = if problem.is_bad_input { Problem::bad_input(message) } else { Problem::failure(message) };
        hints.fold(bare, Problem::hint).at(place)
    }

    fn call(&self) -> Call {
        Call { target: self.path.display().to_string(), at_table: true, ..Call::default() }
    }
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
        let Archive { roster, games, story, sheets, companions, random_tables, rulebooks, .. } =
            Archive::read(&read_text(&upload.path)?)?;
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

    /// Puts a saved game or a scenario on the table.
    pub(crate) fn import_game(&mut self, upload: &Upload) -> Result<(), Problem> {
        if !Journal::is_at(&upload.path) {
            // Opened by its path, a table could follow its links.
            if paravent_tables::table_path(&upload.call().target).is_some() {
                return Err(refusal("table-is-no-game"));
            }
            let prepared = self.app.library.prepare(&upload.call())?;
            let about = self.about(&prepared);
            return self.open(prepared, about, self.roster.clone(), false);
        }
        self.adopt(&Journal::records(read_text(&upload.path)?.as_bytes(), &upload.path)?, None)
    }

    /// Takes the rules of an overlay for the table's own.
    pub(crate) fn import_rules(&mut self, rulebook: &str, upload: &Upload) -> Result<(), Problem> {
        let target = self.app.library.rulebook(rulebook)?.name.to_owned();
        let call = Call { target, overlays: vec![upload.path.clone()], ..Call::default() };
        let given = self.app.library.play_aid(&call)?.settings.into_iter().filter(|field| field.is_given);
        let values = given.map(|field| Given::new(&field.key, field.value.as_deref().unwrap_or("none")));
        self.set_rules(rulebook, &Values(values.collect()))
    }

    /// Puts a game that was played elsewhere on the table, as a new one.
    pub(super) fn adopt(&mut self, records: &[Record], about: Option<About>) -> Result<(), Problem> {
        let mut standing: Vec<&Record> = Vec::new();
        for record in records {
            match record.is_undo {
                true => standing.truncate((standing.len() - 1).max(1)),
                false => standing.push(record),
            }
        }
        let last = standing[standing.len() - 1];
        let setup = standing.iter().rfind(|record| record.has_setup).unwrap_or(&last);
        let game = Game::take_up(self.app.library, &[setup.line.clone(), last.line.clone()])?;
        let id = self.app.store.read(self.id, |reading| reading.next_game())?;
        let about = about.unwrap_or_else(|| self.about(game.prepared()));
        let roster = Roster { game: Some(id), ..self.roster.clone() };
        let tell = |record: &&Record| {
            about.lines(id, record, (record.number == last.number).then(|| game.prompt()), &roster)
        };
        self.app.store.write(self.id, |writing| {
            writing.roster(&roster)?;
            write_game(writing, id, &about, is_over(&game), records)?;
            standing.iter().flat_map(tell).try_for_each(|line| writing.line(&line).map(drop))
        })?;
        self.roster = roster;
        self.log = self.app.store.read(self.id, |reading| Log::read(reading, &self.roster))?;
        self.reload_game()
    }

    /// Adds a sheet, and returns its id. A player can bring no part that is the GM's.
    pub(crate) fn import_sheet(&mut self, role: &Role, upload: &Upload) -> Result<String, Problem> {
        let viewer = if role.is_gm() { Viewer::Gm } else { Viewer::player() };
        let text = self.app.library.open_sheet(&Call { viewer, ..upload.call() })?.export()?;
        let id = self.unused_sheet_id()?;
        write_new(Path::new(&self.sheet_path(&id)), &text)?;
        self.keep_sheet(role, id)
    }

    /// Runs an act that reads a file.
    pub(crate) fn import_for_act(&mut self, id: &str, act: &str, upload: &Upload) -> Result<(), Problem> {
        let (act, values) = (act.to_owned(), vec![Given::new(FILE, &upload.call().target)]);
        let call = SheetCall { act, values, seed: chance::seed(), ..SheetCall::default() };
        let mut proposal = Proposal::act(vec![self.sheet(&Role::Gm, id)?], &call)?;
        proposal.save()?;
        self.announce(id, &[proposal], false)
    }

    /// Takes the player's parts from their copy, whoever brings it, and keeps the GM's.
    pub(crate) fn import_copy(&mut self, role: &Role, id: &str, upload: &Upload) -> Result<(), Problem> {
        let file = self.own_sheet(role, id)?.seen_by(Viewer::player());
        if !file.has_secrets() {
            return Err(refusal("not-allowed"));
        }
        let mut proposal = Proposal::import(file, &self.app.library.open_sheet(&upload.call())?)?;
        proposal.save()?;
        self.announce(id, &[proposal], false)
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

fn write_game(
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

fn write_new(path: &Path, text: &str) -> Result<(), Problem> {
    let write = || {
        let mut file = std::fs::File::create_new(path)?;
        std::io::Write::write_all(&mut file, text.as_bytes())?;
        file.sync_all()
    };
    write().map_err(|error| io_problem("file-unwritable", path, &error))
}
