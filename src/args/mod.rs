//! The verbs and their options. Their help is in the catalogs, under `verb-NAME` and `option-NAME`.

mod studies;

use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Parser, Subcommand};
use paravent_anydice::looks_like_program;
use paravent_dice::{Dialect, Expr};
use paravent_engine::{Call, Given, Library, MAX_RUNS, Target, Viewer, discreet};
use paravent_text::{Lang, Message, Problem, Result};

pub(crate) use paravent_engine::typed_faces as faces;
pub(crate) use studies::{Effort, Format, Matters, Publish, Strategy, Tune, Unfold};

const OTHER_FORMATS: [&str; 5] = ["json", "svg", "png", "markdown", "bbcode"];

#[derive(Parser)]
#[command(
    name = "paravent",
    bin_name = "paravent",
    version,
    arg_required_else_help = true,
    args_override_self = true
)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) verb: Verb,
    #[arg(long, global = true, value_parser = lang, display_order = 100)]
    pub(crate) lang: Option<Lang>,
    #[arg(long, global = true, display_order = 100)]
    pub(crate) json: bool,
}

#[derive(Subcommand)]
pub(crate) enum Verb {
    Serve(Serve),
    Roll(Roll),
    Play(Play),
    Odds(Odds),
    Simulate(Simulate),
    Compare(Compare),
    Tune(Tune),
    Matters(Matters),
    Strategy(Strategy),
    Unfold(Unfold),
    Publish(Publish),
    Rules(Rules),
    Sheet(Sheet),
    #[cfg(feature = "scripts")]
    New {
        folder: PathBuf,
        #[arg(long = "from")]
        sample: Option<String>,
    },
    Check(Check),
    Export(Export),
    Completions {
        shell: clap_complete::Shell,
    },
    Manual,
}

#[derive(clap::Args)]
pub(crate) struct Serve {
    #[arg(long)]
    pub(crate) port: Option<u16>,
    #[arg(long)]
    pub(crate) data: Option<PathBuf>,
    #[arg(long)]
    pub(crate) lan: Option<Option<Ipv4Addr>>,
    #[arg(long, conflicts_with = "lan")]
    pub(crate) url: Option<paravent_server::PublicUrl>,
    #[arg(long)]
    pub(crate) new_key: bool,
    #[arg(long)]
    pub(crate) no_browser: bool,
}

#[derive(clap::Args)]
pub(crate) struct Roll {
    #[command(flatten)]
    pub(crate) target: TargetArgs,
    #[command(flatten)]
    pub(crate) seed: Seed,
    #[command(flatten)]
    pub(crate) faces: Faces,
}

#[derive(clap::Args)]
#[command(mut_arg("target", |target| target.required(false).required_unless_present("resume")))]
pub(crate) struct Play {
    #[command(flatten)]
    pub(crate) target: TargetArgs,
    #[command(flatten)]
    pub(crate) seed: Seed,
    #[command(flatten)]
    pub(crate) faces: Faces,
    #[arg(long)]
    pub(crate) real_dice: bool,
    #[arg(long)]
    pub(crate) advice: bool,
    #[arg(long, value_delimiter = ',')]
    pub(crate) moves: Vec<String>,
    #[arg(long)]
    pub(crate) save: Option<PathBuf>,
    #[arg(long, conflicts_with = "save")]
    pub(crate) resume: bool,
    #[arg(long, conflicts_with = "save")]
    pub(crate) recover: bool,
    #[arg(long, conflicts_with = "save")]
    pub(crate) update: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(crate) struct Odds {
    #[command(flatten)]
    pub(crate) target: TargetArgs,
    #[command(flatten)]
    pub(crate) query: Query,
    #[arg(long)]
    pub(crate) exact: bool,
    #[command(flatten)]
    pub(crate) effort: Effort,
    #[arg(long, allow_negative_numbers = true)]
    pub(crate) depth: Option<u32>,
    #[arg(long, conflicts_with_all = OTHER_FORMATS)]
    pub(crate) csv: bool,
    #[command(flatten)]
    pub(crate) format: Format,
    #[arg(long, conflicts_with_all = OTHER_FORMATS, conflicts_with = "csv")]
    pub(crate) drn: bool,
}

#[derive(clap::Args)]
pub(crate) struct Compare {
    #[command(flatten)]
    pub(crate) target: TargetArgs,
    #[command(flatten)]
    pub(crate) query: Query,
    #[arg(long)]
    pub(crate) vary: Vec<String>,
    #[arg(long)]
    pub(crate) show: Option<String>,
    #[command(flatten)]
    pub(crate) effort: Effort,
    #[arg(long, conflicts_with_all = OTHER_FORMATS)]
    pub(crate) csv: bool,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(clap::Args)]
pub(crate) struct Simulate {
    #[command(flatten)]
    pub(crate) target: TargetArgs,
    #[command(flatten)]
    pub(crate) query: Query,
    #[arg(short = 'n', long, default_value = "100000", value_parser = runs, allow_negative_numbers = true)]
    pub(crate) runs: u64,
    #[command(flatten)]
    pub(crate) seed: Seed,
    #[arg(long, value_parser = seconds, allow_negative_numbers = true)]
    pub(crate) budget: Option<Duration>,
}

#[derive(clap::Args)]
pub(crate) struct Rules {
    pub(crate) rulebook: Option<String>,
    #[arg(long, conflicts_with = "json")]
    pub(crate) markdown: bool,
    #[command(flatten)]
    pub(crate) settings: Settings,
}

#[derive(clap::Args)]
pub(crate) struct Sheet {
    #[arg(allow_negative_numbers = true)]
    pub(crate) words: Vec<String>,
    #[arg(long)]
    pub(crate) preview: bool,
    #[arg(long)]
    pub(crate) force: bool,
    #[command(flatten)]
    pub(crate) settings: Settings,
    #[command(flatten)]
    pub(crate) seed: Seed,
    #[command(flatten)]
    pub(crate) faces: Faces,
}

#[derive(clap::Args)]
pub(crate) struct Check {
    #[command(flatten)]
    pub(crate) target: TargetArgs,
    #[arg(long, default_value = "30", value_parser = seconds, allow_negative_numbers = true)]
    pub(crate) budget: Duration,
}

#[derive(clap::Args)]
pub(crate) struct Export {
    pub(crate) path: String,
    pub(crate) output: Option<PathBuf>,
    #[arg(long, value_parser = dialect)]
    pub(crate) dialect: Option<Dialect>,
}

#[derive(clap::Args)]
pub(crate) struct TargetArgs {
    #[arg(index = 1, required = true)]
    pub(crate) target: Option<String>,
    #[arg(index = 2)]
    inputs: Vec<String>,
    #[command(flatten)]
    settings: Settings,
    #[arg(long, value_parser = dialect, display_order = 99)]
    dialect: Option<Dialect>,
}

#[derive(clap::Args)]
pub(crate) struct Settings {
    #[arg(long)]
    set: Vec<String>,
    #[arg(long)]
    with: Vec<PathBuf>,
    #[arg(id = "as", long = "as", default_value = "gm", value_parser = viewer)]
    pub(crate) viewer: Viewer,
}

#[derive(clap::Args)]
pub(crate) struct Query {
    #[arg(long, allow_hyphen_values = true)]
    of: Option<String>,
    #[arg(long, allow_hyphen_values = true)]
    given: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct Seed {
    #[arg(long, allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
}

#[derive(clap::Args)]
pub(crate) struct Faces {
    #[arg(long, value_parser = faces, allow_hyphen_values = true)]
    dice: Vec<Vec<i64>>,
}

impl TargetArgs {
    pub(crate) fn viewer(&self) -> &Viewer {
        &self.settings.viewer
    }

    pub(crate) fn typed(&self) -> &str {
        self.target.as_deref().unwrap_or_default()
    }

    /// One call, or one for each word where all are dice in their own right: `2d6 1d12`, but not `2d6 +1d4`.
    pub(crate) fn calls(&self, library: &Library) -> Result<Vec<Call>> {
        let (words, dialect) = (self.target.iter().chain(&self.inputs), self.dialect.unwrap_or_default());
        let stands_alone = |word: &String| {
            word.contains(['d', 'D']) && !word.starts_with(['+', '-']) && Expr::parse(word, dialect).is_ok()
        };
        if self.inputs.is_empty() || !words.clone().all(stands_alone) {
            return Ok(vec![self.call(library)?]);
        }
        words.map(|word| self.settings.call(Target::Dice { text: word.clone(), dialect })).collect()
    }

    pub(crate) fn call(&self, library: &Library) -> Result<Call> {
        let target = Target::parse(library, self.typed(), self.dialect.unwrap_or_default());
        match target.map_err(|problem| discreet(problem, self.viewer()))? {
            // Unquoted, `2d6 + 3` arrives as three arguments.
            Target::Dice { text, dialect }
                if !self.inputs.is_empty() && Expr::parse(&text, dialect).is_ok() =>
            {
                self.settings
                    .call(Target::Dice { text: format!("{text} {}", self.inputs.join(" ")), dialect })
            }
            // Notepad adds `.txt` to any name, and each line would become the row of a random table.
            Target::File { path, .. } if holds_program(library, &path) => {
                Err(Problem::bad_input(Message::new("program-misnamed").with("file", path.as_path())))
            }
            Target::Dice { text, dialect } if is_program(&text) && Expr::parse(&text, dialect).is_err() => {
                Err(Problem::bad_input(Message::new("program-typed")))
            }
            target => Ok(Call { inputs: pairs(&self.inputs)?, ..self.settings.call(target)? }),
        }
    }
}

fn holds_program(library: &Library, path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt"))
        && library.files().read_text(path).is_ok_and(|text| is_program(&text))
}

/// One that gives an output, even with a mistake in it.
fn is_program(text: &str) -> bool {
    looks_like_program(text) && text.split(['\n', '{']).any(|line| line.trim_start().starts_with("output "))
}

impl Settings {
    pub(crate) fn call(&self, target: Target) -> Result<Call> {
        let (overlays, viewer) = (self.with.clone(), self.viewer.clone());
        Ok(Call { target, settings: pairs(&self.set)?, overlays, viewer, ..Call::default() })
    }
}

impl Query {
    pub(crate) fn of(&self, call: Call) -> Call {
        Call { of: self.of.clone(), given: self.given.clone(), ..call }
    }
}

impl Seed {
    /// A drawn seed is short, so that people can copy it.
    pub(crate) fn or_drawn(&self) -> Result<u64> {
        let failed = |error: getrandom::Error| {
            Problem::failure(Message::new("no-randomness").with("cause", error.to_string()))
        };
        self.seed.map_or_else(|| getrandom::u32().map(u64::from).map_err(failed), Ok)
    }
}

impl Faces {
    pub(crate) fn all(&self) -> Vec<i64> {
        self.dice.concat()
    }
}

pub(crate) fn lang_of_locale() -> Lang {
    let by_variable = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    by_variable
        .or_else(sys_locale::get_locale)
        .and_then(|locale| Lang::from_locale(&locale))
        .unwrap_or(Lang::En)
}

/// The language asked for by a command line that did not parse, which is the one to explain that in.
pub(crate) fn lang_of_refused() -> Option<Lang> {
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut halves = words.iter().flat_map(|word| word.splitn(2, '='));
    halves.find(|word| *word == "--lang")?;
    Lang::from_locale(halves.next()?)
}

fn pairs(words: &[String]) -> Result<Vec<Given>> {
    words.iter().map(|word| Given::parse(word)).collect()
}

/// What clap is told of a wrong value. Users read `expects-OPTION` instead, in their language.
const WRONG: &str = "wrong value";

fn lang(text: &str) -> Result<Lang, &'static str> {
    Lang::from_locale(text).ok_or(WRONG)
}

fn viewer(text: &str) -> Result<Viewer, &'static str> {
    match text.to_lowercase().as_str() {
        "table" => Ok(Viewer::Table),
        "player" | "joueur" | "joueuse" => Ok(Viewer::player()),
        "gm" | "mj" => Ok(Viewer::Gm),
        _ => Err(WRONG),
    }
}

fn dialect(text: &str) -> Result<Dialect, &'static str> {
    Dialect::named(text).ok_or(WRONG)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').replace(',', ".").parse().map_err(|_| WRONG)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| WRONG)
}

/// `1000000`, `1_000_000` or `1e6`.
fn runs(text: &str) -> Result<u64, &'static str> {
    let runs: f64 = text.replace(['_', ' '], "").parse().map_err(|_| WRONG)?;
    ((1.0..=MAX_RUNS as f64).contains(&runs) && runs.fract() == 0.0).then_some(runs as u64).ok_or(WRONG)
}
