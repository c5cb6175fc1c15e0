//! An error: what is wrong, where, and what to do.

use paravent_text::{Message, Place, Problem, printable};
use textwrap::core::display_width;

use crate::console::{Console, DANGER, FAINT, paint, wrapping};

/// How much of a long line is shown on each side of the fault, in bytes.
const CONTEXT: usize = 45;

impl Console<'_> {
    pub(crate) fn complain(&mut self, problem: &Problem) {
        let wrap = |text: &str, indent| {
            textwrap::fill(text, wrapping(self.width()).initial_indent(indent).subsequent_indent("  "))
        };
        let label = paint(DANGER, self.say(&Message::new("error-label")));
        let mut lines = vec![wrap(&format!("{label} {}", self.say(&problem.message)), "")];
        if let Some(place) = &problem.place {
            lines.extend(place.file.as_ref().map(|file| match place.line {
                Some(line) => format!("  {}:{line}", printable(file)),
                None => format!("  {}", printable(file)),
            }));
            lines.extend((!place.excerpt.is_empty()).then(|| underlined(place)));
        }
        lines.extend(problem.hints.iter().map(|hint| wrap(&self.sentence(hint), "  ")));
        self.aside(&lines.join("\n"));
    }
}

fn underlined(place: &Place) -> String {
    let text = &place.excerpt;
    let start = text.floor_char_boundary(place.span.start);
    let end = text.floor_char_boundary(place.span.end.clamp(start, start + CONTEXT));
    let (from, to) =
        (text.floor_char_boundary(start.saturating_sub(CONTEXT)), text.floor_char_boundary(end + CONTEXT));
    let ellipsis = |is_cut: bool| if is_cut { "…" } else { "" };
    let before = format!("{}{}", ellipsis(from > 0), printable(&text[from..start]));
    let (fault, after, bar) = (printable(&text[start..end]), printable(&text[end..to]), paint(FAINT, "│"));
    let marks = paint(DANGER, "^".repeat(display_width(&fault).max(1)));
    format!(
        "  {bar} {before}{fault}{after}{}\n  {bar} {}{marks}",
        ellipsis(to < text.len()),
        " ".repeat(display_width(&before))
    )
}
