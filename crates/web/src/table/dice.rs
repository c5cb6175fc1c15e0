//! The dice bar, and the rolls that the GM asks for.

use paravent_dice::{Dialect, Expr};
use paravent_engine::{Call, Event, Prepared, Viewer};
use paravent_text::{Message, Problem};
use serde::Deserialize;

use super::wish::stale;
use super::{Ask, Circle, Line, Role, Roster, Table};
use crate::{chance, refusal, say};

/// Every face goes to every phone.
pub(super) const MAX_FACES: usize = 500;
const MAX_REMARK_LETTERS: usize = 200;
const MAX_ASKS: usize = 50;

#[derive(Deserialize)]
pub(crate) struct Throw {
    dice: String,
    #[serde(default)]
    purpose: String,
    secret: Option<String>,
}

/// Faces read on real dice.
pub(super) fn faces(typed: &str) -> Result<Vec<i64>, Problem> {
    let faces = typed.split([',', ';', ' ']).filter(|face| !face.is_empty()).map(str::parse);
    faces
        .collect::<Result<Vec<_>, _>>()
        .ok()
        .filter(|faces| !faces.is_empty())
        .ok_or_else(|| refusal("bad-faces"))
}

/// A few words that go in the story.
pub(super) fn remark(typed: &str) -> Result<String, Problem> {
    match typed.chars().count() {
        0..=MAX_REMARK_LETTERS => Ok(typed.trim().to_owned()),
        _ => Err(Problem::bad_input(say("remark-too-long").with("limit", MAX_REMARK_LETTERS))),
    }
}

impl Table {
    pub(super) fn roll(&mut self, role: &Role, throw: &Throw) -> Result<(), Problem> {
        let circle = if throw.secret.is_some() { role.own_circle() } else { Circle::Everyone };
        let player = if let Role::Player(id) = role { id } else { "" };
        let event = self.throw(player, &throw.dice, &remark(&throw.purpose)?, &[])?;
        self.commit(None, vec![Line::aside(circle, event)], |_| Ok(()))
    }

    /// `player` is an id, or nothing to ask them all.
    pub(super) fn ask(&mut self, player: &str, throw: &Throw, seen_by: &str) -> Result<(), Problem> {
        let purpose = remark(&throw.purpose)?;
        self.throw("", &throw.dice, &purpose, &[])?;
        self.amend(|roster| {
            for asked in roster.players.iter().filter(|asked| player.is_empty() || asked.id == player) {
                let circle = match seen_by {
                    "everyone" => Circle::Everyone,
                    "player" => Circle::Player(asked.id.clone()),
                    _ => Circle::Gm,
                };
                let (dice, purpose) = (throw.dice.trim().to_owned(), purpose.clone());
                roster.asks.push(Ask { id: chance::id(), player: asked.id.clone(), dice, purpose, circle });
            }
            let too_many = || Problem::bad_input(say("too-many-asks").with("limit", MAX_ASKS));
            (roster.asks.len() <= MAX_ASKS).then_some(()).ok_or_else(too_many)
        })
    }

    pub(super) fn answer(&mut self, role: &Role, ask: &str, typed: Option<&str>) -> Result<(), Problem> {
        let is_theirs = |known: &&Ask| known.id == ask && (role.is_gm() || role.is(&known.player));
        let Ask { player, dice, purpose, circle, .. } =
            self.roster.asks.iter().find(is_theirs).ok_or_else(stale)?;
        // Whoever may not see the result may not choose it either.
        let typed = typed.filter(|typed| !typed.trim().is_empty() && role.is_in(circle));
        let event = self.throw(player, dice, purpose, &typed.map(faces).transpose()?.unwrap_or_default())?;
        let line = Line::aside(circle.clone(), event);
        self.commit(Some(self.without(ask)), vec![line], |_| Ok(()))
    }

    pub(super) fn withdraw(&mut self, ask: &str) -> Result<(), Problem> {
        self.commit(Some(self.without(ask)), Vec::new(), |_| Ok(()))
    }

    fn without(&self, ask: &str) -> Roster {
        let mut roster = self.roster.clone();
        roster.asks.retain(|known| known.id != ask);
        roster
    }

    /// With `faces`, those are all the dice.
    fn throw(&self, player: &str, dice: &str, purpose: &str, faces: &[i64]) -> Result<Event, Problem> {
        let run = self.prepare_dice(dice.trim())?.roll(chance::seed(), faces, &Viewer::Gm)?;
        if run.faces_used > MAX_FACES {
            return Err(Problem::bad_input(say("too-many-dice").with("limit", MAX_FACES)));
        } else if !faces.is_empty() && run.faces_used != faces.len() {
            return Err(Problem::bad_input(
                say("wrong-face-count").with("typed", faces.len()).with("dice", dice),
            ));
        }
        let who = self
            .roster
            .player(player)
            .map_or_else(|| say("the-gm"), |player| Message::verbatim(&player.name));
        let message = say(if purpose.is_empty() { "rolled" } else { "rolled-for" });
        let message = message.with("who", who).with("dice", dice.trim()).with("purpose", purpose);
        let working = run.events.last().map(|event| event.message.clone());
        let working =
            if faces.is_empty() { working } else { working.map(|text| say("by-hand").with("text", text)) };
        let rolls = run.events.into_iter().flat_map(|event| event.rolls).collect();
        Ok(Event { rolls, ..Event::new(None, message.with("total", run.outcome.name)).because(working) })
    }

    fn prepare_dice(&self, dice: &str) -> Result<Prepared, Problem> {
        // The library would look for a file of that name, to explain what is not dice.
        Expr::parse(dice, Dialect::default())?;
        self.app.library.prepare_dice(&Call { target: dice.to_owned(), ..Call::default() })
    }
}
