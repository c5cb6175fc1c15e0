//! A table that is full, in each way that it can be.

use serde_json::json;

use crate::client::Reply;
use crate::{Evening, values};

const SHEET: &[u8] = b"sheet = 'sru'\nname = 'Lou'\nlifestyle = 'low'\nattributes.Physique.rating = 3\n";

#[track_caller]
fn holds(limit: usize, one_more: impl Fn(usize) -> Reply) {
    (0..limit).for_each(|number| drop(one_more(number).ok()));
    one_more(limit).refused(422, &limit.to_string());
}

#[test]
fn players_and_the_rolls_asked_of_them() {
    let evening = Evening::new();
    let gm = evening.server.table(None);
    holds(24, |number| gm.command(json!({ "do": "add-player", "name": format!("Player {number}") })));
    let player = gm.player_id("Player 0");
    holds(50, |_| gm.command(json!({ "do": "ask", "player": player, "dice": "d6", "seen_by": "everyone" })));
}

#[test]
fn sheets_and_a_basket() {
    let evening = Evening::new();
    let gm = evening.server.table(None);
    let sheet = gm.post("/upload?name=a.toml&as=sheet", SHEET).ok();
    let (sheet, rope) =
        (sheet.rsplit('/').next(), values(&[("name", "Rope"), ("price", "0"), ("class", "small")]));
    holds(30, |_| gm.command(json!({ "do": "put-in-basket", "sheet": sheet, "act": "buy", "values": rope })));
    let other = evening.server.table(None);
    holds(100, |_| other.post("/upload?name=a.toml&as=sheet", SHEET));
}

#[test]
fn open_pages() {
    let evening = Evening::new();
    let gm = evening.server.table(None);
    let screens: Vec<_> =
        (0..100).map(|_| gm.watch()).map(|mut screen| (screen.next().unwrap(), screen)).collect();
    assert_eq!(
        (screens.len(), gm.send("GET", "/events", &gm.own_headers(), b"").unwrap().status),
        (100, 429)
    );
    gm.command(json!({ "do": "roll", "dice": "500d6" })).ok();
    gm.join("Ana").watch().next().unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_an_action_is_refused_whole_and_works_once_there_is_room() {
    use std::process::Command;

    use crate::client::Server;

    let data = tempfile::TempDir::new().unwrap();
    let mut command = Command::new("sh");
    // With this signal ignored, a limit on the size of files makes writes fail as a full disk does.
    command.args(["-c", r#"trap '' XFSZ; exec "$@""#, "-", env!("CARGO_BIN_EXE_paravent")]);
    let server = Server::start_by(command, data.path(), &[]);
    let set_room = |bytes: &str| {
        let limit = [format!("--pid={}", server.process.id()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(limit).status().unwrap().success());
    };
    let gm = server.table(Some("car-chase/chase"));
    let rename = |name| gm.play(json!({ "do": "set", "values": values(&[("leader.name", name)]) }));
    set_room("100");
    rename("lost van").refused(500, "could not be read or written");
    assert!(!gm.get("").ok().contains("ost van"));
    set_room("unlimited");
    rename("kept van").ok();
    let story = gm.story();
    assert!(story.contains("kept van") && !story.contains("lost van"));
    drop(server);
    assert_eq!(Server::start(data.path(), &[]).door.at(&gm.path).story(), story);
}
