//! How a file of tables is read, and what looks wrong in it.

use paravent_tables::{Summary, Tables};
use paravent_text::{Message, printable};
use serde_json::json;

use crate::console::{Console, Done, FAINT, PLAIN, STRONG, WARNING, paint};
use crate::show::Cell;

/// A longer table is shown by its first rows.
const MAX_ROWS_SHOWN: usize = 100;

pub(super) fn run(tables: &Tables, console: &mut Console) -> Done {
    let (summaries, warnings) = (tables.summaries(), tables.warnings());
    if console.wants_json {
        return console.line(json!({ "tables": summaries, "warnings": warnings }));
    }
    summaries.iter().try_for_each(|summary| show(summary, console))?;
    for warning in &warnings {
        console.paragraph([0, 2], &paint(WARNING, console.say(&warning.placed())))?;
    }
    console.tell(PLAIN, &Message::new("check-warnings").with("count", warnings.len()))
}

fn show(Summary { name, file, line, reading, rows, .. }: &Summary, console: &mut Console) -> Done {
    console.tell(
        STRONG,
        &Message::new("check-table").with("name", name).with("file", file).with("line", line.to_string()),
    )?;
    console.tell(PLAIN, reading)?;
    let shown = rows.iter().take(MAX_ROWS_SHOWN).map(|row| {
        let chance = Cell::figure(FAINT, console.lang.percent(row.p, 2));
        vec![Cell::figure(PLAIN, &row.key), chance, Cell::plain(printable(&row.text))]
    });
    console.table(2, &shown.collect())?;
    if rows.len() > MAX_ROWS_SHOWN {
        console.tell(FAINT, &Message::new("rows-left-out").with("count", rows.len() - MAX_ROWS_SHOWN))?;
    }
    console.blank()
}
