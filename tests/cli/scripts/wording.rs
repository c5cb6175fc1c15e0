//! Mistakes in a script are explained in the reader's language, and in plain words.

use super::{desk_with, desk_with_step};

#[test]
fn luaus_own_errors_are_reworded() {
    for (body, english, french) in [
        ("return 1 + skil", "arithmetic on a number and a missing value", "un nombre et une valeur absente"),
        ("return -{}", "arithmetic on a table.", "calcule avec une table."),
        ("return skil >= 3", "compares a number with a missing", "compare un nombre à une valeur absente"),
        ("return 'a' .. true", "joins a text to true or false", "accole un texte à true ou false"),
        ("return stat.n", "looks for “n” in a missing value", "dans une valeur absente"),
        ("return stat[1]", "before the square bracket", "précède le crochet"),
        ("return rol('d6')", "calls a missing value", "appelle une valeur absente"),
        ("state.list:push(1)", "calls “push” on a table", "n’a pas cette fonction"),
        ("return #state.n", "needs a list here, and has a number", "une liste, et trouve un nombre"),
        ("for _ in state.n do end", "needs a list here", "attend ici une liste"),
        ("return math.max(1, {})", "Argument 2 of max(…) should be a number", "L’argument 2 de max(…)"),
        ("return math.floor()", "Argument 1 of floor(…) is missing", "Il manque l’argument 1"),
        ("for _ = 1, skil do end", "counts with a missing value", "compte avec une valeur absente"),
        ("state.list[skil] = 1", "as a key", "pour clé"),
        ("error('a * b {c}')", "stopped: a * b {c}", "a * b {c}"),
        ("if state.n > 1 then return 1 return", "is not closed: “end”", "n’est pas refermé"),
        ("say('a'\nreturn 1", "“(” of line 3 is not closed", "de la ligne 3"),
        ("say('a' return 1", "on this line is not closed: “)”", "de cette ligne"),
        ("local x = { a = 1\nb = 2 }", "A comma is missing", "une virgule"),
        ("if state.n = 1 then end", "To compare, write “==”", "Pour comparer"),
        ("if state.n != 1 then end", "Write “~=” in the place of “!=”", "à la place de"),
        ("if state.n > 1 return 1 end", "“then” is missing", "Il manque ici"),
        ("local x = 1 + * 2", "“*” cannot come here", "ne peut pas venir ici"),
        ("retrun 1", "first word", "premier mot"),
        ("say('hello)", "closing quote", "guillemet fermant"),
    ] {
        let desk = desk_with_step("", body);
        desk.run("roll book").refused(&[english, "rules.luau:"]);
        desk.run("roll book --lang fr").refused(&[french]);
    }
}

#[test]
fn a_mistyped_setting_or_input_is_named() {
    let desk = |body: &str| {
        let script = format!("rule('r', {{ inputs = {{ skill = 2 }}, run = function(input)\n{body} end }})");
        desk_with(&script, "[settings]\ntarget = 8\n[settings.bonus]\nsword = 1\naxe = 2")
    };
    for (body, naming) in [
        ("return if settings.targt then 1 else 0", ["no “settings.targt”", "Did you mean “target”"]),
        ("return settings.bonus.club", ["no “settings.bonus.club”", "These exist: axe, sword"]),
        ("return input.skil", ["no “input.skil”", "rules.luau:2"]),
    ] {
        desk(body).run("odds book").refused(&naming);
    }
    for body in ["return rawget(settings.bonus, 'club') or 7", "return table.clone(input).club or 7"] {
        assert_eq!(desk(body).run("roll book --json").json()["outcome"], "7");
    }
}
