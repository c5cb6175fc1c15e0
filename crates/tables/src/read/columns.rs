//! Works out what the columns of a grid hold.

use paravent_dice::Dialect;
use paravent_engine::fold;
use paravent_text::{Message, Problem};

use super::cell::after_dice_word;
use super::grid::Line;
use crate::dice::Dice;
use crate::key::{Key, is_date, tile};

/// A header is looked for among this many lines, and keys among this many columns.
pub(super) const LOOKAHEAD: usize = 30;
/// The kind of a column is judged on this many lines.
const SAMPLE: usize = 2_000;

const ROLL_WORDS: [&str; 14] = [
    "roll", "rolls", "range", "die", "dice", "diceroll", "dieroll", "jet", "jets", "de", "des", "jetdede",
    "tirage", "plage",
];
const WEIGHT_WORDS: [&str; 4] = ["weight", "weights", "poids", "ponderation"];
/// These head weights only where the column holds nothing else.
const CHANCE_WORDS: [&str; 6] = ["chance", "chances", "probability", "probabilite", "frequency", "frequence"];
const TEXT_WORDS: [&str; 26] = [
    "name",
    "nom",
    "item",
    "objet",
    "result",
    "resultat",
    "text",
    "texte",
    "description",
    "entry",
    "entree",
    "encounter",
    "rencontre",
    "effect",
    "effet",
    "event",
    "evenement",
    "outcome",
    "title",
    "titre",
    "value",
    "valeur",
    "label",
    "libelle",
    "type",
    "note",
];

pub(super) enum Layout {
    /// `upper` holds the top of each range, where that has a column of its own.
    Keyed {
        column: usize,
        upper: Option<usize>,
    },
    /// `numbering` only counts the rows.
    Weighted {
        header: usize,
        column: usize,
        numbering: Option<usize>,
    },
    Listed,
}

fn is_one_of(cell: &str, words: &[&str]) -> bool {
    cell.len() < 30 && words.contains(&fold(cell).as_str())
}

/// Whether a cell reads as the head of a column of text.
pub(super) fn heads_text(cell: &str) -> bool {
    is_one_of(cell, &TEXT_WORDS) || is_one_of(cell.trim_end_matches(['s', 'S']), &TEXT_WORDS)
}

/// Whether a cell says that rolls are under it, and nothing more: `d6`, `Roll`, `Jet (2d6)`.
pub(super) fn heads_keys(cell: &str) -> bool {
    let says_roll = |words: &str| fold(words).is_empty() || is_one_of(words, &ROLL_WORDS);
    is_one_of(cell, &ROLL_WORDS)
        || (cell.len() < 60
            && Dice::in_heading(cell, Dialect::default()).is_some_and(|(_, others)| says_roll(&others)))
}

/// The dice that the head of a column names. After `dice:`, they must be understood.
pub(super) fn named_dice(head: &str, dialect: Dialect) -> Result<Option<Dice>, Problem> {
    match after_dice_word(head.trim_matches(['`', '*'])) {
        Some(dice) => Dice::parse(dice.split('|').next().unwrap_or(dice), dialect).map(Some),
        None => Ok(Dice::in_heading(head, dialect).map(|(dice, _)| dice)),
    }
}

/// A blank is 1.
pub(super) fn weight(cell: &str) -> Result<f64, Problem> {
    let digits: String = cell.chars().filter(|c| !c.is_whitespace() && !matches!(c, '%' | '*')).collect();
    let refuse = |id| Problem::bad_input(Message::new(id).with("text", cell));
    match digits.split_once(',') {
        _ if cell.is_empty() => Ok(1.0),
        Some((whole, decimals)) if decimals.len() == 3 && (1..=3).contains(&whole.len()) && whole != "0" => {
            Err(refuse("table-weight-ambiguous"))
        }
        _ => {
            let number = digits.replace(',', ".").parse().ok();
            number
                .filter(|weight: &f64| weight.is_finite() && *weight >= 0.0)
                .ok_or_else(|| refuse("table-bad-weight"))
        }
    }
}

/// What one column holds, over the lines that have text elsewhere too.
struct Column {
    keys: Vec<Key>,
    dates: usize,
    others: usize,
    is_announced: bool,
}

impl Column {
    fn new(lines: &[Line], index: usize) -> Column {
        let mut column = Column { keys: Vec::new(), dates: 0, others: 0, is_announced: false };
        for line in lines.iter().take(SAMPLE).filter(|line| line.filled() > 1 && !line.cell(index).is_empty())
        {
            match Key::parse(line.cell(index)) {
                Some(key) => column.keys.push(key),
                None if is_date(line.cell(index)) => column.dates += 1,
                None if column.keys.is_empty() && heads_keys(line.cell(index)) => column.is_announced = true,
                None => column.others += 1,
            }
        }
        column
    }

    fn is_numeric(&self) -> bool {
        self.keys.len() + self.dates >= self.others.max(1)
    }

    fn has_ranges(&self) -> bool {
        self.is_numeric() && !self.keys.iter().all(Key::is_one_number)
    }

    fn counts_up(&self) -> bool {
        self.is_numeric() && self.keys.len() > 1 && tile(self.keys.iter())
    }
}

pub(super) fn layout(lines: &[Line]) -> Layout {
    let width = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0).min(LOOKAHEAD);
    let columns: Vec<Column> = (0..width).map(|index| Column::new(lines, index)).collect();
    let first =
        columns.iter().position(|column| column.keys.len() + column.dates + column.others > 1).unwrap_or(0);
    let weights = weight_column(lines);
    let is_free = |index: &usize| weights.is_none_or(|(_, column)| column != *index);
    let find = |test: &dyn Fn(usize, &Column) -> bool| {
        (0..width).filter(is_free).find(|&index| test(index, &columns[index]))
    };
    let announced = find(&|_, column| column.is_announced && column.keys.len() + column.dates > 0);
    let ranges = || find(&|index, column| column.has_ranges() && (index == first || column.counts_up()));
    let column = match (announced.or_else(ranges), weights) {
        (Some(column), _) => Some(column),
        (None, Some((header, column))) => {
            return Layout::Weighted {
                header,
                column,
                numbering: find(&|index, column| index == first && column.counts_up()),
            };
        }
        (None, None) => find(&|index, column| index == first && column.is_numeric())
            .or_else(|| find(&|_, column| column.counts_up())),
    };
    column.map_or(Layout::Listed, |column| Layout::Keyed { column, upper: upper_column(lines, column) })
}

/// The header's place among the lines, and the column.
fn weight_column(lines: &[Line]) -> Option<(usize, usize)> {
    lines.iter().take(LOOKAHEAD).enumerate().filter(|(_, line)| line.filled() > 1).find_map(
        |(header, line)| {
            let holds_numbers =
                |column: usize| lines[header + 1..].iter().all(|line| weight(line.cell(column)).is_ok());
            let heads_weights = |column: &usize| {
                let head = line.cell(*column);
                is_one_of(head, &WEIGHT_WORDS)
                    || ((is_one_of(head, &CHANCE_WORDS) || head == "%") && holds_numbers(*column))
            };
            // Under keys, such a word is a row's text.
            let is_header = line.cells.iter().all(|cell| Key::parse(cell).is_none());
            (0..line.cells.len().min(LOOKAHEAD))
                .find(heads_weights)
                .filter(|_| is_header)
                .map(|column| (header, column))
        },
    )
}

/// The next column, if it and `column` are the "from" and "to" of ranges that follow one another.
fn upper_column(lines: &[Line], column: usize) -> Option<usize> {
    let rows =
        lines.iter().take(SAMPLE).filter(|line| line.filled() > 1 && Key::parse(line.cell(column)).is_some());
    let keys: Vec<Key> =
        rows.clone().map(|line| line.key(column, Some(column + 1))).collect::<Option<_>>()?;
    let has_text = rows.clone().all(|line| line.cells.len() > column + 2);
    let is_numeric = rows.clone().any(|line| !line.cell(column + 1).is_empty());
    (has_text && is_numeric && tile(keys.iter())).then_some(column + 1)
}
