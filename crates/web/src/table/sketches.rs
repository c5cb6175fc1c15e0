//! The rules and kinds of sheet that the Library's forms hold. They share one rulebook, whose script they write.

use std::sync::Arc;

use paravent_engine::{Dice, Rulebook, Source};
use paravent_text::{Lang, Problem, Result};

use super::names::checked_name;
use super::{ScriptedBook, Table, rulebooks};
use crate::scripted::{self, SheetSketch, Sketch, Texts};
use crate::{no_such_page, say};

impl ScriptedBook {
    fn has_sketches(&self) -> bool {
        !self.sketches.is_empty() || !self.sheet_sketches.is_empty()
    }

    fn sketched_script(&self) -> Result<String> {
        let sheets = self.sheet_sketches.iter().map(|sheet| sheet.script(&self.sketches));
        Ok(self.sketches.iter().map(Sketch::script).chain(sheets).collect::<Result<Vec<_>>>()?.join("\n"))
    }

    /// Whoever fills in a form has no script to look at, so a problem names no line.
    pub(crate) fn load_sketches(&self, table: &Table) -> Result<Arc<Rulebook>> {
        let files = [(Source::SCRIPT.to_owned(), self.sketched_script()?)].into();
        table.app.library.load(Source { folder: self.name(), files }).map_err(|problem| problem.at(None))
    }
}

/// Those whose script is still what their forms wrote.
pub(crate) fn books(table: &Table) -> impl Iterator<Item = &ScriptedBook> {
    table.roster.scripted_books.iter().filter(|book| {
        let script = || rulebooks::files_of(table, &book.address).ok()?.remove(Source::SCRIPT);
        book.has_sketches() && book.sketched_script().ok() == script()
    })
}

/// The one that the forms add to. It has no address before its first sketch.
pub(crate) fn book(table: &Table) -> ScriptedBook {
    books(table).next().cloned().unwrap_or_default()
}

/// Puts `sketch` in the place of the rule `old`, or after the others. Returns the page to go to.
pub(super) fn save_rule(table: &mut Table, old: &str, sketch: Sketch, lang: Lang) -> Result<String> {
    let (name, mut book) = (scripted::slug(&checked_name(&sketch.title)?), book(table));
    // A script would only find out when it rolls them.
    Dice::parse(&sketch.usual_roll()?.to_string())?;
    if name != old && book.sketches.iter().any(|other| other.name() == name) {
        return Err(Problem::bad_input(say("sketch-name-taken").with("name", &sketch.title)));
    }
    book.sheet_sketches.iter_mut().for_each(|sheet| sheet.follow(old, &name));
    put(&mut book.sketches, sketch, |other| other.name() == old);
    Ok(format!("start/{}/{name}", save(table, book, lang)?))
}

pub(super) fn save_sheet(table: &mut Table, old: &str, sketch: SheetSketch, lang: Lang) -> Result<()> {
    let (title, mut book) = (checked_name(&sketch.title)?, book(table));
    if book.sheet_sketches.iter().any(|other| other.name != old && other.title == title) {
        return Err(Problem::bad_input(say("sheet-sketch-name-taken").with("name", title)));
    }
    let sketch = sketch.named(&book.sheet_sketches, old);
    put(&mut book.sheet_sketches, sketch, |other| other.name == old);
    save(table, book, lang).map(drop)
}

pub(super) fn remove_rule(table: &mut Table, name: &str) -> Result<()> {
    remove(table, |book| book.sketches.retain(|sketch| sketch.name() != name))
}

pub(super) fn remove_sheet(table: &mut Table, name: &str) -> Result<()> {
    remove(table, |book| book.sheet_sketches.retain(|sketch| sketch.name != name))
}

fn put<T>(all: &mut Vec<T>, new: T, is_old: impl Fn(&T) -> bool) {
    match all.iter_mut().find(|each| is_old(each)) {
        Some(old) => *old = new,
        None => all.push(new),
    }
}

fn remove(table: &mut Table, take_out: impl FnOnce(&mut ScriptedBook)) -> Result<()> {
    let mut book = books(table).next().ok_or_else(no_such_page)?.clone();
    take_out(&mut book);
    if book.has_sketches() {
        write(table, book, Texts::new())
    } else {
        rulebooks::remove_rulebook(table, &book.address)
    }
}

/// Returns the rulebook's address.
fn save(table: &mut Table, mut book: ScriptedBook, lang: Lang) -> Result<String> {
    let mut files = Texts::new();
    if book.address.is_empty() {
        let title = table.app.translator(lang).say(&say("my-house-rules"));
        files.insert(Source::MANIFEST.to_owned(), format!("format = 1\n{}", rulebooks::title_line(&title)));
        book.address = rulebooks::unused_book(table, &title)?.address;
    }
    let address = book.address.clone();
    write(table, book, files).map(|()| address)
}

fn write(table: &mut Table, book: ScriptedBook, mut files: Texts) -> Result<()> {
    book.load_sketches(table)?;
    files.insert(Source::SCRIPT.to_owned(), book.sketched_script()?);
    let files = scripted::changes(table.app.library, &rulebooks::folder_of(table, &book), &files)?;
    rulebooks::shelve(table, book, files).map(drop)
}
