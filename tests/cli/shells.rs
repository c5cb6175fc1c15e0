//! What the program gives to a shell and to `man`.

use crate::support::{assert_says, run};

#[test]
fn every_shell_gets_the_verbs_and_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_says(&run(&format!("completions {shell}")).ok(), &["simulate", "real-dice"]);
    }
    assert_says(&run("completions fish --lang fr").ok(), &["Afficher la page de manuel"]);
    run("completions csh").refused(&["csh", "bash, zsh, fish"]);
    run("completions").refused(&["missing: SHELL"]);
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_verbs_procedures_and_values() {
    let script = run("completions bash").ok();
    let cases = [("sim", "simulate"), ("odds car-chase/ch", "car-chase/chase"), ("roll --as pl", "player")];
    for (typed, completed) in cases {
        let desk = crate::support::Desk::new();
        desk.write("script", &script);
        let press_tab = format!(
            r#"source ./script; COMP_WORDS=(paravent {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _paravent paravent "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; echo -n "${{COMPREPLY[@]}}""#
        );
        let mut bash = std::process::Command::new("bash");
        let output = bash.args(["-c", &press_tab]).current_dir(desk.path("")).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), completed);
    }
}

#[test]
fn the_manual_is_one_page_in_either_language() {
    for (lang, section) in [("en", ".SH \"EXIT STATUS\""), ("fr", ".SH \"CODE DE RETOUR\"")] {
        let page = run(&format!("manual --lang {lang}")).ok();
        assert_says(&page, &[".TH PARAVENT 1", ".SS serve", ".SS sheet", r"\-\-real\-dice", section]);
        assert!(!["Usage", r"option\-", r"manual\-"].iter().any(|word| page.contains(word)), "{page}");
    }
}
