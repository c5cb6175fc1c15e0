//! Builds a procedure from stored values and the user's changes to them.

use paravent_dice::{Dialect, Expr};
use paravent_text::{Message, Problem};
use serde::{Deserialize, Serialize};

use super::rulebook::AnyRules;
use super::{Call, Library, PlayAid, Rulebook};
use crate::form::{Filled, Stored, unknown_key};
use crate::procedure::Runnable;
use crate::{Field, Form, Given, Odds, OddsRequest, SimulationRequest};

/// All that fixes a procedure. It holds the defaults too, so that a later release cannot change a saved game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    #[serde(flatten)]
    pub(crate) target: Target,
    inputs: Stored,
    settings: Stored,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Target {
    Procedure(String),
    Dice { text: String, dialect: String },
}

impl Setup {
    pub(super) fn new(target: Target) -> Setup {
        Setup { target, inputs: Stored::new(), settings: Stored::new() }
    }
}

pub(super) enum Changes {
    Apart {
        inputs: Vec<Given>,
        settings: Vec<Given>,
    },
    /// Each may be an input or a setting.
    Either(Vec<Given>),
}

/// A procedure whose inputs and settings have been checked.
pub struct Prepared {
    pub(crate) setup: Setup,
    pub(crate) runnable: Box<dyn Runnable>,
    /// Empty for dice.
    pub(crate) rulebook: &'static str,
    pub(crate) state_version: u32,
    pub(crate) next_group: Option<String>,
    pub title: Message,
    pub inputs: Vec<Field>,
    pub settings: Vec<Field>,
}

impl Prepared {
    pub fn odds(&self, request: &OddsRequest) -> Result<Odds, Problem> {
        if self.is_too_large_to_solve() {
            let problem = Problem::bad_input(Message::new("odds-too-large").with("name", self.name()));
            return Err(problem.hint(Message::new("odds-too-large-hint")));
        }
        self.runnable.odds(request)
    }

    /// Whether only simulation can give its odds.
    pub fn is_too_large_to_solve(&self) -> bool {
        self.runnable.is_too_large_to_solve()
    }

    pub fn simulate(&self, request: &SimulationRequest) -> Result<Odds, Problem> {
        self.runnable.simulate(request)
    }

    /// `rulebook/procedure`, or the dice as typed.
    pub fn name(&self) -> &str {
        match &self.setup.target {
            Target::Procedure(name) | Target::Dice { text: name, .. } => name,
        }
    }

    pub fn is_dice(&self) -> bool {
        matches!(self.setup.target, Target::Dice { .. })
    }
}

impl Library {
    /// The play aid of the rulebook that `call` targets, under its settings.
    pub fn play_aid(&self, call: &Call) -> Result<PlayAid, Problem> {
        let rulebook = self.rulebook(&call.target)?;
        let (rules, settings) = self.checked_rules(rulebook, call)?;
        Ok(PlayAid { sections: rules.aid(), settings })
    }

    /// The inputs of the procedure that `call` targets, with their defaults.
    pub fn inputs(&self, call: &Call) -> Result<Vec<Field>, Problem> {
        let (rulebook, index) = self.locate(&call.target)?;
        let (rules, _) = self.checked_rules(rulebook, call)?;
        Ok(self.fill(rulebook.name, &Stored::new(), Vec::new(), |form| rules.build(index, form)).1.fields)
    }

    /// The procedure of a saved game, with the GM's changes. `others` are further fields to suggest for a wrong key.
    pub(crate) fn reopen(
        &self,
        setup: &Setup,
        changes: Vec<Given>,
        others: &[Field],
    ) -> Result<Prepared, Problem> {
        self.assemble_among(setup, Changes::Either(changes), true, others)
    }

    pub(super) fn assemble(
        &self,
        setup: &Setup,
        changes: Changes,
        at_table: bool,
    ) -> Result<Prepared, Problem> {
        self.assemble_among(setup, changes, at_table, &[])
    }

    /// Reads a form with `read`.
    pub(crate) fn fill<T>(
        &self,
        rulebook: &str,
        stored: &Stored,
        given: Vec<Given>,
        read: impl FnOnce(&mut Form) -> T,
    ) -> (T, Filled) {
        let mut form = Form::new(&self.words, rulebook, stored, given);
        (read(&mut form), form.finish())
    }

    fn assemble_among(
        &self,
        setup: &Setup,
        changes: Changes,
        at_table: bool,
        others: &[Field],
    ) -> Result<Prepared, Problem> {
        let name = match (&setup.target, &changes) {
            (Target::Procedure(name), _) => name,
            (Target::Dice { text, dialect }, Changes::Either(none)) if none.is_empty() => {
                return dice(setup, text, dialect);
            }
            (Target::Dice { .. }, _) => {
                return Err(Problem::bad_input(Message::new("expression-takes-nothing")));
            }
        };
        let (rulebook, index) = self.locate(name)?;
        let (given_inputs, given_settings) = match changes {
            Changes::Apart { inputs, settings } => (Some(inputs), settings),
            Changes::Either(given) => (None, given),
        };
        let is_apart = given_inputs.is_some();
        let (rules, mut settings) = self.read_rules(rulebook, &setup.settings, given_settings);
        if let Some(stray) = settings.unread.first().filter(|_| is_apart) {
            return Err(self.stray_setting(rulebook, Some(index), stray, &settings.fields));
        }
        settings.invalid.take().map_or(Ok(()), Err)?;
        let given_inputs = given_inputs.unwrap_or(std::mem::take(&mut settings.unread));
        let (procedure, mut inputs) = self.fill(rulebook.name, &setup.inputs, given_inputs, |form| {
            form.at_table = at_table;
            rules.build(index, form)
        });
        // A misspelt key comes first, since it explains a missing one.
        if let Some(stray) = inputs.unread.first() {
            return Err(match is_apart {
                true => self.stray_input(rulebook, stray, &inputs.fields),
                false => {
                    let fields = [others, &inputs.fields, &settings.fields].concat();
                    unknown_key(&self.words, rulebook.name, "unknown-value-name", stray, &fields)
                }
            });
        }
        inputs.invalid.take().map_or(Ok(()), Err)?;
        Ok(Prepared {
            setup: Setup {
                target: setup.target.clone(),
                inputs: inputs.stored(),
                settings: settings.stored(),
            },
            runnable: procedure.0,
            rulebook: rulebook.name,
            state_version: rulebook.state_version,
            next_group: inputs.next_group,
            title: rulebook.procedures().swap_remove(index).label,
            inputs: inputs.fields,
            settings: settings.fields,
        })
    }

    fn locate(&self, name: &str) -> Result<(&Rulebook, usize), Problem> {
        let (rulebook, procedure) = self.procedure(name)?;
        Ok((rulebook, rulebook.procedures().iter().take_while(|other| other.name != procedure.name).count()))
    }

    fn read_rules(
        &self,
        rulebook: &Rulebook,
        stored: &Stored,
        given: Vec<Given>,
    ) -> (Box<dyn AnyRules>, Filled) {
        // The defaults stay underneath, for the settings that an older journal did not know.
        let mut values = rulebook.defaults();
        values.extend(stored.clone());
        self.fill(rulebook.name, &values, given, rulebook.read)
    }

    fn checked_rules(
        &self,
        rulebook: &Rulebook,
        call: &Call,
    ) -> Result<(Box<dyn AnyRules>, Vec<Field>), Problem> {
        let (rules, settings) = self.read_rules(rulebook, &Stored::new(), self.settings_of(rulebook, call)?);
        if let Some(stray) = settings.unread.first() {
            return Err(self.stray_setting(rulebook, None, stray, &settings.fields));
        }
        settings.invalid.map_or(Ok((rules, settings.fields)), Err)
    }

    fn stray_input(&self, rulebook: &Rulebook, stray: &Given, inputs: &[Field]) -> Problem {
        if self.read_rules(rulebook, &Stored::new(), vec![stray.clone()]).1.unread.is_empty() {
            let message = Message::new("setting-as-input").with("key", &stray.key).with("value", &stray.text);
            return Problem::bad_input(message).at(stray.place.clone());
        }
        unknown_key(&self.words, rulebook.name, "unknown-input", stray, inputs)
    }

    fn stray_setting(
        &self,
        rulebook: &Rulebook,
        procedure: Option<usize>,
        stray: &Given,
        settings: &[Field],
    ) -> Problem {
        let is_input = procedure.is_some_and(|index| {
            let (rules, _) = self.read_rules(rulebook, &Stored::new(), Vec::new());
            self.fill(rulebook.name, &Stored::new(), vec![stray.clone()], |form| rules.build(index, form))
                .1
                .unread
                .is_empty()
        });
        if is_input {
            let message = Message::new("input-as-setting").with("key", &stray.key).with("value", &stray.text);
            return Problem::bad_input(message).at(stray.place.clone());
        }
        unknown_key(&self.words, rulebook.name, "unknown-setting", stray, settings)
    }
}

fn dice(setup: &Setup, text: &str, dialect: &str) -> Result<Prepared, Problem> {
    let dialect = Dialect::ALL.into_iter().find(|known| known.name() == dialect).unwrap_or_default();
    let expr = Expr::parse(text, dialect)?;
    Ok(Prepared {
        setup: setup.clone(),
        title: expr.reading(),
        runnable: Box::new(expr),
        rulebook: "",
        state_version: 1,
        next_group: None,
        inputs: Vec::new(),
        settings: Vec::new(),
    })
}
