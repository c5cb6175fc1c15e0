use serde_json::json;

use super::{desk_with, desk_with_step};
use crate::support::{Desk, assert_says, chance};

/// It chooses after it has rolled, which cuts its step in two.
const REROLL: &str = "scene('reroll', {
    state = { face = 0 }, seats = { p = { choices = { 'keep', 'again' } } },
    outcomes = { 'high', 'low' }, scores = { high = 1 },
    step = function(state)
        state.face = roll('d6')
        say('First face: {1}.', state.face)
        if choose('p') == 'again' then state.face = roll('d6') end
        return if state.face >= 5 then 'high' else 'low'
    end })";

#[test]
fn a_new_rulebook_works_in_each_language_and_replaces_nothing() {
    for lang in ["en", "fr"] {
        let desk = Desk::new();
        let made = desk.run(&format!("new mine --lang {lang}")).ok();
        let commands: Vec<_> = made.lines().filter_map(|line| line.strip_prefix("  paravent ")).collect();
        assert_eq!(commands.len(), 4);
        commands.iter().for_each(|command| drop(desk.run(command).ok()));
        desk.run("new mine").refused(&["already exists"]);
    }
}

#[test]
fn a_choice_may_come_after_dice() {
    let desk = desk_with(REROLL, "");
    let high = |tactic| chance(&desk.run(&format!("odds book p.tactic={tactic} --json")).json(), "high");
    assert!((high("best") - 5.0 / 9.0).abs() < 1e-9 && (high("random") - 1.0 / 3.0).abs() < 1e-9);
    let played = desk.typing("play book --dice 2,6", "again\n").ok();
    assert_eq!(played.matches("First face: 2.").count(), 1, "{played}");
    assert_says(&played, &["face: 2", "Result: high"]);
}

#[test]
fn a_saved_game_outlives_its_folder() {
    let desk = desk_with(REROLL, "");
    desk.run("play book --dice 5 --save game.jsonl").ok();
    std::fs::remove_dir_all(desk.path("book")).unwrap();
    assert_says(&desk.typing("play game.jsonl", "keep\nundo\nkeep\n").ok(), &["Result: high"]);
}

#[test]
fn inputs_and_settings_of_every_kind_reach_the_script() {
    let script = "rule('r', { inputs = { n = { min = 0, max = 5 }, on = false, dice = '1', g = { x = { options = { 'a', 'b' } } } },
        run = function(i) return i.n + (if i.on then 10 else 0) + roll(i.dice) + (if i.g.x == 'b' then 100 else 0)
            + settings.list[2] + settings.foe[2].hp end })";
    let desk = desk_with(
        script,
        "[settings]\nlist = [0, 1000]\n[[settings.foe]]\nhp = 0\n[[settings.foe]]\nhp = 20000",
    );
    desk.write("book/fr.toml", "on = 'actif'");
    desk.write("book/ambush.toml", "procedure = 'r'\nn = 3");
    let outcome = |line: &str| desk.run(&format!("roll {line} --json")).json()["outcome"].clone();
    assert_eq!(outcome("book n=2"), json!("21003"));
    assert_eq!(outcome("book/ambush.toml"), json!("21004"));
    assert_eq!(outcome("book#r n=2 actif=oui dice=3 g.x=B --set list=0,2000 --set foe2.hp=0"), json!("2115"));
    desk.run("roll book").refused(&["“n”"]);
    desk.run("roll book/rules.luau n=6").refused(&["0 to 5"]);
    desk.run("roll book/rr").refused(&["Did you mean “r”"]);
}

#[test]
fn secrets_stay_with_the_gm() {
    let script = "scene('s', { secrets = true, state = { trap = 0 }, step = function(state)
        state.trap = secret_roll('d100') whisper('gm', 'Trap at {1}.', state.trap) say('Nothing.') return 1 end })";
    let desk = desk_with(script, "");
    assert_says(&desk.run("roll book --dice 73").ok(), &["Trap at 73.", "d100 [73]"]);
    let seen = desk.run("play book --dice 73 --as table --save game.jsonl").ok();
    assert!(seen.contains("Nothing.") && !seen.contains("73"), "{seen}");
    assert_eq!(desk.run("odds book --as table").code, 2);
    desk_with_step("", "return secret_roll('d6')").run("roll book").refused(&["secrets = true"]);
}

#[test]
fn each_widget_is_drawn_and_a_wrong_one_does_not_stop_the_game() {
    let play = |view: &str| {
        let script = REROLL.replace("step =", &format!("view = function(state) return {view} end, step ="));
        desk_with(&script, "").run("play book --dice 2").ok()
    };
    let all = "{ { title = 'Card', facts = { { '{1} left', state.face } } }, { title = 'Alarm', from = 0, to = 3, markers = { Z = 1 } }, { map = { '#Q.' } } }";
    assert_says(&play(all), &["Card 2 left", "Alarm 0 1 2 3", "─Z─", "Q"]);
    assert_says(&play("{ { colour = 1 } }"), &["The view failed at line 4", "keep"]);
}

#[test]
fn a_mistake_in_a_file_says_where_it_is() {
    let table = |rows| format!("[tables.t]\ndice = 'd6'\n{rows}");
    let rule = "rule('r', { run = function() return draw('t', 3) end })";
    for (script, manifest, naming) in [
        ("\nrule('r', { rnu = 1 })", String::new(), ["rules.luau:2", "“rnu” means nothing"]),
        ("rule('r', {\nrun = function( })", String::new(), ["rules.luau:2", "not valid Luau"]),
        ("", String::new(), ["rules.luau", "declares nothing"]),
        (
            "rule('r', { outcomes = { 'a' }, run = function() return 'b' end })",
            String::new(),
            ["“b”", "Return a."],
        ),
        (rule, "format = 2\nnew = 1".to_owned(), ["rules.toml:1", "format 2"]),
        (rule, "titel = 'x'".to_owned(), ["rules.toml:1", "Did you mean “title”"]),
        (rule, "[settings]\nx = 1.5".to_owned(), ["rules.toml:2", "whole number"]),
        (rule, table("1-3 = 1\n5-6 = 2"), ["rules.toml:1", "no row for 4"]),
        (rule, table("1-3 = 1\n3-6 = 2"), ["rules.toml:4", "two rows for 3"]),
    ] {
        desk_with(script, &manifest).run("odds book").refused(&naming);
    }
    assert_eq!(desk_with(rule, &table("1-3 = 1\n4-6 = 2")).run("odds book --json").json()["mean"], 2.0);
}

#[test]
fn files_as_editors_save_them_read_alike() {
    let saved = |text: &str| format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n"));
    let manifest = "Title = 'T'\n[Settings]\n# Help.\nx = 1";
    let [clean, odd] = [desk_with(REROLL, manifest), desk_with(&saved(REROLL), &saved(manifest))];
    assert_eq!(clean.run("rules book").ok(), odd.run("rules book/").ok());
}
