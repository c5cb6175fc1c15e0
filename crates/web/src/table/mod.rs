//! One table: who is there, the game on it, and its story. Memory changes only after the store has.

mod archive;
mod dice;
mod game;
mod imports;
mod log;
mod own_rulebooks;
mod people;
mod random_tables;
mod roster;
mod sheets;
mod starting;
mod study;
mod upload;
mod what_if;
mod wish;

use paravent_text::Problem;

use crate::app::App;
use crate::store::{TableId, Writing};
pub(crate) use game::{About, Foresight, Listed, MACHINE, Playing, seats, tactic_of};
pub(crate) use log::{Circle, Line, Log, Mark};
pub(crate) use own_rulebooks::OwnBook;
pub(crate) use random_tables::{Candidate, Drawing, RandomTable, Sending};
pub(crate) use roster::{Ask, Kept, OddsFor, Player, Role, Roster};
pub(crate) use sheets::{SheetAct, UNDO, takes_file};
pub(crate) use starting::{Start, is_sheet_key, scene_of};
pub(crate) use study::{Study, rulebook_of};
pub(crate) use upload::Upload;
pub(crate) use what_if::WhatIf;
pub(crate) use wish::{Values, Wish, is_stale};

pub(crate) struct Table {
    pub(crate) app: &'static App,
    pub(crate) id: TableId,
    pub(crate) roster: Roster,
    /// The game on the table, or why it does not open.
    pub(crate) playing: Option<Result<Playing, Problem>>,
    pub(crate) unfinished: Vec<Listed>,
    pub(crate) log: Log,
    loaded: own_rulebooks::Loaded,
}

impl Table {
    pub(crate) fn create(app: &'static App, name: &str) -> Result<Table, Problem> {
        let roster = Roster::new(people::checked_name(name)?);
        Table::load(app, app.store.create(|writing| writing.roster(&roster))?, roster)
    }

    pub(crate) fn load(app: &'static App, id: TableId, roster: Roster) -> Result<Table, Problem> {
        let log = app.store.read(id, |reading| Log::read(reading, &roster))?;
        let mut table =
            Table { app, id, roster, playing: None, unfinished: Vec::new(), log, loaded: Default::default() };
        table.reload_game()?;
        // A write to a sheet that a crash cut short is made now. One that fails again is shown at the next action.
        let _ = table.write_back();
        Ok(table)
    }

    /// Stores a new roster, lines of the story and whatever else, as one change.
    fn commit(
        &mut self,
        roster: Option<Roster>,
        lines: Vec<Line>,
        also: impl FnOnce(&Writing) -> rusqlite::Result<()>,
    ) -> Result<(), Problem> {
        let ids: Vec<i64> = self.app.store.write(self.id, |writing| {
            also(writing)?;
            roster.iter().try_for_each(|roster| writing.roster(roster))?;
            lines.iter().map(|line| writing.line(line)).collect()
        })?;
        if let Some(roster) = roster {
            self.roster = roster;
        }
        self.log.extend(ids.into_iter().zip(lines));
        Ok(())
    }

    fn amend(&mut self, change: impl FnOnce(&mut Roster) -> Result<(), Problem>) -> Result<(), Problem> {
        let mut roster = self.roster.clone();
        change(&mut roster)?;
        self.commit(Some(roster), Vec::new(), |_| Ok(()))
    }
}
