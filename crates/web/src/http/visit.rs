//! A request that came through one of a table's links.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::Response;
use paravent_text::Problem;

use super::reply::{to_person, to_script, voice};
use crate::app::{App, Room};
use crate::pages::{Reader, Voice};
use crate::refusal;
use crate::table::{Role, Table};

#[derive(Clone)]
pub(super) struct Visit {
    pub(super) voice: Voice,
    pub(super) room: Arc<Room>,
    pub(super) token: String,
}

impl FromRequestParts<&'static App> for Visit {
    type Rejection = Response;

    async fn from_request_parts(request: &mut Parts, app: &&'static App) -> Result<Visit, Response> {
        let token = request.uri.path().split('/').nth(2).unwrap_or_default().to_owned();
        let (voice, dead) = (voice(app, &request.headers), || Err::<(), _>(refusal("dead-link")));
        match app.room(&token) {
            Some(room) => Ok(Visit { voice, room, token }),
            None if request.method.is_safe() => Err(to_person(&voice, dead())),
            None => Err(to_script(&voice, dead())),
        }
    }
}

impl Visit {
    /// The link is checked once more at the table, since it may have been revoked while this waited.
    pub(super) async fn enter<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Table, Role) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let token = self.token.clone();
        self.room
            .enter(move |table| {
                work(table, table.roster.role_of(&token).ok_or_else(|| refusal("dead-link"))?)
            })
            .await
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Reader) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let (voice, base) = (self.voice, self.base());
        self.enter(move |table, role| read(&Reader { voice, table, role, base })).await
    }

    /// Changes the table and tells its screens, even if the browser has gone by then.
    /// Returns the address to go to, which may be empty.
    pub(super) async fn change(
        &self,
        change: impl FnOnce(&mut Table, &Role) -> Result<Option<String>, Problem> + Send + 'static,
    ) -> Result<String, Problem> {
        let (room, app) = (self.room.clone(), self.voice.app);
        let next = self.enter(move |table, role| {
            let (before, next, after) = (table.roster.tokens(), change(table, &role), table.roster.tokens());
            if before != after {
                app.relink(&room, after);
            }
            room.bell.send_replace(());
            next
        });
        Ok(match next.await? {
            Some(page) if page.is_empty() => self.base(),
            Some(page) if !page.starts_with('/') => format!("{}/{page}", self.base()),
            path => path.unwrap_or_default(),
        })
    }

    pub(super) fn base(&self) -> String {
        format!("/t/{}", self.token)
    }
}
