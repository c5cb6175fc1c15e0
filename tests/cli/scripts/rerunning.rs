//! Exploring runs a step again and again, and gives it in advance the answers that it is sure to ask for.

use super::{desk_with, desk_with_step};
use crate::support::{assert_says, chance};

#[test]
fn a_tactic_that_rolls_keeps_its_dice_apart_from_the_choice() {
    let script = "local function coin() return if roll('d2') == 1 then 'a' else 'b' end
        scene('s', { state = { n = 0 }, seats = { p = { choices = { 'a', 'b' }, tactics = { coin = coin } } },
            step = function(state) state.n += 1 return if state.n < 4 then nil else choose('p') == 'a' end })";
    for tactic in ["coin", "random"] {
        let odds = desk_with(script, "").run(&format!("odds book/s p.tactic={tactic} --exact --json")).json();
        assert_eq!(chance(&odds, "1"), 0.5, "{tactic}");
    }
}

#[test]
fn a_step_may_roll_more_often_than_it_is_answered_in_advance() {
    let desk = desk_with_step("", "local sum = 0 for _ = 1, 9 do sum += roll('d2') end return sum");
    let weights = |line: &str| desk.run(&format!("odds {line} --exact --json")).json()["outcomes"].clone();
    assert_eq!(weights("book/s"), weights("9d2"));
}

#[test]
fn a_hidden_state_that_changes_the_dice_is_caught() {
    let desk = desk_with_step("local n = 0", "n += 1 return roll(if n == 1 then 'd4' else 'd20')");
    desk.run("odds book/s").refused(&["remembers"]);
}

#[test]
fn the_story_tells_each_choice_and_keeps_a_tables_dice_apart() {
    let script = "scene('s', { state = {}, seats = { thief = { choices = { 'pick', 'force' } } },
        step = function() choose('thief') roll('d6', 'noise') draw('guard') return 1 end })";
    let desk = desk_with(
        script,
        "[settings]\n# To beat.\nlock = 8\n[tables.guard]\ndice = 'd2'\n1 = 'nobody'\n2 = 'dog'",
    );
    let story = desk.typing("play book/s --dice 4,1", "force\n").ok();
    assert_says(&story, &["Thief chooses: force. Noise d6 [4] = 4 Guard: nobody d2 [1] = 1"]);
    assert_says(&desk.run("rules book --markdown").ok(), &["| lock | 8 | To beat. |"]);
}
