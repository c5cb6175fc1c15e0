//! The whole table on a host that has no disk, no network, no clock and no runtime.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use paravent_engine::{Batch, Budget, Files, Library, MemoryFiles};
use paravent_text::{Lang, ProblemKind, Result};
use paravent_web::{
    App, Host, Locale, MemoryStore, Request, Response, Roster, Screen, Store, Table, Visitor, Write, foresee,
    new_table,
};
use serde_json::{Value, json};

const DATA: &str = "/nowhere/data";

struct Counter(AtomicU64);

impl Host for Counter {
    fn random(&self) -> u64 {
        self.0.fetch_add(1, Ordering::Relaxed).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn now(&self) -> u64 {
        1_800_000_000
    }

    fn origins(&self) -> Vec<String> {
        vec!["http://table.test".to_owned()]
    }

    fn is_on_network(&self) -> bool {
        true
    }

    fn full_path(&self, typed: &str) -> PathBuf {
        typed.into()
    }
}

struct Evening {
    app: &'static App,
    files: MemoryFiles,
    store: MemoryStore,
    table: Table,
}

impl Evening {
    /// From an exported table, or else with a new one.
    fn new(export: Option<&str>) -> Evening {
        let files = MemoryFiles::default();
        let library = Library::new(paravent_rules::rulebooks(), [paravent_study::CATALOG]);
        let library =
            Box::leak(Box::new(library.reading(paravent_tables::FILE_KIND).with_files(files.clone())));
        let host = Box::leak(Box::new(Counter(1.into())));
        let (app, made) =
            (&*Box::leak(Box::new(App::new(library, host, Path::new(DATA)))), RefCell::new(None));
        let create = |roster: &Roster, batch: &Batch, writes: &[Write]| -> Result<Box<dyn Store>> {
            let mut store = MemoryStore::new(files.clone(), roster.clone());
            store.commit(batch, writes)?;
            made.replace(Some(store.clone()));
            Ok(Box::new(store))
        };
        let (path, body) = export.map_or(("/do", r#"{"name":"Friday"}"#), |text| ("/upload", text));
        let (path, query, body) = (path.into(), "name=a.json".into(), body.into());
        let request = Request { is_post: true, path, query, body, has_key: false };
        let table = new_table(app, &request, &[], &create).unwrap();
        Evening { app, table, store: made.take().unwrap(), files }
    }

    fn visitor(&self, token: &str) -> Visitor {
        Visitor { locale: Locale { app: self.app, lang: Lang::En, theme: None }, token: token.to_owned() }
    }

    fn gm(&self) -> String {
        self.table.tokens().remove(0)
    }

    fn finish(&mut self, response: Response) -> Result<String> {
        let next = match response {
            Response::Html(text) | Response::Next(text) | Response::Joined(text) => return Ok(text),
            Response::File { bytes, .. } => return Ok(String::from_utf8(bytes).unwrap()),
            Response::Network(_) => return Ok(String::new()),
            Response::Later(_, job) => job(Budget::default())?,
            Response::Change(change) => change(&mut self.table)?,
        };
        self.finish(next)
    }

    fn ask(&mut self, token: &str, address: &str, body: &str) -> Result<String> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let (path, query, is_post) = (path.to_owned(), query.to_owned(), !body.is_empty());
        let request = Arc::new(Request { is_post, path, query, body: body.into(), has_key: false });
        self.finish(self.visitor(token).answer(&self.table, &request)?)
    }

    fn get(&mut self, token: &str, address: &str) -> String {
        self.ask(token, address, "").unwrap()
    }

    /// Against the position that `page` shows.
    fn command(&mut self, token: &str, page: &str, mut command: Value) -> Result<String> {
        command["at"] = json!(between(&self.get(token, page), r#"id="at" type="hidden" value=""#, "\""));
        self.ask(token, "/do", &command.to_string())
    }
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).and_then(|(_, rest)| rest.split(end).next()).unwrap_or_default()
}

fn values_of(pairs: &[(&str, &str)]) -> Value {
    pairs.iter().map(|(key, value)| json!({ "key": key, "value": value })).collect()
}

/// A chase under way with a player at the wheel, a secret roll, a sheet and a random table.
fn played() -> (Evening, String, String) {
    let mut evening = Evening::new(None);
    let gm = evening.gm();
    let people = evening.get(&gm, "/players");
    let invitation = between(&people, r#"<a href="http://table.test/t/"#, "\"");
    let ana = evening.command(invitation, "", json!({ "do": "join", "name": "Ana" })).unwrap();
    let id = between(&evening.get(&gm, "/players"), r#"<li id="player-"#, "\"").to_owned();
    for command in [
        json!({ "do": "start", "procedure": "car-chase/chase" }),
        json!({ "do": "seat", "seat": "leader", "holder": id }),
        json!({ "do": "roll", "dice": "1d1+4240", "secret": "on" }),
    ] {
        evening.command(&gm, "", command).unwrap();
    }
    evening.command(&ana, "", json!({ "do": "choose", "offer": "zigzag" })).unwrap();
    let values = values_of(&[("name", "Lou"), ("physique", "3"), ("nuyen", "50000")]);
    let address =
        evening.command(&ana, "", json!({ "do": "new-sheet", "rulebook": "sru", "values": values })).unwrap();
    let sheet = address.rsplit('/').next().unwrap().to_owned();
    let values = values_of(&[("name", "Rope"), ("price", "70"), ("class", "small")]);
    let buy = json!({ "do": "act-on-sheet", "sheet": sheet, "act": "buy", "values": values });
    evening.command(&ana, &format!("/sheets/{sheet}"), buy).unwrap();
    evening.ask(&gm, "/tables/upload?file=weather.csv&keep=0", "d2,Weather\n1,Sleet\n2,Fog\n").unwrap();
    (evening, ana, sheet)
}

#[test]
fn an_evening_is_played_with_its_secrets_and_its_files() {
    let (mut evening, ana, sheet) = played();
    let gm = evening.gm();
    assert!(evening.get(&gm, "/story").contains("4241") && !evening.get(&ana, "/story").contains("4241"));
    assert!(evening.get(&ana, &format!("/sheets/{sheet}")).contains("49,930"));
    assert!(evening.files.exists(Path::new(DATA)) && !Path::new(DATA).exists());
    assert!(evening.get(&gm, "/library").contains("Weather") && evening.get(&gm, "/steps").contains("igzag"));
    let refused = evening.command(&ana, "", json!({ "do": "undo" })).unwrap_err();
    assert_eq!(refused.kind, ProblemKind::Forbidden);
    for page in
        ["/start", "/start/terratown/skirmish", "/rules/sru", "/settings", "/workbench/car-chase/test"]
    {
        assert!(evening.get(&gm, page).contains("</main>"), "{page}");
    }
}

#[test]
fn a_screen_is_sent_the_odds_and_an_undo() {
    let (mut evening, ana, _) = played();
    let (gm, visitor, mut screen) = (evening.gm(), evening.visitor(&ana), Screen::default());
    let mut changes = |evening: &Evening| screen.changes(visitor.regions(&evening.table, "").unwrap());
    assert!(changes(&evening).is_some() && changes(&evening).is_none());
    evening.command(&gm, "", json!({ "do": "undo" })).unwrap();
    assert!(changes(&evening).unwrap().contains("What does the leader do?"));
    let work = foresee(&mut evening.table).unwrap();
    evening.finish(work).unwrap();
    assert!(changes(&evening).unwrap().contains('%'));
}

#[test]
fn it_opens_again_from_its_store_and_from_its_export() {
    let (mut evening, _, sheet) = played();
    let contents = |evening: &mut Evening| {
        let gm = evening.gm();
        ["/download?game=1".to_owned(), format!("/download?sheet={sheet}")]
            .map(|file| evening.get(&gm, &file))
    };
    let (before, roster) = (contents(&mut evening), evening.store.roster());
    evening.table = Table::load(evening.app, Box::new(evening.store.clone()), roster).unwrap();
    assert_eq!(contents(&mut evening), before);
    let mut elsewhere = Evening::new(Some(&evening.get(&evening.gm(), "/download")));
    assert_eq!(contents(&mut elsewhere), before);
    elsewhere.command(&elsewhere.gm(), "", json!({ "do": "proceed" })).unwrap();
}
