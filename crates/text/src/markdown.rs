//! Text that stays text in Markdown.

pub fn as_markdown(text: &str) -> String {
    let letters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    letters.flat_map(|c| "\\`*_[]<>|#&~@".contains(c).then_some('\\').into_iter().chain([c])).collect()
}
