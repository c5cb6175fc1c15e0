//! A request that came through one of a table's links.

use std::sync::Arc;

use axum::response::{IntoResponse, Redirect, Response};
use paravent_engine::without_scripts;
use paravent_text::{Problem, ProblemKind, Result};
use paravent_web::{Response as Answer, Table, Visitor, dead_link, say};

use super::cookies::{JOINED, LINK};
use super::guard::token_in;
use super::{Incoming, Service, reply, stream};
use crate::rooms::{Room, aside};

/// A page may need a script's declarations, then the same under its settings, then its view, and play may go on meanwhile.
/// Each act in a sheet's basket waits for the one before it.
const MAX_DRAWINGS: usize = 250;

#[derive(Clone)]
pub(super) struct Visit {
    pub(super) service: &'static Service,
    pub(super) room: Arc<Room>,
    pub(super) visitor: Visitor,
}

pub(super) async fn answer(
    Incoming { service, locale, headers, mut request, .. }: Incoming,
) -> Result<Response> {
    let visitor = Visitor { locale, token: token_in(&request.path).unwrap_or_default().to_owned() };
    // While the database is damaged no link is known, and a good one must not be called dead.
    let unknown = || match service.rooms.database.health().damage {
        Some(_) => Problem::failure(say("being-restored")).of_kind(ProblemKind::Unavailable),
        None => dead_link(),
    };
    let visit = Visit { service, room: service.rooms.room(&visitor.token).ok_or_else(unknown)?, visitor };
    request.path.drain(..visit.visitor.base().len());
    if request.path == "/events" {
        return stream::events(visit, &request, &headers);
    } else if let Some(token) = service.live_token(&headers, JOINED).filter(|_| !request.is_post) {
        return Ok(Redirect::to(&format!("/t/{token}")).into_response());
    }
    let needs_link = service.network.url.is_some() && !request.is_post;
    let link = needs_link.then(|| service.set_cookie(LINK, &visit.visitor.token, "/"));
    let request = Arc::new(request);
    let answer = visit.read(move |visitor, table| visitor.answer(table, &request)).await?;
    Ok(match visit.finish(answer).await? {
        Answer::Joined(token) => {
            (service.set_cookie(JOINED, &token, &visit.visitor.base()), format!("/t/{token}")).into_response()
        }
        answer => (link, reply::of(answer)).into_response(),
    })
}

impl Visit {
    /// No script runs at the table: what `read` needs of one is worked out away from it, and it reads again.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        read: impl Fn(&Visitor, &Table) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let shared = Arc::new((self.visitor.clone(), read));
        for _ in 0..MAX_DRAWINGS {
            let shared = shared.clone();
            match self.room.enter(move |table| Ok(without_scripts(|| (shared.1)(&shared.0, table)))).await? {
                Ok(result) => return result,
                Err(postponed) => {
                    aside(|| {
                        postponed.run();
                        Ok(())
                    })
                    .await?
                }
            }
        }
        Err(Problem::failure(say("failed")))
    }

    /// Does what an answer asks of its host, until there is one for the browser.
    pub(super) async fn finish(&self, mut answer: Answer) -> Result<Answer> {
        let service = self.service;
        loop {
            answer = match answer {
                Answer::Later(lane, job) => {
                    service.scheduler.turn(lane, Some(&self.room.queues)).await.run(job).await?
                }
                Answer::Change(change) => {
                    let room = self.room.clone();
                    let changed = self.room.enter(move |table| {
                        let (before, next, after) = (table.tokens(), change(table), table.tokens());
                        if before != after {
                            service.rooms.relink(&room, after);
                        }
                        room.bell.send_replace(());
                        next
                    });
                    changed.await?
                }
                Answer::Network(is_open) => {
                    if is_open {
                        service.open_network()?
                    } else {
                        service.network.close()
                    }
                    service.rooms.ring_everywhere();
                    Answer::Next(String::new())
                }
                last => return Ok(last),
            }
        }
    }
}
