//! Luau's own errors, reworded for someone who is no programmer, in either language.

use paravent_text::Message;

use crate::say;

const MAX_LETTERS: usize = 300;

/// What Luau writes, where `*` is any text and `{name}` is an argument, and the id of the message for it.
type Pattern = (&'static str, &'static str);

const OF_RUNNING: [Pattern; 18] = [
    ("unknown name '{name}'", "unknown-name"),
    ("*stack overflow*", "too-deep"),
    ("*readonly table*", "read-only"),
    ("*yield across*", "request-in-callback"),
    ("attempt to perform arithmetic (*) on {type} and {other_type}", "luau-arithmetic"),
    ("attempt to perform arithmetic (*) on {type}", "luau-arithmetic-alike"),
    ("attempt to compare {type} * {other_type}", "luau-compare"),
    ("attempt to concatenate {type} with {other_type}", "luau-join"),
    ("attempt to index {type} with '{name}'", "luau-index-name"),
    ("attempt to index {type} with *", "luau-index"),
    ("attempt to call a {type} value", "luau-call"),
    ("attempt to call missing method '{name}' of {type}", "luau-method"),
    ("attempt to get length of a {type} value", "luau-list"),
    ("attempt to iterate over a {type} value", "luau-list"),
    ("invalid argument #{place} to '{name}' ({other_type} expected, got {type})", "luau-argument"),
    ("missing argument #{place} to '{name}'*", "luau-no-argument"),
    ("invalid 'for' * (number expected, got {type})", "luau-for"),
    ("table index is nil", "luau-nil-key"),
];

const OF_SYNTAX: [Pattern; 11] = [
    ("*Unicode character*", "not-ascii"),
    ("Expected '{missing}' (to close '{opening}' at line {line})*", "luau-unclosed"),
    ("Expected '{missing}' (to close '{opening}' at column *", "luau-unclosed-here"),
    ("Expected 'then' when parsing if statement, got '='", "luau-equals"),
    ("Unexpected '{found}'; did you mean '{missing}'?", "luau-other-sign"),
    ("Expected ','*", "luau-comma"),
    ("Expected '{missing}'*", "luau-missing"),
    ("Expected *, got '{found}'*", "luau-misplaced"),
    ("Incomplete statement*", "luau-incomplete"),
    ("Malformed number", "luau-number"),
    ("Malformed *string*", "luau-open-text"),
];

pub(crate) fn of_running(cause: &str) -> Message {
    let as_written = || say("stopped").with("cause", cause.chars().take(MAX_LETTERS).collect::<String>());
    reword(cause, &OF_RUNNING).unwrap_or_else(as_written)
}

pub(crate) fn of_syntax(cause: &str) -> Message {
    say("not-luau").with("cause", reword(cause, &OF_SYNTAX).unwrap_or_else(|| Message::verbatim(cause)))
}

fn reword(cause: &str, patterns: &[Pattern]) -> Option<Message> {
    patterns.iter().find_map(|&(pattern, id)| fill(say(id), pattern, cause))
}

/// Nothing, if `text` does not fit the pattern.
fn fill(message: Message, pattern: &'static str, text: &str) -> Option<Message> {
    let Some(start) = pattern.find(['*', '{']) else { return (pattern == text).then_some(message) };
    let text = text.strip_prefix(&pattern[..start])?;
    let (name, rest) = pattern[start..].strip_prefix('*').map_or_else(
        || pattern[start + 1..].split_once('}').expect("a pattern closes its braces"),
        |rest| ("", rest),
    );
    let next_words = &rest[..rest.find(['*', '{']).unwrap_or(rest.len())];
    let (value, text) = text.split_at(if rest.is_empty() { text.len() } else { text.find(next_words)? });
    let message = match name {
        "" => message,
        "type" | "other_type" => message.with(name, say("luau-type").with("type", value)),
        _ => message.with(name, value.chars().take(MAX_LETTERS).collect::<String>()),
    };
    fill(message, rest, text)
}
