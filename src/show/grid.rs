//! A map of squares, two characters wide each so that they look square.

use anstyle::{AnsiColor, Style};
use paravent_engine::{Grid, Ground, Tile};
use paravent_text::printable;
use textwrap::core::display_width;

use crate::console::{ACCENT, Console, Done, FAINT, PLAIN, WARNING, paint};

const EXIT: Style = AnsiColor::Green.on_default().bold();
const TEAMS: [Style; 2] = [AnsiColor::BrightCyan.on_default(), AnsiColor::BrightMagenta.on_default()];

impl Console<'_> {
    pub(super) fn grid(&mut self, grid: &Grid) -> Done {
        let columns = 1..=grid.rows.first().map_or(0, |row| row.tiles.len());
        let tens: String = columns
            .clone()
            .map(|column| if column < 10 { "  ".to_owned() } else { format!("{} ", column / 10) })
            .collect();
        let units: String = columns.map(|column| format!("{} ", column % 10)).collect();
        for ruler in [tens, units].iter().map(|ruler| ruler.trim_end()).filter(|ruler| !ruler.is_empty()) {
            self.line(format!("    {}", paint(FAINT, ruler)))?;
        }
        for row in &grid.rows {
            let tiles: String = row.tiles.iter().map(tile).collect();
            self.line(format!("  {0} {tiles} {0}", paint(FAINT, &row.name)))?;
        }
        let explained = grid.legend.iter().map(|(ground, meaning)| {
            let (style, symbol) = look(*ground);
            format!("{}\u{a0}{}", paint(style, symbol.trim_end()), paint(FAINT, self.say(meaning)))
        });
        self.paragraph([4, 4], &explained.collect::<Vec<_>>().join("  "))
    }
}

fn tile(tile: &Tile) -> String {
    let Some(piece) = &tile.piece else {
        let (style, symbol) = match (tile.is_lit, tile.ground) {
            (true, Ground::Road | Ground::Floor) => (ACCENT, "• "),
            _ => look(tile.ground),
        };
        return paint(style, symbol);
    };
    let style = super::widget::style(piece.tone, TEAMS[usize::from(piece.team) % TEAMS.len()]).bold();
    let symbol = printable(&piece.symbol);
    let padding = " ".repeat(2usize.saturating_sub(display_width(&symbol)));
    paint(if piece.is_active { style.invert() } else { style }, symbol) + &padding
}

fn look(ground: Ground) -> (Style, &'static str) {
    match ground {
        Ground::Road => (FAINT, "· "),
        Ground::Floor => (FAINT, ": "),
        Ground::Wall => (FAINT, "██"),
        Ground::Low => (WARNING, "▒▒"),
        Ground::Vehicle => (PLAIN, "▓▓"),
        Ground::Exit => (EXIT, "» "),
    }
}
