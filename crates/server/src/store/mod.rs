//! The SQLite database. A write returns once it is on disk.

mod backups;
mod database;
mod table;
mod upkeep;
mod writes;

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use crate::host::random;
use paravent_disk::Disk;
use paravent_engine::{Batch, Files, folder_of, io_problem};
use paravent_text::{Place, Problem, Result};
use paravent_web::{Roster, Store, Write, say};
use rusqlite::types::Type;
use rusqlite::{Connection, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

use backups::Backups;
use table::TableStore;
use upkeep::Health;

/// Within the data folder. Whoever locks it serves the folder.
const LOCK: &str = "tables/lock";

pub(crate) type TableId = i64;

pub(crate) struct Database {
    connection: Mutex<Connection>,
    pub(crate) folder: PathBuf,
    path: PathBuf,
    backups: Backups,
    /// Shared by the changes that write files, and taken whole by a backup.
    files: RwLock<()>,
    health: Mutex<Health>,
    _lock: File,
}

pub(crate) enum Opened {
    Ours(Box<Database>),
    Taken(Entrance),
}

/// How the owner of the data folder gets in.
#[derive(Clone)]
pub(crate) struct Entrance {
    pub(crate) key: String,
    /// 0 before the first start.
    pub(crate) port: u16,
}

impl Entrance {
    pub(crate) fn new() -> Entrance {
        Entrance { key: format!("{:016x}{:016x}", random(), random()), port: 0 }
    }

    pub(crate) fn link(&self, origin: &str) -> String {
        format!("{origin}/?key={}", self.key)
    }
}

impl Database {
    pub(crate) fn open(folder: &Path) -> Result<Opened> {
        let folder =
            &std::path::absolute(folder).map_err(|error| io_problem("file-unwritable", folder, &error))?;
        let own = ["tables", "sheets", "rulebooks"]
            .iter()
            .try_for_each(|name| backups::create_private(&folder.join(name)));
        let lock = own.and_then(|()| {
            File::create(folder.join(LOCK)).map_err(|error| io_problem("file-unwritable", folder, &error))
        });
        let lock = lock.map_err(|problem| problem.hint(say("other-folder")))?;
        let (path, backups) = (folder.join(database::PATH), Backups::of(folder));
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            // A program that found the database damaged goes by the last backup. Opening it could harm its log.
            let own =
                || database::open_existing(&path).and_then(|connection| database::entrance(&connection)).ok();
            let entrance = if database::examine(&path)?.is_sound() { own() } else { backups.entrance() };
            return entrance.map(Opened::Taken).ok_or_else(|| Problem::failure(say("store-starting")));
        }
        let connection = Mutex::new(Connection::open_in_memory().map_err(|error| failure(&path, error))?);
        let (files, health) = Default::default();
        let store =
            Database { connection, folder: folder.clone(), path, backups, files, health, _lock: lock };
        store.connect(&mut store.connection())?;
        Ok(Opened::Ours(Box::new(store)))
    }

    pub(crate) fn entrance(&self) -> Result<Entrance> {
        self.run(|connection| database::entrance(connection))
    }

    pub(crate) fn set_entrance(&self, entrance: &Entrance) -> Result<()> {
        let sql = "UPDATE host SET key = ?1, port = ?2 WHERE (key, port) != (?1, ?2)";
        self.run(|connection| connection.execute(sql, (&entrance.key, entrance.port)).map(drop))
    }

    /// The newest first.
    pub(crate) fn tables(&self) -> Result<Vec<(TableId, Roster)>> {
        self.run(|connection| {
            let mut query = connection.prepare("SELECT id, roster FROM tables ORDER BY id DESC")?;
            query.query_map([], |row| Ok((row.get(0)?, parsed(row, 1)?)))?.collect()
        })
    }

    pub(crate) fn store_of(&'static self, table: TableId, roster: &Roster) -> Box<dyn Store> {
        let folders = [roster.sheets_folder(&self.folder), roster.rulebooks_folder(&self.folder)];
        let mut store = TableStore { database: self, table, folders, is_settled: false };
        store.settle();
        Box::new(store)
    }

    /// Nothing names a new table's folders until the database has it, so its files can go first.
    pub(crate) fn create(
        &'static self,
        roster: &Roster,
        files: &Batch,
        writes: &[Write],
    ) -> Result<Box<dyn Store>> {
        let folders = files.paths().iter().try_for_each(|path| Disk.create_folder(folder_of(path)));
        let created = folders.and_then(|()| Disk.save(files)).and_then(|()| {
            self.transact(|connection| {
                connection.execute("INSERT INTO tables (roster) VALUES (?)", [json(roster)])?;
                let table = connection.last_insert_rowid();
                writes::apply(connection, table, writes).map(|_| table)
            })
        });
        let own = [roster.sheets_folder(&self.folder), roster.rulebooks_folder(&self.folder)];
        let table =
            created.inspect_err(|_| own.iter().for_each(|folder| drop(std::fs::remove_dir_all(folder))))?;
        Ok(self.store_of(table, roster))
    }

    pub(crate) fn health(&self) -> MutexGuard<'_, Health> {
        self.health.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn transact<T>(&self, write: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.health().damage.clone().map_or(Ok(()), Err)?;
        let written = self.run(|connection| {
            let transaction = connection.transaction()?;
            let written = write(&transaction)?;
            // A commit that failed as it was synced is whole in the log, where a restart would find it.
            transaction.commit().inspect_err(|_| drop(database::checkpoint(connection))).map(|()| written)
        });
        self.health().note_write();
        written
    }

    fn run<T>(&self, run: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        run(&mut self.connection()).map_err(|error| failure(&self.path, error))
    }

    /// A panic rolls its transaction back, so the connection is still good.
    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn failure(path: &Path, error: impl ToString) -> Problem {
    Problem::failure(say("store-failed").with("cause", error.to_string()))
        .at(Place::whole_file(path.display()))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

fn parsed<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}
