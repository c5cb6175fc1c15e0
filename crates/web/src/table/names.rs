//! The names that people give to things.

use paravent_text::{Problem, Result, printable};

use super::Roster;
use crate::say;

const MAX_NAME_LETTERS: usize = 60;

pub(super) fn checked_name(typed: &str) -> Result<String> {
    let name = printable(typed).split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        1..=MAX_NAME_LETTERS => Ok(name),
        _ => Err(Problem::bad_input(say("bad-name").with("limit", MAX_NAME_LETTERS))),
    }
}

/// `name`, with a number after it if one of the other tables has it.
pub(crate) fn unused_name(name: &str, others: &[Roster]) -> String {
    let numbered = |number: usize| {
        let suffix = format!(" ({number})");
        name.chars().take(MAX_NAME_LETTERS - suffix.len()).collect::<String>() + &suffix
    };
    let mut names = [name.to_owned()].into_iter().chain((2..).map(numbered));
    names.find(|name| others.iter().all(|other| other.name != *name)).expect("numbers do not run out")
}
