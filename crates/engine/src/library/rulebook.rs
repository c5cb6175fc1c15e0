//! What a rulebook declares about itself.

use paravent_text::{Catalog, Message, Problem};

use super::Section;
use crate::form::{Stored, parse_toml};
use crate::sheet::{AnySheet, Erased};
use crate::{Audience, CsvRow, Form, Given, Named, Procedure, Sheet, Viewer};

/// A rulebook's settings, read and checked, and all that it builds from them.
///
/// Its catalog holds, each after `NAME-`: `title` and `about`; `procedure-P` and `about-P` for each procedure;
/// `help-W` for the last word of each input and top-level setting; and `key-W` for any word of a key that
/// can be typed in another way.
pub trait Rules: Sized + 'static {
    const NAME: &'static str;
    const CATALOG: Catalog;
    /// Every setting, in TOML.
    const DEFAULTS: &'static str;
    /// Journals store it with each state. It goes up when a scene's state changes shape.
    const STATE_VERSION: u32;
    const PROCEDURES: &'static [Listing<Self>];

    fn read(settings: &mut Form) -> Self;

    /// What everyone may read.
    fn aid(&self) -> Vec<Section>;

    /// What the GM's aid has besides. Each section follows the last one of the same clause.
    fn secret_aid(&self) -> Vec<Section> {
        Vec::new()
    }

    /// The settings that a table saved from a spreadsheet stands for, if the rulebook takes one.
    fn settings_in(_rows: &[CsvRow]) -> Option<Result<Vec<Given>, Problem>> {
        None
    }
}

pub struct Listing<R> {
    pub name: &'static str,
    /// Command-line arguments, the plainest first. Help shows them and the conformance suite runs them.
    pub examples: &'static [&'static str],
    /// Reads the inputs. Wrong ones come as stand-ins, and the procedure is then never run.
    pub build: fn(R, &mut Form) -> Procedure,
}

/// [`Rules`] with their type erased.
pub struct Rulebook {
    pub name: &'static str,
    pub(crate) state_version: u32,
    pub(super) catalog: Catalog,
    defaults: &'static str,
    procedures: Vec<(&'static str, &'static [&'static str])>,
    pub(crate) read: fn(&mut Form) -> Box<dyn AnyRules>,
    pub(super) settings_in: SettingsIn,
    pub(crate) sheet: Option<Box<dyn AnySheet>>,
}

type SettingsIn = fn(&[CsvRow]) -> Option<Result<Vec<Given>, Problem>>;

pub(crate) trait AnyRules {
    fn build(self: Box<Self>, procedure: usize, inputs: &mut Form) -> Procedure;

    fn aid(&self, viewer: &Viewer) -> Vec<Section>;
}

impl<R: Rules> AnyRules for R {
    fn build(self: Box<Self>, procedure: usize, inputs: &mut Form) -> Procedure {
        (R::PROCEDURES[procedure].build)(*self, inputs)
    }

    fn aid(&self, viewer: &Viewer) -> Vec<Section> {
        let mut sections = Rules::aid(self);
        for secret in self.secret_aid().into_iter().filter(|_| viewer.sees(&Audience::Gm)) {
            let last = sections.iter().rposition(|section| section.clause == secret.clause);
            sections.insert(last.map_or(sections.len(), |last| last + 1), secret);
        }
        sections
    }
}

impl Rulebook {
    pub fn of<R: Rules>() -> Rulebook {
        Rulebook {
            name: R::NAME,
            state_version: R::STATE_VERSION,
            catalog: R::CATALOG,
            defaults: R::DEFAULTS,
            procedures: R::PROCEDURES.iter().map(|listing| (listing.name, listing.examples)).collect(),
            read: |settings| Box::new(R::read(settings)),
            settings_in: R::settings_in,
            sheet: None,
        }
    }

    /// A rulebook that keeps sheets.
    pub fn with_sheet<S: Sheet>() -> Rulebook {
        Rulebook { sheet: Some(Box::new(Erased::<S>::new())), ..Rulebook::of::<S::Rules>() }
    }

    pub fn title(&self) -> Message {
        self.message("title")
    }

    /// What the rulebook, or one of its procedures, is for.
    pub fn about(&self, procedure: Option<&str>) -> Message {
        self.message(&procedure.map_or("about".to_owned(), |name| format!("about-{name}")))
    }

    pub fn procedures(&self) -> Vec<Named> {
        self.procedures
            .iter()
            .map(|(name, _)| Named::new(*name, self.message(&format!("procedure-{name}"))))
            .collect()
    }

    pub fn examples(&self, procedure: &str) -> &'static [&'static str] {
        self.procedures.iter().find(|(name, _)| *name == procedure).map_or(&[], |(_, examples)| examples)
    }

    pub(crate) fn defaults(&self) -> Stored {
        let values = parse_toml(None, self.defaults).expect("a rulebook's own settings are valid TOML");
        values.into_iter().map(|given| (given.key, given.text)).collect()
    }

    pub(crate) fn message(&self, id: &str) -> Message {
        Message::new(format!("{}-{id}", self.name))
    }
}
