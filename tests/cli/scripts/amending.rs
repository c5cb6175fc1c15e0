use super::desk_with;
use crate::support::{assert_says, chance, run};

const CAR_CHASE: &str = "amends = 'car-chase'";

#[test]
fn a_wound_costs_a_die_as_if_the_pool_were_smaller() {
    let odds =
        |call: &str| run(&format!("odds {call} first=dalton second=skagg --json")).json()["outcomes"].clone();
    assert_eq!(odds("examples/wounds/exchange"), odds("terratown/exchange"));
    assert_eq!(odds("examples/wounds/brawl --set amended=false"), odds("terratown/brawl"));
    let wins = |name: &str| {
        chance(
            &run(&format!("odds {name}/brawl first=skagg second=dalton second.wounds=1 --json")).json(),
            "first",
        )
    };
    assert!(wins("examples/wounds") > wins("terratown") + 0.01);
    let told = run("roll examples/wounds/exchange first=skagg second=dalton second.wounds=1 --seed 1").ok();
    assert_says(&told, &["−1D (wounds)"]);
    let games =
        |name: &str| run(&format!("simulate {name} --runs 300 --seed 1 --json")).json()["outcomes"].clone();
    assert_eq!(games("examples/wounds/skirmish --set amended=false"), games("terratown/skirmish"));
    assert_ne!(games("examples/wounds/skirmish"), games("terratown/skirmish"));
}

#[test]
fn a_side_tests_its_initiative_with_the_wounds_of_its_quickest_member() {
    let desk =
        desk_with("replace('wounds', function(facts) return -facts.wounds end)", "amends = 'terratown'");
    let map = format!("{}>\n{}\n{}", ".".repeat(29), "#".repeat(30), ".".repeat(30));
    let cast = "skagg = { side = 'suspect', at = 'A2' }\ndalton = { side = 'police', at = 'C30' }";
    let told = |ally: &str| {
        desk.write(
            "apart.toml",
            format!("procedure = 'book/skirmish'\nmap = '''\n{map}\n'''\n[cast]\n{cast}\n{ally}"),
        );
        desk.typing("play apart.toml --seed 1", "set dalton.wounds=1\npass\npass\npass\n").ok()
    };
    assert_says(&told(""), &["the police: 3D, −1D (wounds)"]);
    assert_says(&told("starks = { side = 'police', at = 'C29' }"), &["the police: 3D · the suspects"]);
}

#[test]
fn a_test_can_be_resolved_with_other_dice() {
    let script = "replace('test', function(facts) return roll('d20') + facts.skill - facts.df > 10 end)";
    let desk = desk_with(script, CAR_CHASE);
    let odds = desk.run("odds book/test skill=4 df=2 --json").json();
    assert!((odds["outcomes"][0]["p"].as_f64().unwrap() - 0.6).abs() < 1e-12, "{odds}");
    assert_says(&desk.run("roll book/test skill=4 df=2 --dice 9").ok(), &["d20 [9]", "house rule"]);
    assert_says(&desk.run("rules book").ok(), &["book/chase", "This rulebook replaces"]);
    desk.run("odds book/chase limit=2").ok();
}

#[test]
fn a_collision_can_be_made_harmless_and_a_mistake_in_a_clause_names_its_line() {
    let call = "odds book/collision kind=obstacle first.speed=3 --json";
    let outcomes = |script| desk_with(script, CAR_CHASE).run(call).json()["outcomes"].clone();
    assert_eq!(
        outcomes("replace('collision', function(facts) return facts.speed + facts.sizes end)"),
        outcomes("")
    );
    assert_eq!(outcomes("replace('collision', function() return -50 end)").as_array().unwrap().len(), 1);
    let desk = desk_with("replace('collision', function()\nreturn roll('d6') end)", CAR_CHASE);
    desk.run(call).refused(&["roll(…) cannot be called here", "rules.luau:2"]);
}

#[test]
fn an_added_procedure_reads_the_inherited_settings() {
    let script = "rule('target', { run = function() return settings.test.target end })";
    let desk = desk_with(script, &format!("{CAR_CHASE}\n[settings]\ntest.target = 9"));
    assert_eq!(desk.run("roll book --json").json()["outcome"], "9");
    assert_eq!(desk.run("roll book --set test.target=4 --json").json()["outcome"], "4");
    desk.run("roll book --set test.target=400").refused(&["test.target"]);
}

#[test]
fn an_unknown_clause_gets_the_nearest() {
    let script = "replace('colision', function() return 0 end)";
    desk_with(script, CAR_CHASE).run("rules book").refused(&["rules.luau:1", "Did you mean “collision”"]);
    desk_with(script, "").run("rules book").refused(&["amends ="]);
}

#[test]
fn an_overlay_puts_a_users_file_in_the_place_of_a_table() {
    let script = "rule('r', { run = function() return draw('loot') == 'café' end })";
    let desk = desk_with(script, "[tables.loot]\ndice = 'd2'\n1 = 'café'\n2 = 'tea'");
    desk.write("book/mine.toml", "[tables]\nloot = 'loot.csv'");
    let odds = "odds book --with book/mine.toml --json";

    desk.run(odds).refused(&["loot.csv", "tables.loot"]);
    desk.write("book/loot.csv", "d8;Butin\n1-6;café\n7+;\"a \"\"gem\"\"\"");
    assert!((chance(&desk.run(odds).json(), "1") - 0.75).abs() < 1e-12);
    assert_says(&desk.run("rules book --with book/mine.toml").ok(), &["7+", "gem"]);
    desk.write("book/loot.csv", "d8;Butin\n1-6;café\n8;tea");
    desk.run(odds).refused(&["no row for 7"]);
    desk.write("book/loot.csv", "d8;Butin\n1-6;café\n7-8;[[2d6]] coins");
    desk.run(odds).refused(&["loot.csv:3", "plain text"]);
}

#[test]
fn the_aid_gives_the_new_rule_before_the_one_that_it_replaces() {
    let script = "replace('test', function() return roll('d2') == 1 end, 'Toss a coin.')";
    let aid = desk_with(script, "amends = 'car-chase'").run("rules book --markdown").ok();
    let places =
        ["Toss a coin.", "no longer applies", "passes without a roll"].map(|text| aid.find(text).unwrap());
    assert!(places.is_sorted(), "{aid}");
}
