//! Tables and dice odds, through the command line.

use serde_json::json;

use crate::support::{Desk, assert_says, chance, run};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("road.csv", "Road\n\nd6;Result\n1-2;[[1d2]] wolves\n4-6;=Nothing <b>\x1b[2J\n");
    desk
}

#[test]
fn every_verb_takes_a_table() {
    let desk = desk();
    assert_eq!(desk.run("roll road.csv --dice 3,1,2 --json").json()["outcome"], "2 wolves");
    let odds = desk.run("odds road.csv --json");
    assert_says(&odds.err, &["road.csv:5: No row covers 3"]);
    let odds = odds.json();
    assert_eq!((chance(&odds, "1 wolves"), &odds["rows"][0]["times"]), (0.2, &json!(0.4)));
    assert!(
        (chance(&desk.run("simulate road.csv --seed 1 -n 5000 --json").json(), "1 wolves") - 0.2).abs()
            < 0.03
    );
    assert_says(
        &desk.run("check road.csv --lang fr").ok(),
        &["2 entrées, à tirer avec d6", "Un avertissement"],
    );
    for line in [
        "odds road.csv",
        "odds road.csv --csv",
        "odds road.csv --svg",
        "check road.csv",
        "roll road.csv --dice 4",
    ] {
        assert!(!desk.run(line).ok().contains('\x1b'), "{line}");
    }
}

#[test]
fn the_example_is_clean() {
    assert_says(
        &run("check examples/tables/road.md").ok(),
        &["a dust storm", "spare tyres", "Nothing looks wrong"],
    );
}

#[test]
fn a_saved_game_outlives_its_table() {
    let desk = desk();
    desk.typing("play road.csv --real-dice --save game.jsonl", "1\n").ok();
    std::fs::remove_file(desk.path("road.csv")).unwrap();
    assert_says(&desk.typing("play game.jsonl", "2\n").ok(), &["2 wolves"]);
}

#[test]
fn an_export_replaces_no_file() {
    let desk = desk();
    desk.run("export road.csv road.json").ok();
    assert_eq!(chance(&desk.run("odds road.json --json").json(), "2 wolves"), 0.2);
    desk.run("export road.csv road.json").refused(&["already exists"]);
    desk.run("export road.csv road.pdf").refused(&[".md for Markdown"]);
}

#[test]
fn a_d66_is_typed_as_one_number_or_as_two_dice() {
    for faces in ["35,12", "3,5,1,2"] {
        assert_eq!(run(&format!("roll 2d66 --dice {faces} --json")).json()["outcome"], "47");
    }
}

#[test]
fn odds_give_their_spread() {
    let odds = run("odds d20 --json").json();
    assert_eq!(odds["quantiles"], json!({ "5": "1", "25": "5", "50": "10", "75": "15", "95": "19" }));
    assert!((odds["deviation"].as_f64().unwrap() - (399.0f64 / 12.0).sqrt()).abs() < 1e-12);
    assert_says(&run("odds d4").ok(), &["2 25.00% 75.00% 50.00%", "Standard deviation: 1.12"]);
}

#[test]
fn odds_side_by_side_and_as_files() {
    assert_says(&run("odds 2d2 d4").ok(), &["3 50.00% 75.00% 25.00% 50.00%", "mean 3.00 2.50"]);
    assert_eq!(run("odds 2d2 +d4 --json").json()["mean"], 5.5);
    let csv = "target,outcome,p,at_least,at_most,weight,total\nd2,1,0.5,1.0,0.5,1,2\nd2,2,0.5,0.5,1.0,1,2\n";
    assert_eq!(run("odds d2 --csv --exact").ok(), csv);
    assert_says(&desk().run("odds road.csv --csv").ok(), &["'=Nothing"]);
    assert_says(
        &desk().run("odds road.csv --svg").ok(),
        &["<svg xmlns", "Nothing &lt;b&gt;", ">60.00%<", "</svg>"],
    );
}
