//! `paravent manual`: the help of every command, as one page for `man`.

use clap::{Arg, Command};
use paravent_text::Message;
use roff::{Roff, bold, italic, line_break, roman};

use crate::console::{Console, Done};

pub(super) fn run(console: &mut Console) -> Done {
    let say = |id: &str| console.say(&Message::new(id.to_owned()));
    let mut program = crate::help::translated(console);
    program.build();
    let mut page = Roff::new();
    page.control("TH", ["PARAVENT", "1", "\"\"", concat!("Paravent ", env!("CARGO_PKG_VERSION"))]);
    page.control("SH", [&*say("manual-name")]).text([roman(format!("paravent - {}", say("about")))]);
    page.control("SH", ["SYNOPSIS"]);
    describe(&mut page, &mut program, &say("examples"), |_| true);
    page.control("SH", [&*say("help-verbs").to_uppercase()]);
    for verb in program.get_subcommands_mut().filter(|verb| verb.get_name() != "help") {
        let name = verb.get_name().to_owned();
        page.control("SS", [&*name]).text([roman(say(&format!("verb-{name}")) + ".")]).control("PP", []);
        let is_its_own = |arg: &Arg| !arg.is_global_set() && arg.get_id() != "help";
        describe(&mut page, verb, &say(&format!("examples-{name}")), is_its_own);
    }
    for section in ["environment", "files", "status"] {
        page.control("SH", [&*say(&format!("manual-{section}"))]);
        page.text([roman(say(&format!("manual-{section}-text")))]);
    }
    console.file(&page.render())
}

/// A command's usage, its arguments and its examples.
fn describe(page: &mut Roff, command: &mut Command, examples: &str, is_listed: fn(&Arg) -> bool) {
    page.text([bold(command.render_usage().to_string().trim_start_matches("Usage: "))]);
    for arg in command.get_arguments().filter(|arg| is_listed(arg)) {
        let short = arg.get_short().map(|letter| bold(format!("-{letter}, ")));
        let long = arg.get_long().map(|name| bold(format!("--{name} ")));
        let values = arg.get_value_names().filter(|_| arg.get_action().takes_values());
        let values = values.into_iter().flatten().map(|name| italic(name.as_str()));
        page.control("TP", []).text(short.into_iter().chain(long).chain(values).collect::<Vec<_>>());
        page.text([roman(arg.get_help().unwrap_or_default().to_string())]);
    }
    let lines = examples.lines().flat_map(|line| [roman(format!("$ {line}")), line_break()]);
    page.control("PP", []).text(lines.collect::<Vec<_>>());
}
