//! The server's addresses. All that belongs to a table is under `/t/TOKEN`, and the token says who is asking.

mod cookies;
mod guard;
mod home;
mod limiter;
mod reply;
mod stream;
mod visit;

use std::io;
use std::net::{SocketAddr, TcpListener};

use axum::Router;
use axum::extract::{ConnectInfo, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, HeaderValue};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use paravent_disk::{Disk, engine_file};
use paravent_engine::Files;
use paravent_text::{Problem, ProblemKind, Result};
use paravent_web::{ASSETS, Lane, Locale, Request, SCRIPTS, dead_link, dice_odds, refusal};

use crate::network::Network;
use crate::rooms::Rooms;
use crate::store::Entrance;
use crate::work::Scheduler;
use limiter::Limiter;

pub(crate) struct Service {
    pub(crate) rooms: Rooms,
    pub(crate) network: &'static Network,
    pub(crate) entrance: Entrance,
    limiter: Limiter,
    scheduler: Scheduler,
}

/// A request that has passed the guard.
struct Incoming {
    service: &'static Service,
    locale: Locale,
    headers: HeaderMap,
    is_local: bool,
    request: Request,
}

impl Service {
    pub(crate) fn new(rooms: Rooms, network: &'static Network, entrance: Entrance) -> &'static Service {
        Box::leak(Box::new(Service {
            rooms,
            network,
            entrance,
            limiter: Limiter::default(),
            scheduler: Scheduler::new(),
        }))
    }

    /// Serves `listener` until `stop`. It must be called within the runtime.
    pub(crate) fn listen(
        &'static self,
        listener: TcpListener,
        stop: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        // Otherwise a small update can wait 40 ms for the acknowledgement of the one before.
        let listener =
            tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| drop(stream.set_nodelay(true)));
        let service = Router::new()
            .fallback(serve)
            .with_state(self)
            .into_make_service_with_connect_info::<SocketAddr>();
        tokio::spawn(axum::serve(listener, service).with_graceful_shutdown(stop).into_future());
        Ok(())
    }

    pub(crate) fn open_network(&'static self) -> Result<()> {
        self.network.open(|listener, dropped| self.listen(listener, async { drop(dropped.await) }))
    }

    /// For someone who has neither the key nor a link.
    fn turn_away(&self) -> Problem {
        match self.network.url {
            Some(_) => refusal("by-link-only").of_kind(ProblemKind::Forbidden),
            None => dead_link(),
        }
    }
}

async fn serve(
    State(service): State<&'static Service>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: axum::extract::Request,
) -> Response {
    let mut response = match guard::admit(service, peer.ip(), request).await {
        Ok(incoming) => {
            let (locale, is_post) = (incoming.locale, incoming.request.is_post);
            route(incoming).await.unwrap_or_else(|problem| reply::problem(&locale, &problem, is_post))
        }
        Err(refused) => refused,
    };
    response
        .headers_mut()
        .extend(guard::HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

impl Incoming {
    /// On the internet, what is costly and belongs to no table still takes the key or a link.
    fn check_is_known(&self) -> Result<()> {
        let has_link = || self.service.live_token(&self.headers, cookies::LINK).is_some();
        let is_known = self.service.network.url.is_none() || self.request.has_key || has_link();
        if is_known { Ok(()) } else { Err(self.service.turn_away()) }
    }
}

async fn route(incoming: Incoming) -> Result<Response> {
    let Incoming { service, locale, is_local, .. } = incoming;
    match incoming.request.path.as_str() {
        path if path.starts_with("/t/") => visit::answer(incoming).await,
        path if let Some((name, text)) =
            ASSETS.iter().chain(SCRIPTS).find(|(name, _)| path.strip_prefix("/assets/") == Some(name)) =>
        {
            let kind = match name.rsplit('.').next() {
                Some("css") => "text/css; charset=utf-8",
                Some("js") => "text/javascript; charset=utf-8",
                _ => "image/svg+xml",
            };
            Ok(([(CONTENT_TYPE, kind)], *text).into_response())
        }
        "/paravent-engine.js" if let Some(path) = engine_file() => {
            incoming.check_is_known()?;
            Ok(([(CONTENT_TYPE, "text/plain")], Disk.read(&path)?).into_response())
        }
        "/odds" | "/odds.csv" | "/odds.svg" | "/odds.png" => {
            incoming.check_is_known()?;
            let has_front_door = is_local || incoming.request.has_key;
            let turn = service.scheduler.turn(Lane::Public, None).await;
            turn.run(move |budget| dice_odds(locale, &incoming.request, has_front_door, budget))
                .await
                .map(reply::of)
        }
        _ => home::answer(incoming).await,
    }
}
