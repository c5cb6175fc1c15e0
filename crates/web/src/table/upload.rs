//! A file that a browser sent.

use std::path::{Path, PathBuf};

use paravent_engine::{Call, io_problem};
use paravent_text::{Arg, Place, Problem};
use tempfile::TempDir;

/// It is on disk for as long as it is being read.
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

    pub(super) fn call(&self) -> Call {
        Call { target: self.path.display().to_string(), at_table: true, is_confined: true, ..Call::default() }
    }
}
