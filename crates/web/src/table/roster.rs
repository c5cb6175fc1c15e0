//! All that a table keeps besides its games and its story. It is stored as JSON, so a new field needs a default.

use std::collections::{BTreeMap, BTreeSet};

use paravent_engine::{Audience, Given, Viewer};
use serde::{Deserialize, Serialize};

use super::{Circle, OwnBook, RandomTable, SheetAct};
use crate::chance;
use crate::store::GameId;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Roster {
    pub(crate) name: String,
    pub(crate) gm_token: String,
    pub(crate) screen_token: String,
    /// Whoever has it can join, and so get a link of their own.
    pub(crate) invitation: String,
    pub(crate) players: Vec<Player>,
    /// The id of the player in each seat. The GM has the others.
    pub(crate) seats: BTreeMap<String, String>,
    /// Those of each unfinished game that is not on the table.
    pub(crate) seats_aside: BTreeMap<GameId, BTreeMap<String, String>>,
    pub(crate) odds_for: OddsFor,
    /// Whoever sees the odds of a choice also sees its worth under best play.
    pub(crate) advises: bool,
    pub(crate) rulebooks_left_out: BTreeSet<String>,
    pub(crate) settings: BTreeMap<String, Vec<Given>>,
    pub(crate) game: Option<GameId>,
    pub(crate) asks: Vec<Ask>,
    pub(crate) sheets: Vec<Kept>,
    pub(crate) random_tables: Vec<RandomTable>,
    pub(crate) own_rulebooks: Vec<OwnBook>,
    /// The name of the folder of its sheets, and of that of its rulebooks.
    pub(crate) folder: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) token: String,
}

/// What a link is for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Role {
    Gm,
    /// With the player's id.
    Player(String),
    /// A screen that everyone shares, and that only shows.
    Screen,
    /// Someone who is invited, and sees nothing until they join.
    Guest,
}

/// Who sees the odds of a choice, besides the GM.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OddsFor {
    Everyone,
    #[default]
    Chooser,
    Gm,
}

/// A roll that the GM asked a player for.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Ask {
    pub(crate) id: String,
    pub(crate) player: String,
    pub(crate) dice: String,
    pub(crate) purpose: String,
    pub(crate) circle: Circle,
}

/// A sheet, which is a file named after its id.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Kept {
    pub(crate) id: String,
    pub(crate) rulebook: String,
    pub(crate) name: String,
    /// With none, only the GM knows of it.
    pub(crate) owner: Option<String>,
    /// The acts that each person has put by, under their circle's key.
    #[serde(default)]
    pub(crate) baskets: BTreeMap<String, Vec<SheetAct>>,
}

impl Roster {
    pub(super) fn new(name: String) -> Roster {
        Roster { name, folder: chance::id(), ..Roster::default() }.with_links(chance::token)
    }

    /// Replaces every token.
    pub(super) fn with_links(mut self, token: impl Fn() -> String) -> Roster {
        let own = [&mut self.gm_token, &mut self.screen_token, &mut self.invitation];
        own.into_iter()
            .chain(self.players.iter_mut().map(|player| &mut player.token))
            .for_each(|old| *old = token());
        self
    }

    pub(crate) fn tokens(&self) -> Vec<String> {
        self.links().map(|(token, _)| token.clone()).filter(|token| !token.is_empty()).collect()
    }

    pub(crate) fn role_of(&self, token: &str) -> Option<Role> {
        self.links().find(|(known, _)| *known == token).map(|(_, role)| role)
    }

    pub(crate) fn player(&self, id: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub(crate) fn holder(&self, seat: &str) -> Option<&Player> {
        self.player(self.seats.get(seat)?)
    }

    /// Who an audience is at this moment. Whoever takes the seat later does not learn its earlier secrets.
    pub(super) fn circle_of(&self, audience: &Audience) -> Circle {
        match audience {
            Audience::Everyone => Circle::Everyone,
            Audience::Seat(seat) if let Some(player) = self.holder(seat) => Circle::Player(player.id.clone()),
            Audience::Seat(_) | Audience::Gm => Circle::Gm,
        }
    }

    /// The circles whose lines `role` may read.
    pub(crate) fn circles(&self, role: &Role) -> Vec<Circle> {
        let players = self.players.iter().map(|player| Circle::Player(player.id.clone()));
        [Circle::Everyone, Circle::Gm]
            .into_iter()
            .chain(players)
            .filter(|circle| role.is_in(circle))
            .collect()
    }

    pub(crate) fn settings_of(&self, rulebook: &str) -> Vec<Given> {
        self.settings.get(rulebook).cloned().unwrap_or_default()
    }

    fn links(&self) -> impl Iterator<Item = (&String, Role)> {
        let players = self.players.iter().map(|player| (&player.token, Role::Player(player.id.clone())));
        [(&self.gm_token, Role::Gm), (&self.screen_token, Role::Screen), (&self.invitation, Role::Guest)]
            .into_iter()
            .chain(players)
    }
}

impl Role {
    pub(crate) fn is_gm(&self) -> bool {
        *self == Role::Gm
    }

    pub(crate) fn is(&self, player: &str) -> bool {
        matches!(self, Role::Player(id) if id == player)
    }

    /// The one rule for who reads a line of the story.
    pub(crate) fn is_in(&self, circle: &Circle) -> bool {
        match circle {
            Circle::Everyone => *self != Role::Guest,
            Circle::Player(player) => self.is_gm() || self.is(player),
            Circle::Gm => self.is_gm(),
        }
    }

    /// The smallest circle that they are in.
    pub(crate) fn own_circle(&self) -> Circle {
        if let Role::Player(id) = self { Circle::Player(id.clone()) } else { Circle::Gm }
    }
}

impl Kept {
    /// How `role` sees it, if at all.
    pub(crate) fn viewer(&self, role: &Role) -> Option<Viewer> {
        match (role, &self.owner) {
            (Role::Gm, _) => Some(Viewer::Gm),
            (_, Some(owner)) if role.is(owner) => Some(Viewer::player()),
            (Role::Player(_) | Role::Screen, Some(_)) => Some(Viewer::Table),
            _ => None,
        }
    }
}
