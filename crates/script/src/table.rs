//! A table of `rules.toml`: dice, and a result for each band of totals.

use paravent_engine::{Dice, Form, fold, join_key};
use paravent_text::Problem;

use crate::data::Data;
use crate::manifest::{Item, parse};
use crate::say;
use crate::settings::plain;
use crate::source::File;

#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) name: String,
    pub(crate) dice: Dice,
    /// In order, with no gap. Never empty.
    pub(crate) rows: Vec<Row>,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) band: String,
    pub(crate) lowest: i32,
    highest: i32,
    pub(crate) result: Data,
}

impl Table {
    pub(crate) fn read(file: &File, name: &str, item: &Item) -> Result<Table, Problem> {
        let (mut dice, mut rows) = (None, Vec::new());
        for (key, value) in file.table_of(name, item)? {
            let band = key.get_ref().trim();
            if ["dice", "des"].contains(&fold(band).as_str()) {
                let parsed = Dice::parse(file.text_of(band, value)?);
                dice =
                    Some(parsed.map_err(|problem| file.refuse_span(value.span(), problem.message.clone()))?);
                continue;
            }
            let unreadable = || file.refuse_span(key.span(), say("band-unreadable").with("band", band));
            let (lowest, highest) = bounds(band).filter(|(low, high)| low <= high).ok_or_else(unreadable)?;
            rows.push((
                Row { band: band.to_owned(), lowest, highest, result: plain(file, band, value)? },
                key,
            ));
        }
        let refuse =
            |message: paravent_text::Message| file.refuse_span(item.span(), message.with("name", name));
        let dice = dice.ok_or_else(|| refuse(say("table-no-dice")))?;
        rows.sort_by_key(|(row, _)| row.lowest);
        for pair in rows.windows(2) {
            let [(before, _), (after, key)] = pair else { continue };
            if after.lowest <= before.highest {
                let message =
                    say("table-overlap").with("name", name).with("total", after.lowest.max(dice.lowest()));
                return Err(file.refuse_span(key.span(), message));
            }
        }
        let rows: Vec<Row> = rows.into_iter().map(|(row, _)| row).collect();
        let is_covered = |total: &i32| rows.iter().any(|row| (row.lowest..=row.highest).contains(total));
        let between = rows.iter().rev().skip(1).map(|row| row.highest + 1);
        let gap = dice.chances().map(|(total, _)| total).chain(between).find(|total| !is_covered(total));
        match gap {
            Some(total) => Err(refuse(say("table-gap").with("total", total))),
            None => Ok(Table { name: name.to_owned(), dice, rows }),
        }
    }

    /// Itself, or the one that the setting `tables.NAME` puts in its place.
    pub(crate) fn in_force(&self, form: &mut Form) -> Table {
        let key = join_key("tables", &self.name);
        let is_inline = |text: &str| text.starts_with('{').then(|| text.to_owned());
        let text = form.optional_written(&key, say("kind-table"), is_inline);
        form.describe(Some(say("help-table")));
        let replacement = text.map(|text| {
            let file = File { path: key.clone(), text: format!("table = {text}") };
            let top = parse(&file)?;
            let (_, item) = top.iter().next().expect("the text starts with a key");
            Table::read(&file, &self.name, item)
        });
        let replacement = replacement.transpose().map_err(|problem| form.refuse(&key, problem.at(None)));
        replacement.ok().flatten().unwrap_or_else(|| self.clone())
    }

    /// The place of the row for a total. One past either end takes that end.
    pub(crate) fn row_of(&self, total: i32) -> usize {
        self.rows.partition_point(|row| row.highest < total).min(self.rows.len() - 1)
    }
}

/// `7`, `2-6`, `12+`, or `2-` for 2 and under.
fn bounds(band: &str) -> Option<(i32, i32)> {
    let band = band.replace(['–', '—', '−'], "-").replace("..", "-").replace(' ', "");
    if let Some(lowest) = band.strip_suffix('+') {
        return Some((lowest.parse().ok()?, i32::MAX));
    } else if let Some(highest) = band.strip_suffix('-') {
        return Some((i32::MIN, highest.parse().ok()?));
    }
    // The first sign may be that of a negative number.
    match band.match_indices('-').find(|(at, _)| *at > 0) {
        Some((at, _)) => Some((band[..at].parse().ok()?, band[at + 1..].parse().ok()?)),
        None => band.parse().ok().map(|total| (total, total)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_are_read_as_people_write_them() {
        let bands = ["7", "2 – 6", "-3--1", "12+", "0-", "2..4", "rain"].map(bounds);
        let expected = [(7, 7), (2, 6), (-3, -1), (12, i32::MAX), (i32::MIN, 0), (2, 4)].map(Some);
        assert_eq!(bands, [&expected[..], &[None]].concat()[..]);
    }
}
