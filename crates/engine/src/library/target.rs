//! What a user's words point at. They are parsed once, where they come in.

use std::fmt;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use paravent_dice::{Dialect, Expr};
use paravent_text::{Message, Problem, Result};

use super::{FileKind, Library};
use crate::{FileType, Files, Listing, Named, Rulebook, io_problem};

#[derive(Clone)]
pub enum Target {
    /// Not checked yet, since a comparison may fill in some of it.
    Dice { text: String, dialect: Dialect },
    /// As a whole. A scripted one that has a single procedure also stands for that.
    Rulebook(Arc<Rulebook>),
    /// By its place in the rulebook.
    Procedure(Arc<Rulebook>, usize),
    /// A file of a [`FileKind`], with the part of it that is meant: `FILE#PART`.
    File { kind: FileKind, path: PathBuf, part: Option<String>, dialect: Dialect },
    /// A saved game, at its end or before a step: `JOURNAL#STEP`.
    Journal { path: PathBuf, step: Option<usize> },
    /// Any other file: a scenario, unless it turns out to be a sheet or an overlay.
    Scenario(PathBuf),
}

impl Default for Target {
    fn default() -> Target {
        Target::dice("")
    }
}

impl Target {
    pub fn dice(text: &str) -> Target {
        Target::Dice { text: text.to_owned(), dialect: Dialect::default() }
    }

    /// What is nothing else is taken for dice.
    pub fn parse(library: &Library, typed: &str, dialect: Dialect) -> Result<Target> {
        let (files, path) = (library.files(), Path::new(typed));
        let cuts = typed.rmatch_indices(['#', '^']).map(|(at, _)| (&typed[..at], &typed[at + 1..]));
        for (file, part) in
            [(typed, "")].into_iter().chain(cuts).filter(|(file, _)| files.is_file(file.as_ref()))
        {
            let (path, step) = (PathBuf::from(file), part.parse().ok());
            if let Some(&kind) = library.kinds.iter().find(|kind| (kind.reads)(file)) {
                let part = (!part.is_empty()).then(|| part.to_owned());
                return Ok(Target::File { kind, path, part, dialect });
            } else if (file == typed || step.is_some()) && is_journal(files, &path) {
                return Ok(Target::Journal { path, step });
            }
        }
        let names_rulebook = typed.split_once('/').is_some_and(|(name, _)| library.rulebook(name).is_ok());
        match scripted(library, typed).or_else(|| names_rulebook.then(|| built_in(library, typed))) {
            Some(found) if found.is_ok() || !names_rulebook || !files.is_file(path) => found,
            _ if files.is_file(path) => Ok(Target::Scenario(path.to_owned())),
            // Looking among the titles parses every catalog, which takes longer than the rest of a roll.
            _ if Expr::probe(typed, dialect).is_none()
                && let Ok(rulebook) = library.rulebook(typed) =>
            {
                Ok(Target::Rulebook(rulebook.clone()))
            }
            _ => Ok(Target::Dice { text: typed.to_owned(), dialect }),
        }
    }

    /// From `rulebook/procedure`. A script's folder is looked for beside the file `from`.
    pub fn parse_procedure(library: &Library, typed: &str, from: &Path) -> Result<Target> {
        let beside = from.with_file_name(typed).display().to_string();
        scripted(library, &beside).unwrap_or_else(|| built_in(library, typed))
    }

    /// One of a rulebook's procedures, by its name in any language.
    pub fn within(library: &Library, rulebook: Arc<Rulebook>, name: &str) -> Result<Target> {
        match library.words().find(name, &rulebook.procedure_names()) {
            Some(place) => Ok(Target::Procedure(rulebook, place)),
            None => Err(no_such_procedure(library, &rulebook, Some(name))),
        }
    }

    /// A target for each procedure of a rulebook.
    pub fn all_of(rulebook: &Arc<Rulebook>) -> impl Iterator<Item = (Target, &Listing)> {
        let target = |(place, listing)| (Target::Procedure(rulebook.clone(), place), listing);
        rulebook.procedures.iter().enumerate().map(target)
    }

    pub fn rulebook(&self, library: &Library) -> Result<&Arc<Rulebook>> {
        match self {
            Target::Rulebook(rulebook) | Target::Procedure(rulebook, _) => Ok(rulebook),
            _ => Err(library
                .rulebook(&self.to_string())
                .err()
                .unwrap_or_else(|| unknown(library, &self.to_string()))),
        }
    }

    pub fn procedure(&self, library: &Library) -> Result<(&Arc<Rulebook>, &Listing)> {
        match self {
            Target::Procedure(rulebook, place) => Ok((rulebook, &rulebook.procedures[*place])),
            Target::Rulebook(rulebook) => {
                match rulebook.procedures.iter().filter(|listing| listing.is_scripted).collect::<Vec<_>>()[..]
                {
                    [only] => Ok((rulebook, only)),
                    _ => Err(no_such_procedure(library, rulebook, None)),
                }
            }
            _ => Err(unknown(library, &self.to_string())),
        }
    }

    /// What fails to parse as dice may have been meant as a file or a procedure.
    pub(crate) fn not_dice(library: &Library, typed: &str, as_dice: Problem) -> Problem {
        let path = Path::new(typed);
        let is_word = |text: &str| {
            text.len() > 2 && !text.contains(|c: char| c.is_ascii_digit() || "(){}%".contains(c))
        };
        if path.extension().and_then(|extension| extension.to_str()).is_some_and(is_word)
            || library.files().exists(path)
        {
            let missing = || io_problem("file-unreadable", path, &ErrorKind::NotFound.into());
            library.files().read(path).err().unwrap_or_else(missing)
        } else if is_word(typed) {
            unknown(library, typed)
        } else {
            as_dice
        }
    }
}

/// As it could be typed.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Target::Dice { text, .. } => f.write_str(text),
            Target::Rulebook(rulebook) => f.write_str(rulebook.address()),
            Target::Procedure(rulebook, place) => {
                write!(f, "{}/{}", rulebook.address(), rulebook.procedures[*place].named.name)
            }
            Target::File { path, part: Some(part), .. } => write!(f, "{}#{part}", path.display()),
            Target::Journal { path, step: Some(step) } => write!(f, "{}#{step}", path.display()),
            Target::File { path, .. } | Target::Journal { path, .. } | Target::Scenario(path) => {
                path.display().fmt(f)
            }
        }
    }
}

/// What `folder`, `folder/procedure` or `folder#procedure` names, if the folder is a rulebook.
fn scripted(library: &Library, typed: &str) -> Option<Result<Target>> {
    library.open_script(typed.as_ref()).map(|rulebook| rulebook.map(Target::Rulebook)).or_else(|| {
        let (folder, name) = typed.rsplit_once(['#', '/', std::path::MAIN_SEPARATOR])?;
        // A scenario may be kept in the rulebook's folder.
        let is_procedure = !library.files().is_file(typed.as_ref()) && !library.is_built_in(folder);
        let rulebook = is_procedure.then(|| library.open_script(folder.as_ref()))??;
        Some(rulebook.and_then(|rulebook| Target::within(library, rulebook, name)))
    })
}

fn built_in(library: &Library, typed: &str) -> Result<Target> {
    let (rulebook, name) = typed.split_once('/').unwrap_or_default();
    let found =
        library.rulebook(rulebook).and_then(|rulebook| Target::within(library, rulebook.clone(), name));
    found.map_err(|_| unknown(library, typed))
}

fn no_such_procedure(library: &Library, rulebook: &Rulebook, name: Option<&str>) -> Problem {
    if rulebook.script.is_none() {
        return unknown(library, &[rulebook.name].into_iter().chain(name).collect::<Vec<_>>().join("/"));
    }
    let id = if name.is_some() { "unknown-own-procedure" } else { "several-procedures" };
    let typed = name.unwrap_or_default();
    let message = Message::new(id).with("folder", rulebook.address()).with("name", typed);
    let names: Vec<Named> = rulebook.procedures.iter().map(|each| Named::plain(&each.named.name)).collect();
    library.words().refuse(message, typed, &names)
}

fn unknown(library: &Library, typed: &str) -> Problem {
    let meant = library.rulebook(typed.split('/').next().unwrap_or(typed)).ok();
    let rulebooks = library.rulebooks.iter().filter(|book| meant.is_none_or(|meant| meant.name == book.name));
    let options: Vec<Named> =
        rulebooks.flat_map(Target::all_of).map(|(target, _)| Named::plain(&target.to_string())).collect();
    library.words().refuse(Message::new("unknown-target").with("name", typed), typed, &options)
}

/// Whether a file is named or starts as a journal does, even a damaged one.
pub fn is_journal(files: &dyn Files, path: &Path) -> bool {
    // Windows lets nobody read one that is being played.
    if path.extension().is_some_and(|end| end == "jsonl") {
        return files.type_of(path) == Some(FileType::File);
    }
    let mut start = Vec::new();
    let is_read = files.open(path).is_ok_and(|file| file.take(4).read_to_end(&mut start).is_ok());
    is_read && String::from_utf8_lossy(&start).trim_start_matches('\u{feff}').starts_with('{')
}
