//! Help, and mistakes on the command line, in the user's language. A correct command pays for none of it.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};
use paravent_dice::Dialect;
use paravent_engine::MAX_RUNS;
use paravent_text::{Arg as Text, Message, Problem};

use crate::args::Args;
use crate::console::{Console, Done, STRONG};

pub(crate) fn explain(refusal: &clap::Error, console: &mut Console) -> Done {
    let words = std::env::args_os();
    let shown = match refusal.kind() {
        ErrorKind::DisplayVersion => refusal.render(),
        ErrorKind::DisplayHelp => for_help(console)
            .try_get_matches_from(words)
            .err()
            .unwrap_or_else(|| clap::Error::new(refusal.kind()))
            .render(),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            for_help(console).render_help()
        }
        _ => return Err(mistake(refusal).hint(Message::new("see-help")).into()),
    };
    console.line(shown.ansi().to_string().trim_end())
}

pub(crate) fn translated(console: &Console) -> Command {
    let say = |id: &str| console.say(&Message::new(id.to_owned()));
    let describe = |command: Command, about: &str, examples: &str| {
        let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).display_order(101);
        let examples = say(examples).lines().map(|line| format!("\n  {line}")).collect::<String>();
        command
            .about(say(about))
            .disable_help_flag(true)
            .arg(help)
            .max_term_width(110)
            .help_template(format!(
                "{{about}}\n\n{STRONG}{}{STRONG:#} {{usage}}\n\n{{all-args}}{{after-help}}",
                say("help-usage")
            ))
            .after_help(format!("{STRONG}{}{STRONG:#}{examples}", say("help-examples")))
            .mut_args(|arg| {
                let id = arg.get_id().as_str().replace('_', "-");
                let heading = say(if arg.is_positional() { "help-arguments" } else { "help-options" });
                let arg = arg.help(console.say(&about_option("option", &id))).help_heading(heading);
                if arg.get_action().takes_values() {
                    arg.value_name(say(&format!("value-of-{id}")))
                        .hide_default_value(true)
                        .hide_possible_values(true)
                } else {
                    arg
                }
            })
    };
    let version =
        Arg::new("version").short('V').long("version").action(ArgAction::Version).display_order(102);
    let verbs = Args::command().disable_version_flag(true).arg(version).mut_subcommands(|verb| {
        let name = verb.get_name().to_owned();
        describe(verb, &format!("verb-{name}"), &format!("examples-{name}"))
    });
    describe(verbs, "about", "examples")
        .subcommand_help_heading(say("help-verbs"))
        .subcommand_value_name(say("value-of-verb"))
}

fn for_help(console: &Console) -> Command {
    let mut all = translated(console);
    all.build();
    all.mut_subcommand("help", |help| help.hide(true))
}

fn about_option(prefix: &str, option: &str) -> Message {
    let dialects = Text::any_of(Dialect::ALL.map(Dialect::name));
    Message::new(format!("{prefix}-{option}")).with("dialects", dialects).with("max", MAX_RUNS as i64)
}

fn mistake(refusal: &clap::Error) -> Problem {
    let context = |kind| refusal.get(kind).map(ToString::to_string).unwrap_or_default();
    // Clap writes an option with its placeholder: `--seed <SEED>`.
    let bare = |kind| context(kind).split(" <").next().unwrap_or_default().to_owned();
    let (option, value) = (bare(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let name = option.trim_matches(['-', '<', '>', '.']).to_lowercase();
    let message = match refusal.kind() {
        ErrorKind::InvalidSubcommand => {
            let verbs =
                Args::command().get_subcommands().map(|verb| verb.get_name().to_owned()).collect::<Vec<_>>();
            Message::new("unknown-verb")
                .with("verb", context(ContextKind::InvalidSubcommand))
                .with("verbs", Text::all_of(verbs))
        }
        ErrorKind::UnknownArgument => Message::new("unknown-option").with("option", option),
        ErrorKind::MissingRequiredArgument if name == "target" => Message::new("missing-target"),
        ErrorKind::MissingRequiredArgument => {
            Message::new("missing-argument").with("argument", about_option("value-of", &name))
        }
        ErrorKind::ArgumentConflict => {
            Message::new("options-conflict").with("option", option).with("other", bare(ContextKind::PriorArg))
        }
        ErrorKind::TooManyValues => Message::new("option-takes-nothing").with("option", option),
        ErrorKind::InvalidValue if value.is_empty() => {
            Message::new("option-needs-value").with("option", option)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let expected = about_option("expects", &name);
            Message::new("form-invalid").with("key", option).with("value", value).with("expected", expected)
        }
        _ => Message::new("unreadable-arguments"),
    };
    let nearest = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(context).concat();
    let nearest = nearest.rsplit(", ").next().filter(|word| !word.is_empty());
    Problem::bad_input(message).hint(nearest.map(|word| Message::new("did-you-mean").with("word", word)))
}
