//! The worker as the page's script drives it, compiled for this machine.

use std::path::Path;

use paravent_engine::{Audience, Call, Field, Given, Kind, Library, MemoryFiles, Target};
use paravent_site::Worker;
use paravent_study::Link;
use serde_json::{Value, json};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A worker, and the changes that the browser has stored of its table.
#[derive(Default)]
struct Tab {
    worker: Worker,
    changes: Vec<String>,
    /// How many of them the worker has seen.
    seen: usize,
}

impl Tab {
    fn of(changes: &[String]) -> Tab {
        Tab { changes: changes.to_vec(), ..Tab::default() }
    }

    /// With a body, it is a POST. A refusal is the error.
    fn ask(&mut self, address: &str, body: &str) -> Result<String, String> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let task = json!({
            "do": "request", "isPost": !body.is_empty(), "path": path, "query": query, "rosters": [], "doesHeavyWork": true,
        });
        let changes = &self.changes[self.seen..];
        let call = json!({ "languages": ["en"], "address": "http://site.test/", "keeping": "lasting", "changes": changes, "task": task });
        let reply = String::from_utf8(self.worker.answer(format!("{call}\n{body}").as_bytes())).unwrap();
        let (head, text) = reply.split_once('\n').unwrap();
        let head: Value = serde_json::from_str(head).unwrap();
        if head["unsaved"]["isWhole"] == true {
            self.changes.clear();
        }
        self.changes.extend(head["unsaved"]["change"].as_str().map(str::to_owned));
        self.seen = self.changes.len();
        if head["isRefusal"] == true { Err(text.to_owned()) } else { Ok(text.to_owned()) }
    }

    fn get(&mut self, address: &str) -> String {
        self.ask(address, "").unwrap()
    }

    fn post(&mut self, address: &str, body: Value) -> String {
        self.ask(address, &body.to_string()).unwrap()
    }

    /// The GM's address at the table that a link opens.
    fn follow(&mut self, link: &str) -> String {
        self.get(link).strip_suffix("/question").unwrap().to_owned()
    }
}

fn read(path: &str) -> String {
    std::fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).and_then(|(_, rest)| rest.split(end).next()).unwrap()
}

#[test]
fn a_new_worker_has_the_same_table_after_each_change_and_the_list_stays_short() {
    let mut tab = Tab::default();
    let home = tab.post(
        "/upload?name=friday.json",
        serde_json::from_str(&read("tests/stored/0.1/friday.json")).unwrap(),
    );
    let (export, mut restarts) = (format!("{home}/download"), 0);
    for step in 0..150 {
        let before = tab.changes.len();
        tab.post(&format!("{home}/do"), json!({ "do": "roll", "dice": "400d6" }));
        let has_restarted = tab.changes.len() <= before;
        restarts += usize::from(has_restarted);
        if has_restarted || step % 50 == 0 {
            assert!(Tab::of(&tab.changes).get(&export) == tab.get(&export), "after {step}");
        }
    }
    assert!((1..10).contains(&restarts), "{restarts}");
}

#[test]
fn what_a_browser_stored_opens_whole_and_what_is_newer_is_left_alone() {
    let changes: Vec<String> = read("tests/stored/0.2/browser.jsonl").lines().map(str::to_owned).collect();
    let home = format!("/t/{}", between(&changes[0], r#""gm_token":""#, "\""));
    let mut tab = Tab::of(&changes);
    let story = tab.get(&format!("{home}/story"));
    assert!(story.contains("zigzag") && story.contains("Ana"));
    assert!(tab.get(&format!("{home}/sheets")).contains("Irina"));
    assert!(tab.get(&format!("{home}/library")).contains("Pig"));
    assert_eq!(tab.changes, changes);

    for change in
        [r#"{"format":2,"unknown":[]}"#, r#"{"format":1,"release":"0.100.0","edits":[],"files":{}}"#]
    {
        let newer = [&changes[..], &[change.to_owned()]].concat();
        let mut tab = Tab::of(&newer);
        let refusal = tab.ask(&format!("{home}/do"), r#"{"do":"roll","dice":"d6"}"#).unwrap_err();
        assert!(refusal.contains("A newer Paravent") && tab.changes == newer);
    }
}

#[test]
fn a_worker_that_changes_tables_keeps_nothing_of_the_last_one() {
    let [(mut first, _), (second, home)] = [(); 2].map(|()| {
        let mut tab = Tab::default();
        let home = tab.post("/do", json!({ "name": "Friday" }));
        tab.post(&format!("{home}/do"), json!({ "do": "copy-sample", "name": "delve" }));
        tab.get(&format!("{home}/sheets"));
        (tab, home)
    });
    let folder = between(&first.changes[0], r#""folder":""#, "\"").to_owned();
    (first.changes, first.seen) = (second.changes, 0);
    let page = first.get(&format!("{home}/sheets"));
    assert!(page.contains("own-delve"), "{page}");
    first.post(&format!("{home}/do"), json!({ "do": "start", "procedure": "own-delve/test" }));
    assert!(!first.changes.concat().contains(&folder));
}

#[test]
fn a_link_of_each_release_opens_on_its_odds() {
    for line in read("tests/stored/0.2/links.txt").lines() {
        let (link, expected) = line.split_once(' ').unwrap();
        let mut tab = Tab::default();
        let home = tab.follow(link);
        let page = tab.get(&format!("{home}/question"));
        let procedure = between(&page, r#"name="procedure" value=""#, "\"");
        let values = Link::of_path(link).unwrap().inputs;
        let odds = tab.post(
            &format!("{home}/look"),
            json!({ "look": "odds", "procedure": procedure, "values": values }),
        );
        assert!(odds.contains(expected), "{odds}");
    }
}

#[test]
fn a_link_gives_the_same_values_as_each_example_and_each_sheet() {
    let files = MemoryFiles::upload("irina.toml", read("examples/ice-company/irina.toml").as_bytes());
    let library = Library::new(paravent_rules::rulebooks(), []).with_files(files);
    let fileless = library.with_files(MemoryFiles::default());
    let values = |fields: &[Field]| fields.iter().map(Field::given).collect::<Vec<Given>>();
    let is_open = |field: &Field| {
        field.audience == Audience::Everyone || field.is_given || !matches!(field.kind, Kind::Text)
    };
    let mut with_sheets = 0;
    for (target, listing) in library.rulebooks().iter().flat_map(Target::all_of) {
        let sheets = ["sheet=irina.toml", "leader.sheet=irina.toml"];
        for (example, sheet) in
            listing.examples.iter().flat_map(|it| ["", sheets[0], sheets[1]].map(|sheet| (it, sheet)))
        {
            // Some examples name files that are not here.
            let Ok(call) = Call::of(target.clone()).with_example(&format!("{example} {sheet}")) else {
                continue;
            };
            let Ok(asked) = library.prepare(&call) else { continue };
            let link = Link::of_path(&Link::to(&library, &call).unwrap().path().unwrap()).unwrap();
            let call = Call { inputs: link.inputs, settings: link.settings, ..Call::of(target.clone()) };
            let opened = fileless.prepare(&call).unwrap();
            // A sheet's secret texts stay behind.
            let (open, secret): (Vec<_>, Vec<_>) = asked.inputs.iter().cloned().partition(is_open);
            let mut brought = opened.inputs.clone();
            let left: Vec<_> =
                brought.extract_if(.., |field| secret.iter().any(|own| own.key == field.key)).collect();
            assert!(left.iter().all(|field| !field.is_given), "{target} {example} {sheet}");
            assert_eq!(values(&brought), values(&open), "{target} {example} {sheet}");
            assert_eq!(values(&opened.settings), values(&asked.settings), "{target} {example} {sheet}");
            with_sheets += usize::from(!sheet.is_empty());
        }
    }
    assert!(with_sheets > 0);
}

#[test]
fn a_link_brings_the_rulebook_that_its_own_amends() {
    let files = [
        ("rules.toml", "format = 1\namends = \"../Base_Game\""),
        ("rules.luau", ""),
        ("../Base_Game/rules.toml", "format = 1"),
        ("../Base_Game/rules.luau", "rule('try', { run = function() return roll('d8') end })"),
    ];
    let files = files.map(|(name, text)| (name.to_owned(), text.to_owned())).into();
    let mut tab = Tab::default();
    let home = tab.follow(&Link { rulebook: "mine".into(), files, ..Link::default() }.path().unwrap());
    let question = json!({ "look": "odds", "procedure": "own-mine/try" });
    assert!(tab.post(&format!("{home}/look"), question).contains("12.5%"));

    let dialog =
        tab.post(&format!("{home}/look"), json!({ "look": "share-rulebook", "rulebook": "own-mine" }));
    let shared = Link::of_path(between(&dialog, "http://site.test/#", "\"")).unwrap();
    assert!(shared.files.contains_key("../base-game/rules.luau"));
}
