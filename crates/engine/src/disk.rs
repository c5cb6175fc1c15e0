//! Reads, creates and replaces users' files, and explains what goes wrong with them.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use paravent_text::{Message, Place, Problem};
use tempfile::NamedTempFile;

pub(crate) const MAX_FILE_BYTES: u64 = 32 << 20;

/// Reads a file of a bounded size.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    let size = read.map_err(|error| io_problem("file-unreadable", path, &error))?;
    check_size(&path.display().to_string(), size as u64).map(|()| bytes)
}

/// Refuses a file or an upload that is past the limit.
pub fn check_size(name: &str, bytes: u64) -> Result<(), Problem> {
    let message = || Message::new("file-too-large").with("file", name).with("limit", MAX_FILE_BYTES >> 20);
    if bytes > MAX_FILE_BYTES { Err(Problem::bad_input(message())) } else { Ok(()) }
}

/// Reads a text file of a bounded size, in UTF-8 or as its byte order mark says.
pub fn read_text(path: &Path) -> Result<String, Problem> {
    let (name, bytes) = (path.display().to_string(), read_bytes(path)?);
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        let problem =
            Problem::bad_input(Message::new("file-not-utf8")).hint(Message::new("file-not-utf8-hint"));
        return Err(problem.at(Place::in_file(&name, &text, at..at + 3)));
    }
    Ok(text.into_owned())
}

/// Spreadsheets save in the system's encoding, and say nothing of it.
pub fn decode_export(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector
        .guess(Some(b"fr"), Utf8Detection::Allow)
        .decode(bytes)
        .0
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Creates all the files or none, and replaces nothing.
pub fn create_files(
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<(), Problem> {
    let mut created = Vec::new();
    let written = files.into_iter().try_for_each(|(path, contents)| {
        let path = path.as_ref();
        let file = File::create_new(path).inspect(|_| created.push(path.to_owned()));
        file.and_then(|mut file| file.write_all(contents.as_ref()))
            .map_err(|error| io_problem("file-unwritable", path, &error))
    });
    written.inspect_err(|_| created.iter().for_each(|path| drop(std::fs::remove_file(path))))
}

/// Writes a file whole or not at all.
pub fn replace_file(path: &Path, text: &str) -> Result<(), Problem> {
    Staged::over_any(path, text)?.commit()
}

/// A new version, complete on disk beside the file that it is to replace.
pub(crate) struct Staged {
    copy: NamedTempFile,
    path: PathBuf,
    /// The old version, which keeps its lock until it is replaced.
    old: Option<File>,
}

impl Staged {
    pub(crate) fn new(path: PathBuf, text: &str, old: Option<File>) -> io::Result<Staged> {
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        // Unlike a temporary file, a new one takes the user's usual permissions.
        let mut copy = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = &old {
            copy.as_file().set_permissions(old.metadata()?.permissions())?;
        }
        copy.write_all(text.as_bytes())?;
        copy.as_file().sync_all()?;
        Ok(Staged { copy, path, old })
    }

    /// In the place of whatever `path` holds or links to.
    pub(crate) fn over_any(path: &Path, text: &str) -> Result<Staged, Problem> {
        let staged = match path.canonicalize() {
            Ok(real) => {
                OpenOptions::new().write(true).open(&real).and_then(|old| Staged::new(real, text, Some(old)))
            }
            Err(_) => Staged::new(path.to_owned(), text, None),
        };
        staged.map_err(|error| io_problem("file-unwritable", path, &error))
    }

    pub(crate) fn commit(self) -> Result<(), Problem> {
        let renamed = match self.old {
            // Unlike `persist`, this replaces an open file on Windows too.
            Some(_) => std::fs::rename(self.copy.path(), &self.path),
            None => self.copy.persist_noclobber(&self.path).map(drop).map_err(io::Error::from),
        };
        renamed.map_err(|error| io_problem("file-unwritable", &self.path, &error))
    }
}

/// The message `id`, with the file and the cause. The system's own words, in English, are the last resort.
pub fn io_problem(id: &'static str, path: &Path, error: &io::Error) -> Problem {
    let (cause, is_bad_input) = match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => (Message::new("io-not-found"), true),
        ErrorKind::IsADirectory => (Message::new("io-folder"), true),
        ErrorKind::AlreadyExists => (Message::new("io-exists"), true),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => (Message::new("io-denied"), false),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            (Message::new("io-full"), false)
        }
        _ => (Message::verbatim(error.to_string()), false),
    };
    let message = Message::new(id).with("file", path.display().to_string()).with("cause", cause);
    if is_bad_input { Problem::bad_input(message) } else { Problem::failure(message) }
}
