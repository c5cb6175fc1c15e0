//! One table: who is there, the game on it, and its story. Memory changes only after the store has.

mod about;
mod access;
pub(crate) mod archive;
pub(crate) mod basket;
pub(crate) mod command;
pub(crate) mod dice;
pub(crate) mod drawing;
pub(crate) mod game;
pub(crate) mod games;
pub(crate) mod imports;
mod link;
mod log;
mod memory_store;
mod names;
mod next_scene;
pub(crate) mod offers;
pub(crate) mod people;
pub(crate) mod random_tables;
mod roster;
pub(crate) mod rulebooks;
pub(crate) mod samples;
pub(crate) mod seats;
mod settings;
mod setups;
pub(crate) mod sheet_acts;
pub(crate) mod sheet_seats;
pub(crate) mod sheet_tests;
pub(crate) mod sheets;
pub(crate) mod sketches;
pub(crate) mod starting;
mod store;
pub(crate) mod study;
pub(crate) mod undo;
mod values;
pub(crate) mod what_if;

use std::path::PathBuf;

use paravent_engine::Batch;
use paravent_text::Result;

use crate::app::App;

pub use about::{About, Listed};
pub(crate) use about::{ROLLER, Side};
pub use access::Circle;
pub(crate) use access::Role;
pub(crate) use archive::import_table;
pub(crate) use basket::Proposals;
pub(crate) use command::{Command, GmCommand, PlayerCommand, discreet};
pub(crate) use drawing::Drawing;
pub(crate) use game::{Foresight, Playing};
pub(crate) use imports::Upload;
pub use link::open_link;
pub use log::Line;
pub(crate) use log::{Log, Mark};
pub use memory_store::{Edit, MemoryStore};
pub(crate) use names::unused_name;
pub(crate) use next_scene::{NextScene, Started};
pub(crate) use offers::{Offered, table_offer};
pub(crate) use random_tables::{Candidate, RandomTable, Sending};
pub use roster::Roster;
pub(crate) use roster::{Ask, OddsFor, Player, TableSheet};
pub(crate) use rulebooks::ScriptedBook;
pub(crate) use seats::MACHINE;
pub(crate) use sheet_acts::{ActKind, Preview, SETTINGS, SheetAct, UNDO, takes_file};
pub(crate) use sheet_tests::SheetTest;
pub(crate) use starting::{Start, is_secret, is_sheet_key, scene_of};
pub use store::{GameId, Store, Which, Write};
pub(crate) use study::Study;
pub(crate) use values::Values;
pub(crate) use what_if::WhatIf;

pub struct Table {
    pub(crate) app: &'static App,
    pub(crate) store: Box<dyn Store>,
    pub(crate) roster: Roster,
    /// The game on the table, or why it does not open.
    pub(crate) playing: Option<Result<Playing>>,
    /// Those that wait for someone, beside that game.
    pub(crate) tests: Vec<Playing>,
    pub(crate) unfinished: Vec<Listed>,
    pub(crate) log: Log,
    loaded: rulebooks::Loaded,
}

/// With a `procedure`, starts that.
pub(crate) fn create_table(
    app: &'static App,
    name: &str,
    procedure: Option<String>,
    create: Create,
) -> Result<Table> {
    let roster = Roster::new(app, names::checked_name(name)?);
    let mut table = Table::load(app, create(&roster, &Batch::default(), &[])?, roster)?;
    if let Some(procedure) = procedure
        && let Err(problem) = starting::start(&mut table, &Role::Gm, &Start::of(&procedure))
    {
        // Its host will never hear of it, so it must not stay in the store.
        return settings::delete(&mut table).and(Err(problem));
    }
    Ok(table)
}

/// How a host adds a table to its store: whole, or not at all.
pub type Create<'a> = &'a dyn Fn(&Roster, &Batch, &[Write]) -> Result<Box<dyn Store>>;

impl Table {
    pub fn load(app: &'static App, store: Box<dyn Store>, roster: Roster) -> Result<Table> {
        let (log, (playing, tests, unfinished, loaded)) = (Log::read(&*store, &roster)?, Default::default());
        let mut table = Table { app, store, roster, playing, tests, unfinished, log, loaded };
        seats::move_old_seats(&mut table)?;
        game::reload_games(&mut table).map(|()| table)
    }

    /// Takes up what another copy of it has put in the store. A game that has not moved keeps its position.
    pub fn catch_up(mut self, roster: Roster) -> Result<Table> {
        let mut table = Table { loaded: self.loaded, ..Table::load(self.app, self.store, roster)? };
        self.tests.extend(self.playing.and_then(Result::ok));
        for playing in table.playing.iter_mut().flatten().chain(&mut table.tests) {
            self.tests.iter_mut().for_each(|before| playing.take_position_of(before));
            playing.foresight.is_asked_for &= self.roster.advises == table.roster.advises;
        }
        Ok(table)
    }

    /// A host starts each turn at the table with this.
    pub fn settled(&mut self) -> &mut Table {
        self.store.settle();
        self
    }

    /// Those of its links, the GM's first.
    pub fn tokens(&self) -> Vec<String> {
        self.roster.tokens()
    }

    /// Leaves it with no link and no game, once the store no longer has it.
    pub fn close(&mut self) {
        (self.roster, self.playing, self.tests) = Default::default();
    }

    fn sheets_folder(&self) -> PathBuf {
        self.roster.sheets_folder(&self.app.data)
    }

    /// Stores some of the table's files, a new roster, lines of the story and whatever else, as one change.
    fn commit(
        &mut self,
        files: Batch,
        roster: Option<Roster>,
        lines: Vec<Line>,
        also: Vec<Write>,
    ) -> Result<()> {
        let writes: Vec<_> = also
            .into_iter()
            .chain(roster.iter().map(Write::Roster))
            .chain(lines.iter().map(Write::Line))
            .collect();
        let ids = self.store.commit(&files, &writes)?;
        if let Some(roster) = roster {
            self.roster = roster;
        }
        self.log.extend(ids.into_iter().zip(lines));
        Ok(())
    }

    fn tell(&mut self, roster: Option<Roster>, line: Line) -> Result<()> {
        self.commit(Batch::default(), roster, vec![line], Vec::new())
    }

    fn save(&mut self, roster: Roster, also: Vec<Write>) -> Result<()> {
        self.commit(Batch::default(), Some(roster), Vec::new(), also)
    }

    fn reload_log(&mut self) -> Result<()> {
        Log::read(&*self.store, &self.roster).map(|log| self.log = log)
    }
}
