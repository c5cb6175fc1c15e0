//! What every request must pass, and what every response carries.

use std::net::IpAddr;

use axum::http::{HeaderMap, HeaderName, Method, StatusCode, header};
use axum::response::Response;
use paravent_text::Problem;
use paravent_web::{Locale, Request, refusal, say};

use super::cookies::cookie;
use super::reply::refused;
use super::{Incoming, Service};
use crate::proxy;

const MAX_REQUEST_BYTES: usize = 1 << 20;
const MAX_UPLOAD_BYTES: usize = 32 << 20;
const MAX_TABLE_BYTES: usize = 512 << 20;

pub(super) const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'none'; base-uri 'none'; frame-ancestors 'none'",
    ),
    // A page's address is its key.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

pub(super) async fn admit(
    service: &'static Service,
    peer: IpAddr,
    request: axum::extract::Request,
) -> Result<Incoming, Response> {
    let (head, body) = request.into_parts();
    let (headers, path) = (head.headers, head.uri.path());
    let (locale, host) = (locale(service, &headers), text(&headers, header::HOST));
    let is_post = ![Method::GET, Method::HEAD].contains(&head.method);
    let known = token_in(path).filter(|token| service.rooms.room(token).is_some()).unwrap_or_default();
    // A proxy connects from loopback for anyone at all, and need not say that it is one.
    let (machine, is_local) = match service.network.url {
        Some(_) => (proxy::visitor(&headers).unwrap_or(peer), false),
        None => (peer, peer.is_loopback() && !proxy::is_forwarded(&headers)),
    };
    if !service.network.answers_to(host) {
        return Err(refused(StatusCode::MISDIRECTED_REQUEST, &locale, &refusal("wrong-host")));
    } else if is_post && !service.network.is_own_page(text(&headers, header::ORIGIN), host) {
        return Err(refused(StatusCode::FORBIDDEN, &locale, &refusal("wrong-origin")));
    } else if !path.starts_with("/assets/") && !service.limiter.allows(machine, known) {
        return Err(refused(StatusCode::TOO_MANY_REQUESTS, &locale, &refusal("too-fast")));
    }
    let query = head.uri.query().unwrap_or_default().to_owned();
    let has_key = cookie(&headers, &service.key_cookie()).is_some_and(|key| key == service.entrance.key);
    // Much is read only from someone who may send it.
    let limit = match path {
        "/upload" if is_local || has_key => MAX_TABLE_BYTES,
        _ if path.contains("/upload") && !known.is_empty() => MAX_UPLOAD_BYTES,
        _ => MAX_REQUEST_BYTES,
    };
    let too_large = Problem::bad_input(say("too-large").with("limit", limit >> 20));
    let body = axum::body::to_bytes(body, limit)
        .await
        .map_err(|_| refused(StatusCode::PAYLOAD_TOO_LARGE, &locale, &too_large))?;
    let request = Request { is_post, path: path.to_owned(), query, body: body.into(), has_key };
    Ok(Incoming { service, locale, headers, is_local, request })
}

pub(super) fn token_in(path: &str) -> Option<&str> {
    path.strip_prefix("/t/")?.split('/').next()
}

fn locale(service: &Service, headers: &HeaderMap) -> Locale {
    let [lang, theme] = ["paravent-lang", "paravent-theme"].map(|name| cookie(headers, name));
    let accepted = text(headers, header::ACCEPT_LANGUAGE).split([',', ';']);
    Locale::choose(service.rooms.app, lang.as_deref().into_iter().chain(accepted), theme.as_deref())
}

pub(super) fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
