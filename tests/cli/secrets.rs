//! Two games that differ only in a secret look the same to whoever may not know it, until it has a visible effect.

use crate::support::{Desk, Ran, assert_says, run};

fn crew() -> Desk {
    Desk::with_examples("ice-company")
}

fn all_of(ran: Ran) -> String {
    format!("{}{}exit {}", ran.out, ran.err, ran.code)
}

/// All that the viewer gets from some commands, each with what is typed into it, as text and as JSON.
fn seen(desk: &Desk, viewer: &str, commands: &[(&str, &str)]) -> String {
    let both = |&(line, typed): &(&str, &str)| {
        ["", "--json"].map(|json| {
            let _ = std::fs::remove_file(desk.path("g.jsonl"));
            all_of(desk.typing(&format!("{line} --as {viewer} {json}"), typed))
        })
    };
    commands.iter().flat_map(both).collect()
}

fn edited(file: &str, edits: &[(&str, &str)]) -> Desk {
    let desk = crew();
    for (old, new) in edits {
        assert!(desk.read(file).contains(old), "{old}");
        desk.write(file, desk.read(file).replace(old, new));
    }
    desk
}

#[test]
fn a_player_cannot_tell_one_conditioning_from_another() {
    let commands = [
        ("sheet irina.toml", ""),
        ("sheet irina.toml check", ""),
        ("sheet irina.toml settings", ""),
        ("sheet irina.toml actions set", ""),
        ("sheet irina.toml export", ""),
        ("sheet irina.toml set conditioning=0", ""),
        ("sheet irina.toml remove childhood", ""),
        ("sheet irina.toml set shares=3", ""),
        ("sheet irina.toml ledger", ""),
        ("sheet irina.toml undo", ""),
        ("odds ice-company/attack-roux sheet=irina.toml", ""),
        ("simulate ice-company/fear-of-roux sheet=irina.toml --seed 1", ""),
        ("roll ice-company/attack-roux sheet=irina.toml --dice 99", ""),
        ("roll ice-company/fear-of-roux sheet=irina.toml --dice 90,99", ""),
        ("play ice-company/fear-of-roux sheet=irina.toml --real-dice --save g.jsonl", "set\nhelp\n5\nlog\n"),
    ];
    let (usual, other) = (crew(), crew());
    for act in ["set conditioning=0", "remove childhood", "settings conditioning.per_year=1"] {
        other.run(&format!("sheet irina.toml {act}")).ok();
    }
    let shown = seen(&usual, "player", &commands);
    assert_eq!(shown, seen(&other, "player", &commands));
    // The refusal of the player's own command has to repeat its word.
    assert!(!shown.replace("“conditioning”", "").contains("onditioning"), "{shown}");
    assert_ne!(seen(&usual, "gm", &commands[..1]), seen(&other, "gm", &commands[..1]));
}

#[test]
fn only_the_effect_of_a_secret_roll_shows() {
    let told = |years: u32, seed: u32| {
        all_of(run(&format!(
            "roll ice-company/fear-of-roux years={years} self_control=50 --seed {seed} --as player --json"
        )))
    };
    let (mut alike, mut unlike) = (0, 0);
    for seed in 0..16 {
        let [free, conditioned] = [0, 3].map(|years| {
            serde_json::from_str::<serde_json::Value>(told(years, seed).lines().next().unwrap()).unwrap()
        });
        if free["outcome"] == conditioned["outcome"] {
            assert_eq!(free, conditioned);
            alike += 1;
        } else {
            // The same test of self-control, then another reaction, and nothing between.
            assert_eq!(
                (&free["events"][0], conditioned["events"].as_array().unwrap().len()),
                (&conditioned["events"][0], 2)
            );
            unlike += 1;
        }
    }
    assert!(alike > 0 && unlike > 0);
}

#[test]
fn a_blocked_attack_shows_neither_the_rule_nor_the_dice() {
    let line = "roll ice-company/attack-roux years=3 --dice 47";
    let told = run(&format!("{line} --as player")).ok();
    assert_says(&told, &["cannot bring themselves to attack"]);
    assert!(!told.contains(|letter: char| letter.is_ascii_digit()), "{told}");
    for telling in ["", "--as player --set secret_conditioning=false"] {
        assert_says(&run(&format!("{line} {telling}")).ok(), &["conditioning (60%)", "[47]"]);
    }
}

#[test]
fn help_and_errors_keep_the_rule_from_a_player() {
    let desk = crew();
    desk.write("o.toml", "[conditionin]\nper_year = 35\n");
    desk.write("s.toml", "procedure = 'ice-company/attack-roux'\nyears = conditioned\n");
    let lines = [
        "rules",
        "rules ice-company",
        "rules ice-company --with o.toml",
        "rules ice-company --set nothing=1",
        "rules ice-company/fear-of-roux",
        "roll s.toml",
        "roll ice-company/attack-roux",
        "roll ice-company/attack-roux years=x",
        "roll ice-company/attack-roux year=3",
        "roll ice-company/attack-roux years=3 --dice 101",
    ];
    for line in lines {
        let [player, gm] = ["player", "gm"].map(|viewer| seen(&desk, viewer, &[(line, "")]));
        let tells = |text: &str| {
            ["onditionin", "onditioned", "years", "attack-roux\"", "d100 cannot"]
                .iter()
                .any(|word| text.contains(word))
        };
        assert!(tells(&gm) && !tells(&player), "{line}:\n{player}");
    }
}

#[test]
fn a_mistake_in_the_gms_part_is_not_shown() {
    let misspelt = edited("irina.toml", &[("[gm.notes]", "[gmm]\nconditioning = 75\n[gm.notes]")]);
    assert_eq!(
        misspelt.run("sheet irina.toml --as player").ok(),
        crew().run("sheet irina.toml --as player").ok()
    );
    let unquoted = edited("irina.toml", &[("Childhood = \"", "Childhood = ")]);
    for (desk, secret) in [(misspelt, "75"), (unquoted, "remember")] {
        let line = "roll ice-company/attack-roux sheet=irina.toml";
        desk.run(line).refused(&[secret]);
        assert!(!seen(&desk, "player", &[(line, ""), ("sheet irina.toml check", "")]).contains(secret));
    }
}

#[test]
fn the_table_cannot_tell_one_private_half_from_another() {
    let chase = "play ice-company/chase pursuer.sheet=bastien.toml gap=9 --seed 2 --save g.jsonl";
    let commands = [
        ("sheet bastien.toml", ""),
        ("sheet bastien.toml check", ""),
        ("sheet bastien.toml export", ""),
        ("odds ice-company/two-guns sheet=bastien.toml", ""),
        ("roll ice-company/shoot sheet=bastien.toml --dice 1", ""),
        ("roll ice-company/shoot sheet=bastien.toml weapon=Deringer", ""),
        (chase, "set\n\n"),
    ];
    let edits =
        [("\"security-agent\"", "\"aiguilleur\""), ("shooting = 65", "driving = 99"), ("Derringer", "Knife")];
    let (usual, other) = (crew(), edited("bastien.toml", &edits));
    assert_eq!(seen(&usual, "table", &commands), seen(&other, "table", &commands));
    for command in [0, 3] {
        assert_ne!(
            seen(&usual, "player", &commands[command..=command]),
            seen(&other, "player", &commands[command..=command])
        );
    }
}

#[test]
fn a_secret_roll_is_never_asked_of_a_player() {
    let desk = Desk::new();
    let asked = desk.run("play ice-company/attack-roux years=5 --real-dice --save g.jsonl").ok();
    assert_says(&asked, &["conditioning", "Roll d100"]);
    let told = desk.typing("play g.jsonl --as player", "set years=6\n").ok();
    assert_says(&told, &["waiting for the GM", "cannot bring themselves"]);
    assert!(!told.contains("d100") && !told.contains("GM sets"), "{told}");
}

#[test]
fn a_players_copy_opens_and_holds_their_part_alone() {
    let desk = crew();
    let copy = desk.run("sheet bastien.toml export --as player").ok();
    assert!(copy.contains("Derringer") && !copy.contains("disown"));
    desk.write("copy.toml", copy);
    let shown = |file| desk.run(&format!("sheet {file} --as player --json")).json();
    assert_eq!(shown("copy.toml"), shown("bastien.toml"));
}
