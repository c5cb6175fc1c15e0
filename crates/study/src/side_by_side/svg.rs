//! Odds as a picture that stands alone: a bar for each outcome and each target.

use paravent_text::Translator;

use super::SideBySide;
use crate::COLOURS;
use crate::escape::xml as escaped;

const MAX_BANDS: usize = 60;
const MAX_LABEL_LETTERS: usize = 44;
const BAR_LENGTH: f64 = 460.0;
const BAR_HEIGHT: usize = 14;
const LINE_HEIGHT: usize = 20;
const LETTER_WIDTH: usize = 7;

impl SideBySide<'_> {
    pub fn svg(&self, translator: &Translator) -> String {
        let mut bands = self.bands(MAX_BANDS);
        if !self.is_numeric {
            bands.sort_by(|a, b| b.chances[0].total_cmp(&a.chances[0]));
        }
        let labels: Vec<String> =
            bands.iter().map(|band| shortened(&translator.say(&band.label()))).collect();
        let left = 20 + LETTER_WIDTH * labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
        let longest =
            bands.iter().flat_map(|band| &band.chances).fold(f64::MIN_POSITIVE, |longest, p| p.max(longest));
        let colour = |column: usize| COLOURS[column % COLOURS.len()];
        let (mut shapes, mut y) = (Vec::new(), 10);
        let names: Vec<String> = self.targets.iter().map(|(prepared, _)| escaped(prepared.name())).collect();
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
                    let (x, percent) =
                        (left as f64 + length + 5.0, escaped(&translator.lang().percent(p, 2)));
                    shapes
                        .push(format!(r#"<text x="{x:.1}" y="{}" font-size="11">{percent}</text>"#, y + 11));
                }
                y += BAR_HEIGHT;
            }
        }
        let (width, height) = (left + BAR_LENGTH as usize + 70, y + 10);
        let head = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12">"#
        );
        let title =
            format!(r#"<title>{}</title><rect width="100%" height="100%" fill="white"/>"#, names.join(", "));
        format!("{head}\n{title}\n{}\n</svg>\n", shapes.join("\n"))
    }
}

fn shortened(label: &str) -> String {
    label
        .char_indices()
        .nth(MAX_LABEL_LETTERS)
        .map_or_else(|| label.to_owned(), |(end, _)| format!("{}…", &label[..end]))
}
