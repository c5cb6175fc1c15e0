//! A table's scripted rulebooks. Each is a folder that is read again whenever it is used, so an edit shows at once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use paravent_engine::{Batch, Call, Given, Postponed, Rulebook, Source, Target};
use paravent_text::{Lang, Problem, Result};
use serde::{Deserialize, Serialize};

use super::names::checked_name;
use super::{Playing, Roster, Table};
use crate::scripted::{self, SheetSketch, Sketch, Texts};
use crate::{at_most, no_such_page, refusal, say};

const MAX_RULEBOOKS: usize = 50;
/// Sets their addresses apart from the names of the built-in ones. Links and rosters hold it.
const PREFIX: &str = "own-";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScriptedBook {
    /// How pages name it, in place of a path.
    pub(crate) address: String,
    /// A folder of the GM's. Otherwise it is in the data folder.
    pub(crate) linked: Option<PathBuf>,
    /// The forms that its script was written from.
    pub(crate) sketches: Vec<Sketch>,
    pub(crate) sheet_sketches: Vec<SheetSketch>,
}

/// What each folder's files last loaded as, so that drawing a page compiles no script.
#[derive(Default)]
pub(super) struct Loaded(RefCell<HashMap<String, Loading>>);

type Loading = (Texts, Arc<Rulebook>);

/// The settings that a table adopted for a rulebook.
pub(crate) struct HouseRules {
    pub(crate) in_force: Vec<Given>,
    /// The rulebook has changed since, and no longer takes them. They apply again if it does.
    pub(crate) lapsed: Vec<Given>,
}

impl ScriptedBook {
    pub(crate) fn name(&self) -> String {
        scripted::slug(self.address.strip_prefix(PREFIX).unwrap_or_default())
    }

    pub(crate) fn page(&self) -> String {
        format!("library/rulebooks/{}", self.address)
    }
}

impl Roster {
    pub(crate) fn scripted_book(&self, address: &str) -> Result<&ScriptedBook> {
        self.scripted_books.iter().find(|book| book.address == address).ok_or_else(no_such_page)
    }

    pub(crate) fn folder_of(&self, book: &ScriptedBook, data: &Path) -> PathBuf {
        book.linked.clone().unwrap_or_else(|| self.rulebooks_folder(data).join(book.name()))
    }
}

pub(crate) fn folder_of(table: &Table, book: &ScriptedBook) -> PathBuf {
    table.roster.folder_of(book, &table.app.data)
}

pub(crate) fn files_of(table: &Table, address: &str) -> Result<Texts> {
    scripted::read(table.app.library, &self::folder_of(table, table.roster.scripted_book(address)?))
}

/// A built-in one by its name, or one of this table's by its address. No path is taken from a browser.
pub(crate) fn rulebook(table: &Table, address: &str) -> Result<Arc<Rulebook>> {
    if table.roster.scripted_book(address).is_err() {
        return table.app.library.rulebook(address).cloned();
    }
    let (source, mut loaded) =
        (source_of(table, address, files_of(table, address)?)?, table.loaded.0.borrow_mut());
    if loaded.get(address).is_none_or(|(known, _)| *known != source.files) {
        loaded.insert(address.to_owned(), (source.files.clone(), table.app.library.load(source)?));
    }
    Ok(loaded[address].1.clone())
}

/// With these for its own files, and those of the rulebooks that it amends.
pub(crate) fn source_of(table: &Table, address: &str, files: Texts) -> Result<Source> {
    let folder = self::folder_of(table, table.roster.scripted_book(address)?).display().to_string();
    Source { folder, files }.with_amended(table.app.library.files())
}

/// The rulebook of a game under way, if it is no longer the one that the game follows.
pub(crate) fn edited_since(table: &Table, playing: &Playing) -> Option<Source> {
    let address = playing.about.address.as_deref().filter(|_| !playing.is_over())?;
    let source = source_of(table, address, files_of(table, address).ok()?).ok()?;
    playing.game.prepared().is_behind(&source).then_some(source)
}

pub(crate) fn target(table: &Table, address: &str) -> Result<Target> {
    rulebook(table, address).map(Target::Rulebook)
}

pub(crate) fn house_rules(table: &Table, address: &str) -> HouseRules {
    let fit = |settings: &[Given]| {
        let call = |target| Call { target, settings: settings.to_vec(), ..Call::default() };
        self::target(table, address).and_then(|target| table.app.library.play_aid(&call(target))).is_ok()
    };
    let adopted = table.roster.settings_of(address);
    if adopted.is_empty() || fit(&adopted) || Postponed::is_any() || !fit(&[]) {
        return HouseRules { in_force: adopted, lapsed: Vec::new() };
    }
    let (in_force, lapsed): (Vec<_>, _) =
        adopted.iter().cloned().partition(|one| fit(std::slice::from_ref(one)));
    if fit(&in_force) {
        HouseRules { in_force, lapsed }
    } else {
        HouseRules { in_force: Vec::new(), lapsed: adopted }
    }
}

/// From `address/procedure`.
pub(crate) fn procedure(table: &Table, typed: &str) -> Result<Target> {
    let (address, name) = typed.split_once('/').unwrap_or((typed, ""));
    Target::within(table.app.library, rulebook(table, address)?, name).map_err(|_| no_such_page())
}

/// The address of every rulebook, in use or not.
pub(crate) fn addresses(table: &Table) -> impl Iterator<Item = &str> {
    let scripted = table.roster.scripted_books.iter().map(|book| book.address.as_str());
    scripted.chain(table.app.library.rulebooks().iter().map(|book| book.name))
}

/// Each of these returns the page to go to.
pub(super) fn create_rulebook(table: &mut Table, name: &str, lang: Lang) -> Result<String> {
    let (library, name) = (table.app.library, checked_name(name)?);
    let template = library.scripting().map_err(|_| no_such_page())?.template;
    let titled =
        |line: &str| if line.starts_with("title =") { title_line(&name) } else { format!("{line}\n") };
    let (own, for_editors): (Vec<_>, Vec<_>) =
        template(lang).into_iter().partition(|(path, _)| !path.contains('/'));
    let own = own.into_iter().map(|(file, text)| {
        (
            file.to_owned(),
            if file == Source::MANIFEST { text.lines().map(titled).collect() } else { text.to_owned() },
        )
    });
    let folder = self::folder_of(table, &unused_book(table, &name)?);
    let page = import_rulebook(table, &name, &own.collect())?;
    // The rulebook is whole without these.
    for (path, text) in for_editors.into_iter().map(|(path, text)| (folder.join(path), text)) {
        let _ = library
            .files()
            .create_folder(paravent_engine::folder_of(&path))
            .and_then(|()| library.files().save(&Batch::creating([(path, text)])));
    }
    Ok(page)
}

/// Even one with mistakes in it, which its page then shows.
pub(crate) fn import_rulebook(table: &mut Table, name: &str, files: &Texts) -> Result<String> {
    let book = unused_book(table, name)?;
    let files = scripted::changes(table.app.library, &self::folder_of(table, &book), files)?;
    shelve(table, book, files)
}

pub(crate) fn link_rulebook(table: &mut Table, typed: &str) -> Result<String> {
    // Windows copies a path with quotes around it.
    let typed = typed.trim().trim_matches('"');
    let files = table.app.library.files();
    let mut folder = table.app.host.full_path(typed);
    if files.is_file(&folder) {
        folder.pop();
    }
    let folder = Some(folder).filter(|folder| files.is_file(&folder.join(Source::SCRIPT)));
    let folder = folder.ok_or_else(|| Problem::bad_input(say("not-a-rulebook").with("folder", typed)))?;
    if let Some(known) =
        table.roster.scripted_books.iter().find(|book| self::folder_of(table, book) == folder)
    {
        return Ok(known.page());
    }
    let book = unused_book(table, &folder.file_name().unwrap_or_default().to_string_lossy())?;
    shelve(table, ScriptedBook { linked: Some(folder), ..book }, Batch::default())
}

/// `version` is that of the files that were edited.
pub(super) fn save_rulebook(table: &Table, address: &str, version: &str, files: &Texts) -> Result<()> {
    let folder = self::folder_of(table, table.roster.scripted_book(address)?);
    if table.app.library.files().exists(&folder.join(Source::SCRIPT))
        && scripted::version(&files_of(table, address)?) != version
    {
        return Err(refusal("changed-on-disk"));
    }
    table.app.library.files().save(&scripted::changes(table.app.library, &folder, files)?)
}

/// Its folder stays where it is.
pub(super) fn remove_rulebook(table: &mut Table, address: &str) -> Result<()> {
    table.loaded.0.get_mut().remove(address);
    let mut roster = table.roster.clone();
    roster.scripted_books.retain(|book| book.address != address);
    roster.rulebooks_left_out.remove(address);
    roster.settings.remove(address);
    roster.offered.retain(|key| key.split('/').next() != Some(address));
    table.save(roster, Vec::new())
}

/// That of a new rulebook, unless it is taken.
pub(super) fn folder_name(title: &str) -> String {
    scripted::slug(&title.chars().take(30).collect::<String>())
}

pub(super) fn unused_book(table: &Table, title: &str) -> Result<ScriptedBook> {
    at_most("too-many-rulebooks", table.roster.scripted_books.len() + 1, MAX_RULEBOOKS)?;
    let name = folder_name(title);
    let book = |number| {
        let name = scripted::slug(&if number == 1 { name.clone() } else { format!("{name} {number}") });
        ScriptedBook { address: format!("{PREFIX}{name}"), ..ScriptedBook::default() }
    };
    let is_unused = |book: &ScriptedBook| {
        table.roster.scripted_book(&book.address).is_err()
            && !table.app.library.files().exists(&self::folder_of(table, book))
    };
    (1..u16::MAX).map(book).find(is_unused).ok_or_else(|| refusal("failed"))
}

pub(super) fn shelve(table: &mut Table, book: ScriptedBook, files: Batch) -> Result<String> {
    let (page, mut roster) = (book.page(), table.roster.clone());
    match roster.scripted_books.iter_mut().find(|known| known.address == book.address) {
        Some(known) => *known = book,
        None => roster.scripted_books.push(book),
    }
    table.commit(files, Some(roster), Vec::new(), Vec::new()).map(|()| page)
}

/// TOML reads JSON's strings.
pub(super) fn title_line(title: &str) -> String {
    format!("title = {}\n", serde_json::Value::from(title))
}
