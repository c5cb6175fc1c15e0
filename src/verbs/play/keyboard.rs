//! Lines from a person, with editing and history, or from a script.

use std::io::{self, BufRead, IsTerminal};

use paravent_text::printable;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::console::{Console, Done};

const PROMPT: &str = "> ";

pub(super) struct Keyboard {
    editor: Option<DefaultEditor>,
}

impl Keyboard {
    pub(super) fn new(console: &Console) -> Done<Keyboard> {
        let config = rustyline::Config::builder().auto_add_history(true).build();
        let is_a_person = io::stdin().is_terminal() && !console.wants_json;
        Ok(Keyboard {
            editor: is_a_person
                .then(|| DefaultEditor::with_config(config))
                .transpose()
                .map_err(io::Error::other)?,
        })
    }

    pub(super) fn is_a_person(&self) -> bool {
        self.editor.is_some()
    }

    /// The next line, or nothing after Ctrl-C, Ctrl-D or the end of a script.
    pub(super) fn read(&mut self, console: &mut Console) -> Done<Option<String>> {
        console.flush()?;
        if let Some(editor) = &mut self.editor {
            return match editor.readline(PROMPT) {
                Ok(line) => Ok(Some(line)),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(error) => Err(io::Error::other(error).into()),
            };
        }
        let Some(bytes) = io::stdin().lock().split(b'\n').next().transpose()? else { return Ok(None) };
        let line = String::from_utf8_lossy(&bytes).trim().to_owned();
        if !console.wants_json {
            console.line(format!("{PROMPT}{}", printable(&line)).trim_end())?;
        }
        Ok(Some(line))
    }
}
