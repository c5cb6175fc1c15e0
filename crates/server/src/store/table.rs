//! One table's part of the database. What is asked during play uses an index.

use std::path::PathBuf;
use std::sync::PoisonError;

use paravent_disk::{Disk, Staged, settle_folder};
use paravent_engine::{Batch, Files};
use paravent_text::Result;
use paravent_web::{Circle, GameId, Line, Listed, Store, Which, Write};
use rusqlite::{Connection, Params, Row, params};

use super::{Database, TableId, database, failure, json, parsed, writes};

type Read<T> = fn(&Row) -> rusqlite::Result<T>;

pub(super) struct TableStore {
    pub(super) database: &'static Database,
    pub(super) table: TableId,
    /// That of its sheets, then that of its rulebooks.
    pub(super) folders: [PathBuf; 2],
    /// False while a crash or a failure may have left a committed file out of place.
    pub(super) is_settled: bool,
}

impl Store for TableStore {
    /// The transaction records the id of the batch, and so decides for the files too.
    fn commit(&mut self, files: &Batch, writes: &[Write]) -> Result<Vec<i64>> {
        if matches!(writes, [Write::DeleteTable]) {
            self.database.back_up();
        }
        if files.is_empty() {
            return self.database.transact(|connection| writes::apply(connection, self.table, writes));
        }
        // The database remembers one batch only.
        self.settle_files()?;
        self.is_settled = false;
        let staged = Staged::new(files)?;
        let _no_backup = self.database.files.read().unwrap_or_else(PoisonError::into_inner);
        let ids = self.database.transact(|connection| {
            connection
                .execute("UPDATE tables SET batch = ?2 WHERE id = ?1", params![self.table, staged.id()])?;
            writes::apply(connection, self.table, writes)
        })?;
        self.is_settled = staged.finish().is_ok();
        Ok(ids)
    }

    /// Should it fail, the sheets that it concerns say so as they are opened.
    fn settle(&mut self) {
        let _ = self.settle_files();
    }

    fn games(&self, which: Which) -> Result<Vec<Listed>> {
        let sql = |filter: &str| {
            format!("SELECT game, about, is_over FROM games WHERE table_id = ? {filter} ORDER BY game DESC")
        };
        let listed = |row: &Row| Ok(Listed { id: row.get(0)?, about: parsed(row, 1)?, is_over: row.get(2)? });
        match which {
            Which::All => self.many_rows(&sql(""), [self.table], listed),
            Which::Unfinished => self.rows(&sql("AND NOT is_over"), [self.table], listed),
            Which::One(game) => self.rows(&sql("AND game = ?"), params![self.table, game], listed),
        }
    }

    fn last_game(&self) -> Result<GameId> {
        let sql = "SELECT coalesce(max(game), 0) FROM games WHERE table_id = ?";
        Ok(self.rows(sql, [self.table], |row| row.get(0))?[0])
    }

    fn entries(&self, game: GameId) -> Result<Vec<String>> {
        let sql = "SELECT line FROM entries WHERE table_id = ? AND game = ? ORDER BY number";
        self.many_rows(sql, params![self.table, game], |row| row.get(0))
    }

    fn excerpt(&self, game: GameId, before: i64) -> Result<Vec<String>> {
        let sql = "
            WITH last_two AS (
                SELECT number FROM entries INDEXED BY standing
                WHERE table_id = ?1 AND game = ?2 AND stands AND number < ?3
                ORDER BY number DESC LIMIT 2
            )
            SELECT line FROM entries WHERE table_id = ?1 AND game = ?2 AND number IN (
                SELECT 1
                UNION SELECT number FROM last_two
                UNION SELECT max(number) FROM entries WHERE table_id = ?1 AND game = ?2 AND number < ?3
                UNION SELECT max(number) FROM entries INDEXED BY setups
                    WHERE table_id = ?1 AND game = ?2 AND stands AND has_setup
                    AND number <= (SELECT min(number) FROM last_two)
            )
            ORDER BY number";
        self.rows(sql, params![self.table, game, before], |row| row.get(0))
    }

    fn stands(&self, game: GameId, step: i64) -> Result<bool> {
        let sql = "SELECT stands FROM entries WHERE table_id = ? AND game = ? AND number = ?";
        Ok(self.rows(sql, params![self.table, game, step], |row| row.get(0))?.pop() == Some(true))
    }

    fn steps(&self, game: GameId, skipped: u32, count: u32) -> Result<(Vec<String>, bool)> {
        let sql = "
            SELECT number FROM entries INDEXED BY steps
            WHERE table_id = ? AND game = ? AND stands AND noted IS NULL
            ORDER BY number DESC LIMIT ? OFFSET ?";
        let steps = |count: u32, skipped: u32| {
            self.rows(sql, params![self.table, game, count, skipped], |row| row.get::<_, i64>(0))
        };
        let Some(first) = steps(count, skipped)?.pop() else { return Ok((Vec::new(), false)) };
        let next = if skipped == 0 { None } else { steps(1, skipped - 1)?.pop() };
        let sql = "
            SELECT line FROM entries WHERE table_id = ?1 AND game = ?2 AND number IN (
                SELECT number FROM entries INDEXED BY steps
                    WHERE table_id = ?1 AND game = ?2 AND stands AND noted IS NULL AND number >= ?3 AND number < ?4
                UNION SELECT number FROM entries INDEXED BY notes
                    WHERE table_id = ?1 AND game = ?2 AND stands AND noted IS NOT NULL AND noted >= ?3 AND noted < ?4
            )
            ORDER BY number";
        let lines =
            self.rows(sql, params![self.table, game, first, next.unwrap_or(i64::MAX)], |row| row.get(0))?;
        // The opening always stands.
        Ok((lines, first > 1))
    }

    fn last_lines(&self, circle: &Circle, of: Option<(GameId, i64)>, count: u32) -> Result<Vec<(i64, Line)>> {
        let line = |row: &Row| Ok((row.get(0)?, parsed(row, 1)?));
        let Some((game, before)) = of else {
            let sql = "SELECT id, line FROM log WHERE table_id = ? AND circle = ? ORDER BY id DESC LIMIT ?";
            return self.rows(sql, params![self.table, circle.key(), count], line);
        };
        let sql = "
            SELECT id, line FROM log INDEXED BY log_by_entry WHERE table_id = ? AND game = ? AND circle = ? AND id < ?
            ORDER BY entry DESC, id DESC LIMIT ?";
        self.rows(sql, params![self.table, game, circle.key(), before, count], line)
    }

    fn story(&self, circles: &[Circle], skipped: u32, count: u32) -> Result<Vec<Line>> {
        let sql = "
            SELECT line FROM log WHERE id IN (
                SELECT id FROM log WHERE table_id = ? AND circle IN (SELECT value FROM json_each(?))
                ORDER BY id DESC LIMIT ? OFFSET ?
            )
            ORDER BY id DESC";
        let keys: Vec<&str> = circles.iter().map(Circle::key).collect();
        self.many_rows(sql, params![self.table, json(&keys), count, skipped], |row| parsed(row, 0))
    }

    fn random_table(&self, id: &str) -> Result<Option<String>> {
        let sql = "SELECT source FROM random_tables WHERE table_id = ? AND id = ?";
        Ok(self.rows(sql, params![self.table, id], |row| row.get(0))?.pop())
    }
}

impl TableStore {
    /// Puts in place the files of the last change that was committed, and discards those of any other.
    fn settle_files(&mut self) -> Result<()> {
        if !self.is_settled {
            let batch = self
                .rows("SELECT batch FROM tables WHERE id = ?", [self.table], |row| row.get::<_, String>(0))?
                .concat();
            let rulebooks = Disk.list(&self.folders[1]).into_iter().map(|(folder, _)| folder);
            rulebooks
                .chain([self.folders[0].clone()])
                .try_for_each(|folder| settle_folder(&folder, &batch))?;
            self.is_settled = true;
        }
        Ok(())
    }

    fn rows<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Vec<T>> {
        self.database.run(|connection| query(connection, sql, params, read))
    }

    /// Through a connection that nobody else waits for.
    fn many_rows<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Vec<T>> {
        let path = &self.database.path;
        database::open_existing(path)
            .and_then(|own| query(&own, sql, params, read))
            .map_err(|error| failure(path, error))
    }
}

fn query<T>(db: &Connection, sql: &str, params: impl Params, read: Read<T>) -> rusqlite::Result<Vec<T>> {
    db.prepare_cached(sql)?.query_map(params, read)?.collect()
}
