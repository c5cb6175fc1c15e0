//! A table's games as wholes: opening one, going back to one, naming one, and letting the players in on one.

use paravent_engine::{Audience, Batch, Event, Game, Opening, Prepared, Record, Viewer};
use paravent_text::{Message, Result};

use super::archive::write_game;
use super::names::checked_name;
use super::seats::Throwers;
use super::{About, GameId, Line, Listed, Mark, Roster, Table, Which, Write, game, undo};
use crate::{say, stale};

/// How a game comes to the table.
#[derive(Default)]
pub(super) struct Arrival {
    /// Real dice for whoever has made no choice of their own.
    pub(super) real_dice: bool,
    /// It waits for its player's tap.
    pub(super) is_handed: bool,
    /// A player's test leaves the table as it is.
    pub(super) is_from_player: bool,
    /// For the GM alone, under its title.
    pub(super) remark: Option<Message>,
}

pub(super) fn open(table: &mut Table, prepared: Prepared, about: About, arrival: Arrival) -> Result<()> {
    let Arrival { real_dice, is_handed, is_from_player, remark } = arrival;
    let viewer = if is_from_player { Viewer::player() } else { Viewer::Gm };
    let waits = Some(Throwers { about: &about, real_dice, viewer: &viewer, is_handed }.waits(&table.roster));
    let opening = Opening { seed: table.app.host.random(), real_dice, waits, ..Opening::default() };
    let game = Game::start(table.app.library, prepared, &opening)?;
    let (id, about) = (next_game(table)?, about.following(&game));
    // A test in the middle of a chase goes in the story, and leaves the chase on the table.
    let is_over = about.result.is_some();
    let is_test = is_over || about.sides.is_empty() && !real_dice && game.view().is_empty();
    let is_busy = table.game().is_ok_and(|playing| !playing.is_over());
    let roster = match is_handed || is_from_player || is_test && (about.is_secret || is_busy) {
        true => undo::with_side_test(table, id)?,
        false => turning_to(table, id),
    };
    let records = [game.record()];
    let mut lines = about.lines(id, &records[0], true, &roster);
    if let Some(remark) = remark {
        let line = about.line(Mark::Event, Event::new(None, remark).seen_by(Audience::Gm), &roster);
        lines.insert(1, Line { entry: lines[0].entry, ..line });
    }
    let (sheets, written) = about.writing_back(|| game.sheet_changes(&table.sheets_folder()))?;
    table.commit(sheets, Some(roster), lines, write_game(id, &about, is_over, &records))?;
    game::reload_games(table).and(written)
}

/// Puts a game that was played elsewhere on the table, as a new one. A branch's past is already in the story.
pub(super) fn adopt(
    table: &mut Table,
    records: &[Record],
    advises: bool,
    about: impl FnOnce(&Table, &Prepared) -> About,
) -> Result<()> {
    let mut standing: Vec<&Record> = Vec::new();
    for record in records {
        match record.is_undo {
            true => standing.truncate((standing.len() - 1).max(1)),
            false => standing.push(record),
        }
    }
    let last = standing[standing.len() - 1];
    let setup = standing.iter().rfind(|record| record.has_setup).unwrap_or(&last);
    let game =
        Game::take_up(table.app.library, &[&records[0], *setup, last].map(|record| record.line.clone()))?;
    let (id, about) = (next_game(table)?, about(table, game.prepared()).following(&game));
    let roster = Roster { advises, ..turning_to(table, id) };
    let tell = |record: &&Record| about.lines(id, record, record.number == last.number, &roster);
    let lines = match about.branches_from {
        Some((_, step)) => {
            let new = standing.iter().filter(|record| record.number >= step.max(2));
            [about.title_line(id, &roster)].into_iter().chain(new.flat_map(tell)).collect()
        }
        None => standing.iter().flat_map(tell).collect(),
    };
    table.commit(
        Batch::default(),
        Some(roster),
        lines,
        write_game(id, &about, about.result.is_some(), records),
    )?;
    game::reload_games(table)
}

/// Puts an earlier game back on the table.
pub(super) fn resume(table: &mut Table, game: &str) -> Result<()> {
    let Listed { id, about, .. } = listed(table, game_id(game)?)?;
    game::take_up(table, id)?;
    if table.roster.game == Some(id) {
        return game::reload_games(table);
    }
    let back = Event::new(None, say("back-to").with("title", about.heading()));
    let line = Line { returns_to: Some(id), ..about.line(Mark::Title, back, &table.roster) };
    table.tell(Some(turning_to(table, id)), line)?;
    table.reload_log()?;
    game::reload_games(table)
}

/// With no name, it has its procedure's title again.
pub(super) fn name_game(table: &mut Table, game: &str, name: &str) -> Result<()> {
    let Listed { id, about, .. } = listed(table, game_id(game)?)?;
    redescribe(table, id, About { name: game_name(name)?, ..about }, Vec::new())
}

/// The players see it from now on. What it told until now stays the GM's.
pub(super) fn reveal(table: &mut Table, game: &str) -> Result<()> {
    let Listed { id, about, .. } =
        listed(table, game_id(game)?).ok().filter(|game| game.about.is_secret).ok_or_else(stale)?;
    let secret_until = game::take_up(table, id)?.last_standing().0;
    let about = About { is_secret: false, confidant: None, secret_until, ..about };
    let title = about.title_line(id, &table.roster);
    redescribe(table, id, about, vec![title])
}

pub(super) fn redescribe(table: &mut Table, id: GameId, about: About, lines: Vec<Line>) -> Result<()> {
    let is_over = listed(table, id)?.is_over;
    table.commit(Batch::default(), None, lines, vec![Write::Game(id, &about, is_over)])?;
    if let Ok(playing) = table.open_game_mut(id) {
        playing.about = about.following(&playing.game);
    }
    game::reload_games(table)
}

pub(crate) fn listed(table: &Table, id: GameId) -> Result<Listed> {
    table.store.games(Which::One(id))?.pop().ok_or_else(stale)
}

fn next_game(table: &Table) -> Result<GameId> {
    Ok(table.store.last_game()?.max(table.roster.last_deleted) + 1)
}

/// The roster with this game on the table. Advice, and the tests to take back, went with the one before.
fn turning_to(table: &Table, id: GameId) -> Roster {
    let mut roster = Roster { game: Some(id), advises: false, ..table.roster.clone() };
    roster
        .side_tests
        .retain(|test| test.game != id && table.tests.iter().any(|waiting| waiting.id == test.game));
    roster.side_tests.iter_mut().for_each(|test| test.after = None);
    roster
}

pub(super) fn game_name(typed: &str) -> Result<String> {
    if typed.trim().is_empty() { Ok(String::new()) } else { checked_name(typed) }
}

fn game_id(typed: &str) -> Result<GameId> {
    typed.parse().map_err(|_| stale())
}
