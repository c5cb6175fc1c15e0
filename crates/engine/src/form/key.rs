//! Dotted keys, in which a name that holds a dot is quoted: `leader.occupants."Dr. No".seat`.

pub(crate) fn split(key: &str) -> Vec<String> {
    let (mut segments, mut segment, mut quoted) = (Vec::new(), String::new(), false);
    for letter in key.chars() {
        match letter {
            '"' => quoted = !quoted,
            '.' if !quoted => segments.push(std::mem::take(&mut segment)),
            _ => segment.push(letter),
        }
    }
    segments.push(segment);
    segments
}

/// The key of `name` within `parent`, which may be empty.
pub fn join(parent: &str, name: &str) -> String {
    let dot = if parent.is_empty() { "" } else { "." };
    let name = name.replace('"', "'");
    if name.contains('.') { format!("{parent}{dot}\"{name}\"") } else { format!("{parent}{dot}{name}") }
}

/// `pursuer2` as `pursuer` and `2`.
pub(super) fn stem_and_number(segment: &str) -> (&str, &str) {
    segment.split_at(segment.trim_end_matches(|letter: char| letter.is_ascii_digit()).len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_its_dots() {
        assert_eq!(split(&join(&join("crew", "Dr. No"), "seat")), ["crew", "Dr. No", "seat"]);
    }
}
