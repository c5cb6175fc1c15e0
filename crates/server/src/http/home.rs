//! The front door: the GM's tables, and new ones.

use axum::response::{Html, IntoResponse, Redirect, Response};
use paravent_text::{Problem, Result};
use paravent_web::{FrontDoor, forbidden, home, new_table, no_such_page};
use serde::Deserialize;

use super::Incoming;
use crate::rooms::aside;

#[derive(Deserialize)]
struct Chosen {
    backup: String,
}

/// Whoever is at this machine may make tables. Seeing those that exist, whose links are the GM's, takes the key.
pub(super) async fn answer(
    Incoming { service, locale, is_local, request, .. }: Incoming,
) -> Result<Response> {
    let is_key_in_address = request.query.strip_prefix("key=") == Some(&service.entrance.key);
    let (rooms, has_key) = (&service.rooms, request.has_key || is_key_in_address);
    if is_key_in_address && !request.is_post {
        // Off the address bar, where a player could read it.
        return Ok((
            service.set_cookie(&service.key_cookie(), &service.entrance.key, "/"),
            Redirect::to("/"),
        )
            .into_response());
    }
    let tables =
        || Ok::<Vec<_>, Problem>(rooms.database.tables()?.into_iter().map(|(_, roster)| roster).collect());
    aside(move || {
        let next = match (request.is_post, request.path.as_str()) {
            _ if !has_key && !is_local => Err(service.turn_away()),
            (false, "/") => {
                let (health, is_restored) = (rooms.database.health().clone(), request.query == "restored");
                let (damage, backup_failure) = (health.damage, health.backup_failure);
                let backups = if has_key { rooms.database.backups() } else { Vec::new() };
                let door =
                    FrontDoor { tables: tables()?, has_key, is_restored, backups, damage, backup_failure };
                return Ok(Html(home(&locale, &door).0).into_response());
            }
            // It replaces every table.
            (true, "/restore") if !has_key => Err(forbidden()),
            (true, "/restore") => {
                rooms.restore(&request.json::<Chosen>()?.backup).map(|()| "/?restored".into())
            }
            (true, _) => rooms.add_table(|create| new_table(rooms.app, &request, &tables()?, create)),
            (false, _) => Err(no_such_page()),
        };
        next.map(IntoResponse::into_response)
    })
    .await
}
