//! The table in the browser, for any host: a [`Request`] in, a [`Response`] out. It knows no rulebook's name.
//!
//! `request` routes, `table` checks a command and has the host's [`Store`] commit it, and `pages` draws for each
//! link what that link may see. Browsers get HTML only, and only the parts of it that changed.

mod app;
mod dice_odds;
mod foresight;
mod notation;
mod pages;
mod request;
mod screen;
mod scripted;
mod table;

use paravent_text::{Catalog, Message, Problem, ProblemKind};

pub use app::{App, Host, Keeping, Lane};
pub use foresight::{Foreseen, foresee, foresee_afresh};
pub use pages::{Backup, FrontDoor, Locale, Reason, Region, home, lost};
pub use request::{Request, Response, Visitor, dice_odds, new_table};
pub use screen::Screen;
pub use table::{
    About, Circle, Create, Edit, GameId, Line, Listed, MemoryStore, Roster, Store, Table, Which, Write,
    open_link,
};

pub const CATALOG: Catalog =
    Catalog { en: include_str!("../locales/en.ftl"), fr: include_str!("../locales/fr.ftl") };

macro_rules! assets {
    ($($name:literal)+) => { &[$(($name, include_str!(concat!("../assets/", $name)))),+] };
}

/// The styles and pictures that pages load from `/assets/`, by name.
pub const ASSETS: &[(&str, &str)] = assets! {
    "base.css" "bench.css" "fields.css" "icon.svg" "library.css" "pages.css" "play.css" "print.css" "sheets.css"
};

/// Likewise for their scripts, which are apart because the site has its own bundle of them.
pub const SCRIPTS: &[(&str, &str)] = assets! {
    "address.js" "backdrop.js" "clipboard.js" "code.js" "drafts.js" "filling.js" "forms.js" "live.js" "main.js"
    "map.js" "morph.js" "plan.js" "playable.js" "problems.js" "rulebooks.js" "samples.js" "secrecy.js" "server.js"
    "tables.js" "turn.js" "values.js"
};

/// One of this crate's messages. Its catalog also words what hosts have to say.
pub fn say(id: &str) -> Message {
    Message::new(format!("web-{id}"))
}

pub fn refusal(id: &str) -> Problem {
    Problem::bad_input(say(id))
}

/// Refuses a `count` that is past its `limit`, with the message `id`.
fn at_most(id: &str, count: usize, limit: usize) -> Result<(), Problem> {
    if count > limit { Err(Problem::exceeded(say(id).id, limit)) } else { Ok(()) }
}

pub fn forbidden() -> Problem {
    refusal("not-allowed").of_kind(ProblemKind::Forbidden)
}

pub fn no_such_page() -> Problem {
    refusal("no-such-page").of_kind(ProblemKind::NotFound)
}

pub fn dead_link() -> Problem {
    refusal("dead-link").of_kind(ProblemKind::NotFound)
}

fn stale() -> Problem {
    refusal("stale").of_kind(ProblemKind::Stale)
}
