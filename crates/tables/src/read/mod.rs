//! Turns a file into drafts, whatever its format.
//!
//! Every format with columns goes through [`grid`], every row's text through [`cell`], and every table's
//! rows through a [`builder`], so that one table reads the same however it was saved.

mod builder;
mod cell;
mod columns;
mod delimited;
mod foundry;
mod grid;
mod markdown;
mod markup;
mod pasted;
mod repeats;
mod workbook;

use std::path::Path;

use paravent_dice::Dialect;
use paravent_engine::check_size;
use paravent_engine::decode_export;
use paravent_text::{Message, Place, Problem};

use crate::draft::{Draft, Origin};
use crate::limits::{MAX_ROWS, too_many_cells};
use markup::Markup;

const EXTENSIONS: [&str; 12] =
    ["md", "markdown", "json", "db", "csv", "tsv", "tab", "txt", "text", "xlsx", "xlsm", "ods"];

/// One of a file's tables. A fault in it matters only if it is used.
pub(crate) struct Found {
    /// What it answers to, from the most telling.
    pub(crate) names: Vec<String>,
    pub(crate) is_main: bool,
    pub(crate) origin: Option<Origin>,
    pub(crate) draft: Option<Result<Draft, Problem>>,
}

/// What is known of a table before its rows are read.
#[derive(Clone)]
struct Context<'a> {
    file: &'a str,
    dialect: Dialect,
    markup: Markup,
    /// An id, a heading, a sheet's name.
    names: Vec<String>,
}

fn extension(file: &str) -> String {
    Path::new(file).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn has_table_extension(file: &str) -> bool {
    EXTENSIONS.contains(&extension(file).as_str())
}

pub(crate) fn tables(file: &str, bytes: &[u8], dialect: Dialect) -> Result<Vec<Found>, Problem> {
    check_size(file, bytes.len() as u64)?;
    let context = Context { file, dialect, markup: Markup::Plain, names: Vec::new() };
    let found = match extension(file).as_str() {
        "xlsx" | "xlsm" | "ods" => workbook::read(bytes, &context),
        _ if bytes.starts_with(b"PK\x03\x04") => workbook::read(bytes, &context),
        extension => text_tables(&decode_export(bytes), extension, &context),
    };
    found.map_err(|problem| match problem.place {
        Some(_) => problem,
        None => problem.at(Place { file: Some(file.to_owned()), ..Place::default() }),
    })
}

fn text_tables(text: &str, extension: &str, context: &Context) -> Result<Vec<Found>, Problem> {
    if text.contains('\0') {
        return Err(
            Problem::bad_input(Message::new("table-not-text")).hint(Message::new("table-formats-hint"))
        );
    }
    let text = if matches!(extension, "md" | "markdown") { text } else { unfenced(text).unwrap_or(text) };
    let is_json = match extension {
        "json" | "db" => true,
        _ => text.trim_start().starts_with(['{', '[']) && text.contains("\"results\""),
    };
    if is_json {
        return foundry::read(text, context);
    }
    if text.lines().filter(|line| !line.is_empty()).nth(MAX_ROWS).is_some() {
        return Err(too_many_cells());
    }
    match extension {
        "md" | "markdown" => markdown::read(text, context),
        _ if markdown::has_table(text) => markdown::read(text, context),
        _ => delimited::read(text, matches!(extension, "csv" | "tsv" | "tab"), context),
    }
}

/// Text copied from a chat or a forum comes between fences. The first one's line stays, empty.
fn unfenced(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("```")?.trim_end().strip_suffix("```")?;
    Some(&inside[inside.find('\n')?..])
}

impl Context<'_> {
    fn named(&self, names: impl IntoIterator<Item = String>) -> Self {
        let names = names.into_iter().filter(|name| !name.is_empty());
        Context { names: self.names.iter().cloned().chain(names).collect(), ..self.clone() }
    }

    fn found(&self, draft: Result<Draft, Problem>) -> Found {
        let origin = draft.as_ref().ok().map(|draft| draft.origin);
        Found { names: self.names.clone(), is_main: false, origin, draft: Some(draft) }
    }
}
