//! A designer's questions: `paravent tune`, `matters`, `strategy`, `unfold` and `publish`.

use std::path::Path;
use std::time::Duration;

use paravent_engine::{Batch, Budget, Call, Target, folder_of, relative_path};
use paravent_study::{
    Bench, Levers, Naming, PAGE_MARK, Playbook, Report, StrategyRequest, TuneRequest, Tuning, Unfolding,
    playable,
};
use paravent_text::{Message, Problem, Result, Translator};
use serde_json::{Value, json};

use crate::args::{self, Effort, Format, Seed};
use crate::console::{Console, Done, PLAIN};
use crate::progress;

pub(super) fn tune(args: &args::Tune, console: &mut Console) -> Done {
    let (call, files) = (args.query.of(args.target.call(console.library)?), console.library.files());
    let kept = args.save.as_ref().map(|path| Batch::default().create(path, ""));
    kept.iter().flat_map(|batch| &batch.0).try_for_each(|change| change.check(files))?;
    let request = TuneRequest { only_values: false, vary: &args.vary, aims: &args.aims };
    let tuning = work(&call, &args.effort, console, |bench| Tuning::new(bench, &request))?;
    answer(|| tuning.json(), |naming, words| tuning.report(naming, words), &args.format, console)?;
    super::unless_stopped_by_hand(tuning.stopped)?;
    let Some(path) = &args.save else { return Ok(()) };
    files.save(&Batch::default().create(path, tuning.file(&procedure_from(path, &tuning, console)?)))?;
    let id = if tuning.has_only_settings() { "tune-saved-overlay" } else { "tune-saved-scenario" };
    console.aside(&console.sentence(&Message::new(id).with("file", path)));
    Ok(())
}

pub(super) fn matters(args: &args::Matters, console: &mut Console) -> Done {
    let call = args.query.of(args.target.call(console.library)?);
    let levers = work(&call, &args.effort, console, |bench| Levers::new(bench, args.show.as_deref()))?;
    answer(|| levers.json(), |naming, words| levers.report(naming, words), &args.format, console)?;
    super::unless_stopped_by_hand(levers.stopped)
}

pub(super) fn strategy(args: &args::Strategy, console: &mut Console) -> Done {
    let request =
        StrategyRequest { seat: args.seat.as_deref(), grid: &args.grid, exceptions: args.exceptions.into() };
    let (call, effort) = (args.target.call(console.library)?, without_runs(args.budget));
    let playbook = work(&call, &effort, console, |bench| Playbook::new(bench, &request))?;
    answer(|| playbook.json(), |naming, words| playbook.report(naming, words), &args.format, console)?;
    super::unless_stopped_by_hand(playbook.stopped)
}

pub(super) fn unfold(args: &args::Unfold, console: &mut Console) -> Done {
    let call = args.target.call(console.library)?;
    let course = work(&call, &args.effort, console, |bench| Unfolding::new(bench, args.field.as_deref()))?;
    answer(|| course.json(), |naming, words| course.report(naming, words), &args.format, console)?;
    super::unless_stopped_by_hand(course.stopped)
}

pub(super) fn publish(mut args: args::Publish, console: &mut Console) -> Done {
    let (library, translator) = (console.library, console.page_translator());
    let path =
        args.target.take_page().ok_or_else(|| Problem::bad_input(Message::new("publish-which-file")))?;
    if library.files().exists(&path)
        && !library.files().read_text(&path).is_ok_and(|text| text.contains(PAGE_MARK))
    {
        return Err(Problem::bad_input(Message::new("publish-file-taken").with("file", &path)).into());
    }
    let mut call = args.target.call(library)?;
    if let Ok(rulebook) = library.rulebook(args.target.typed()) {
        call.target = Target::Rulebook(rulebook.clone());
    }
    let mut page = work(&call, &args.effort, console, |bench| paravent_study::publish(bench, &translator))?;
    if let Some(engine) = paravent_disk::engine_file().filter(|_| !args.no_play) {
        let said = match playable(&page, &library.files().read_text(&engine)?, library, &call, &translator) {
            Ok(playable) => {
                page = playable;
                Message::new("publish-plays")
            }
            Err(problem) => problem.message.clone(),
        };
        console.aside(&console.sentence(&said));
    }
    library.files().save(&Batch::default().replace(&path, page))?;
    match console.wants_json {
        true => console.line(json!({ "files": [path.display().to_string()] })),
        false => console.tell(PLAIN, &Message::new("export-done").with("files", &path)),
    }
}

fn without_runs(budget: Duration) -> Effort {
    Effort { budget, runs: 1, seed: Seed { seed: Some(0) } }
}

/// Within the budget, heeding Ctrl-C, and with a line that says how far it is.
fn work<T>(
    call: &Call,
    effort: &Effort,
    console: &mut Console,
    study: impl FnOnce(Bench) -> Result<T>,
) -> Result<T> {
    if let Ok(prepared) = console.library.prepare(call) {
        console.warn_of(&prepared.warnings);
    }
    let status = progress::status_line();
    study(Bench {
        library: console.library,
        call,
        runs: effort.runs,
        seed: effort.seed.or_drawn()?,
        budget: progress::interruptible(Budget::of(effort.budget)),
        progress: &|doing| {
            progress::show(&status, console, || Message::new("study-so-far").with("doing", doing))
        },
    })
}

fn answer(
    json: impl FnOnce() -> Value,
    report: impl FnOnce(Naming, &Translator) -> Report,
    format: &Format,
    console: &mut Console,
) -> Done {
    if console.wants_json {
        console.line(json())
    } else if format.is_picture() || format.is_post() {
        console.post(&report(Naming::Labels, &console.page_translator()), format)
    } else {
        console.study(&report(Naming::Keys, console.translator()))
    }
}

/// What a scenario at `path` must call the procedure: a script's folder goes by the way to it from there.
fn procedure_from(path: &Path, tuning: &Tuning, console: &Console) -> Result<String> {
    let (library, files) = (console.library, console.library.files());
    if !tuning.prepared.is_procedure() {
        return Err(Problem::bad_input(Message::new("tune-nothing-to-save")));
    }
    let target = tuning.prepared.target(library)?;
    let (rulebook, listing) = target.procedure(library)?;
    let folder =
        relative_path(&files.real_path(rulebook.address().as_ref()), folder_of(&files.real_path(path)));
    Ok(match rulebook.script {
        Some(_) => format!("./{}/{}", folder.display(), listing.named.name).replacen(".//", "./", 1),
        None => target.to_string(),
    })
}
