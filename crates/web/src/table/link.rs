//! The table that a link opens.

use std::collections::BTreeMap;

use paravent_engine::{Call, Source, Target};
use paravent_study::Link;
use paravent_text::Result;
use serde::{Deserialize, Serialize};

use super::names::checked_name;
use super::{Create, Roster, Start, Table, Values, create_table, rulebooks};
use crate::Locale;
use crate::scripted::Texts;

/// What such a table opens on.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Question {
    /// The address of a rulebook.
    pub(crate) rulebook: String,
    /// A rulebook may have none.
    procedure: Option<String>,
    inputs: Values,
}

impl Question {
    pub(crate) fn start(&self) -> Option<Start> {
        let procedure = format!("{}/{}", self.rulebook, self.procedure.as_ref()?);
        Some(Start { values: self.inputs.clone(), ..Start::of(&procedure) })
    }
}

/// Its first page is `/question`.
pub fn open_link(Locale { app, lang, .. }: &Locale, link: Link, create: Create) -> Result<Table> {
    let Link { rulebook, files, procedure, inputs, settings } = link;
    let mut table = create_table(app, "Paravent", None, create)?;
    let address = if files.is_empty() { rulebook } else { import(&mut table, &rulebook, files)? };
    let book = rulebooks::rulebook(&table, &address)?;
    let procedure = match procedure.as_str() {
        // A script's own come before those that it inherits.
        "" => {
            book.procedures.iter().min_by_key(|listing| !listing.is_scripted).map(|it| it.named.name.clone())
        }
        name => Target::within(app.library, book.clone(), name).map(|_| Some(procedure.clone()))?,
    };
    app.library.play_aid(&Call { settings: settings.clone(), ..Call::of(Target::Rulebook(book.clone())) })?;
    let roster = Roster {
        name: checked_name(&app.translator(*lang).sentence(&book.title)).unwrap_or(table.roster.name.clone()),
        settings: [(address.clone(), settings)].into(),
        question: Some(Question { rulebook: address, procedure, inputs: Values(inputs) }),
        ..table.roster.clone()
    };
    table.save(roster, Vec::new()).map(|()| table)
}

/// Shelves a rulebook beside those that it amends, and gives its address.
fn import(table: &mut Table, name: &str, files: Texts) -> Result<String> {
    let mut folders: BTreeMap<Option<String>, Texts> = BTreeMap::new();
    for (path, text) in files {
        let (folder, file) = path.strip_prefix("../").and_then(|rest| rest.split_once('/')).unzip();
        folders.entry(folder.map(str::to_owned)).or_default().insert(file.unwrap_or(&path).to_owned(), text);
    }
    // A table names its folders in its own way.
    let renamed: Vec<_> =
        folders.keys().flatten().map(|old| (format!("../{old}"), rulebooks::folder_name(old))).collect();
    let mut address = String::new();
    for (folder, mut files) in folders.into_iter().rev() {
        if let Some(manifest) = files.get_mut(Source::MANIFEST)
            && let Some((old, new)) = renamed.iter().rfind(|(old, _)| manifest.contains(old))
        {
            *manifest = manifest.replace(old, &format!("../{new}"));
        }
        rulebooks::import_rulebook(table, folder.as_deref().unwrap_or(name), &files)?;
        address.clone_from(&table.roster.scripted_books.last().expect("one was just added").address);
    }
    Ok(address)
}
