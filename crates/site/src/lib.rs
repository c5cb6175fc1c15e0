//! The table, hosted by a browser's worker. The page's script (`site/src`) stores what changes, and gives it to each
//! worker with its next call, so any worker can be ended and another take its place.

mod call;
mod files;
mod open_table;
mod reply;
#[path = "../../../src/shelf.rs"]
mod shelf;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use paravent_engine::{Budget, Library};
use paravent_study::Link;
use paravent_text::{Problem, ProblemKind, Result};
use paravent_web::{
    ASSETS, App, Create, FrontDoor, Host, Keeping, Lane, Locale, Request, Response, Roster, Screen, Table,
    Visitor, dice_odds, foresee, foresee_afresh, home, new_table, no_such_page, open_link, refusal, say,
};

use call::{Call, Task};
use files::TableFiles;
use open_table::OpenTable;
use reply::Reply;

const DATA: &str = "/paravent";

pub struct Worker {
    app: &'static App,
    browser: &'static Browser,
    files: TableFiles,
    /// That of the page, or why it does not open.
    open: Result<OpenTable>,
    screen: Screen,
    /// The rest of the work on the odds beside a choice.
    foresight: Option<Response>,
}

/// What the last call said of the page.
struct Browser(Mutex<(String, Keeping)>);

impl Host for Browser {
    fn random(&self) -> u64 {
        getrandom::u64().expect("every browser has random bits")
    }

    fn origins(&self) -> Vec<String> {
        vec![format!("{}#", self.0.lock().expect("no holder panics").0)]
    }

    fn is_on_network(&self) -> bool {
        false
    }

    fn full_path(&self, typed: &str) -> PathBuf {
        typed.into()
    }

    fn has_engine(&self) -> bool {
        true
    }

    fn keeping(&self) -> Option<Keeping> {
        Some(self.0.lock().expect("no holder panics").1)
    }
}

impl Default for Worker {
    fn default() -> Worker {
        let files = TableFiles::default();
        let library = Library::new(paravent_rules::rulebooks(), [paravent_study::CATALOG])
            .reading(paravent_tables::FILE_KIND)
            .reading(paravent_anydice::FILE_KIND)
            .with_scripting(paravent_script::SCRIPTING)
            .with_shelf(shelf::SHELF)
            .with_files(files.clone());
        let browser = &*Box::leak(Box::new(Browser(Mutex::new((String::new(), Keeping::Trial)))));
        let app = Box::leak(Box::new(App::new(Box::leak(Box::new(library)), browser, Path::new(DATA))));
        Worker { app, browser, files, open: Err(not_here()), screen: Screen::default(), foresight: None }
    }
}

impl Worker {
    /// A call and a reply are each a line of JSON, then a body.
    pub fn answer(&mut self, bytes: &[u8]) -> Vec<u8> {
        let (call, body) = Call::read(bytes);
        let locale = call.locale(self.app);
        *self.browser.0.lock().expect("no holder panics") = (call.address, call.keeping);
        if !call.changes.is_empty() {
            let before = std::mem::replace(&mut self.open, Err(not_here()));
            self.open = OpenTable::after(before, &call.changes, self.app, &self.files);
        }
        let wants_page =
            matches!(call.task, Task::Request { is_post: false, .. } | Task::Refuse { is_post: false, .. });
        let is_stored = matches!(call.task, Task::Request { .. });
        let reply = self.run(call.task, locale, body);
        let reply = reply.unwrap_or_else(|problem| Reply::problem(&locale, &problem, wants_page));
        // Even a refused command may have changed something. What any other task changed waits for a request.
        reply.written(self.open.as_mut().ok().filter(|_| is_stored).and_then(OpenTable::unsaved))
    }

    fn run(&mut self, task: Task, locale: Locale, body: &[u8]) -> Result<Reply> {
        match task {
            Task::Request { is_post, path, query, rosters, does_heavy_work } => {
                let request = Request { is_post, path, query, body: body.to_vec(), has_key: false };
                let response = self.route(locale, request, &rosters)?;
                self.finish(response, does_heavy_work)
            }
            Task::Watch { token, page, is_first } => {
                if is_first {
                    self.screen = Screen::default();
                }
                let table = &mut self.open.as_mut().map_err(|problem| problem.clone())?.table;
                let changes = self.screen.changes(Visitor { locale, token }.regions(table, &page)?);
                let has_work = table.wants_foresight() && matches!(foresee(table)?, Response::Later(..));
                Ok(Reply::regions(changes, has_work))
            }
            Task::Foresee { is_first } => self.foresee(is_first),
            Task::TakeForeseen => {
                if let Ok(foreseen) = serde_json::from_slice(body) {
                    self.table()?.take_foreseen(foreseen);
                }
                Ok(Reply::text(String::new()))
            }
            Task::Refuse { reason, .. } => Err(reason.problem()),
        }
    }

    fn table(&mut self) -> Result<&mut Table> {
        self.open.as_mut().map(|open| &mut open.table).map_err(|problem| problem.clone())
    }

    fn route(&mut self, locale: Locale, mut request: Request, rosters: &[String]) -> Result<Response> {
        let app = self.app;
        let tables =
            || rosters.iter().filter_map(|roster| serde_json::from_str(roster).ok()).collect::<Vec<Roster>>();
        let words: Vec<&str> = request.path.split('/').skip(1).collect();
        match (request.is_post, &words[..]) {
            (_, ["t", token, ..]) => {
                let visitor = Visitor { locale, token: (*token).to_owned() };
                request.path.drain(..visitor.base().len());
                visitor.answer(self.table()?, &Arc::new(request))
            }
            (false, [""]) => Ok(Response::Html(
                home(&locale, &FrontDoor { tables: tables(), has_key: true, ..FrontDoor::default() }).0,
            )),
            (false, ["assets", name]) => {
                let (_, text) = ASSETS.iter().find(|(known, _)| known == name).ok_or_else(no_such_page)?;
                Ok(Response::Next((*text).to_owned()))
            }
            (false, ["link", ..]) => {
                let link = Link::of_path(&request.path)?;
                self.add_table("/question", |create| open_link(&locale, link, create))
            }
            (false, [page]) if page.starts_with("odds") => Ok(Response::Later(
                Lane::Public,
                Box::new(move |budget| dice_odds(locale, &request, true, budget)),
            )),
            (true, _) => self.add_table("", |create| new_table(app, &request, &tables(), create)),
            (false, _) => Err(no_such_page()),
        }
    }

    /// It takes the place of the one that was open. Leads to one of the GM's pages.
    fn add_table(&mut self, page: &str, make: impl FnOnce(Create) -> Result<Table>) -> Result<Response> {
        self.open = Err(not_here());
        self.open = Ok(OpenTable::new(&self.files, make)?);
        Ok(Response::Next(format!("/t/{}{page}", self.table()?.tokens()[0])))
    }

    fn finish(&mut self, mut response: Response, does_heavy_work: bool) -> Result<Reply> {
        loop {
            response = match response {
                Response::Later(..) if !does_heavy_work => return Ok(Reply::too_heavy()),
                Response::Later(_, job) => job(Budget::default())?,
                Response::Change(change) => change(self.table()?)?,
                Response::Html(html) => return Ok(Reply::html(&html)),
                Response::Next(text) => return Ok(Reply::text(text)),
                Response::Joined(token) => return Ok(Reply::text(format!("/t/{token}"))),
                Response::File { name, extension, bytes } => return Ok(Reply::file(&name, extension, bytes)),
                Response::Network(_) => return Err(no_such_page()),
            }
        }
    }

    /// One stage at a time, so that the chances do not wait for the advice.
    fn foresee(&mut self, is_first: bool) -> Result<Reply> {
        let stage = if is_first { Some(foresee_afresh(self.table()?)?) } else { self.foresight.take() };
        self.foresight = None;
        if let Some(Response::Later(_, job)) = stage
            && let Response::Change(keep) = job(Budget::default())?
        {
            self.foresight = Some(keep(self.table()?)?).filter(|next| matches!(next, Response::Later(..)));
        }
        Ok(Reply::foreseen(self.table()?.foreseen(), self.foresight.is_some()))
    }
}

fn not_here() -> Problem {
    refusal("not-in-browser").of_kind(ProblemKind::NotFound)
}

fn failure(id: &str) -> Problem {
    Problem::failure(say(id))
}
