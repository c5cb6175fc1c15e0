//! The data folder can be copied, moved and restored, and a damaged one never passes for a new one.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Link, Reply, Server, between};
use crate::{Evening, values};

const DATABASE: &str = "tables/tables.sqlite";
const JUNO: &str = include_str!("../../examples/sru/juno.toml");
const ODILE: &str = include_str!("../../examples/ice-company/odile.toml");

impl Link {
    /// From the front door: the headers of a browser that has come through it.
    pub(crate) fn key_cookie(&self) -> String {
        format!("{}\r\nCookie: {}", self.own_headers(), between(&self.get("").head, "set-cookie: ", ";"))
    }

    pub(crate) fn front_page(&self) -> String {
        self.at("/").send("GET", "", &self.key_cookie(), b"").unwrap().ok()
    }

    /// From the front door: their names, the newest first.
    pub(crate) fn backups(&self) -> Vec<String> {
        let page = self.front_page();
        page.split(r#"name="backup" value=""#)
            .skip(1)
            .map(|rest| between(rest, "", "\"").to_owned())
            .collect()
    }

    fn restore(&self, backup: &str) -> Reply {
        let body = json!({ "backup": backup }).to_string();
        self.at("").send("POST", "/restore", &self.key_cookie(), body.as_bytes()).unwrap()
    }

    pub(crate) fn receive(&self, sheet: &str) -> Reply {
        let (at, values) = (self.position(&format!("/sheets/{sheet}")), values(&[("amount", "1")]));
        self.command(
            json!({ "do": "act-on-sheet", "at": at, "sheet": sheet, "act": "receive", "values": values }),
        )
    }

    pub(crate) fn start_cold_gun(&self, sheet: &str) {
        let values = values(&[("sheet", sheet), ("temperature", "-50")]);
        self.command(json!({ "do": "start", "procedure": "ice-company/cold-gun", "values": values, "real_dice": "on" })).ok();
    }

    pub(crate) fn has_jammed_gun(&self, sheet: &str) -> bool {
        self.get(&format!("/download?sheet={sheet}")).ok().contains("\njammed = true")
    }
}

fn stop_with_ctrl_c(server: &mut Server) {
    Command::new("sh").args(["-c", &format!("kill -INT {}", server.process.id())]).status().unwrap();
    assert_eq!(server.process.wait().unwrap().code(), Some(1));
}

/// Whether the database's file, with nothing beside it, holds the table.
fn opens_alone(data: &Path, table: &Link) -> bool {
    let copy = TempDir::new().unwrap();
    std::fs::create_dir(copy.path().join("tables")).unwrap();
    std::fs::copy(data.join(DATABASE), copy.path().join(DATABASE)).unwrap();
    Server::start(copy.path(), &[]).door.at(&table.path).get("").status == 200
}

#[test]
#[cfg_attr(not(unix), ignore = "sends Ctrl-C as a signal")]
fn the_databases_own_file_has_the_evening_once_play_pauses_and_after_ctrl_c() {
    let Evening { mut server, data } = Evening::new();
    let first = server.table(Some("car-chase/chase"));
    // The first backup follows the checkpoint.
    let is_backed_up = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(200));
        !server.door.backups().is_empty()
    });
    assert!(is_backed_up && opens_alone(data.path(), &first));
    let second = server.table(None);
    stop_with_ctrl_c(&mut server);
    assert!(opens_alone(data.path(), &second));
}

#[test]
#[cfg_attr(not(unix), ignore = "sends Ctrl-C as a signal")]
fn a_backup_is_restored_from_the_front_page_and_so_is_what_it_replaced() {
    let Evening { mut server, data } = Evening::new();
    let table = server.table(None);
    let sheet = table.import_sheet(JUNO);
    stop_with_ctrl_c(&mut server);
    let server = Server::start(data.path(), &[]);
    let (door, gm) = (&server.door, server.door.at(&table.path));
    let (backup, kept) = (door.backups().remove(0), gm.get("/download").ok());
    gm.receive(&sheet).ok();
    let (later, newer_table, mut screen) = (gm.get("/download").ok(), server.table(None), gm.watch());
    screen.next().unwrap();

    door.at("").post("/restore", json!({ "backup": backup }).to_string().as_bytes()).refused(403, "");
    assert!(!door.at("/").get("").ok().contains(&backup));
    door.restore("../tables").refused(422, "gone or damaged");
    assert_eq!(gm.get("/download").ok(), later);

    let next = door.restore(&backup).ok();
    assert!(door.at(&next).send("GET", "", &door.key_cookie(), b"").unwrap().ok().contains("is restored"));
    assert_eq!(screen.last().as_deref(), Some("-"));
    assert_eq!((gm.get("/download").ok(), newer_table.get("").status), (kept, 404));
    gm.receive(&sheet).ok();
    door.restore(door.backups().iter().find(|name| name.ends_with("before-restore")).unwrap()).ok();
    assert_eq!((gm.get("/download").ok(), newer_table.get("").status), (later, 200));
}

#[test]
#[cfg_attr(not(unix), ignore = "sends Ctrl-C as a signal")]
fn a_database_that_was_emptied_damaged_or_removed_never_starts_as_a_new_one() {
    type Harm = fn(Vec<u8>) -> Option<Vec<u8>>;
    let harms: [Harm; 5] = [
        |_| None,
        |_| Some(Vec::new()),
        |bytes| Some(bytes[..4096].to_vec()),
        |bytes| Some(vec![0; bytes.len()]),
        |bytes| Some([&bytes[..bytes.len() - 8192], &[7; 8192]].concat()),
    ];
    for harm in harms {
        let mut evening = Evening::new();
        let table = evening.chase();
        table.import_sheet(JUNO);
        let kept = table.get("/download").ok();
        stop_with_ctrl_c(&mut evening.server);
        let (data, path) = (evening.data.path(), evening.data.path().join(DATABASE));
        let harmed = harm(std::fs::read(&path).unwrap());
        harmed
            .as_ref()
            .map_or_else(|| std::fs::remove_file(&path), |bytes| std::fs::write(&path, bytes))
            .unwrap();

        std::fs::rename(data.join("backups"), data.join("aside")).unwrap();
        let ran = evening.paravent(&["serve", "--no-browser", "--port=0", "--data=."]);
        assert_eq!(ran.status.code(), Some(1));
        assert!(String::from_utf8(ran.stderr).unwrap().contains("empty or damaged"));
        std::fs::rename(data.join("aside"), data.join("backups")).unwrap();

        let server = Server::start(data, &[]);
        assert!(server.door.front_page().contains("empty or damaged"));
        server.door.at("").command(json!({ "name": "New" })).refused(500, "empty or damaged");
        server.door.at(&table.path).get("").refused(503, "reload this page");
        assert!(std::fs::read(&path).ok() == harmed);
        server.door.restore(&server.door.backups()[0]).ok();
        assert_eq!(server.door.at(&table.path).get("/download").ok(), kept);
        server.table(None);
    }
}

#[test]
fn an_old_database_is_backed_up_before_it_is_upgraded() {
    let data = crate::stored::old_data("0.1/data");
    let server = Server::start(data.path(), &[]);
    let name = server.door.backups().into_iter().find(|name| name.ends_with("before-upgrade")).unwrap();
    let backup = data.path().join("backups").join(&name);
    assert_eq!(
        std::fs::read(backup.join(DATABASE)).unwrap()[crate::stored::USER_VERSION],
        1_u32.to_be_bytes()
    );
    assert!(backup.join("sheets/0083a8e43278ee4c/41bebff4dbc5f13b.toml").is_file());
    server.door.restore(&name).ok();
    crate::stored::assert_is_friday(&server.door.at(crate::stored::GM));
}

#[test]
fn a_game_writes_to_its_own_sheet_after_the_folder_is_moved_or_the_table_imported() {
    let top = TempDir::new().unwrap();
    let [old, new] = ["old-place", "new"].map(|name| top.path().join(name));
    let server = Server::start(&old, &[]);
    let table = server.table(None);
    let sheet = table.import_sheet(ODILE);
    #[cfg(feature = "scripts")]
    {
        let script = include_bytes!("../../examples/pig/rules.luau").to_vec();
        table.post("/rulebooks/upload", json!({ "mine/rules.luau": script }).to_string().as_bytes()).ok();
        table.command(json!({ "do": "start", "procedure": "own-mine/pig" })).ok();
    }
    table.start_cold_gun(&sheet);
    let file = table.get("/download").ok();
    assert!(!file.contains("old-place"));
    drop(server);
    std::fs::rename(old, &new).unwrap();

    let server = Server::start(&new, &[]);
    let (gm, door) = (server.door.at(&table.path), server.door.at(""));
    let copy = door.at(&door.post("/upload?name=a.json", file.as_bytes()).ok());
    copy.play(json!({ "do": "faces", "faces": "99" })).ok();
    assert_eq!([&copy, &gm].map(|link| link.has_jammed_gun(&sheet)), [true, false]);
    gm.play(json!({ "do": "faces", "faces": "99" })).ok();
    assert!(gm.has_jammed_gun(&sheet));
}

#[test]
fn an_export_has_the_rest_when_files_are_missing_and_the_page_names_them() {
    let evening = Evening::new();
    let gm = evening.chase();
    let [lost, kept] = [JUNO, ODILE].map(|text| gm.import_sheet(text));
    assert!(!gm.get("/settings").ok().contains("leave out"));
    let folder =
        |name| std::fs::read_dir(evening.data.path().join(name)).unwrap().next().unwrap().unwrap().path();
    std::fs::remove_file(folder("sheets").join(format!("{lost}.toml"))).unwrap();
    #[cfg(feature = "scripts")]
    {
        gm.command(json!({ "do": "new-rulebook", "name": "Mine" })).ok();
        std::fs::remove_dir_all(folder("rulebooks")).unwrap();
        assert!(gm.get("/settings").ok().contains("the rulebook “mine”"));
    }
    assert!(gm.get("/settings").ok().contains("the sheet “Juno"));
    let door = evening.server.door.at("");
    let copy = door.at(&door.post("/upload?name=a.json", gm.get("/download").ok().as_bytes()).ok());
    let copied: Value = serde_json::from_str(&copy.get("/download").ok()).unwrap();
    assert_eq!(copied["sheets"], json!({ kept: ODILE }));
    copy.play(json!({ "do": "proceed" })).ok();
}

#[test]
#[cfg_attr(not(unix), ignore = "sends Ctrl-C as a signal")]
fn the_hour_between_backups_runs_on_through_a_restart() {
    let Evening { mut server, data } = Evening::new();
    let table = server.table(None);
    stop_with_ctrl_c(&mut server);
    // On another port, the database would change as the program starts.
    let port = format!("--port={}", table.host.rsplit(':').next().unwrap());
    let server = Server::start(data.path(), &[&port]);
    let before = server.door.backups();
    server.door.at(&table.path).command(json!({ "do": "roll", "dice": "d6" })).ok();
    std::thread::sleep(Duration::from_secs(4));
    assert_eq!((before.len(), server.door.backups()), (1, before));
}

#[test]
fn an_imported_table_is_told_from_its_original() {
    let evening = Evening::new();
    let (file, door) = (evening.server.table(None).get("/download").ok(), evening.server.door.at(""));
    (0..2).for_each(|_| drop(door.post("/upload?name=a.json", file.as_bytes()).ok()));
    let page = evening.server.door.front_page();
    assert!(page.contains(" (2)</strong>") && page.contains(" (3)</strong>"));
}

#[test]
fn a_table_that_is_deleted_is_in_the_last_backup_however_young() {
    let evening = Evening::new();
    let (gm, door) = (evening.chase(), &evening.server.door);
    gm.command(json!({ "do": "roll", "dice": "d1+700" })).ok();
    gm.command(json!({ "do": "delete-table" })).ok();
    door.restore(&door.backups()[0]).ok();
    assert!(gm.get("").ok().contains("701"));
}
