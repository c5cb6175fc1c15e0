//! `paravent rules`: the list of rulebooks, one's play aid, or one procedure's inputs.

use paravent_engine::{Block, Call, Provenance, Rulebook};
use paravent_text::{Message, printable};
use serde_json::{Value, json};

use crate::args::Rules;
use crate::console::{ACCENT, Console, Done, FAINT, PLAIN, STRONG, paint};
use crate::show::{Cell, Table};

pub(super) fn run(args: &Rules, console: &mut Console) -> Done {
    match &args.rulebook {
        None => list(&args.settings.call(String::new())?, console),
        Some(name) if name.contains(['/', '#']) && !console.library.is_own_rulebook(name) => {
            procedure(&args.settings.call(name.clone())?, console)
        }
        Some(name) => play_aid(&args.settings.call(name.clone())?, console),
    }
}

fn list(call: &Call, console: &mut Console) -> Done {
    let rulebooks = console.library.rulebooks();
    if console.wants_json {
        let listed = |book| crate::json::rulebook(book, &console.library.listed_procedures(book, call));
        return console.line(json!({ "rulebooks": rulebooks.iter().map(listed).collect::<Value>() }));
    }
    for rulebook in rulebooks {
        introduce(rulebook, call, console)?;
        console.blank()?;
    }
    console.tell(FAINT, &Message::new("rules-more"))
}

fn introduce(rulebook: &Rulebook, call: &Call, console: &mut Console) -> Done {
    console.line(format!(
        "{}  {}",
        paint(STRONG, console.sentence(&rulebook.title())),
        paint(FAINT, printable(rulebook.address()))
    ))?;
    console.tell(PLAIN, &rulebook.about(None))?;
    let row = |name: &str| {
        vec![
            Cell::new(ACCENT, printable(&format!("{}/{name}", rulebook.address()))),
            Cell::plain(console.sentence(&rulebook.about(Some(name)))),
        ]
    };
    let rows: Table = console
        .library
        .listed_procedures(rulebook, call)
        .iter()
        .map(|procedure| row(&procedure.name))
        .collect();
    console.table(2, &rows)
}

fn procedure(call: &Call, console: &mut Console) -> Done {
    let ((rulebook, procedure), inputs) =
        (console.library.procedure(&call.target)?, console.library.inputs(call)?);
    let name = printable(&format!("{}/{}", rulebook.address(), procedure.name)).into_owned();
    if console.wants_json {
        return console.line(json!({ "name": name, "inputs": inputs }));
    }
    console.line(format!(
        "{}  {}",
        paint(STRONG, console.sentence(&procedure.label)),
        paint(FAINT, &name)
    ))?;
    console.tell(PLAIN, &rulebook.about(Some(&procedure.name)))?;
    console.heading(&console.say(&Message::new("rules-inputs")))?;
    console.fields(rulebook.name, &inputs)?;
    console.heading(&console.say(&Message::new("rules-examples")))?;
    rulebook
        .examples(&procedure.name)
        .iter()
        .try_for_each(|example| console.line(format!("  paravent odds {name} {}", printable(example))))
}

fn play_aid(call: &Call, console: &mut Console) -> Done {
    let (rulebook, aid) = (&*console.library.open_rulebook(&call.target)?, console.library.play_aid(call)?);
    if console.wants_json {
        return console.line(json!(aid));
    }
    introduce(rulebook, call, console)?;
    if aid.sections.iter().any(|section| !section.clause.is_empty()) {
        console.blank()?;
        console.tell(FAINT, &Message::new("rules-provenance"))?;
    }
    for section in &aid.sections {
        console.heading(format!("{} {}", section.clause, console.sentence(&section.title)).trim_start())?;
        for (place, each) in section.blocks.iter().enumerate() {
            let is_table = |block: &Block| matches!(block, Block::Table { .. });
            if place > 0 && (is_table(each) || is_table(&section.blocks[place - 1])) {
                console.blank()?;
            }
            block(each, console)?;
        }
    }
    if aid.settings.is_empty() {
        return Ok(());
    }
    console.heading(&console.say(&Message::new("rules-settings")))?;
    // The numbers of the tables are settings too, but they are all shown above.
    console.fields(
        rulebook.name,
        aid.settings
            .iter()
            .filter(|field| field.is_given || !field.key.contains('.') || !rulebook.has_built_in_rules()),
    )?;
    console.blank()?;
    console.tell(FAINT, &Message::new("rules-more-settings").with("rulebook", rulebook.address()))
}

fn block(block: &Block, console: &mut Console) -> Done {
    let tag = |provenance: &Provenance| paint(FAINT, format!("[{}]", console.say(&provenance.label())));
    match block {
        Block::Rule { provenance, text } => {
            console.paragraph([2, 4], &format!("{} {}", console.sentence(text), tag(provenance)))
        }
        Block::Table { provenance, head, rows } => {
            let cells =
                |row: &[Message], style| row.iter().map(|cell| Cell::new(style, console.say(cell))).collect();
            let table: Table =
                [cells(head, STRONG)].into_iter().chain(rows.iter().map(|row| cells(row, PLAIN))).collect();
            let tag = tag(provenance);
            console.table(2, &table)?;
            console.paragraph([2, 2], &tag)
        }
    }
}
