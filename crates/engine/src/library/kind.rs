//! Kinds of users' files that are procedures in themselves, such as random tables.

use paravent_text::{Catalog, Message, Problem};

use super::prepare::Changes;
use super::{Call, Library, Prepared, Setup, Target};
use crate::form::unknown_key;
use crate::{Field, Form, Given, Procedure, Viewer};

type Built = Result<(Message, Procedure), Problem>;

#[derive(Clone, Copy)]
pub struct FileKind {
    /// Saved games store it, and the messages `NAME-key-INPUT` translate the inputs.
    pub name: &'static str,
    pub catalog: Catalog,
    /// Reads what the call targets, if that is a file of this kind.
    pub load: fn(&Call) -> Option<Result<Loaded, Problem>>,
    /// The title and the procedure, from a [`Loaded::source`] and the inputs.
    pub build: fn(&str, &mut Form) -> Built,
    /// The same source as the value of a setting, where an overlay names the file under `[tables]`.
    pub as_setting: fn(&str) -> Result<String, Problem>,
}

pub struct Loaded {
    /// All that the procedure needs. A saved game keeps it, and so outlives the file.
    pub source: String,
    pub warnings: Vec<Message>,
}

impl Library {
    /// A file that has been read already, as an upload is.
    pub fn prepare_file(&self, kind: &FileKind, call: &Call, loaded: Loaded) -> Result<Prepared, Problem> {
        if !call.settings.is_empty() || !call.overlays.is_empty() {
            return Err(Problem::bad_input(Message::new("file-takes-no-settings")));
        }
        let target =
            Target::File { kind: kind.name.to_owned(), name: call.target.clone(), source: loaded.source };
        let prepared = self.assemble(&Setup::new(target), Changes::Either(call.values()), call)?;
        Ok(Prepared { warnings: loaded.warnings, ..prepared })
    }

    pub(super) fn assemble_file(
        &self,
        setup: &Setup,
        [kind, source]: [&str; 2],
        given: Vec<Given>,
        others: &[Field],
    ) -> Result<Prepared, Problem> {
        let unknown = || Problem::bad_input(Message::new("unknown-target").with("name", kind));
        let kind = self.kinds.iter().find(|known| known.name == kind).ok_or_else(unknown)?;
        let (built, mut inputs) =
            self.fill(kind.name, &setup.inputs, given, |form| (kind.build)(source, form));
        let (title, procedure) = built?;
        if let Some(stray) = inputs.unread.first() {
            return Err(unknown_key(
                &self.words,
                kind.name,
                "unknown-input",
                stray,
                &[others, &inputs.fields].concat(),
            ));
        }
        let setup = Setup { inputs: inputs.stored(), ..setup.clone() };
        inputs.check(&Viewer::Gm)?;
        Ok(Prepared {
            rulebook: kind.name,
            inputs: inputs.fields,
            ..Prepared::bare(setup, title, procedure.0)
        })
    }
}
