//! The game on the table: who may answer it, and how an answer is committed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use paravent_engine::{Action, Event, Forecast, Game, Prepared, Prompt, Record, Value, Viewer, join_key};
use paravent_text::{Message, Problem};
use serde::{Deserialize, Serialize};

use super::wish::stale;
use super::{Circle, Line, Log, Mark, OddsFor, Role, Roster, Table};
use crate::store::GameId;
use crate::{chance, refusal, say};

/// Stands for the holder of a seat that follows a tactic.
pub(crate) const MACHINE: &str = "machine";
/// A game is read again after this many actions, which lets their entries go.
const ENTRIES_HELD: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct About {
    pub(crate) title: Message,
    pub(crate) rulebook: Option<String>,
    /// Only the GM knows of it.
    pub(crate) is_secret: bool,
    /// False for a game that came as a file: the sheets that it names are not this table's.
    pub(crate) writes_back: bool,
}

pub(crate) struct Listed {
    pub(crate) id: GameId,
    pub(crate) about: About,
    pub(crate) is_over: bool,
}

pub(crate) struct Playing {
    pub(crate) id: GameId,
    pub(crate) about: About,
    pub(crate) game: Game<'static>,
    /// What an action must name. It stands for the journal's last entry, whose number would count secret ones.
    pub(crate) position: String,
    pub(crate) foresight: Foresight,
    actions: usize,
}

/// What has been worked out about the present position, for each listed offer.
#[derive(Default)]
pub(crate) struct Foresight {
    pub(crate) is_asked_for: bool,
    pub(crate) forecasts: Vec<Forecast>,
    pub(crate) advice: Option<Vec<Value>>,
    /// Stops the work once the game has moved on.
    pub(crate) is_outdated: Arc<AtomicBool>,
}

impl Drop for Foresight {
    fn drop(&mut self) {
        self.is_outdated.store(true, Ordering::Relaxed);
    }
}

impl Playing {
    fn new(id: GameId, about: About, game: Game<'static>) -> Playing {
        Playing { id, about, game, position: chance::id(), foresight: Foresight::default(), actions: 0 }
    }

    /// The seat that the game waits for, if any.
    pub(crate) fn awaited(&self) -> Option<&str> {
        match self.game.prompt() {
            Prompt::Choice { question, .. } => Some(&question.seat),
            Prompt::Faces { request, .. } => request.seat.as_deref(),
            _ => None,
        }
    }

    /// A player who holds the awaited seat looks from it. Any other sees what the table sees.
    pub(crate) fn viewer(&self, role: &Role, roster: &Roster) -> Option<Viewer> {
        let is_theirs = |seat: &&str| roster.holder(seat).is_some_and(|player| role.is(&player.id));
        match role {
            Role::Gm => Some(Viewer::Gm),
            _ if self.about.is_secret || *role == Role::Guest => None,
            _ => Some(
                self.awaited().filter(is_theirs).map_or(Viewer::Table, |seat| Viewer::Seat(seat.to_owned())),
            ),
        }
    }

    pub(crate) fn is_answered_by(&self, viewer: &Viewer) -> bool {
        *viewer != Viewer::Table && *self.game.seen_by(viewer).prompt() != Prompt::Withheld
    }

    pub(crate) fn shows_odds_to(&self, viewer: &Viewer, roster: &Roster) -> bool {
        let is_allowed = match viewer {
            Viewer::Gm => true,
            Viewer::Seat(_) => roster.odds_for != OddsFor::Gm,
            Viewer::Table => roster.odds_for == OddsFor::Everyone,
        };
        is_allowed && !self.game.prepared().hides_from(viewer)
    }

    pub(crate) fn is_over(&self) -> bool {
        is_over(&self.game)
    }
}

pub(super) fn is_over(game: &Game) -> bool {
    matches!(game.prompt(), Prompt::Over { .. })
}

/// The seats that have a tactic.
pub(crate) fn seats(prepared: &Prepared) -> impl Iterator<Item = &str> {
    prepared.inputs.iter().filter_map(|field| field.key.strip_suffix(".tactic"))
}

pub(crate) fn tactic_of<'p>(prepared: &'p Prepared, seat: &str) -> Option<&'p str> {
    let key = join_key(seat, "tactic");
    prepared.inputs.iter().find(|field| field.key == key)?.value.as_deref()
}

impl About {
    /// What an entry adds to the story. `prompt` is the one that it leaves, if that is known.
    pub(super) fn lines(
        &self,
        id: GameId,
        record: &Record,
        prompt: Option<&Prompt>,
        roster: &Roster,
    ) -> Vec<Line> {
        let line = |mark, event: Event| Line {
            circle: if self.is_secret { Circle::Gm } else { roster.circle_of(&event.audience) },
            mark,
            event,
            rulebook: self.rulebook.clone(),
            entry: (!record.is_undo).then_some((id, record.number as u32)),
        };
        let title = (record.number == 1).then(|| line(Mark::Title, Event::new(None, self.title.clone())));
        let mark = if record.is_undo { Mark::Aside } else { Mark::Event };
        let outcome = match prompt {
            Some(Prompt::Over { outcome }) => {
                Some(Event::new(None, say("result").with("outcome", outcome.message())))
            }
            _ => None,
        };
        let events = record.events.iter().map(|event| line(mark, event.clone()));
        title.into_iter().chain(events).chain(outcome.map(|event| line(Mark::Outcome, event))).collect()
    }
}

impl Table {
    pub(crate) fn game(&self) -> Result<&Playing, Problem> {
        self.playing.as_ref().ok_or_else(stale)?.as_ref().map_err(Problem::clone)
    }

    pub(crate) fn game_mut(&mut self) -> Result<&mut Playing, Problem> {
        self.playing.as_mut().ok_or_else(stale)?.as_mut().map_err(|problem| problem.clone())
    }

    /// Plays an action that was made against the position `at`.
    pub(super) fn play(&mut self, role: &Role, at: &str, action: Action) -> Result<(), Problem> {
        let playing = self.game().ok().filter(|playing| playing.position == at).ok_or_else(stale)?;
        let viewer = playing.viewer(role, &self.roster).filter(|viewer| playing.is_answered_by(viewer));
        let viewer = viewer.ok_or_else(|| refusal("not-your-turn"))?;
        let was_over = playing.is_over();
        if action == Action::Undo || playing.actions >= ENTRIES_HELD {
            let game = self.take_up(playing.id)?;
            let playing = self.game_mut()?;
            (playing.game, playing.actions) = (game, 0);
        }
        let playing = self.game_mut()?;
        playing.game.reseed(chance::seed());
        playing.game.act_before(action, &viewer)?;
        if let Err(problem) = self.commit_action() {
            self.playing = None;
            return self.reload_game().and(Err(problem));
        }
        if self.game()?.is_over() != was_over {
            self.unfinished = self.app.store.read(self.id, |reading| reading.unfinished_games())?;
        }
        // The cause may lie in the GM's part of a sheet.
        self.write_back().map_err(|problem| if role.is_gm() { problem } else { refusal("sheet-not-written") })
    }

    pub(super) fn switch_advice(&mut self) -> Result<(), Problem> {
        self.commit(
            Some(Roster { advises: !self.roster.advises, ..self.roster.clone() }),
            Vec::new(),
            |_| Ok(()),
        )?;
        self.game_mut()?.foresight.is_asked_for = false;
        Ok(())
    }

    fn commit_action(&mut self) -> Result<(), Problem> {
        let playing = self.game()?;
        let (id, record, is_over) = (playing.id, playing.game.record(), playing.is_over());
        let lines = playing.about.lines(id, &record, Some(playing.game.prompt()), &self.roster);
        self.commit(None, lines, |writing| {
            writing.entry(id, &record).and_then(|()| writing.set_over(id, is_over))
        })?;
        let playing = self.game_mut()?;
        (playing.position, playing.foresight) = (chance::id(), Foresight::default());
        playing.actions += 1;
        if record.is_undo {
            self.log = self.app.store.read(self.id, |reading| Log::read(reading, &self.roster))?;
        }
        Ok(())
    }

    /// The lines to take up a copy of the game from, if it still waits for a choice at this position.
    pub(crate) fn excerpt_of_choice(&self, at: &str) -> Result<Option<Vec<String>>, Problem> {
        let playing = self.game()?;
        let is_asked = playing.position == at && matches!(playing.game.prompt(), Prompt::Choice { .. });
        is_asked.then(|| self.app.store.read(self.id, |reading| reading.excerpt(playing.id))).transpose()
    }

    pub(super) fn write_back(&self) -> Result<(), Problem> {
        let playing = self.game().ok().filter(|playing| playing.about.writes_back);
        playing.map_or(Ok(()), |playing| playing.game.write_back().map(drop))
    }

    /// Puts an earlier game back on the table.
    pub(super) fn resume(&mut self, game: &str) -> Result<(), Problem> {
        let id = game.parse().map_err(|_| stale())?;
        self.take_up(id)?;
        self.commit(Some(self.turning_to(id, self.roster.clone())), Vec::new(), |_| Ok(()))?;
        self.reload_game()
    }

    /// `roster` with this game on the table. A game set aside keeps its seats, since they hold its secrets.
    pub(super) fn turning_to(&self, id: GameId, mut roster: Roster) -> Roster {
        let left = self.game().ok().filter(|playing| !playing.is_over());
        roster.seats_aside.extend(left.map(|playing| (playing.id, self.roster.seats.clone())));
        if let Some(seats) = roster.seats_aside.remove(&id) {
            roster.seats = seats;
        }
        Roster { game: Some(id), ..roster }
    }

    /// Brings memory into line with the store. A game that stays on the table keeps its position.
    pub(super) fn reload_game(&mut self) -> Result<(), Problem> {
        let store = &self.app.store;
        self.unfinished = store.read(self.id, |reading| reading.unfinished_games())?;
        if self.game().ok().map(|playing| playing.id) != self.roster.game {
            let listed =
                store.read(self.id, |reading| self.roster.game.map_or(Ok(None), |id| reading.game(id)))?;
            self.playing =
                listed.map(|Listed { id, about, .. }| Ok(Playing::new(id, about, self.take_up(id)?)));
        }
        Ok(())
    }

    fn take_up(&self, game: GameId) -> Result<Game<'static>, Problem> {
        Game::take_up(self.app.library, &self.app.store.read(self.id, |reading| reading.excerpt(game))?)
    }
}
