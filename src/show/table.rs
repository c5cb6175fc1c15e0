//! Text in columns, of which the widest wrap to fit.

use anstyle::Style;
use textwrap::core::display_width;

use crate::console::{Console, Done, PLAIN, paint, wrapping};

const GAP: &str = "  ";

#[derive(Clone, Default)]
pub(crate) struct Cell {
    text: String,
    style: Style,
    /// A figure sits to the right, and never wraps.
    is_figure: bool,
}

pub(crate) type Table = Vec<Vec<Cell>>;

impl Cell {
    pub(crate) fn new(style: Style, text: impl Into<String>) -> Cell {
        Cell { text: text.into(), style, is_figure: false }
    }

    pub(crate) fn plain(text: impl Into<String>) -> Cell {
        Cell::new(PLAIN, text)
    }

    pub(crate) fn figure(style: Style, text: impl Into<String>) -> Cell {
        Cell { is_figure: true, ..Cell::new(style, text) }
    }

    fn widest(&self) -> usize {
        self.text.lines().map(display_width).max().unwrap_or(0)
    }

    fn narrowest(&self) -> usize {
        if self.is_figure {
            self.widest()
        } else {
            self.text.split(' ').map(display_width).max().unwrap_or(0)
        }
    }

    fn lines(&self, width: usize) -> Vec<String> {
        let fill = |line: std::borrow::Cow<str>| {
            let padding = " ".repeat(width.saturating_sub(display_width(&line)));
            let text = if line.is_empty() { String::new() } else { paint(self.style, line) };
            if self.is_figure { padding + &text } else { text + &padding }
        };
        textwrap::wrap(&self.text, wrapping(width)).into_iter().map(fill).collect()
    }
}

impl Console<'_> {
    pub(crate) fn table(&mut self, indent: usize, rows: &Table) -> Done {
        let widths = fit(rows, self.width().saturating_sub(indent));
        for row in rows {
            let cells: Vec<_> = row
                .iter()
                .zip(&widths)
                .filter(|(_, width)| **width > 0)
                .map(|(cell, &width)| (cell.lines(width), width))
                .collect();
            for number in 0..cells.iter().map(|(lines, _)| lines.len()).max().unwrap_or(0) {
                let parts = cells
                    .iter()
                    .map(|(lines, width)| lines.get(number).cloned().unwrap_or_else(|| " ".repeat(*width)));
                self.line(format!("{:indent$}{}", "", parts.collect::<Vec<_>>().join(GAP)).trim_end())?;
            }
        }
        Ok(())
    }
}

/// The width of each column.
fn fit(rows: &Table, room: usize) -> Vec<usize> {
    let columns = 0..rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |measure: fn(&Cell) -> usize| -> Vec<usize> {
        columns
            .clone()
            .map(|column| rows.iter().filter_map(|row| row.get(column)).map(measure).max().unwrap_or(0))
            .collect()
    };
    let (mut widths, narrowest) = (widest(Cell::widest), widest(Cell::narrowest));
    let needed = widths.iter().filter(|width| **width > 0).map(|width| width + GAP.len()).sum::<usize>();
    for _ in room + GAP.len()..needed {
        let Some(column) = columns
            .clone()
            .filter(|&column| widths[column] > narrowest[column])
            .max_by_key(|&column| widths[column])
        else {
            break;
        };
        widths[column] -= 1;
    }
    widths
}
