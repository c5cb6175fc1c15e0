//! The files of a rulebook's folder.

use std::path::Path;

use paravent_engine::{Source, read_text};
use paravent_text::{Lang, Message, Place, Problem};

use crate::limits::MAX_FILE_BYTES;
use crate::say;

pub const MANIFEST: &str = "rules.toml";
pub const SCRIPT: &str = "rules.luau";

pub(crate) fn translation_name(lang: Lang) -> String {
    format!("{}.toml", lang.code())
}

/// The names of the files that make a rulebook. Any other in its folder is ignored.
pub fn file_names() -> Vec<String> {
    [SCRIPT, MANIFEST].map(str::to_owned).into_iter().chain(Lang::ALL.map(translation_name)).collect()
}

/// Nothing, if `path` is not a rulebook's folder, its script or its manifest.
pub(crate) fn read(path: &Path) -> Option<Result<Source, Problem>> {
    let is_main_file = path.file_name().is_some_and(|name| name == SCRIPT || name == MANIFEST);
    let folder = match path.parent().filter(|_| is_main_file) {
        Some(parent) if parent.as_os_str().is_empty() => Path::new("."),
        parent => parent.unwrap_or(path),
    };
    (path.exists() && folder.join(SCRIPT).is_file()).then(|| read_folder(folder))
}

fn read_folder(folder: &Path) -> Result<Source, Problem> {
    let present = file_names().into_iter().filter(|name| folder.join(name).exists());
    let files = present.map(|name| Ok((name.clone(), read_text(&folder.join(name))?)));
    let files = files.collect::<Result<_, Problem>>()?;
    Ok(Source { folder: folder.components().as_path().display().to_string(), files })
}

/// One file of a rulebook. One that is missing reads as empty.
#[derive(Clone)]
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) text: String,
}

impl File {
    pub(crate) fn of(source: &Source, name: &str) -> Result<File, Problem> {
        let path = Path::new(&source.folder).join(name).display().to_string();
        let text = source.files.get(name).map_or("", String::as_str);
        if text.len() > MAX_FILE_BYTES {
            let message = say("file-too-large").with("file", path).with("limit", MAX_FILE_BYTES >> 20);
            return Err(Problem::bad_input(message));
        }
        Ok(File { path, text: text.to_owned() })
    }

    pub(crate) fn refuse_span(&self, span: std::ops::Range<usize>, message: Message) -> Problem {
        Problem::bad_input(message).at(Place::in_file(&self.path, &self.text, span))
    }

    pub(crate) fn refuse_line(&self, line: Option<usize>, message: Message) -> Problem {
        let text = line.and_then(|line| self.text.lines().nth(line.checked_sub(1)?));
        let excerpt = text.unwrap_or_default().trim().to_owned();
        let place = Place { file: Some(self.path.clone()), line, span: 0..excerpt.len(), excerpt };
        Problem::bad_input(message).at(place)
    }
}
