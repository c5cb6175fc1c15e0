//! Text with no columns: `d100 Title`, then `01-05 Goblins`, with rows wrapped over lines.
//!
//! A line that starts with a number may be a row, or the rest of one, and a PDF may have split its number
//! in two. What decides is whether the keys follow one another. Every doubt ends in a warning.

use paravent_text::{Message, Problem};

use super::builder::Builder;
use super::{Context, Found};
use crate::dice::{Dice, starts_dice};
use crate::draft::Draft;
use crate::key::{Key, Span, tile};

/// A key takes no more words than this: `1, 2, 3 or 4`.
const MAX_KEY_WORDS: usize = 7;
/// How many numbered lines further down the next row is looked for.
const LOOKAHEAD: usize = 3;

/// One way to read the start of a line.
struct Reading<'t> {
    key: Key,
    written: &'t str,
    text: &'t str,
    /// It takes closing up the spaces within a number.
    is_mended: bool,
}

struct Entry<'t> {
    number: usize,
    line: &'t str,
    /// From the shortest.
    readings: Vec<Reading<'t>>,
    follows_blank: bool,
}

pub(super) fn starts_with_key(line: &str) -> bool {
    !readings(line).is_empty()
}

pub(super) fn read(text: &str, context: &Context) -> Vec<Found> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let lines: Vec<(usize, &str)> = lines.collect();
    keyed(&lines, context).unwrap_or_else(|| {
        let Some(&(number, first)) = lines.first() else { return Vec::new() };
        // "2d6 goblins" is a row, unless the lines under it are as many as those dice have totals.
        let fits =
            |dice: &Dice| dice.totals().is_ok_and(|totals| totals.if_counted(lines.len() - 1).is_some());
        let named = Dice::in_heading(first, context.dialect)
            .filter(|(dice, _)| first.starts_with(['d', 'D']) && starts_dice(first) || fits(dice));
        let stands_apart =
            matches!(lines[..], [_, second, third, ..] if second.0 > number + 1 && third.0 == second.0 + 1);
        let has_title = named.is_some() || stands_apart || first.starts_with("# ") || first.ends_with(':');
        let (dice, title) = named.map_or((None, first.to_owned()), |(dice, title)| (Some(dice), title));
        let context = context.named(has_title.then_some(title));
        let rows = lines[usize::from(has_title)..].iter().map(|&(number, line)| {
            (number, ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line))
        });
        vec![context.found(listed(rows, number, dice, &context))]
    })
}

/// The items of a list, which are equally likely unless they all have keys and some are ranges.
pub(super) fn items(items: &[(usize, String)], context: &Context) -> Vec<Found> {
    let lines: Vec<(usize, &str)> = items.iter().map(|(number, text)| (*number, text.as_str())).collect();
    let keys: Option<Vec<Key>> =
        lines.iter().map(|(_, line)| Some(plain_reading(readings(line))?.key)).collect();
    let has_ranges = keys.is_some_and(|keys| !keys.iter().all(Key::is_one_number));
    has_ranges
        .then(|| keyed(&lines, context))
        .flatten()
        .unwrap_or_else(|| vec![context.found(listed(lines.iter().copied(), lines[0].0, None, context))])
}

fn plain_reading(readings: Vec<Reading>) -> Option<Reading> {
    readings.into_iter().rfind(|reading| !reading.is_mended)
}

fn listed<'t>(
    mut rows: impl Iterator<Item = (usize, &'t str)>,
    line: usize,
    dice: Option<Dice>,
    context: &Context,
) -> Result<Draft, Problem> {
    let mut builder = Builder::new(context, line);
    rows.try_for_each(|(number, text)| builder.push(number, Key::default(), text))?;
    builder.by_order(dice)
}

/// The tables in these lines, if they have keys.
pub(super) fn keyed(lines: &[(usize, &str)], context: &Context) -> Option<Vec<Found>> {
    let entries = lines.iter().enumerate().map(|(index, &(number, line))| {
        let follows_blank = index > 0 && lines[index - 1].0 + 1 < number;
        Entry { number, line: line.trim(), readings: readings(line.trim()), follows_blank }
    });
    let entries: Vec<Entry> = entries.collect();
    let numbered: Vec<&Entry> = entries.iter().filter(|entry| !entry.readings.is_empty()).collect();
    let in_order =
        numbered.windows(2).filter(|pair| pair[0].leads_to(pair[1]) || pair[1].leads_to(pair[0])).count();
    let ranges = numbered.iter().filter(|entry| entry.key().is_some_and(|key| !key.is_one_number())).count();
    let is_announced = entries.first().is_some_and(|title| starts_dice(title.line))
        && entries.get(1).is_some_and(|first| first.key().is_some());
    let is_evident = 2 * (in_order + ranges) >= numbered.len().max(1)
        && (10 * numbered.len() >= entries.len() || in_order > 1);
    (is_announced || is_evident)
        .then(|| sections(&entries).into_iter().map(|section| table(section, context)).collect())
}

fn readings(line: &str) -> Vec<Reading<'_>> {
    if !line.trim_start_matches('*').starts_with(|c: char| c.is_ascii_digit() || "-−–+<>≤≥".contains(c))
        || starts_dice(line)
    {
        return Vec::new();
    }
    // A key ends at a space, or against a capital as in `01-05Goblins`.
    let pairs = line.char_indices().skip(1).zip(line.chars()).take(100);
    let ends = pairs.filter(|((_, next), last)| {
        !last.is_whitespace() && (next.is_whitespace() || (next.is_uppercase() && !last.is_alphabetic()))
    });
    let ends = ends.map(|((at, _), _)| at).chain([line.len()]).take(MAX_KEY_WORDS);
    let reading = |end: usize| {
        let (written, rest) = (&line[..end], line[end..].trim_start());
        // A dash on its own only sets the text apart.
        if written.trim_end_matches(['-', '–', '—']).ends_with(|c: char| c.is_whitespace())
            && !written.contains(char::is_alphabetic)
        {
            return None;
        }
        let text = rest
            .strip_prefix(['-', '–', '—', ':', '|', '.'])
            .filter(|text| text.starts_with(' '))
            .unwrap_or(rest)
            .trim_start();
        let whole = Key::parse(written.trim_end_matches('|'));
        let is_mended = whole.is_none();
        let key = whole.or_else(|| {
            Key::parse(&written.replace(' ', "")).filter(|_| !written.contains(char::is_alphabetic))
        })?;
        Some(Reading { key, written, text, is_mended })
    };
    ends.filter_map(reading).collect()
}

impl Entry<'_> {
    /// The longest key that needs no mending.
    fn key(&self) -> Option<&Key> {
        self.readings.iter().rfind(|reading| !reading.is_mended).map(|reading| &reading.key)
    }

    fn low(&self) -> Option<i64> {
        Some(self.key()?.hull()?.0)
    }

    fn follows(&self, key: &Key) -> bool {
        self.readings.iter().any(|reading| key.leads_to(&reading.key))
    }

    fn leads_to(&self, next: &Entry) -> bool {
        self.readings.iter().any(|reading| {
            next.follows(&reading.key)
                || reading.key.hull().is_some_and(|Span(low, high)| {
                    reading.written.ends_with('-') && next.follows(&Key::of(low, high))
                })
        })
    }
}

fn numbered<'e, 't>(entries: &'e [Entry<'t>]) -> impl Iterator<Item = &'e Entry<'t>> {
    entries.iter().filter(|entry| !entry.readings.is_empty())
}

/// Cuts before each title after which the keys start over.
fn sections<'e, 't>(entries: &'e [Entry<'t>]) -> Vec<&'e [Entry<'t>]> {
    let (mut starts, mut highest) = (vec![0], None);
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.key().is_some()) {
        let title =
            index.checked_sub(1).map(|above| &entries[above]).filter(|title| title.readings.is_empty());
        let is_title =
            title.is_some_and(|title| title.follows_blank || title.line.split(['(', ' ']).any(starts_dice));
        let starts_over = highest.is_some()
            && entry.low() <= highest
            && entry.low().is_some_and(|low| low <= 3 || low == 11);
        if is_title
            && starts_over
            && numbered(&entries[index + 1..]).next().is_some_and(|next| entry.leads_to(next))
        {
            starts.push(index - 1);
            highest = None;
        }
        highest = highest.max(entry.key().and_then(Key::hull).map(|span| span.1));
    }
    starts.push(entries.len());
    starts.windows(2).map(|ends| &entries[ends[0]..ends[1]]).collect()
}

fn table(entries: &[Entry], context: &Context) -> Found {
    let is_tiled = tile(entries.iter().filter_map(Entry::key));
    // "100 Tavern names" is a title if the keys start below it and then go up.
    let is_title = |index: usize| {
        let entry = &entries[index];
        let restarts = |next: &Entry| next.low() == Some(1) && !entry.leads_to(next) && entry.low() > Some(2);
        entry.readings.is_empty()
            || (!is_tiled
                && entry.key().is_some_and(Key::is_one_number)
                && numbered(&entries[index + 1..]).next().is_some_and(restarts))
    };
    let (titles, rows) = entries.split_at((0..entries.len()).take_while(|&index| is_title(index)).count());
    let headings =
        titles.iter().rev().map(|title| title.line).chain(context.names.iter().map(String::as_str));
    let named = headings.filter_map(|heading| Dice::in_heading(heading, context.dialect)).next();
    let (dice, title) = named.map_or((None, None), |(dice, title)| (Some(dice), Some(title)));
    let context = context.named(
        title
            .into_iter()
            .chain(titles.first().map(|title| title.line.trim_start_matches(['#', ' ']).to_owned())),
    );
    let mut reader =
        Rows { builder: Builder::new(&context, entries[0].number), rows: Vec::new(), is_tiled, dice };
    context.found({
        reader.read(titles, rows);
        reader.finish()
    })
}

struct Rows<'c> {
    builder: Builder<'c>,
    rows: Vec<(usize, Key, String)>,
    /// Whether the keys leave no doubt, whatever their order.
    is_tiled: bool,
    dice: Option<Dice>,
}

impl Rows<'_> {
    fn read(&mut self, titles: &[Entry], entries: &[Entry]) {
        let is_spaced = 2 * entries.iter().filter(|entry| entry.follows_blank).count() > entries.len();
        // `3-` is an open end in one row, and a way of numbering in several.
        let dashes_number = numbered(entries)
            .filter(|entry| entry.key().is_some_and(|key| matches!(key.0[..], [Span(Span::BOTTOM, _)])))
            .count()
            > 1;
        for (index, entry) in entries.iter().enumerate() {
            let reading = (!entry.readings.is_empty())
                .then(|| self.choose(entry, &entries[index + 1..], dashes_number))
                .flatten();
            match (reading, self.rows.last_mut()) {
                (Some((key, reading)), _) => {
                    if reading.is_mended {
                        let message = Message::new("table-number-split").with("text", reading.written);
                        self.builder.warn(entry.number, message.with("key", key.to_string()));
                    }
                    self.rows.push((entry.number, key, reading.text.to_owned()));
                }
                // A title comes again at the top of each page.
                _ if titles.last().is_some_and(|title| title.line == entry.line) => {}
                (None, Some((_, _, text))) if !entry.follows_blank || is_spaced || text.is_empty() => {
                    text.extend([if text.ends_with('-') { "" } else { " " }, entry.line]);
                    if !entry.readings.is_empty() {
                        self.builder.warn(
                            entry.number,
                            Message::new("table-number-as-text").with("text", entry.line),
                        );
                    }
                }
                _ => self
                    .builder
                    .warn(entry.number, Message::new("table-line-skipped").with("text", entry.line)),
            }
        }
    }

    /// The reading that best fits between the last row and what comes `after`, unless the line is no row.
    fn choose<'e, 't>(
        &self,
        entry: &'e Entry<'t>,
        after: &[Entry],
        dashes_number: bool,
    ) -> Option<(Key, &'e Reading<'t>)> {
        let (last, next) = (self.rows.last().map(|(_, key, _)| key), numbered(after).next());
        let top = self.dice.as_ref().and_then(Dice::flat_span).map(|span| span.1);
        let judged = entry.readings.iter().filter_map(|reading| {
            let key = if dashes_number {
                Key(reading
                    .key
                    .0
                    .iter()
                    .map(|span| if span.0 == Span::BOTTOM { span.closed() } else { *span })
                    .collect())
            } else {
                reading.key.clone()
            };
            let starts = last.is_none_or(|last| last.leads_to(&key));
            let ends = next.map_or(key.hull().map(|span| span.1) == top, |next| {
                next.follows(&key) || (dashes_number && next.low() == key.hull().map(|span| span.1 + 1))
            });
            let is_credible = !reading.is_mended || (starts && (ends || next.is_none()));
            is_credible.then_some(((starts, ends, !reading.is_mended), key, reading))
        });
        let ((starts, ..), key, reading) = judged.max_by_key(|(fit, ..)| *fit)?;
        let is_stray = last.filter(|_| !starts && !self.is_tiled).is_some_and(|last| match next {
            Some(_) => numbered(after).take(LOOKAHEAD).any(|later| later.follows(last)),
            None => {
                let [first, last, own] =
                    [&self.rows[0].1, last, &key].map(|key| key.hull().unwrap_or(Span(0, 0)));
                key.is_one_number()
                    && ((first.0..=last.1).contains(&own.0) || top.is_some_and(|top| own.0 > top))
            }
        });
        (!is_stray).then_some((key, reading))
    }

    fn finish(mut self) -> Result<Draft, Problem> {
        self.rows.into_iter().try_for_each(|(line, key, text)| self.builder.push(line, key, &text))?;
        self.builder.by_keys(self.dice)
    }
}
