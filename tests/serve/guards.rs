//! Who may ask what, from where, and how much.

use serde_json::json;

use crate::client::{Server, between};
use crate::{Evening, values};

#[test]
fn other_names_and_other_sites_are_refused() {
    let evening = Evening::new();
    let gm = evening.chase();
    gm.send("GET", "", "Host: example.org", b"").unwrap().refused(421, "does not answer");
    let roll = json!({ "do": "roll", "dice": "d6" }).to_string();
    for origin in ["", "\r\nOrigin: null", "\r\nOrigin: http://example.org", "\r\nOrigin: http://127.0.0.1:1"]
    {
        let headers = format!("Host: {}{origin}", gm.host);
        gm.send("POST", "/do", &headers, roll.as_bytes()).unwrap().refused(403, "own page");
    }
    assert!(gm.get("").head.contains("content-security-policy: default-src 'none'"));
}

#[test]
fn size_and_rate_are_bounded() {
    let evening = Evening::new();
    let (gm, other) = (evening.chase(), evening.chase());
    gm.post("/do", &vec![b' '; (1 << 20) + 1]).refused(413, "1 MiB");
    gm.command(json!({ "do": "roll", "dice": "501d6" })).refused(422, "500 dice");
    gm.command(json!({ "do": "roll", "dice": "2d6+" })).refused(422, "<mark>");
    gm.post("/do", b"{").refused(422, "did not understand");
    let is_slowed =
        || (0..1000).any(|_| gm.send("POST", "/do", &gm.own_headers(), b"").unwrap().status == 429);
    assert!(
        std::thread::scope(|scope| [(); 8].map(|()| scope.spawn(is_slowed)).map(|one| one.join().unwrap()))
            .contains(&true)
    );
    other.get("").ok();
}

#[test]
fn each_link_does_only_what_it_is_for() {
    let evening = Evening::new();
    let gm = evening.chase();
    let ([invitation, screen], ana, ben) = (gm.shared_links(), gm.join("Ana"), gm.join("Ben"));
    gm.give_seat("leader", "Ana");
    let at = gm.position("");
    for link in [&ana, &screen, &invitation] {
        for command in ["undo", "run-on", "open-network", "delete-table"] {
            link.command(json!({ "do": command, "at": at })).refused(403, "does not allow");
        }
        for page in ["/players", "/settings", "/start", "/download", "/download?game=1"] {
            link.get(page).refused(403, "does not allow");
        }
        link.post("/look", br#"{"look":"overrides"}"#).refused(403, "does not allow");
        link.post("/upload?name=a.jsonl&as=game", b"").refused(403, "does not allow");
    }
    screen.command(json!({ "do": "roll", "dice": "d6" })).refused(403, "does not allow");
    invitation.get("/story").refused(403, "does not allow");
    invitation.command(json!({ "do": "join", "name": " ana " })).refused(422, "already at this table");
    ben.command(json!({ "do": "proceed", "at": at })).refused(403, "not your turn");
    ana.play(json!({ "do": "proceed" })).ok();

    let mut watching = ana.watch();
    watching.next().unwrap();
    gm.command(json!({ "do": "revoke", "link": gm.player_id("Ana") })).ok();
    assert_eq!(watching.last().unwrap(), "-");
    ana.get("").refused(404, "no longer");
}

#[test]
fn a_new_key_closes_the_gms_old_links_and_leaves_the_players_theirs() {
    let evening = Evening::new();
    let (gm, key) = (evening.chase(), evening.server.door.clone());
    let ana = gm.join("Ana");
    let Evening { server, data } = evening;
    drop(server);
    drop(Server::start(data.path(), &["--new-key"]));
    let server = Server::start(data.path(), &[]);
    server.door.at(&gm.path).get("").refused(404, "no longer");
    server.door.at(&ana.path).get("").ok();
    assert!(!server.door.at(&key.path).get("").ok().contains("href=\"/t/"));
    let listed = server.door.front_page();
    assert!(
        server
            .door
            .at(&format!("/t/{}", between(&listed, "href=\"/t/", "\"")))
            .get("/players")
            .ok()
            .contains("Ana")
    );
}

#[test]
fn an_example_that_is_played_twice_makes_tables_of_two_names() {
    let evening = Evening::new();
    assert!(!evening.chase().get("").ok().contains("Friday (2)"));
    assert!(evening.chase().get("").ok().contains("Friday (2)"));
}

#[test]
fn a_table_whose_first_scene_is_refused_is_not_made() {
    let evening = Evening::new();
    let door = &evening.server.door;
    assert_ne!(door.at("").command(json!({ "name": "Friday", "procedure": "car-chase/none" })).status, 200);
    assert!(!evening.server.door.front_page().contains("href=\"/t/"));
}

#[test]
fn only_the_key_lists_the_tables() {
    let evening = Evening::new();
    let (gm, door) = (evening.chase(), evening.server.door.at("/"));
    assert!(!door.get("").ok().contains(&gm.path));
    assert!(!door.get("?key=wrong").ok().contains(&gm.path));
    assert!(evening.server.door.front_page().contains(&gm.path));
}

#[test]
fn a_browser_cannot_name_a_file() {
    let evening = Evening::new();
    let (gm, path) = (evening.chase(), evening.data.path().join("scenario.toml"));
    std::fs::write(&path, "procedure = 'car-chase/chase'").unwrap();
    let path = path.to_str().unwrap();
    assert_eq!(gm.command(json!({ "do": "roll", "dice": path })).status, 422);
    assert_eq!(gm.command(json!({ "do": "start", "procedure": path })).status, 422);
    for key in ["leader.sheet", "Fiche"] {
        let start =
            json!({ "do": "start", "procedure": "car-chase/chase", "values": values(&[(key, path)]) });
        gm.command(start).refused(404, "no such sheet");
    }
}

#[test]
fn an_address_that_no_phone_can_reach_is_refused() {
    let words = ["serve", "--no-browser", "--port=0", "--data=other", "--lan=127.0.0.1"];
    let ran = Evening::new().paravent(&words);
    let said = String::from_utf8(ran.stderr).unwrap();
    assert!(ran.status.code() == Some(1) && said.contains("Only this computer can reach"), "{said}");
}

/// A second loopback address stands for the local network.
#[cfg(target_os = "linux")]
#[test]
fn the_network_opens_and_closes_with_no_restart() {
    let data = tempfile::TempDir::new().unwrap();
    let server = crate::client::Server::start(data.path(), &["--lan=127.0.0.2"]);
    let gm = server.table(None);
    let ana = gm.join("Ana");
    assert!(ana.host.starts_with("127.0.0.2:"));
    let mut watching = ana.watch();
    watching.next().unwrap();

    gm.command(json!({ "do": "close-network" })).ok();
    assert_eq!(watching.last().unwrap(), "-");
    assert!(ana.send("GET", "", &ana.own_headers(), b"").ok().is_none_or(|reply| reply.status == 421));
    assert!(!gm.get("/players").ok().contains(r#"class="qr""#));

    gm.command(json!({ "do": "open-network" })).ok();
    assert!(gm.get("/players").ok().contains(r#"class="qr""#));
    ana.get("").ok();
}
