//! Variants side by side, and the play aid that prints the one chosen.

use serde_json::Value;

use crate::support::{Desk, assert_says, chance, run};

fn figures(comparison: &Value, measure: &str) -> Vec<f64> {
    let variants = comparison["variants"].as_array().unwrap();
    variants.iter().map(|variant| variant["figures"][measure]["value"].as_f64().unwrap()).collect()
}

#[test]
fn each_variant_has_the_odds_that_it_has_alone() {
    let all = run("compare car-chase/chase --vary distance=2,4 --vary ladder --json").json();
    let alone =
        ["2 --set ladder=book", "2 --set ladder=smooth", "4 --set ladder=book", "4 --set ladder=smooth"].map(
            |rest| chance(&run(&format!("odds car-chase/chase distance={rest} --json")).json(), "escaped"),
        );
    assert_eq!(figures(&all, "escaped").len(), 4);
    assert!(
        figures(&all, "escaped").iter().zip(alone).all(|(one, other)| (one - other).abs() < 3e-5),
        "{all}"
    );
    assert!(figures(&all, "rolls").iter().all(|rolls| (2.0..2.5).contains(rolls)));
}

#[test]
fn a_letter_in_dice_can_vary() {
    assert_eq!(figures(&run("compare Nd6 --vary N=1..3 --json").json(), "mean"), [3.5, 7.0, 10.5]);
    let csv = run("compare (Nd2)>=3 --vary N=1..3 --csv").ok();
    assert_eq!(csv, "N,1,method,difference\n1,0.0,exact,\n2,0.75,exact,real\n3,1.0,exact,real\n");
}

#[test]
fn an_overlay_is_compared_with_none_in_both_languages() {
    let desk = Desk::new();
    desk.write("a&b.toml", "ladder = 'smooth'");
    let line = "compare car-chase/chase --vary with=none,a&b.toml";
    insta::assert_snapshot!(desk.run(line).ok() + &desk.run(&format!("{line} --lang fr")).ok());
    assert_says(&desk.run(&format!("{line} --svg")).ok(), &["<svg", "a&amp;b.toml"]);
}

#[test]
fn a_simulated_difference_is_called_real_only_past_its_margins() {
    let verdict = |vary: &str| {
        let line = format!("compare terratown/skirmish --vary {vary} -n 200 --seed 1 --budget 600 --json");
        run(&line).json()["variants"][1]["difference"].clone()
    };
    assert_eq!(verdict("limit=199,200"), "too-close");
    assert_eq!(verdict("limit=1,200"), "real");
}

#[test]
fn a_wrong_axis_is_explained_before_any_work() {
    let compare = |rest: &str| run(&format!("compare car-chase/chase {rest}"));
    compare("").refused(&["one or two", "distance=1..5"]);
    compare("--vary laddr=book").refused(&["laddr", "ladder"]);
    compare("--vary distance=1..90").refused(&["distance", "whole number"]);
    compare("--vary distance=1..5:0").refused(&["step"]);
    compare("--vary limit=1..100 --vary distance=1..5").refused(&["400 variants"]);
    compare("--vary distance --vary distance").refused(&["twice"]);
    compare("--vary distance=1,2 --show escapd").refused(&["escapd", "escaped"]);
}

#[test]
fn the_printed_aid_marks_what_a_house_rule_changes() {
    let aid = run("rules car-chase --set vehicles.van.speed=4 --markdown").ok();
    assert_says(&aid, &["| vehicles.van.speed | 4 | 2 |", "| ◆ van | 4 |", "| 0 | needs 7 or less | 58% |"]);
    assert_eq!(aid.matches("| ◆").count(), 1);
    assert!(!run("rules car-chase --set ladder=book --markdown").ok().contains('◆'));
}

#[test]
fn the_players_edition_keeps_the_secrets() {
    let edition = |viewer| run(&format!("rules ice-company --markdown --as {viewer}")).ok().to_lowercase();
    assert!(edition("gm").contains("conditioning") && !edition("player").contains("conditioning"));
}

#[test]
fn show_takes_a_range_of_totals_and_never_drops_a_sign() {
    let cases = [
        (">=16", ">=16", [10, 20]),
        ("≥16", ">=16", [10, 20]),
        ("16+", ">=16", [10, 20]),
        (">16", ">16", [4, 10]),
        ("<5", "<5", [4, 1]),
        ("5-", "<=5", [10, 4]),
        ("4..5", "4..5", [9, 4]),
        ("16", "16", [6, 10]),
        ("=16", "16", [6, 10]),
        ("2", "2", [0, 0]),
    ];
    for (typed, name, ways) in cases {
        let compared = run(&format!("compare 3d6+N --vary N=0,1 --show {typed} --json")).json();
        assert_eq!(compared["shown"], name);
        assert_eq!(
            figures(&compared, name).iter().map(|p| (p * 216.0).round() as i32).collect::<Vec<_>>(),
            ways
        );
    }
    assert_says(&run("compare 3d6+N --vary N=0,1 --show >=16").ok(), &["≥16", "4.6%", "9.3%"]);
    for typed in ["!=16", "1-6", ">mean", "18..3"] {
        run(&format!("compare 3d6+N --vary N=0,1 --show {typed}")).refused(&[typed]);
    }
}

#[test]
fn dice_and_the_dice_in_a_tables_rows_keep_to_the_budget() {
    let desk = Desk::new();
    desk.write("loot.md", "| d2 | Loot |\n|---|---|\n| 1 | `dice: 900d1000` coins |\n| 2 | Nothing |\n");
    for target in ["900d1000", "loot.md"] {
        desk.run(&format!("odds {target} --budget 0.05")).refused(&["simulate"]);
    }
    let compared = desk.run("compare Nd1000 --vary N=600..639 --budget 1 --json").json();
    assert!(
        compared["variants"].as_array().unwrap().iter().all(|each| each["odds"]["method"] == "simulated")
    );
    assert_eq!(desk.run("odds 3d6 --budget 0.001 --json").json()["method"], "exact");
}
