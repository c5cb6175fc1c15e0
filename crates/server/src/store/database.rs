//! The database's file: checking it, creating it, and bringing it up to date.

use std::path::Path;
use std::time::Duration;

use paravent_disk::sync_folder;
use paravent_engine::io_problem;
use paravent_text::{Problem, Result};
use paravent_web::say;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, Row};
use rusqlite_migration::{M, Migrations};

use super::{Entrance, failure};

/// Within the data folder.
pub(super) const PATH: &str = "tables/tables.sqlite";
/// Add to this list, and never change what is in it.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("1-tables.sql")),
    M::up(include_str!("2-random-tables.sql")),
    M::up(include_str!("3-batches-and-notes.sql")),
];
/// On macOS, only `fullfsync` gets past the drive's cache.
const PRAGMAS: &str =
    "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON";
/// How long it waits for a long read to end, while every table waits for it.
const CHECKPOINT_WAIT: Duration = Duration::from_millis(100);

pub(super) enum Condition {
    Missing,
    Damaged,
    Outdated,
    Current,
}

impl Condition {
    pub(super) fn is_sound(&self) -> bool {
        matches!(self, Condition::Outdated | Condition::Current)
    }
}

/// Changes nothing in it.
pub(super) fn examine(path: &Path) -> Result<Condition> {
    match path.metadata() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Condition::Missing),
        // SQLite would take it for a new one, and delete its log.
        Ok(about) if about.len() == 0 => return Ok(Condition::Damaged),
        _ => {}
    }
    let checked = open_existing(path).and_then(|connection| {
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        let version: u32 = connection.query_one("PRAGMA user_version", [], |row| row.get(0))?;
        let verdict = || connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
        Ok((version as usize, version as usize > MIGRATIONS.len() || verdict()? == "ok"))
    });
    let is_damage = |code| matches!(code, ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt);
    match checked {
        Ok((0, _) | (_, false)) => Ok(Condition::Damaged),
        Ok((version, _)) if version < MIGRATIONS.len() => Ok(Condition::Outdated),
        Ok((version, _)) if version == MIGRATIONS.len() => Ok(Condition::Current),
        Ok(_) => Err(Problem::failure(say("store-newer").with("file", path))),
        Err(error) if error.sqlite_error_code().is_some_and(is_damage) => Ok(Condition::Damaged),
        Err(error) => Err(failure(path, error)),
    }
}

/// It gets its name once it is complete, so an empty one is never a new one.
pub(super) fn create(path: &Path) -> Result<()> {
    let draft = path.with_extension("new");
    let _ = std::fs::remove_file(&draft);
    copy(&in_memory(None)?, &draft)?;
    std::fs::rename(draft, path).map_err(|error| io_problem("file-unwritable", path, &error))?;
    path.parent().into_iter().for_each(sync_folder);
    Ok(())
}

/// An empty one, with a new key unless it is given one.
pub(super) fn in_memory(entrance: Option<Entrance>) -> Result<Connection> {
    let (path, entrance) = (Path::new(PATH), entrance.unwrap_or_else(Entrance::new));
    let mut connection = Connection::open_in_memory().map_err(|error| failure(path, error))?;
    migrate(&mut connection, path)?;
    connection
        .execute("INSERT INTO host VALUES (?, ?)", (entrance.key, entrance.port))
        .map_err(|error| failure(path, error))?;
    Ok(connection)
}

pub(super) fn open_to_write(path: &Path) -> Result<Connection> {
    let mut connection = open_existing(path).map_err(|error| failure(path, error))?;
    connection.execute_batch(PRAGMAS).map_err(|error| failure(path, error))?;
    migrate(&mut connection, path)?;
    connection.busy_timeout(CHECKPOINT_WAIT).map(|()| connection).map_err(|error| failure(path, error))
}

pub(super) fn open_existing(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)
}

/// Into one new file, which needs no log beside it.
pub(super) fn copy(connection: &Connection, path: &Path) -> Result<()> {
    connection.execute("VACUUM INTO ?", [path.to_string_lossy()]).map_err(|error| failure(path, error))?;
    let file = std::fs::File::options().write(true).open(path);
    file.and_then(|file| file.sync_all()).map_err(|error| io_problem("file-unwritable", path, &error))
}

/// Moves what the log holds into the database's own file. False if a reader keeps some of it there.
pub(super) fn checkpoint(connection: &Connection) -> rusqlite::Result<bool> {
    connection
        .query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))
        .map(|is_busy: bool| !is_busy)
}

pub(super) fn entrance(connection: &Connection) -> rusqlite::Result<Entrance> {
    let entrance = |row: &Row| Ok(Entrance { key: row.get(0)?, port: row.get(1)? });
    connection.query_one("SELECT key, port FROM host", [], entrance)
}

fn migrate(connection: &mut Connection, path: &Path) -> Result<()> {
    Migrations::from_slice(MIGRATIONS).to_latest(connection).map_err(|error| failure(path, error))
}
