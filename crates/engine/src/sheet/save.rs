//! Puts sheets on disk whole or not at all, and never over another program's changes.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use paravent_text::{Message, Problem};
use same_file::Handle;
use tempfile::NamedTempFile;

use super::acting::Companion;
use super::{Proposal, SheetFile};
use crate::disk::MAX_FILE_BYTES;
use crate::{io_problem, read_text};

/// A new version, complete on disk beside the file that it is to replace.
struct Staged {
    copy: NamedTempFile,
    path: PathBuf,
    /// The old version, locked until it is replaced.
    old: Option<File>,
}

impl Proposal<'_> {
    /// Every sheet is written out before any is replaced, so a full disk leaves them all as they were.
    pub fn save(&mut self) -> Result<(), Problem> {
        let texts: Vec<String> = self.files.iter().map(SheetFile::text).collect();
        let staged = self.files.iter().zip(&texts).map(|(file, text)| file.stage(text));
        // A companion goes first: should it fail, no sheet has changed.
        let staged = self.companions.iter().map(Companion::stage).chain(staged);
        for Staged { copy, path, old } in staged.collect::<Result<Vec<_>, _>>()? {
            let renamed = match old {
                // Unlike `persist`, this replaces an open file on Windows too.
                Some(_) => std::fs::rename(copy.path(), &path),
                None => copy.persist_noclobber(&path).map(drop).map_err(io::Error::from),
            };
            renamed.map_err(|error| io_problem("file-unwritable", &path, &error))?;
        }
        self.files.iter_mut().zip(texts).for_each(|(file, text)| file.on_disk = Some(text));
        Ok(())
    }
}

impl Companion {
    fn stage(&self) -> Result<Staged, Problem> {
        let unwritable = |error: io::Error| io_problem("file-unwritable", &self.path, &error);
        let existing = self.path.canonicalize().ok();
        let open = |path| OpenOptions::new().write(true).open(path);
        let old = existing.as_ref().map(open).transpose().map_err(unwritable)?;
        let path = existing.unwrap_or_else(|| self.path.clone());
        Ok(Staged { copy: write_beside(&path, &self.text, old.as_ref()).map_err(unwritable)?, path, old })
    }
}

impl SheetFile<'_> {
    pub(super) fn text(&self) -> String {
        let text = format!("{}{}", self.head, self.ledger.text);
        if self.on_disk.as_ref().is_some_and(|old| old.contains("\r\n")) {
            text.replace('\n', "\r\n")
        } else {
            text
        }
    }

    fn stage(&self, text: &str) -> Result<Staged, Problem> {
        let unwritable = |error: io::Error| io_problem("file-unwritable", &self.path, &error);
        let about = |id| Message::new(id).with("file", self.path.display().to_string());
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(Problem::bad_input(about("file-too-large").with("limit", MAX_FILE_BYTES >> 20)));
        }
        let (mut path, mut old) = (self.path.clone(), None);
        if let Some(as_read) = &self.on_disk {
            // A link must go on pointing at the sheet.
            path = path.canonicalize().map_err(unwritable)?;
            let file = old.insert(OpenOptions::new().read(true).write(true).open(&path).map_err(unwritable)?);
            // It is read before it is locked, since on Windows a lock keeps even its owner's other handles out.
            if read_text(&path)? != *as_read
                || matches!(file.try_lock(), Err(TryLockError::WouldBlock))
                || !is_still_at(file, &path).map_err(unwritable)?
            {
                return Err(Problem::failure(about("sheet-changed-meanwhile")));
            }
        }
        let copy = write_beside(&path, text, old.as_ref()).map_err(unwritable)?;
        Ok(Staged { copy, path, old })
    }
}

fn is_still_at(file: &File, path: &Path) -> io::Result<bool> {
    Ok(Handle::from_file(file.try_clone()?)? == Handle::from_path(path)?)
}

fn write_beside(path: &Path, text: &str, old: Option<&File>) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // Unlike a temporary file, a new sheet takes the user's usual permissions.
    let mut copy = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        copy.as_file().set_permissions(old.metadata()?.permissions())?;
    }
    copy.write_all(text.as_bytes())?;
    copy.as_file().sync_all()?;
    Ok(copy)
}
