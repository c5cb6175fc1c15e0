//! What a browser asks under a table's link, and what it gets.

mod download;
mod front_door;
mod upload;

use std::sync::Arc;

use paravent_engine::Budget;
use paravent_text::{Problem, Result};
use serde::de::DeserializeOwned;

use crate::dice_odds::Question;
use crate::pages::{Answer, Locale, Page, Region, Renderer};
use crate::table::{Command, GmCommand, PlayerCommand, Role, Table, command};
use crate::{Lane, dead_link, no_such_page, refusal, say};
pub use front_door::new_table;

#[derive(Default)]
pub struct Request {
    pub is_post: bool,
    /// What follows the link.
    pub path: String,
    pub query: String,
    pub body: Vec<u8>,
    /// Whether it comes from the owner of the host's files, who may name one of its folders.
    pub has_key: bool,
}

pub enum Response {
    Html(String),
    /// The path for the browser to go to, or nothing for it to stay.
    Next(String),
    /// The same for someone who has joined, with their token.
    Joined(String),
    File {
        name: String,
        extension: &'static str,
        bytes: Vec<u8>,
    },
    /// The host is to open its network to players, or to close it.
    Network(bool),
    /// The host is to do this away from the table, and go on with what it gives.
    Later(Lane, Box<dyn FnOnce(Budget) -> Outcome + Send>),
    /// The host is to do this at the table, tell its screens, and go on with what it gives.
    Change(Box<dyn FnOnce(&mut Table) -> Outcome + Send>),
}

type Outcome = Result<Response>;

/// Someone who holds one of a table's links.
#[derive(Clone)]
pub struct Visitor {
    pub locale: Locale,
    pub token: String,
}

impl Visitor {
    /// It changes nothing itself, so it can be asked again.
    pub fn answer(&self, table: &Table, request: &Arc<Request>) -> Outcome {
        self.read(table, |ui| match (request.is_post, request.path.as_str()) {
            (false, "/download") => download::answer(table, &ui.role, &request.query()?),
            (false, page) => Ok(Response::Html(ui.page(&Page::parse(page)?)?.0)),
            (_, "/do") => Ok(self.command(request.json()?)),
            (_, "/look") => Ok(match crate::pages::queries::answer(ui, &request.json()?)? {
                Answer::Ready(html) => Response::Html(html.0),
                Answer::Later(lane, job) => {
                    Response::Later(lane, Box::new(|budget| Ok(Response::Html(job(budget)?.0))))
                }
            }),
            _ => upload::answer(self, ui, request.clone()),
        })
    }

    /// What is live on a page.
    pub fn regions(&self, table: &Table, page: &str) -> Result<Vec<Region>> {
        self.read(table, |ui| ui.regions(&Page::parse(page)?))
    }

    pub fn base(&self) -> String {
        format!("/t/{}", self.token)
    }

    fn command(&self, command: Command) -> Response {
        let (visitor, is_joining) =
            (self.clone(), matches!(command, Command::Player(PlayerCommand::Join { .. })));
        self.change(move |table, role| {
            let opens_network = match command {
                Command::Gm(GmCommand::OpenNetwork) => Some(true),
                Command::Gm(GmCommand::CloseNetwork) => Some(false),
                _ => None,
            };
            Ok(match (command::run(table, role, command, visitor.locale.lang)?, opens_network) {
                (_, Some(is_open)) => Response::Network(is_open),
                (Some(token), _) if is_joining => Response::Joined(token),
                (next, _) => visitor.next(next),
            })
        })
    }

    /// From a page of their own link, or a path from the root.
    fn next(&self, page: Option<String>) -> Response {
        Response::Next(match page {
            Some(page) if page.is_empty() => self.base(),
            Some(page) if !page.starts_with('/') => format!("{}/{page}", self.base()),
            path => path.unwrap_or_default(),
        })
    }

    fn read<T>(&self, table: &Table, read: impl FnOnce(&Renderer) -> Result<T>) -> Result<T> {
        let ui = Renderer { locale: self.locale, table, role: self.role(table)?, base: self.base() };
        read(&ui).map_err(|problem| vague(problem, &ui.role))
    }

    /// The link is checked once more, since it may have been revoked meanwhile.
    fn change(&self, change: impl FnOnce(&mut Table, &Role) -> Outcome + Send + 'static) -> Response {
        let visitor = self.clone();
        Response::Change(Box::new(move |table| {
            let role = visitor.role(table)?;
            change(table, &role).map_err(|problem| vague(problem, &role))
        }))
    }

    fn role(&self, table: &Table) -> Result<Role> {
        table.roster.role_of(&self.token).ok_or_else(dead_link)
    }
}

/// A failure names the GM's files.
fn vague(problem: Problem, role: &Role) -> Problem {
    if role.is_gm() || problem.is_bad_input { problem } else { Problem::failure(say("host-failed")) }
}

impl Request {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_slice(&self.body).map_err(|_| refusal("not-understood"))
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T> {
        serde_urlencoded::from_str(&self.query).map_err(|_| refusal("not-understood"))
    }
}

/// The page of dice odds, or its files. The address holds the whole question and no token, so it can be passed on.
pub fn dice_odds(locale: Locale, request: &Request, has_front_door: bool, budget: Budget) -> Outcome {
    let question = Question::read(request.query()?)?;
    let answer = question.answer(&locale.app.confined, budget);
    let file =
        |extension, text: String| Response::File { name: "odds".into(), extension, bytes: text.into() };
    Ok(match request.path.as_str() {
        "/odds" => {
            Response::Html(crate::pages::dice_odds::dice_odds(&locale, &question, &answer, has_front_door).0)
        }
        "/odds.csv" => file("csv", answer.whole()?.csv()),
        "/odds.svg" => {
            file("svg", answer.whole()?.svg(question.layout.view(), locale.app.translator(locale.lang)))
        }
        "/odds.png" => {
            let svg = answer.whole()?.svg(question.layout.view(), locale.app.translator(locale.lang));
            Response::File { name: "odds".into(), extension: "png", bytes: paravent_study::png(&svg)? }
        }
        _ => return Err(no_such_page()),
    })
}
