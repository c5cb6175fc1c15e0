//! Reads values in a notation that only a rulebook knows, such as its money.

use std::fmt::Display;

use paravent_text::Message;

use super::kinds::invalid;
use super::reader::Fallback;
use super::{Form, Given, Kind, Words};

impl<'a> Form<'a> {
    /// A value that `parse` reads, and reads again from its display. `expected` says how to write it.
    /// A default of `None` makes it required.
    pub fn written<T: Display>(
        &mut self,
        key: &str,
        expected: Message,
        default: Option<T>,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        self.read_written(key, expected, Fallback::or_required(default), parse)
    }

    /// The same, for a value that may be left out.
    pub fn optional_written<T: Display>(
        &mut self,
        key: &str,
        expected: Message,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        self.read_written(key, expected, Fallback::Absent, parse)
    }

    /// To match what was typed with names that the form cannot list.
    pub fn words(&self) -> &'a Words {
        self.words
    }

    fn read_written<T: Display>(
        &mut self,
        key: &str,
        expected: Message,
        default: Fallback,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        self.read(key, Kind::Written { expected }, default, |given: &Given, kind: &Kind| {
            let value = parse(&given.text).ok_or_else(|| invalid(given, kind))?;
            let text = value.to_string();
            Ok((value, Some(text)))
        })
    }
}
