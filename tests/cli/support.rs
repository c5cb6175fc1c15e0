//! Runs the binary in a folder of its own.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

pub(crate) struct Desk(TempDir);

pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Desk {
    pub(crate) fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    /// With a copy of each file in one of the project's folders of examples.
    pub(crate) fn with_examples(folder: &str) -> Desk {
        Desk::with_copy(&format!("examples/{folder}"), "")
    }

    /// With a copy of the folder `examples`, as at the root of the project.
    pub(crate) fn with_project() -> Desk {
        Desk::with_copy("examples", "examples")
    }

    /// With a rulebook in the folder `book`.
    pub(crate) fn with_script(script: &str) -> Desk {
        let desk = Desk::new();
        std::fs::create_dir(desk.path("book")).unwrap();
        desk.write("book/rules.toml", "format = 1\ntitle = 'Book'\n");
        desk.write("book/rules.luau", script);
        desk
    }

    pub(crate) fn with_copy(folder: &str, name: &str) -> Desk {
        let (desk, folder) = (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        for file in WalkDir::new(&folder).into_iter().flatten().filter(|file| file.file_type().is_file()) {
            let copy = desk.path(name).join(file.path().strip_prefix(&folder).unwrap());
            std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
            std::fs::copy(file.path(), copy).unwrap();
        }
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at spaces. A word that starts with `examples/` is one of the project's files.
    pub(crate) fn command(&self, line: &str) -> Command {
        self.command_under(&[], line)
    }

    /// Started by another program, whose words come first.
    pub(crate) fn command_under(&self, launcher: &[&str], line: &str) -> Command {
        let words = [launcher, &[env!("CARGO_BIN_EXE_paravent")]].concat();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).args(line.split_whitespace().map(in_project)).current_dir(self.0.path());
        command
            .env("LC_ALL", "C")
            .env("NO_COLOR", "1")
            .env("HOME", self.0.path())
            .env("APPDATA", self.0.path())
            .env_remove("XDG_DATA_HOME");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, line: &str) -> Ran {
        self.typing(line, "")
    }

    pub(crate) fn typing(&self, line: &str, typed: &str) -> Ran {
        Ran::of(self.command(line), typed)
    }
}

impl Ran {
    pub(crate) fn of(mut command: Command, typed: &str) -> Ran {
        let mut child = command.spawn().unwrap();
        // The program may be over before it reads anything.
        let _ = child.stdin.take().unwrap().write_all(typed.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self.out
    }

    /// The last line printed.
    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(self.ok().lines().last().unwrap()).unwrap()
    }

    #[track_caller]
    pub(crate) fn refused(&self, naming: &[&str]) {
        assert_eq!(self.code, 2, "{}{}", self.out, self.err);
        assert_says(&self.err, naming);
    }
}

/// Wherever its lines break.
#[track_caller]
pub(crate) fn assert_says(text: &str, phrases: &[&str]) {
    let unwrapped = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        let is_said = [phrase.to_string(), phrase.replace('/', std::path::MAIN_SEPARATOR_STR)]
            .iter()
            .any(|phrase| unwrapped.contains(phrase));
        assert!(is_said, "no {phrase:?} in:\n{text}");
    }
}

pub(crate) fn in_project(word: &str) -> String {
    word.replacen("examples/", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/"), 1)
}

pub(crate) fn run(line: &str) -> Ran {
    Desk::new().run(line)
}

/// The chance of an outcome in the JSON of `odds` or `simulate`.
pub(crate) fn chance(odds: &Value, outcome: &str) -> f64 {
    let found = odds["outcomes"].as_array().unwrap().iter().find(|each| each["outcome"] == outcome);
    found.map_or(0.0, |each| each["p"].as_f64().unwrap())
}
