//! What a browser keeps for the server.

use axum::http::{HeaderMap, HeaderName, header};
use cookie::{Cookie, SameSite, time::Duration};

use super::Service;

/// Holds the token that a phone got by joining. It is sent with the invitation's address only.
pub(super) const JOINED: &str = "paravent-joined";
/// Behind a proxy, holds the token last used, which opens the pages that belong to no table.
pub(super) const LINK: &str = "paravent-link";

impl Service {
    /// Cookies ignore ports, and each data folder has its own key.
    pub(super) fn key_cookie(&self) -> String {
        format!("paravent-key-{}", self.entrance.port)
    }

    /// One that scripts cannot read, and that lasts a year.
    pub(super) fn set_cookie(&self, name: &str, value: &str, path: &str) -> [(HeaderName, String); 1] {
        let cookie = Cookie::build((name, value)).path(path).max_age(Duration::days(365));
        let cookie = cookie.http_only(true).same_site(SameSite::Lax).secure(self.network.url.is_some());
        [(header::SET_COOKIE, cookie.to_string())]
    }

    /// The token in a cookie, unless it was revoked.
    pub(super) fn live_token(&self, headers: &HeaderMap, name: &str) -> Option<String> {
        cookie(headers, name).filter(|token| self.rooms.room(token).is_some())
    }
}

/// Cookies ignore ports, so ours come among those of every other local program, which may hold any bytes.
pub(super) fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines =
        headers.get_all(header::COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines
        .flat_map(Cookie::split_parse)
        .flatten()
        .find(|each| each.name() == name)
        .map(|found| found.value().to_owned())
}
