use super::{desk_with, desk_with_step};

const VERBS: [&str; 3] = ["roll book --dice 1,1,1", "odds book", "simulate book -n 1e9"];

#[test]
fn a_runaway_script_is_stopped_with_its_cause_under_every_verb() {
    for (top, body, naming) in [
        ("", "while true do end", ["Is a loop endless?", "rules.luau:3"]),
        ("while true do end", "", ["Is a loop endless?", "rules.luau:1"]),
        ("", "local s = 'x' while true do s ..= s end", ["32 MiB", "rules.luau:"]),
        ("local function f() return 1 + f() end", "return f()", ["too deeply", "rules.luau:1"]),
        (
            "local f f = cached(function(n) return f(n + 1) end)",
            "return f(1)",
            ["too deeply", "rules.luau:1"],
        ),
        ("", "for _ = 1, 100 do table.insert(state.list, 1) end", ["state.list", "2000 values"]),
        ("", "state.list[1] = state.list", ["state.list", "nested"]),
        ("", "state.n += 1", ["without ending", "new_round()"]),
        ("", "state.n = 1 / 2", ["state.n", "0.5 is not a whole number"]),
        (
            "local n = 0",
            "n += 1 state.n = n return if roll('d100') == 100 then 1 else nil",
            ["remembers", "rules.luau:2"],
        ),
        ("", "count = 1", ["cannot be changed", "rules.luau:3"]),
        ("", "settings.x = 1", ["cannot be changed", "rules.luau:3"]),
        ("", "return math.random(6)", ["Use roll(", "rules.luau:3"]),
        ("", "state.typo = 1", ["The state has no “typo”", "rules.luau:3"]),
    ] {
        let desk = desk_with_step(top, body);
        VERBS.iter().for_each(|verb| desk.run(verb).refused(&naming));
    }
}

#[test]
fn a_loop_that_rolls_for_ever_is_stopped_in_play_and_endless_in_odds() {
    let desk = desk_with_step("", "while roll('d6') < 7 do end");
    desk.run("roll book").refused(&["1000 times", "rules.luau:3"]);
    desk.run("simulate book").refused(&["without ending"]);
    assert_eq!(desk.run("odds book --json").json()["outcomes"][0]["outcome"], "endless");
}

#[test]
fn a_script_has_no_way_out() {
    let names = "os io debug coroutine loadstring getfenv setfenv pcall xpcall collectgarbage gcinfo _G";
    for name in names.split(' ') {
        desk_with_step("", &format!("return {name}")).run("roll book").refused(&[name, "has no value here"]);
    }
    desk_with_step("", "getmetatable('').__index.rep = nil").run("roll book").refused(&["cannot be changed"]);
    desk_with("\u{6}\u{3}not bytecode", "").run("roll book").refused(&["not valid Luau", "rules.luau:1"]);
}

#[test]
fn an_error_gives_the_line_the_state_and_the_dice() {
    let desk =
        desk_with_step("", "local n = roll('d6') + roll('d4')\nif n == 10 then return n + nil end\nreturn n");
    desk.run("odds book").refused(&["rules.luau:4", "return n + nil", "n = 0", "d6 → 6, d4 → 4"]);
    desk.run("roll book --dice 6,4 --lang fr")
        .refused(&["calcule avec un nombre et une valeur absente", "d6 → 6, d4 → 4"]);
    desk.run("roll book --dice 6,3").ok();
}

#[test]
fn a_game_survives_a_mistake_in_its_script() {
    let script = "scene('s', { seats = { p = { choices = { 'bad', 'good' } } }, step = function()
        if choose('p') == 'bad' then error('oops') end return 7 end })";
    let played = desk_with(script, "").typing("play book", "bad\ngood\n");
    played.refused(&["oops", "rules.luau:2"]);
    assert!(played.out.contains("Result: 7"), "{}", played.out);
}

#[test]
fn steps_that_are_each_within_the_limits_cannot_keep_anyone_waiting_for_ever() {
    let desk = desk_with_step("", "new_round() for _ = state.n, 1e6 do end state.n += 1");
    std::thread::scope(|scope| {
        for verb in ["roll book", "simulate book", "simulate book --budget 0.1"] {
            let desk = &desk;
            scope.spawn(move || {
                let ran = desk.run(verb);
                // Time may run out on either line of the step.
                let place = if ran.err.contains("rules.luau:2") { "rules.luau:2" } else { "rules.luau:3" };
                ran.refused(&["too slow", "book/rules.luau:", place, "The step began"]);
            });
        }
    });
    assert_eq!(desk.run("odds book --budget 0.1 --json").json()["stopped"], "time");
}

#[test]
fn a_slow_script_gives_what_was_found_in_the_time_allowed() {
    let desk = desk_with_step(
        "",
        "if state.n == 0 then state.n = roll('d10000') return nil end\nfor _ = 1, 5e5 do end return state.n % 2",
    );
    assert_eq!(desk.run("odds book --budget 0.5 --json").json()["stopped"], "time");
}

/// Five leaps win. The states are too many to explore, and the other choice loses a step later.
fn leaps(usual: &str, work: &str) -> crate::support::Desk {
    let script = format!(
        "scene('s', {{ state = {{ place = 0, leaps = 0, doomed = false }},
        seats = {{ hero = {{ choices = {{ 'drink', 'leap' }}, usual = '{usual}' }} }},
        outcomes = {{ 'won', 'lost' }}, scores = {{ won = 1 }},
        step = function(state)
            if state.doomed then return 'lost' end
            if state.leaps == 0 then new_round() end
            if choose('hero') == 'drink' then state.doomed = true return nil end
            {work}
            state.place, state.leaps = (state.place * 100 + roll('d100')) % 1000003, state.leaps + 1
            if state.leaps == 5 then return 'won' end
        end }})"
    );
    desk_with(&script, "")
}

#[test]
fn an_unfinished_search_never_takes_a_proven_loss() {
    let rolled = leaps("drink", "").run("roll book hero.tactic=best --seed 1 --json").json();
    assert_eq!(rolled["outcome"], "won");
}

#[test]
fn a_seat_that_has_used_up_its_search_plays_on() {
    let desk = leaps("leap", "for _ = 1, 1e5 do end");
    assert_eq!(desk.typing("play book hero.tactic=best --seed 1 --json", "\n").json()["outcome"], "won");
}
