//! Best play in the car chase, where no outside answer exists: its bounds are checked against other routes.

use serde_json::Value;

use crate::support::{Desk, assert_says, chance, run};

const BOTH: &str = "car-chase/chase leader.tactic=best pursuer.tactic=best";

fn bounds(answer: &Value) -> [f64; 2] {
    [0, 1].map(|end| answer["value_bounds"][end].as_f64().unwrap())
}

fn score(odds: &Value) -> f64 {
    chance(odds, "cut-off") + chance(odds, "leader-crashed") + chance(odds, "pile-up") / 2.0
}

#[test]
fn the_strategies_found_score_the_value_in_odds_and_in_simulation() {
    let odds = run(&format!("odds {BOTH} distance=1 limit=2 --budget 600 --json")).json();
    let [lower, upper] = bounds(&odds);
    assert!(upper - lower <= 1e-6 && (score(&odds) - lower).abs() < 3e-6, "{odds}");
    let simulated = run(&format!("simulate {BOTH} distance=1 limit=2 -n 40000 --seed 1 --json")).json();
    assert!((score(&simulated) - lower).abs() < 0.01, "{simulated} against {lower}");
}

#[test]
fn no_fixed_tactic_does_better_than_best() {
    let value = |tactics: &str| {
        bounds(&run(&format!("odds car-chase/chase distance=1 limit=1 {tactics} --json")).json())[0]
    };
    let both = value("leader.tactic=best pursuer.tactic=best");
    for fixed in ["ram", "cut-off", "run-off-road", "follow"] {
        assert!(value(&format!("leader.tactic=best pursuer.tactic={fixed}")) <= both + 1e-9, "{fixed}");
    }
    // In a single round the leader chooses once, so its best is the least of what each manoeuvre concedes.
    let manoeuvres = ["drive", "sharp-turn", "floor-it", "steady", "brake", "zigzag", "obstacle"];
    let conceded = manoeuvres.map(|fixed| value(&format!("leader.tactic={fixed} pursuer.tactic=best")));
    assert!((conceded.into_iter().fold(1.0, f64::min) - both).abs() < 1e-9);
}

#[test]
fn a_leader_who_can_stall_for_ever_concedes_nothing() {
    // Skill 5 passes every test here but those at DF 5, and nothing at distance 3 sets one.
    let line = "odds car-chase/chase leader.driving=5 pursuer.driving=5 leader.tactic=sharp-turn pursuer.tactic=best";
    let odds = run(&format!("{line} --set manoeuvres.shortcut.min_distance=9 --json")).json();
    assert_eq!(bounds(&odds), [0.0, 0.0]);
}

#[test]
fn advice_ranks_the_offers_and_the_machine_follows_it() {
    let line = "play car-chase/chase distance=1 limit=1 leader.tactic=drive --seed 1 --save game.jsonl";
    let turn = Desk::new().run(&format!("{line} --advice --json")).json();
    let offers = turn["offers"].as_array().unwrap();
    let worth = |name: &str| bounds(offers.iter().find(|offer| offer["name"] == name).unwrap());
    let [lower, upper] = worth("cut-off");
    assert!(lower <= 21.0 * 15.0 / 1296.0 + 1e-9 && upper - lower <= 0.02 && lower > worth("follow")[1]);
    assert_says(&Desk::new().typing(line, "advice\n").ok(), &["worth", "★"]);
    assert_says(
        &Desk::new().typing(&format!("{line} pursuer.tactic=best"), "\n").ok(),
        &["tries to cut in front"],
    );
}

#[test]
fn plain_minimax_over_the_graph_finds_the_same_value() {
    fn value(states: &[&str], state: usize, known: &mut [Option<f64>]) -> f64 {
        if let Some(value) = known[state] {
            return value;
        }
        let mut actions = states[state].split("action");
        let labels = actions.next().unwrap();
        let expected = |action: &str| -> f64 {
            let edges = action.lines().filter_map(|line| line.trim().split_once(" : "));
            edges.map(|(to, p)| p.parse::<f64>().unwrap() * value(states, to.parse().unwrap(), known)).sum()
        };
        let found = match labels.split_once("is_").map(|(_, ending)| ending.trim()) {
            Some("cut_off" | "leader_crashed") => 1.0,
            Some("pile_up") => 0.5,
            Some(_) => 0.0,
            None if labels.contains("minimiser") => actions.map(expected).fold(1.0, f64::min),
            None => actions.map(expected).fold(0.0, f64::max),
        };
        *known[state].insert(found)
    }
    let odds = format!("odds {BOTH} distance=1 limit=2 --budget 600");
    let graph = run(&format!("{odds} --drn")).ok();
    let states: Vec<&str> = graph.split("\nstate ").skip(1).collect();
    let found = value(&states, 1, &mut vec![None; states.len()]);
    let [lower, upper] = bounds(&run(&format!("{odds} --json")).json());
    assert!(lower - 1e-9 <= found && found <= upper + 1e-9, "{found} against {lower}");
}

#[test]
fn the_graph_is_written_for_a_model_checker() {
    let graph = run("odds car-chase/chase --drn").ok();
    assert_says(&graph, &["@type: DTMC", "init", "is_escaped"]);
    for action in graph.split("action 0").skip(1) {
        let chances = action.lines().filter_map(|line| line.split_once(" : "));
        assert!((chances.map(|(_, p)| p.parse::<f64>().unwrap()).sum::<f64>() - 1.0).abs() < 1e-12);
    }
    run("odds 2d6 --drn").refused(&["no graph"]);
}
