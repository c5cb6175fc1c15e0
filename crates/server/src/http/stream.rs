//! Keeps a screen up to date. Each time the table changes, the page is drawn for that link and what differs is sent.
//!
//! Nothing is queued or numbered. A new connection starts with everything, which is how a phone catches up;
//! and a change that a link may not see sends it nothing at all.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use paravent_text::Result;
use paravent_web::{Request, Screen, foresee, refusal};
use serde::Deserialize;
use tokio::sync::watch;

use super::guard::text;
use super::reply::refused;
use super::visit::Visit;

/// The script takes a longer silence for a lost connection. It goes on while the table is busy.
const HEARTBEAT: Duration = Duration::from_secs(2);
/// Otherwise nginx holds events back until it has several kilobytes of them.
const UNBUFFERED: (&str, &str) = ("x-accel-buffering", "no");

#[derive(Deserialize)]
struct Watched {
    #[serde(default)]
    page: String,
}

struct Stream {
    visit: Visit,
    page: String,
    host: String,
    bell: watch::Receiver<()>,
    screen: Screen,
    _place: Arc<str>,
}

pub(super) fn events(visit: Visit, request: &Request, headers: &HeaderMap) -> Result<Response> {
    let Watched { page } = request.query()?;
    let Some(place) = visit.room.admit_screen(&visit.visitor.token) else {
        return Ok(refused(StatusCode::TOO_MANY_REQUESTS, &visit.visitor.locale, &refusal("too-fast")));
    };
    let (mut bell, host) = (visit.room.bell.subscribe(), text(headers, header::HOST).to_owned());
    bell.mark_changed();
    let screen = Stream { visit, page, host, bell, screen: Screen::default(), _place: place };
    let events = futures_util::stream::unfold(Some(screen), async |screen| {
        let mut screen = screen?;
        let event = screen.next().await;
        let rest = event.is_some().then_some(screen);
        Some((Ok::<_, Infallible>(event.unwrap_or_else(|| Event::default().event("gone").data("-"))), rest))
    });
    let heartbeat = KeepAlive::new().interval(HEARTBEAT).event(Event::default().data("{}"));
    Ok(([UNBUFFERED], Sse::new(events).keep_alive(heartbeat)).into_response())
}

impl Stream {
    /// `None` once the link, the page or the network is closed to it.
    async fn next(&mut self) -> Option<Event> {
        loop {
            self.bell.changed().await.ok()?;
            let (visit, page) = (self.visit.clone(), self.page.clone());
            if !visit.service.network.answers_to(&self.host) {
                return None;
            }
            let read = visit
                .read(move |visitor, table| Ok((visitor.regions(table, &page)?, table.wants_foresight())));
            let (regions, wants_foresight) = read.await.ok()?;
            if wants_foresight {
                tokio::spawn(async move { visit.finish(visit.room.enter(foresee).await?).await });
            }
            if let Some(changes) = self.screen.changes(regions) {
                return Some(Event::default().data(changes));
            }
        }
    }
}
