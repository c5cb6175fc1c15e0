//! What `check` finds in a rule, and that the command beside each finding shows it.

use serde_json::Value;

use crate::support::{Desk, assert_says, chance, run};

/// The kind of each finding, and its example as a command line.
fn findings(desk: &Desk, target: &str) -> Vec<(String, String)> {
    let report = desk.run(&format!("check {target} --budget 900 --json")).json();
    let words = |finding: &Value| serde_json::from_value::<Vec<String>>(finding["example"].clone()).unwrap();
    let findings = report["findings"].as_array().unwrap().iter();
    findings.map(|finding| (finding["kind"].as_str().unwrap().to_owned(), words(finding).join(" "))).collect()
}

#[track_caller]
fn example<'f>(findings: &'f [(String, String)], kind: &str, naming: &str) -> &'f str {
    let found = findings.iter().find(|(its_kind, line)| its_kind == kind && line.contains(naming));
    &found.unwrap_or_else(|| panic!("no {kind} about {naming} in {findings:#?}")).1
}

#[test]
fn the_known_faults_of_the_car_chase_are_found() {
    let desk = Desk::new();
    let found = findings(&desk, "car-chase");
    let shown = |kind, naming| desk.run(&format!("{} --json", example(&found, kind, naming))).json();
    let following = shown("never-wins", "pursuer.tactic=follow");
    assert_eq!(chance(&following, "cut-off") + chance(&following, "leader-crashed"), 0.0);
    assert!(chance(&shown("endless", "leader.driving=4 pursuer.driving=4"), "endless") > 0.5);
    assert_eq!(shown("idle-modifier", "skill=3 df=2 --vary sr=")["variants"][2]["difference"], "same");
    let spins = shown("inert-setting", "control.spin.speed_loss");
    let escapes = |place: usize| chance(&spins["variants"][place]["odds"], "escaped");
    assert!((escapes(0) - escapes(2)).abs() < 1e-3);
}

#[test]
fn a_finding_reads_well_in_both_languages() {
    let audit = |lang: &str| run(&format!("check car-chase/test --lang {lang}")).ok();
    insta::assert_snapshot!(audit("en") + &audit("fr"));
}

#[test]
fn an_overlay_is_audited_under_the_rulebook_that_it_fits() {
    let desk = Desk::new();
    desk.write("house.toml", "[control.skid]\nfrom = 40");
    assert_says(
        &desk.run("check house.toml --budget 0.2").ok(),
        &["cannot come up", "rules car-chase --with house.toml"],
    );
    desk.write("typo.toml", "column = 5\njamm = 'always'");
    desk.run("check typo.toml").refused(&["typo.toml:2", "jam"]);
}

#[cfg(feature = "scripts")]
#[test]
fn a_scripts_bad_choice_and_missing_ending_are_found() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("race")).unwrap();
    const RACE: &str = "scene('race', {
        state = { lap = 0, points = 0 },
        seats = { runner = { choices = { 'run', 'walk' } } },
        outcomes = { 'won', 'lost', 'record' },
        scores = { won = 1 },
        step = function(state)
            new_round()
            state.points += roll(if choose('runner') == 'run' then 'd6' else 'd4')
            state.lap += 1
            if state.lap < 4 then return nil end
            return if state.points > 24 then 'record' elseif state.points > 12 then 'won' else 'lost'
        end,
    })";
    desk.write("race/rules.toml", "format = 1\ntitle = 'Race'");
    desk.write("race/rules.luau", RACE);
    let found = findings(&desk, "race");
    example(&found, "unreachable", "odds");
    let turn =
        desk.run(&format!("{} --save game.jsonl --json", example(&found, "never-best", "play"))).json();
    let worth = |place: usize| turn["offers"][place]["value_bounds"][0].as_f64().unwrap();
    assert!(worth(0) > worth(1), "{turn}");
}
