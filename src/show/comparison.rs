//! Variants side by side: a table along one axis, and a heat map along two.

use anstyle::{RgbColor, Style};
use paravent_study::Comparison;

use super::{Cell, Table};
use crate::console::{ACCENT, Console, Done, FAINT, PLAIN, STRONG, paint, wrapping};

const HEADING_WIDTH: usize = 12;
const BAR_WIDTH: f64 = 12.0;

impl Console<'_> {
    pub(crate) fn comparison(&mut self, comparison: &Comparison) -> Done {
        let (grid, is_a_map) = (comparison.grid(self.translator()), comparison.axes.len() == 2);
        let mut title = paint(STRONG, self.sentence(&comparison.title));
        if is_a_map {
            title += &format!(" · {}", self.say(&comparison.shown().label));
        }
        self.paragraph([0, 2], &title)?;
        self.blank()?;
        let shown = self.sentence(&comparison.shown().label);
        let heading = |text: &String| {
            Cell::figure(
                if *text == shown { ACCENT } else { FAINT },
                textwrap::fill(text, wrapping(HEADING_WIDTH)),
            )
        };
        let corner =
            comparison.headings.iter().zip(["↓", "→"]).map(|(name, way)| format!("{} {way}", self.say(name)));
        let corner =
            if is_a_map { corner.rev().collect::<Vec<_>>().join("\n") } else { grid.head[0].clone() };
        let mut table: Table =
            vec![[Cell::new(FAINT, corner)].into_iter().chain(grid.head[1..].iter().map(heading)).collect()];
        for (line, row) in grid.rows.iter().enumerate() {
            let cell = |(column, text): (usize, &String)| match is_a_map {
                true => Cell::figure(
                    heat(comparison.heat(line * (row.len() - 1) + column)),
                    format!("\u{a0}{text}\u{a0}"),
                ),
                false => Cell::figure(PLAIN, text),
            };
            let cells = [Cell::new(STRONG, &row[0])].into_iter().chain(row[1..].iter().enumerate().map(cell));
            let bar = comparison.share_of_highest(line).filter(|_| !is_a_map);
            let bar = bar.map(|share| Cell::new(ACCENT, "█".repeat((share * BAR_WIDTH).round() as usize)));
            table.push(cells.chain(bar).collect());
        }
        self.table(2, &table)?;
        self.blank()?;
        comparison
            .conclusions(self.translator())
            .iter()
            .try_for_each(|sentence| self.tell(PLAIN, sentence))?;
        self.tell(FAINT, &comparison.method())
    }
}

fn heat(heat: Option<f64>) -> Style {
    heat.map(Comparison::colour).map_or(PLAIN, |([red, green, blue], is_dark)| {
        let ink = if is_dark { 255 } else { 0 };
        RgbColor(ink, ink, ink).on(RgbColor(red, green, blue))
    })
}
