//! The SQLite database. A write returns once it is on disk.

mod reading;
mod writing;

use std::fs::{File, TryLockError};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use paravent_engine::io_problem;
use paravent_text::Problem;
use rusqlite::types::Type;
use rusqlite::{Connection, Row};
use rusqlite_migration::{M, Migrations};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{chance, say};
pub(crate) use reading::Reading;
pub(crate) use writing::Writing;

/// Add to this list, and never change what is in it.
const MIGRATIONS: &[M] = &[M::up(include_str!("1-tables.sql")), M::up(include_str!("2-random-tables.sql"))];

pub(crate) type TableId = i64;
/// Counted from 1 at each table.
pub(crate) type GameId = u32;

pub(crate) struct Store {
    connection: Mutex<Connection>,
    path: PathBuf,
    _lock: File,
}

pub(crate) enum Opened {
    Ours(Store),
    Taken(Host),
}

/// How the owner of the data folder gets in.
pub(crate) struct Host {
    pub(crate) key: String,
    /// 0 before the first start.
    pub(crate) port: u16,
}

impl Host {
    pub(crate) fn link(&self, address: Ipv4Addr) -> String {
        format!("http://{address}:{}/?key={}", self.port, self.key)
    }
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Opened, Problem> {
        let unwritable = |error| io_problem("file-unwritable", folder, &error).hint(say("other-folder"));
        let mut builder = std::fs::DirBuilder::new();
        // It holds the GM's links and secrets.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let own = folder.join("tables");
        builder.recursive(true).create(&own).map_err(unwritable)?;
        ["sheets", "rulebooks"]
            .iter()
            .try_for_each(|name| builder.create(folder.join(name)))
            .map_err(unwritable)?;
        let lock = File::create(own.join("lock")).map_err(unwritable)?;
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        let path = own.join("tables.sqlite");
        let connection = Connection::open(&path).map_err(|error| failure(&path, error))?;
        let store = Store { connection: Mutex::new(connection), path, _lock: lock };
        if is_taken {
            return Ok(Opened::Taken(store.host()?));
        }
        store.migrate()?;
        Ok(Opened::Ours(store))
    }

    fn migrate(&self) -> Result<(), Problem> {
        let mut connection = self.connection();
        let pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON";
        connection.execute_batch(pragmas).map_err(|error| failure(&self.path, error))?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(|error| match error {
            rusqlite_migration::Error::MigrationDefinition(_) => {
                Problem::failure(say("store-newer").with("file", self.path.display().to_string()))
            }
            other => failure(&self.path, other),
        })?;
        let first_key = "INSERT INTO host SELECT ?, 0 WHERE NOT EXISTS (SELECT * FROM host)";
        connection.execute(first_key, [chance::token()]).map(drop).map_err(|error| failure(&self.path, error))
    }

    pub(crate) fn host(&self) -> Result<Host, Problem> {
        let host = |row: &Row| Ok(Host { key: row.get(0)?, port: row.get(1)? });
        self.run(|connection| connection.query_one("SELECT key, port FROM host", [], host))
    }

    pub(crate) fn set_port(&self, port: u16) -> Result<(), Problem> {
        self.run(|connection| connection.execute("UPDATE host SET port = ?", [port]).map(drop))
    }

    /// The newest first.
    pub(crate) fn tables<T: DeserializeOwned>(&self) -> Result<Vec<(TableId, T)>, Problem> {
        self.run(|connection| {
            let mut query = connection.prepare("SELECT id, roster FROM tables ORDER BY id DESC")?;
            query.query_map([], |row| Ok((row.get(0)?, parsed(row, 1)?)))?.collect()
        })
    }

    /// Makes a table and all that `fill` writes to it, or nothing.
    pub(crate) fn create(
        &self,
        fill: impl FnOnce(&Writing) -> rusqlite::Result<()>,
    ) -> Result<TableId, Problem> {
        self.run(|connection| {
            let transaction = connection.transaction()?;
            transaction.execute("INSERT INTO tables (roster) VALUES ('')", [])?;
            let table = transaction.last_insert_rowid();
            fill(&Writing { connection: &transaction, table })?;
            transaction.commit().map(|()| table)
        })
    }

    /// All of it, or nothing.
    pub(crate) fn write<T>(
        &self,
        table: TableId,
        write: impl FnOnce(&Writing) -> rusqlite::Result<T>,
    ) -> Result<T, Problem> {
        self.run(|connection| {
            let transaction = connection.transaction()?;
            let written = write(&Writing { connection: &transaction, table })?;
            transaction.commit().map(|()| written)
        })
    }

    /// For a few rows.
    pub(crate) fn read<T>(
        &self,
        table: TableId,
        read: impl FnOnce(&Reading) -> rusqlite::Result<T>,
    ) -> Result<T, Problem> {
        self.run(|connection| read(&Reading { connection, table }))
    }

    /// For many, through a connection that nobody else waits for.
    pub(crate) fn read_at_length<T>(
        &self,
        table: TableId,
        read: impl FnOnce(&Reading) -> rusqlite::Result<T>,
    ) -> Result<T, Problem> {
        let read = Connection::open(&self.path)
            .and_then(|connection| read(&Reading { connection: &connection, table }));
        read.map_err(|error| failure(&self.path, error))
    }

    fn run<T>(&self, run: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T, Problem> {
        run(&mut self.connection()).map_err(|error| failure(&self.path, error))
    }

    /// A panic rolls its transaction back, so the connection is still good.
    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn failure(path: &Path, error: impl ToString) -> Problem {
    let place = paravent_text::Place { file: Some(path.display().to_string()), ..Default::default() };
    Problem::failure(say("store-failed").with("cause", error.to_string())).at(place)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

fn parsed<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}
