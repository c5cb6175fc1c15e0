//! A variant on the designer's bench, from its form to a call, and from there to the table.

use paravent_engine::{Call, Field, Given};
use paravent_study::{Example, usual_values};
use paravent_text::Result;
use serde::Deserialize;

use super::{Role, Start, Table, Values, games, is_sheet_key, settings, starting};
use crate::forbidden;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Study {
    /// `rulebook/procedure`
    pub(crate) procedure: String,
    /// Inputs and settings together.
    pub(crate) values: Values,
    /// The same, as JSON, from a form that has no fields for them.
    pub(crate) kept: String,
    /// What `compare` varies, each a key and then its values.
    pub(crate) down: String,
    pub(crate) down_values: String,
    pub(crate) across: String,
    pub(crate) across_values: String,
    /// For a number, in place of its values: `from,to,step`, any of which may be empty.
    pub(crate) down_range: String,
    pub(crate) across_range: String,
    /// Formulas over its results.
    pub(crate) of: String,
    pub(crate) given: String,
    /// Whether the odds on screen are only a first figure.
    pub(crate) is_rough: String,
    /// A game to replay.
    pub(crate) seed: String,
    pub(crate) moves: String,
}

impl Study {
    pub(crate) fn keep(call: &Call) -> String {
        serde_json::to_string(&[&call.inputs[..], &call.settings].concat()).expect("values are plain data")
    }

    /// Only the procedure's own fields vary here: an overlay or a sheet would name a file of this machine.
    pub(crate) fn axes(&self, fields: &[Field]) -> Result<Vec<String>> {
        let own = |key: &str| fields.iter().find(|field| field.key == key).ok_or_else(forbidden);
        let axis = |(keys, values, range): (&String, &String, &String)| {
            let varied: Vec<&Field> = keys.split('+').map(own).collect::<Result<_>>()?;
            Ok(format!("{keys}={}", range_of(varied[0], range).as_ref().unwrap_or(values)))
        };
        let axes = [
            (&self.down, &self.down_values, &self.down_range),
            (&self.across, &self.across_values, &self.across_range),
        ];
        axes.into_iter().filter(|(key, ..)| !key.is_empty()).map(axis).collect()
    }
}

/// As a comparison reads it. An end that is left empty is the usual one.
fn range_of(field: &Field, typed: &str) -> Option<String> {
    let usual = usual_values(field);
    let mut parts = typed.split(',').map(|part| Some(part).filter(|part| !part.is_empty()));
    let (from, to, step) = (parts.next()?, parts.next()?, parts.next()?);
    Some(format!(
        "{}..{}:{}",
        from.unwrap_or(usual.first()?),
        to.unwrap_or(usual.last()?),
        step.unwrap_or("1")
    ))
}

/// Its settings are the form's alone, which starts from the table's.
pub(crate) fn study_call(table: &Table, study: &Study) -> Result<Call> {
    let bare = starting::call(table, &Role::Gm, &Start::of(&study.procedure))?;
    let known = table.app.library.layout_of_settings(&bare)?;
    let mut inputs = [serde_json::from_str(&study.kept).unwrap_or_default(), study.values.given()].concat();
    let is_setting = |given: &mut Given| {
        known.fields.iter().any(|field| field.key == given.key)
            || known.lists.iter().any(|list| given.key.starts_with(&format!("{}.", list.key)))
    };
    let settings = inputs.extract_if(.., is_setting).collect();
    let (library, rulebook) = (table.app.library, starting::catalog_of_call(table.app.library, &bare));
    inputs.retain(|given| !is_sheet_key(library, rulebook, &given.key));
    let (of, given) = (Some(study.of.clone()), Some(study.given.clone()));
    Ok(Call { inputs, settings, of, given, at_table: false, ..bare })
}

/// Those of the rulebook of a call's procedure.
pub(crate) fn settings_of(table: &Table, call: &Call) -> Result<Vec<Field>> {
    Ok(table.app.library.play_aid(call)?.settings)
}

/// Starts a game under a variant, and leaves the table's rules as they are.
pub(super) fn try_variant(table: &mut Table, study: &Study) -> Result<()> {
    let (library, call) = (&table.app.confined, Call { at_table: true, ..study_call(table, study)? });
    let Ok(seed) = study.seed.parse() else {
        let prepared = library.prepare(&call)?;
        let about = starting::about(table, &prepared, &study.procedure);
        return games::open(table, prepared, about, Default::default());
    };
    let moves: Vec<&str> = study.moves.split(',').filter(|name| !name.is_empty()).collect();
    let records = Example::replay(library, &call, seed, &moves)?.records();
    games::adopt(table, &records, true, |table, prepared| starting::about(table, prepared, &study.procedure))
}

pub(super) fn adopt_variant(table: &mut Table, study: &Study) -> Result<String> {
    let rulebook = study.procedure.split('/').next().unwrap_or_default();
    settings::set_rules(table, rulebook, &Values(study_call(table, study)?.settings))?;
    Ok(format!("rules/{rulebook}"))
}
