//! Foundry VTT's RollTable documents, versions 10 to 13: one, a list of them, or one to a line.

use paravent_dice::Dialect;
use paravent_text::{Message, Problem};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::builder::Builder;
use super::markup::Markup;
use super::{Context, Found, cell};
use crate::dice::Dice;
use crate::draft::{Draft, LinkKind, Origin, locate};
use crate::export::FORMAT;
use crate::key::{Key, Span, hull};
use crate::limits::{MAX_KEY, MAX_ROWS, too_many_cells};

#[derive(Deserialize)]
struct Document<'t> {
    name: Option<String>,
    #[serde(rename = "_id")]
    id: Option<String>,
    formula: Option<String>,
    replacement: Option<bool>,
    #[serde(borrow)]
    results: Option<Vec<&'t RawValue>>,
    flags: Option<Flags>,
    #[serde(rename = "_stats")]
    stats: Option<Stats>,
}

#[derive(Deserialize)]
struct Flags {
    core: Option<Source>,
    paravent: Option<Ours>,
}

#[derive(Deserialize)]
struct Ours {
    format: u32,
}

/// An exported table loses its id, but remembers where it came from.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stats {
    compendium_source: Option<String>,
    export_source: Option<Source>,
}

#[derive(Deserialize)]
struct Source {
    #[serde(alias = "sourceId")]
    uuid: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    text: Option<String>,
    name: Option<String>,
    description: Option<String>,
    range: Option<Vec<Option<Number>>>,
    weight: Option<Number>,
    #[serde(alias = "collection")]
    document_collection: Option<String>,
    #[serde(alias = "resultId")]
    document_id: Option<String>,
    document_uuid: Option<String>,
}

/// Tools that write these files put numbers in quotes as often as not.
#[derive(Deserialize)]
struct Number(Value);

impl Number {
    fn get(&self) -> Option<f64> {
        self.0.as_f64().or_else(|| self.0.as_str()?.trim().parse().ok()).filter(|number| number.is_finite())
    }
}

struct File<'t> {
    text: &'t str,
    line_ends: Vec<usize>,
    context: Context<'t>,
}

pub(super) fn read(text: &str, context: &Context) -> Result<Vec<Found>, Problem> {
    let file = File {
        text,
        line_ends: text.match_indices('\n').map(|(at, _)| at).collect(),
        context: Context { dialect: Dialect::Foundry, markup: Markup::Html, ..context.clone() },
    };
    let mut found = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value.map_err(|error| file.refuse("table-not-json", 1, &error))?;
        for raw in if value.get().starts_with('[') { file.parse(value)? } else { vec![value] } {
            let document: Document = file.parse(raw)?;
            found.extend(document.results.is_some().then(|| file.table(&document, file.line(raw))));
        }
    }
    Ok(found)
}

impl<'t> File<'t> {
    fn line(&self, value: &RawValue) -> usize {
        let offset = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    fn refuse(&self, id: &'static str, first_line: usize, error: &serde_json::Error) -> Problem {
        let problem = Problem::bad_input(Message::new(id)).hint(Message::new("table-foundry-hint"));
        locate(problem, self.context.file, first_line + error.line().saturating_sub(1))
    }

    fn parse<T: Deserialize<'t>>(&self, value: &'t RawValue) -> Result<T, Problem> {
        serde_json::from_str(value.get())
            .map_err(|error| self.refuse("table-not-foundry", self.line(value), &error))
    }

    fn table(&self, document: &Document<'t>, line: usize) -> Found {
        let (flags, stats) = (document.flags.as_ref(), document.stats.as_ref());
        let sources = [
            flags.and_then(|flags| flags.core.as_ref()),
            stats.and_then(|stats| stats.export_source.as_ref()),
        ];
        let uuids = sources
            .into_iter()
            .flatten()
            .map(|source| &source.uuid)
            .chain(stats.map(|stats| &stats.compendium_source));
        let ids = uuids.flatten().filter_map(|uuid| Some(uuid.rsplit('.').next()?.to_owned()));
        let context =
            self.context.named([&document.name, &document.id].into_iter().flatten().cloned().chain(ids));
        let ours = flags.and_then(|flags| flags.paravent.as_ref());
        let draft = match ours {
            Some(Ours { format }) if *format != FORMAT => {
                let message =
                    Message::new("file-unknown-format").with("found", *format).with("known", FORMAT);
                Err(Problem::bad_input(message).hint(Message::new("file-newer-hint")))
            }
            _ => self.draft(document, line, &context),
        };
        context.found(draft)
    }

    fn draft(&self, document: &Document<'t>, line: usize, context: &Context) -> Result<Draft, Problem> {
        let (mut builder, mut weights) = (Builder::new(context, line), Vec::new());
        let results = document.results.as_deref().unwrap_or_default();
        if results.len() > MAX_ROWS {
            return Err(builder.refuse(line, too_many_cells()));
        }
        for &raw in results {
            let (entry, line): (Entry, usize) = (self.parse(raw)?, self.line(raw));
            weights.push(entry.weight.as_ref().and_then(Number::get).unwrap_or(1.0).max(0.0));
            match entry.table_id() {
                Some(id) => {
                    let label =
                        Markup::Html.strip(entry.name.as_deref().or(entry.text.as_deref()).unwrap_or(id));
                    builder.push_pieces(
                        line,
                        entry.key(),
                        vec![cell::call(LinkKind::Document, "", Some(id), &label, None)],
                    );
                }
                None => builder.push(line, entry.key(), &entry.html())?,
            }
        }
        let formula = document.formula.as_deref().map(str::trim).filter(|formula| !formula.is_empty());
        let covered = hull(builder.rows.iter().filter_map(|row| row.key.hull()));
        let draft = match covered.filter(|span| formula.is_some() || *span != Span(0, 0)) {
            None if !results.is_empty() => builder.by_weights(&weights),
            covered => {
                let unranged: Vec<usize> =
                    builder.rows.iter().filter(|row| row.key.0.is_empty()).map(|row| row.line).collect();
                unranged.into_iter().for_each(|line| builder.warn(line, Message::new("table-no-range")));
                let (dice, origin) = match formula {
                    Some(formula) => (Dice::parse(formula, Dialect::Foundry), Origin::Named),
                    None => (Dice::flat(covered.unwrap_or(Span(1, 1))), Origin::Keys),
                };
                let dice = dice.map_err(|problem| builder.refuse(line, problem))?;
                builder.finish(dice, origin)
            }
        };
        Ok(Draft { is_foundry: true, replacement: document.replacement.unwrap_or(true), ..draft? })
    }
}

impl Entry {
    fn key(&self) -> Key {
        let whole =
            |end: &Option<Number>| Some(end.as_ref()?.get()?.clamp(-MAX_KEY as f64, MAX_KEY as f64) as i64);
        match self.range.iter().flatten().filter_map(whole).collect::<Vec<_>>()[..] {
            [only] => Key::of(only, only),
            [low, high] if low <= high => Key::of(low, high),
            _ => Key::default(),
        }
    }

    /// The table that this result draws on, if it is one.
    fn table_id(&self) -> Option<&str> {
        let is_table = self
            .document_collection
            .as_ref()
            .is_some_and(|collection| collection.to_lowercase().contains("table"));
        let by_collection = self.document_id.as_deref().filter(|id| is_table && !id.is_empty());
        self.document_uuid.as_deref().and_then(cell::table_id).or(by_collection)
    }

    fn html(&self) -> String {
        let said = |text: &&str| !Markup::Html.strip(text).is_empty();
        let [text, name, description] =
            [&self.text, &self.name, &self.description].map(|text| text.as_deref().filter(said));
        match (name, description.or(text)) {
            (Some(name), Some(more)) if Markup::Html.strip(name) != Markup::Html.strip(more) => {
                format!("{name} — {more}")
            }
            (name, more) => more.or(name).unwrap_or_default().to_owned(),
        }
    }
}
