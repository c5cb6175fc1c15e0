//! Players and their links.

use paravent_text::{Problem, Result};

use super::names::checked_name;
use super::{Player, Roster, Table, Write};
use crate::{at_most, say, stale};

const MAX_PLAYERS: usize = 24;

/// Returns their token.
pub(super) fn add_player(table: &mut Table, name: &str) -> Result<String> {
    let (name, id, token) = (checked_name(name)?, table.app.id(), table.app.token());
    if table.roster.players.iter().any(|player| player.name.to_lowercase() == name.to_lowercase()) {
        return Err(Problem::bad_input(say("name-taken").with("name", name)));
    }
    at_most("table-full", table.roster.players.len() + 1, MAX_PLAYERS)?;
    let mut roster = table.roster.clone();
    roster.players.push(Player { id, name, token: token.clone() });
    table.save(roster, Vec::new()).map(|()| token)
}

/// Their seats, sheets and secrets go back to the GM.
pub(super) fn remove_player(table: &mut Table, id: &str) -> Result<()> {
    let mut roster = table.roster.clone();
    roster.players.retain(|player| player.id != id);
    roster.real_dice.remove(id);
    roster.asks.retain(|ask| ask.player != id);
    roster.sheets.iter_mut().for_each(|sheet| drop(sheet.owner.take_if(|owner| owner == id)));
    let known = table.roster.player(id).ok_or_else(stale)?.id.clone();
    table.save(roster, vec![Write::LinesToGm(&known)])
}

/// Replaces a link: `invitation`, `screen`, or a player's, by their id.
pub(super) fn revoke(table: &mut Table, link: &str) -> Result<()> {
    let mut roster = table.roster.clone();
    let token = match link {
        "invitation" => &mut roster.invitation,
        "screen" => &mut roster.screen_token,
        id => &mut roster.players.iter_mut().find(|player| player.id == id).ok_or_else(stale)?.token,
    };
    *token = table.app.token();
    table.save(roster, Vec::new())
}

impl Table {
    /// For the owner of the host's files, since the GM would lose the page that asked for it.
    pub fn revoke_gm_link(&mut self) -> Result<()> {
        self.save(Roster { gm_token: self.app.token(), ..self.roster.clone() }, Vec::new())
    }
}
