//! Terratown's tests on their own: known answers, typed dice, and tables that users extend.

use crate::support::{Desk, assert_says, chance, run};

#[track_caller]
fn assert_odds(arguments: &str, known: &[(&str, f64)]) {
    let odds = run(&format!("odds terratown/{arguments} --json")).json();
    for &(outcome, p) in known {
        assert!((chance(&odds, outcome) - p).abs() < 2e-6, "{arguments}: {outcome} in {odds}");
    }
}

fn outcome(arguments: &str) -> String {
    run(&format!("roll terratown/{arguments} --json")).json()["outcome"].as_str().unwrap().to_owned()
}

#[test]
fn the_odds_are_those_computed_elsewhere() {
    assert_odds("test dice=4", &[("0", 0.0625), ("3", 0.175_925_926), ("12", 0.000_771_605)]);
    assert_odds("test dice=3 bonus=-1", &[("0", 0.25), ("2", 0.212_962_963), ("8", 0.004_629_630)]);
    assert_odds("vigilance who=skagg", &[("success", 0.351_851_852), ("very-good", 0.231_481_481)]);
    assert_odds("vigilance who=dalton", &[("failure", 0.629_629_630), ("very-good", 0.120_370_370)]);
    assert_odds("vigilance who=starks", &[("failure", 0.145_833_333), ("very-good", 0.553_240_741)]);
    assert_odds("face-off first.dice=4 second.dice=3", &[("first", 0.640_553_710)]);
    assert_odds("authority who=starks target=skagg", &[("obeys", 0.428_755_144)]);
    assert_odds("authority who=ford target=skagg situation=2", &[("obeys", 0.760_459_137)]);
    assert_odds("reinforcements", &[("1", 1.0 / 6.0), ("3", 0.277_777_778), ("6", 0.015_432_099)]);
    assert_odds("brawl first=dalton second=skagg", &[("first", 0.873_732_264)]);
    assert_odds("brawl first=ford second=skagg", &[("first", 0.280_379_021)]);
    assert_odds("brawl first=scotts second=starks", &[("first", 0.771_479_993)]);
    assert_odds("brawl first=dalton second=skagg --set riposte=true", &[("first", 0.817_007_356)]);
}

#[test]
fn a_pool_keeps_one_die_and_a_flat_modifier_can_count_as_dice() {
    assert_odds("test dice=1 bonus=-3 --set flat_modifier=dice", &[("0", 0.5), ("3", 1.0 / 6.0)]);
    assert_odds("vigilance who=dalton --set flat_modifier=dice", &[("very-good", 3.0 / 36.0)]);
    assert_odds("vigilance who=skagg situation=-9", &[("success", 1.0 / 6.0)]);
    assert_odds("face-off first.bonus=-9 second.bonus=-9", &[("first", 1.0)]);
}

#[test]
fn ordinary_dice_are_typed_and_only_low_faces_count() {
    assert_eq!(outcome("test dice=4 --dice 6,3,4,2"), "5");
    assert_eq!(outcome("run who=skagg --dice 5,1,2"), "7");
    assert_eq!(outcome("jump who=dalton --dice 3,5,6"), "falls");
    assert_eq!(outcome("jump who=skagg --dice 3,5,6"), "clears");
    // Skagg wins the engagement, hits by 1, and his knife makes it 2.
    let blow = "exchange first=dalton second=skagg --dice 6,6,6,6,1,6,6,1,6,6,6,6,6,6,6";
    assert_eq!(outcome(&format!("{blow},1,6,6")), "first-wounded");
    assert_eq!(outcome(&format!("{blow},2,6,6")), "nothing");
    assert_eq!(outcome(&format!("{blow},1,6,6 first.wounds=1")), "first-out");
    assert_eq!(outcome(&format!("{blow},1,6,6 second.aim=subdue")), "first-held");
    // 4D, less one for range and one for moving, against 3D and one for cover; then a severity of 1 + 2.
    let shot = "shoot who=dalton target=skagg distance=7 moved=true cover=true --dice 1,6,6,6,6,6";
    assert_eq!(outcome(&format!("{shot},2,6,6")), "out");
    assert_eq!(outcome(&format!("{shot},3,6,6")), "grazed");
}

#[test]
fn at_a_table_wounds_carry_over() {
    let hit = "3,3,3,3,6,6,6,6,6,6";
    let line = format!("play terratown/shoot who=dalton target=scotts --dice {hit},{hit} --save g.jsonl");
    assert_says(&Desk::new().typing(&line, "\n\n").ok(), &["wounds 1/2", "Scotts is wounded, and out."]);
}

#[test]
fn users_add_skills_weapons_attributes_and_characters() {
    let desk = Desk::new();
    desk.write(
        "mine.toml",
        r#"
        skills.athletics.tests = ["running", "jumping"]
        weapons.sabre = { skill = "fencing", defence = "+1D" }
        attributes.nimble = { jumping = "+1D-1" }
        [personnages.zoe]
        niveau = "Vétéran"
        attributs = ["nimble"]
        competences = { athletics = "expert", escrime = "bon" }
        arme = "sabre"
        "#,
    );
    let told = |line: &str| desk.run(&format!("roll terratown/{line} --with mine.toml")).ok();
    assert_says(&told("jump who=zoe"), &["6d6", "5D (athletics), +1D −1 (nimble)"]);
    assert_says(&told("run who=skagg"), &["2D (athletics)"]);
    let parry = told("exchange first=skagg second=zoe --dice 3,3,3,6,6,6,6");
    assert_says(&parry, &["Zoe: 4D (fencing), +1D (sabre)"]);
}

#[test]
fn one_attribute_leaves_out_the_second() {
    assert_odds("authority who=ford target=skagg --set attribute_limit=1", &[("obeys", 0.428_755_144)]);
}

#[test]
fn mistakes_in_the_tables_get_their_line_and_cause() {
    let desk = Desk::new();
    let refused = |overlay: &str, naming: &[&str]| {
        desk.write("mine.toml", overlay);
        desk.run("odds terratown/test --with mine.toml").refused(naming);
    };
    refused("\ncharacters.ford.attributes = ['punny']", &["mine.toml:2", "Did you mean “puny”?"]);
    refused("[attributes.lucky]\ndodging = 'lots'", &["mine.toml:2", "write dice as \"+1D\""]);
    refused("[attributes.lucky]\ndoging = 1", &["mine.toml:2", "attributes.lucky.dodging"]);
    refused("characters.zoe.weapon = 'knife'", &["“characters.zoe.level” is missing"]);
    run("odds terratown/shoot who=skagg target=ford").refused(&["Skagg has nothing to fire"]);
    run("odds terratown/shoot who=ford target=skagg distance=19").refused(&["from 1 to 18"]);
}
