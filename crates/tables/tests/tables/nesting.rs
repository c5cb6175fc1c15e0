//! Tables that call tables: their odds, and that rolling follows them.

use std::collections::BTreeMap;

use paravent_engine::{Method, OddsRequest, SimulationRequest, Viewer};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::Desk;

pub(crate) const WEATHER: &str = "# Weather\n\n| `dice: 2dF` | Sky\n|---|---\n| -2 | Storm\n| -1,0 | Rain \\| hail\n| 1+ | Clear\n\n^sky\n\n\
    | d4 | Day |\n|---|---|\n| 1-3 | Calm |\n| 4 | `dice: [[weather^sky]]` |\n^day\n";

/// A table with the id `name`, and one face for each row.
pub(crate) fn table(name: &str, rows: &[impl AsRef<str>]) -> String {
    let lines = (1..).zip(rows).map(|(key, row)| format!("| {key} | {} |\n", row.as_ref()));
    format!("| d{} | R |\n|-|-|\n{}^{name}\n\n", rows.len(), lines.collect::<String>())
}

#[test]
fn odds_go_through_nested_tables() {
    let desk = Desk::with("weather.md", WEATHER);
    desk.gives("weather.md#day", &[("Calm", 27), ("Storm", 1), ("Rain | hail", 5), ("Clear", 3)]);
    assert_eq!(desk.roll("weather.md#day", &[4, -1, -1]), "Storm");
    let exact =
        desk.prepared("weather.md#day").odds(&OddsRequest { exact: true, ..OddsRequest::default() }).unwrap();
    let weights: Vec<String> =
        exact.chances.iter().map(|chance| chance.weight.as_ref().unwrap().to_string()).collect();
    assert_eq!(
        (weights.join(" "), exact.total.unwrap().to_string()),
        ("27 1 5 3".to_owned(), "36".to_owned())
    );
}

#[test]
fn only_marked_dice_are_rolled() {
    let desk = Desk::with("a.md", table("t", &["`dice: 1d2` swords (1d8), [[d2]] and [[/r 1d1+1]]"]));
    assert_eq!(desk.roll("a.md", &[1, 2, 1, 1]), "2 swords (1d8), 1 and 2");
    assert_eq!(desk.odds("a.md").chances.len(), 4);
}

#[test]
fn roll_again_takes_no_nesting() {
    let desk =
        Desk::with("a.md", "| d100 | R |\n|-|-|\n| 1 | a |\n| 2-3 | b |\n| 4-100 | `dice: [[a^t]]` |\n^t");
    desk.gives("a.md", &[("a", 1), ("b", 2)]).gives("a.md modifier=-1", &[("a", 102), ("b", 198)]);
    assert_eq!(desk.roll("a.md", &[[50; 40].as_slice(), &[1]].concat()), "a");
    assert!((desk.odds("a.md").rows[2].times - 97.0 / 3.0).abs() < 1e-9);
}

#[test]
fn endless_texts_list_the_likeliest_thousand() {
    let desk = Desk::with("a.md", table("t", &["a", "b", "c", "`dice: [[a^t]]` and `dice: [[a^t]]`"]));
    let odds = desk.odds("a.md");
    assert_eq!((odds.method, odds.chances.len()), (Method::Bounded, 1000));
    for (text, p) in [("a", 0.25), ("a and b", 1.0 / 64.0), ("a and b and c", 2.0 / 1024.0)] {
        assert!((odds.p(text) - p).abs() < 1e-15, "{text}");
    }
    assert!((odds.unresolved + odds.chances.iter().map(|chance| chance.p).sum::<f64>() - 1.0).abs() < 1e-12);
    // Each roll brings half a roll more, so a draw takes two.
    assert!(odds.rows.iter().all(|row| (row.times - 0.5).abs() < 1e-9));
    let exact = desk.prepared("a.md").odds(&OddsRequest { exact: true, ..OddsRequest::default() });
    assert!(desk.told(&exact.unwrap_err()).contains("Without --exact"));
}

#[test]
fn draws_without_replacement() {
    let desk = Desk::with("a.csv", "Item,Weight\na,2\nb,1\nc,1");
    let orders = [("a; b", 3), ("a; c", 3), ("b; a", 2), ("b; c", 1), ("c; a", 2), ("c; b", 1)];
    desk.gives("a.csv draws=2 replacement=no", &orders);
    assert_eq!(desk.roll("a.csv tirages=2 remise=non", &[1, 2, 4]), "a; c");
    assert_eq!(desk.roll("a.csv draws=2", &[1, 2]), "a; a");
    desk.refuses("a.csv draws=4 replacement=no", "Only 3 results");
    desk.refuses("a.csv modifer=1", "“modifier”");
}

#[test]
fn simulation_follows_the_odds() {
    let desk = Desk::with("weather.md", WEATHER);
    let simulated =
        desk.prepared("weather.md#day modifier=1").simulate(&SimulationRequest::new(40_000, 1)).unwrap();
    for chance in desk.odds("weather.md#day modifier=1").chances {
        assert!((simulated.p(&chance.outcome.name) - chance.p).abs() < 0.01, "{}", chance.outcome.name);
    }
}

/// The odds that rolling gives, over every sequence of faces. All the dice are d2s.
fn rolled(desk: &Desk, line: &str) -> BTreeMap<String, f64> {
    let (prepared, mut odds, mut pending) = (desk.prepared(line), BTreeMap::new(), vec![Vec::new()]);
    while let Some(faces) = pending.pop() {
        let run = prepared.roll(1, &faces, &Viewer::Gm).unwrap();
        if run.faces_used > faces.len() {
            pending.extend([1, 2].map(|face| [&faces[..], &[face]].concat()));
        } else {
            *odds.entry(run.outcome.name).or_default() += 0.5f64.powi(faces.len() as i32);
        }
    }
    odds
}

fn row(pieces: &'static [&'static str]) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..3).prop_map(|pieces| pieces.join(" "))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn odds_are_those_of_every_possible_roll(
        top in vec(row(&["a", "1", "`dice: d2`", "`dice: [[#^under]]`", "`dice: d2[[#^under]]`"]), 3),
        under in vec(select(&["a", "1", "", "`dice: d2`"][..]), 2),
        modifier in -2..3,
    ) {
        let note = format!("| 2d2 | R |\n|-|-|\n| 2 | {} |\n| 3 | {} |\n| 4 | {} |\n^top\n{}", top[0], top[1], top[2], table("under", &under));
        let (desk, line) = (Desk::with("a.md", note), format!("a.md#top modifier={modifier}"));
        let odds = desk.odds(&line).chances.into_iter().map(|chance| (chance.outcome.name, chance.p));
        prop_assert_eq!(odds.collect::<BTreeMap<_, _>>(), rolled(&desk, &line));
    }
}
