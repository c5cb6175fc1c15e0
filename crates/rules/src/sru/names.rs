//! The names that users make up: how they are read, compared and written as keys.

use paravent_engine::{Form, fold};
use serde::{Serialize, Serializer};

use super::say;

const MAX_LETTERS: usize = 80;
const MAX_LIST: usize = 20;

/// The key `word` within the key `at`, which may be empty.
pub(super) fn under(at: &str, word: &str) -> String {
    if at.is_empty() { word.to_owned() } else { format!("{at}.{word}") }
}

pub(super) fn same(one: &str, other: &str) -> bool {
    fold(one) == fold(other)
}

pub(super) fn read(form: &mut Form, key: &str) -> String {
    form.written(key, say("kind-name").with("max", MAX_LETTERS), None, clean).unwrap_or_default()
}

pub(super) fn read_optional(form: &mut Form, key: &str) -> Option<String> {
    form.optional_written(key, say("kind-name").with("max", MAX_LETTERS), clean)
}

/// Names between commas, which may be left out.
pub(super) fn read_list(form: &mut Form, key: &str) -> Vec<String> {
    let parse = |text: &str| {
        let names = split(text).map(clean).collect::<Option<Vec<_>>>()?;
        (names.len() <= MAX_LIST).then(|| names.join(","))
    };
    let list = form.optional_written(key, say("kind-names").with("max", MAX_LIST), parse);
    split(&list.unwrap_or_default()).map(str::to_owned).collect()
}

pub(super) fn split(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';']).map(str::trim).filter(|name| !name.is_empty())
}

/// A name becomes a key of the file, so it needs a letter or a digit, and holds no straight double quote.
fn clean(text: &str) -> Option<String> {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ").replace('"', "'");
    let is_fit = name.chars().count() <= MAX_LETTERS && !name.contains(char::is_control);
    (is_fit && !fold(&name).is_empty()).then_some(name)
}

/// What a sheet keeps in a table, under its name.
pub(super) trait Keyed: Serialize {
    fn key(&self) -> &str;
}

pub(super) fn by_name<S: Serializer>(rows: &[impl Keyed], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(rows.iter().map(|row| (row.key(), row)))
}

pub(super) fn place(rows: &[impl Keyed], name: &str) -> Option<usize> {
    let name = fold(name);
    rows.iter().position(|row| fold(row.key()) == name)
}

/// Keeps a file short: what is at its default is left out.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
