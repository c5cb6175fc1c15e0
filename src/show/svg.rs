//! Odds as a picture that stands alone: a bar for each outcome and each target.

use paravent_text::printable;

use crate::comparison::Comparison;
use crate::console::{Console, Done};

const MAX_BANDS: usize = 60;
const MAX_LABEL_LETTERS: usize = 44;
const BAR_LENGTH: f64 = 460.0;
const BAR_HEIGHT: usize = 14;
const LINE_HEIGHT: usize = 20;
const LETTER_WIDTH: usize = 7;
/// Okabe and Ito's palette, which colour-blind readers can tell apart.
const COLOURS: [&str; 7] = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"];

impl Console<'_> {
    pub(crate) fn svg(&mut self, comparison: &Comparison) -> Done {
        let mut bands = comparison.bands(MAX_BANDS);
        if !comparison.is_numeric {
            bands.sort_by(|a, b| b.chances[0].total_cmp(&a.chances[0]));
        }
        let labels: Vec<String> = bands.iter().map(|band| shortened(&self.band_label(band))).collect();
        let left = 20 + LETTER_WIDTH * labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
        let longest =
            bands.iter().flat_map(|band| &band.chances).fold(f64::MIN_POSITIVE, |longest, p| p.max(longest));
        let colour = |column: usize| COLOURS[column % COLOURS.len()];
        let (mut shapes, mut y) = (Vec::new(), 10);
        let names: Vec<String> =
            comparison.targets.iter().map(|(prepared, _)| escaped(prepared.name())).collect();
        for (column, name) in names.iter().enumerate() {
            shapes.push(format!(
                r#"<rect x="{left}" y="{y}" width="12" height="12" fill="{}"/>"#,
                colour(column)
            ));
            shapes.push(format!(
                r#"<text x="{}" y="{}" font-weight="bold">{name}</text>"#,
                left + 18,
                y + 11
            ));
            y += LINE_HEIGHT;
        }
        for (band, label) in bands.iter().zip(&labels) {
            y += LINE_HEIGHT - BAR_HEIGHT;
            let middle = y + BAR_HEIGHT * names.len() / 2 + 4;
            shapes.push(format!(
                r#"<text x="{}" y="{middle}" text-anchor="end">{}</text>"#,
                left - 8,
                escaped(label)
            ));
            for (column, &p) in band.chances.iter().enumerate() {
                if p > 0.0 {
                    let (length, fill) = (p / longest * BAR_LENGTH, colour(column));
                    shapes.push(format!(
                        r#"<rect x="{left}" y="{y}" width="{length:.1}" height="{}" fill="{fill}"/>"#,
                        BAR_HEIGHT - 1
                    ));
                    let (x, percent) = (left as f64 + length + 5.0, escaped(&self.lang.percent(p, 2)));
                    shapes
                        .push(format!(r#"<text x="{x:.1}" y="{}" font-size="11">{percent}</text>"#, y + 11));
                }
                y += BAR_HEIGHT;
            }
        }
        let (width, height) = (left + BAR_LENGTH as usize + 70, y + 10);
        self.line(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12">"#
        ))?;
        self.line(format!(
            r#"<title>{}</title><rect width="100%" height="100%" fill="white"/>"#,
            names.join(", ")
        ))?;
        self.line(shapes.join("\n"))?;
        self.line("</svg>")
    }
}

fn shortened(label: &str) -> String {
    label
        .char_indices()
        .nth(MAX_LABEL_LETTERS)
        .map_or_else(|| label.to_owned(), |(end, _)| format!("{}…", &label[..end]))
}

fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{fffe}', '\u{ffff}'], "")
}
