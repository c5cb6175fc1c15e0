//! The tables that are being served, each behind its links and its lock.

use std::collections::HashMap;
use std::sync::{Arc, RwLock, Weak};

use paravent_text::{Problem, Result};
use paravent_web::{App, Create, Table, say};
use tokio::sync::{Mutex, watch};

use crate::store::Database;
use crate::work::Queues;

const MAX_SCREENS_OF_A_LINK: usize = 100;

pub(crate) struct Rooms {
    pub(crate) app: &'static App,
    pub(crate) database: &'static Database,
    /// Each link's token, and its table.
    links: RwLock<HashMap<String, Arc<Room>>>,
    /// Shared by tables that are being made, and taken whole by a restore.
    newcomers: RwLock<()>,
}

/// A table, and the bell that its screens listen for.
pub(crate) struct Room {
    table: Arc<Mutex<Table>>,
    pub(crate) bell: watch::Sender<()>,
    pub(crate) queues: Queues,
    /// The token of each open page.
    screens: std::sync::Mutex<Vec<Weak<str>>>,
}

impl Room {
    /// Counts one more open page, for as long as the result is kept. No link can take another's places.
    pub(crate) fn admit_screen(&self, token: &str) -> Option<Arc<str>> {
        let mut screens = self.screens.lock().expect("no holder panics");
        screens.retain(|screen| screen.strong_count() > 0);
        let count = screens.iter().filter_map(Weak::upgrade).filter(|known| **known == *token).count();
        (count < MAX_SCREENS_OF_A_LINK)
            .then(|| Arc::from(token))
            .inspect(|place| screens.push(Arc::downgrade(place)))
    }

    /// Waits for its turn at the table, then works on a thread of its own, so that no other table waits.
    pub(crate) async fn enter<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Table) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut table = self.table.clone().lock_owned().await;
        aside(move || work(table.settled())).await
    }
}

/// Runs what may block.
pub(crate) async fn aside<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| Err(Problem::failure(say("failed"))))
}

impl Rooms {
    pub(crate) fn load(
        app: &'static App,
        database: &'static Database,
        revokes_gm_links: bool,
    ) -> Result<Rooms> {
        let rooms = Rooms { app, database, links: RwLock::default(), newcomers: RwLock::default() };
        rooms.load_tables(revokes_gm_links).map(|()| rooms)
    }

    fn load_tables(&self, revokes_gm_links: bool) -> Result<()> {
        for (id, roster) in self.database.tables()? {
            let mut table = Table::load(self.app, self.database.store_of(id, &roster), roster)?;
            if revokes_gm_links {
                table.revoke_gm_link()?;
            }
            self.welcome(table);
        }
        Ok(())
    }

    /// Puts a backup in the place of every table. Open screens then load their page again.
    pub(crate) fn restore(&self, backup: &str) -> Result<()> {
        let _alone = self.newcomers.write().expect("no holder panics");
        let mut rooms: Vec<_> = self.links.read().expect("no holder panics").values().cloned().collect();
        rooms.sort_by_key(Arc::as_ptr);
        rooms.dedup_by_key(|room| Arc::as_ptr(room));
        let mut tables: Vec<_> = rooms.iter().map(|room| room.table.blocking_lock()).collect();
        let restored = self.database.restore(backup);
        if restored.is_err() && self.database.health().damage.is_none() {
            return restored;
        }
        tables.iter_mut().for_each(|table| table.close());
        self.links.write().expect("no holder panics").clear();
        let loaded = self.load_tables(false);
        rooms.iter().for_each(|room| room.bell.send_replace(()));
        restored.and(loaded)
    }

    /// Makes a table and its links, and returns the GM's.
    pub(crate) fn add_table(&self, make: impl FnOnce(Create) -> Result<Table>) -> Result<String> {
        let _no_restore = self.newcomers.read().expect("no holder panics");
        let table = make(&|roster, files, writes| self.database.create(roster, files, writes))?;
        let link = format!("/t/{}", table.tokens()[0]);
        self.welcome(table);
        Ok(link)
    }

    /// Makes a table's links work.
    fn welcome(&self, table: Table) {
        let tokens = table.tokens();
        let room = Arc::new(Room {
            table: Arc::new(Mutex::new(table)),
            bell: watch::Sender::new(()),
            queues: Queues::of_a_table(),
            screens: Default::default(),
        });
        self.relink(&room, tokens);
    }

    pub(crate) fn room(&self, token: &str) -> Option<Arc<Room>> {
        self.links.read().expect("no holder panics").get(token).cloned()
    }

    pub(crate) fn relink(&self, room: &Arc<Room>, tokens: Vec<String>) {
        let mut links = self.links.write().expect("no holder panics");
        links.retain(|_, known| !Arc::ptr_eq(known, room));
        links.extend(tokens.into_iter().map(|token| (token, room.clone())));
    }

    /// For what changes every table, such as opening the network.
    pub(crate) fn ring_everywhere(&self) {
        self.links.read().expect("no holder panics").values().for_each(|room| room.bell.send_replace(()));
    }
}
