//! Tables in rows and columns, from Markdown, delimited text or a spreadsheet.

use std::ops::Range;

use paravent_engine::fold;
use paravent_text::{Message, Problem};

use super::builder::Builder;
use super::columns::{LOOKAHEAD, Layout, heads_keys, heads_text, layout, named_dice, weight};
use super::markup::Markup;
use super::{Context, Found, pasted};
use crate::dice::{Dice, starts_dice};
use crate::draft::Draft;
use crate::key::{Key, is_date};

/// Between the columns of one row's text.
const BETWEEN_COLUMNS: &str = " | ";

#[derive(Clone)]
pub(super) struct Line {
    pub(super) number: usize,
    /// Trimmed. The last is not empty.
    pub(super) cells: Vec<String>,
}

impl Line {
    /// There is none for an empty row.
    pub(super) fn new<'t>(number: usize, cells: impl IntoIterator<Item = &'t str>) -> Option<Line> {
        let trimmed = |cell: &str| {
            cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')).to_owned()
        };
        let mut cells: Vec<String> = cells.into_iter().map(trimmed).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Line { number, cells })
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub(super) fn key(&self, column: usize, upper: Option<usize>) -> Option<Key> {
        match upper.map(|upper| self.cell(upper)) {
            None | Some("") => Key::parse(self.cell(column)),
            Some(upper) => Key::parse(&format!("{} to {upper}", self.cell(column))),
        }
    }

    /// The text of all the columns but these.
    fn text(&self, except: &[Option<usize>]) -> String {
        let cells = self
            .cells
            .iter()
            .enumerate()
            .filter(|(index, cell)| !cell.is_empty() && !except.contains(&Some(*index)));
        cells.map(|(_, cell)| cell.as_str()).collect::<Vec<_>>().join(BETWEEN_COLUMNS)
    }

    fn part(&self, columns: Range<usize>) -> Option<Line> {
        Line::new(self.number, self.cells.iter().take(columns.end).skip(columns.start).map(String::as_str))
    }
}

/// Rows under one header. A grid can hold several, one under another or side by side.
struct Panel {
    /// Titles, then the header.
    above: Vec<Line>,
    rows: Vec<Line>,
}

pub(super) fn read(lines: Vec<Line>, context: &Context) -> Vec<Found> {
    if lines.is_empty() {
        return Vec::new();
    }
    let named_by = |above: &[Line], except: &[Option<usize>]| {
        let names = above.iter().take(LOOKAHEAD).map(|line| match line.filled() {
            1 => line.text(&[]),
            _ => line.text(except).split(BETWEEN_COLUMNS).next().unwrap_or_default().to_owned(),
        });
        context.named(names.map(|name| context.markup.strip(&name)))
    };
    match layout(&lines) {
        Layout::Keyed { column, upper } => {
            let tables = merged(panels(lines, column), column).into_iter().map(|panel| {
                let context = named_by(&panel.above, &[Some(column), upper]);
                context.found(keyed(&panel, column, upper, &context))
            });
            tables.collect()
        }
        Layout::Weighted { header, column, numbering } => {
            let context = named_by(&lines[..header], &[]);
            vec![context.found(weighted(&lines[header..], [Some(column), numbering], &context))]
        }
        Layout::Listed if context.markup == Markup::Plain && lines.iter().all(|line| line.filled() == 1) => {
            let texts: Vec<_> = lines.iter().map(|line| (line.number, line.text(&[]))).collect();
            let texts: Vec<_> = texts.iter().map(|(number, text)| (*number, text.as_str())).collect();
            pasted::keyed(&texts, context).unwrap_or_else(|| vec![listed(&lines, context)])
        }
        Layout::Listed => vec![listed(&lines, context)],
    }
}

/// Cuts the grid at each header, and at each column that repeats the head of the keys.
fn panels(lines: Vec<Line>, column: usize) -> Vec<Panel> {
    let mut stacked = vec![Panel { above: Vec::new(), rows: Vec::new() }];
    for line in lines {
        let panel = stacked.last_mut().expect("there is a first panel");
        let head = line.cell(column);
        // A first key that is mistyped must not pass for a header.
        let is_mistyped =
            line.filled() > 1 && head.starts_with(|c: char| c.is_ascii_digit()) && !starts_dice(head);
        let is_row = Key::parse(head).is_some() || is_date(head) || is_mistyped;
        if panel.rows.is_empty()
            && is_row
            && line.filled() == 1
            && panel.above.last().is_none_or(|header| header.filled() <= 1)
        {
            // A year or a date, as a title.
            panel.above.push(line);
        } else if is_row || !(panel.rows.is_empty() || is_header(&line, column, panel)) {
            panel.rows.push(line);
        } else if panel.rows.is_empty() {
            panel.above.push(line);
        } else {
            let titles = panel
                .rows
                .iter()
                .rev()
                .take_while(|row| row.filled() == 1 && row.key(column, None).is_none())
                .count();
            let mut above = panel.rows.split_off(panel.rows.len() - titles);
            above.push(line);
            stacked.push(Panel { above, rows: Vec::new() });
        }
    }
    stacked.into_iter().flat_map(|panel| side_by_side(panel, column)).collect()
}

fn is_header(line: &Line, column: usize, panel: &Panel) -> bool {
    line.filled() > 1
        && (heads_keys(line.cell(column))
            || panel.above.last().is_some_and(|header| header.cells == line.cells))
}

fn side_by_side(panel: Panel, column: usize) -> Vec<Panel> {
    let (Some(header), Some(first)) = (panel.above.last(), panel.rows.first()) else { return vec![panel] };
    let starts_keys = |index: &usize| {
        heads_keys(header.cell(*index))
            && first.key(*index, None).is_some()
            && first.key(index - 1, None).is_none()
    };
    let later = (column + 2..header.cells.len().min(LOOKAHEAD)).filter(starts_keys);
    let starts: Vec<usize> =
        [column].into_iter().chain(later).map(|start| start - column).chain([usize::MAX]).collect();
    if starts.len() == 2 {
        return vec![panel];
    }
    let cut = |lines: &[Line], ends: &[usize]| {
        lines.iter().filter_map(|line| line.part(ends[0]..ends[1])).collect()
    };
    starts
        .windows(2)
        .map(|ends| Panel { above: cut(&panel.above, ends), rows: cut(&panel.rows, ends) })
        .collect()
}

/// Joins each panel to the one before if its keys go on from there, as a long table does in print.
fn merged(panels: Vec<Panel>, column: usize) -> Vec<Panel> {
    let mut tables: Vec<Panel> = Vec::new();
    for mut panel in panels {
        let hull = |line: &Line| line.key(column, None)?.hull();
        let head = |panel: &Panel| panel.above.last().map(|header| fold(header.cell(column)));
        let goes_on = |table: &&mut Panel| {
            let ends = table.rows.iter().rev().find_map(hull).zip(panel.rows.iter().find_map(hull));
            ends.is_none_or(|(last, first)| first.0 > last.1 && head(table) == head(&panel))
        };
        match tables.last_mut().filter(goes_on) {
            Some(table) => table.rows.append(&mut panel.rows),
            None => tables.push(panel),
        }
    }
    tables
}

fn keyed(panel: &Panel, column: usize, upper: Option<usize>, context: &Context) -> Result<Draft, Problem> {
    let header = panel.above.iter().rposition(|line| line.filled() > 1 && heads_keys(line.cell(column)));
    let header = header.or(panel.above.len().checked_sub(1));
    let line =
        header.map_or(panel.rows.first(), |header| panel.above.get(header)).map_or(1, |line| line.number);
    let mut builder = Builder::new(context, line);
    let head = header.map_or("", |header| panel.above[header].cell(column));
    let named = named_dice(head, context.dialect).map_err(|problem| builder.refuse(line, problem))?;
    let titles =
        panel.above.iter().rev().map(|line| line.cell(0)).chain(context.names.iter().map(String::as_str));
    let named = named.or_else(|| {
        titles.take(LOOKAHEAD).find_map(|title| Some(Dice::in_heading(title, context.dialect)?.0))
    });

    let mut rows: Vec<(usize, Key, String)> = Vec::new();
    for line in panel.above[header.map_or(0, |header| header + 1)..].iter().chain(&panel.rows) {
        let (cell, text) = (line.cell(column), line.text(&[Some(column), upper]));
        match (line.key(column, upper), rows.last_mut()) {
            (Some(key), _) => rows.push((line.number, key, text)),
            (None, Some((_, _, above))) if cell.is_empty() => {
                above.extend([" ", &text]);
                builder.warn(line.number, Message::new("table-row-continued"));
            }
            _ if cell.is_empty() || text.is_empty() => {
                builder.warn(line.number, Message::new("table-line-skipped").with("text", line.text(&[])));
            }
            _ => {
                let [id, hint] = match is_date(cell) {
                    true => ["table-key-is-date", "table-key-is-date-hint"],
                    false => ["table-bad-key", "table-bad-key-hint"],
                };
                let problem =
                    Problem::bad_input(Message::new(id).with("text", cell)).hint(Message::new(hint));
                return Err(builder.refuse(line.number, problem));
            }
        }
    }
    rows.into_iter().try_for_each(|(line, key, text)| builder.push(line, key, &text))?;
    builder.by_keys(named)
}

/// `lines` start with the header, and `skipped` with the column of weights.
fn weighted(lines: &[Line], skipped: [Option<usize>; 2], context: &Context) -> Result<Draft, Problem> {
    let (mut builder, mut weights) = (Builder::new(context, lines[0].number), Vec::<f64>::new());
    for line in lines[1..].iter().filter(|line| line.cells != lines[0].cells) {
        let cell = skipped[0].map_or("", |column| line.cell(column));
        let (weight, text) =
            (weight(cell).map_err(|problem| builder.refuse(line.number, problem))?, line.text(&skipped));
        let is_last = std::ptr::eq(line, &lines[lines.len() - 1]);
        let is_sum = matches!(fold(&text).as_str(), "total" | "sum" | "somme")
            || (text.is_empty() && weight == weights.iter().sum::<f64>());
        if is_last && is_sum {
            builder.warn(line.number, Message::new("table-line-skipped").with("text", line.text(&[])));
        } else {
            builder.push(line.number, Key::default(), &text)?;
            weights.push(weight);
        }
    }
    if weights.is_empty() { builder.by_order(None) } else { builder.by_weights(&weights) }
}

/// Rows with neither keys nor weights, so that nothing but its words tells a header from a row.
fn listed(lines: &[Line], context: &Context) -> Found {
    let is_heading = |line: &Line| {
        heads_keys(line.cell(0)) || line.cells.iter().take(LOOKAHEAD).any(|cell| heads_text(cell))
    };
    let is_wide = 2 * lines.iter().filter(|line| line.filled() > 1).count() > lines.len();
    let stands_apart = matches!(lines, [first, second, third, ..] if second.number > first.number + 1 && third.number == second.number + 1);
    let titles = if is_wide {
        lines.iter().take_while(|line| line.filled() == 1).count()
    } else {
        lines.iter().take_while(|line| line.cell(0).starts_with("# ")).count().max(stands_apart.into())
    };
    let header = match context.markup {
        Markup::Markdown => Some(0),
        _ => (0..lines.len().min(titles + 1))
            .rfind(|&index| is_heading(&lines[index]) && (index == titles || !is_wide)),
    };
    let (above, rows) = lines.split_at(header.map_or(titles, |header| header + 1));
    let context = context.named(above.iter().take(LOOKAHEAD).map(|line| context.markup.strip(line.cell(0))));
    let draft = || {
        let mut builder = Builder::new(&context, lines[0].number);
        let head = header.map_or("", |header| lines[header].cell(0));
        let named =
            named_dice(head, context.dialect).map_err(|problem| builder.refuse(lines[0].number, problem))?;
        if let (None, Some(first)) = (header, rows.first()) {
            builder.warn(first.number, Message::new("table-no-header").with("text", first.text(&[])));
        }
        let holds_numbers = |column: &usize| {
            rows.iter().all(|row| !row.cell(*column).is_empty() && weight(row.cell(*column)).is_ok())
        };
        if let Some(column) = (0..LOOKAHEAD).find(holds_numbers).filter(|_| is_wide && header.is_none()) {
            builder.warn(lines[0].number, Message::new("table-numbers-as-text").with("column", column + 1));
        }
        rows.iter().try_for_each(|row| builder.push(row.number, Key::default(), &row.text(&[])))?;
        builder.by_order(named)
    };
    context.found(draft())
}
