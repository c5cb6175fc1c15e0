//! A form's fields, as a page sends them.

use paravent_engine::{Field, Game, Given, Kind};
use serde::{Deserialize, Serialize};

use crate::scripted::Texts;

/// The fields that someone filled in.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Values(pub(crate) Vec<Given>);

impl Values {
    /// An emptied field goes back to its default.
    pub(crate) fn given(&self) -> Vec<Given> {
        let trimmed = self.0.iter().map(|given| Given::new(&given.key, &given.text));
        trimmed.filter(|given| !given.text.is_empty()).collect()
    }

    /// Empty if the field was.
    pub(crate) fn text(&self, key: &str) -> String {
        self.0
            .iter()
            .find(|given| given.key == key)
            .map(|given| given.text.trim().to_owned())
            .unwrap_or_default()
    }

    /// The fields that someone left with nothing in them.
    pub(super) fn emptied(&self) -> impl Iterator<Item = Given> {
        self.0.iter().filter(|given| given.text.trim().is_empty()).map(|given| Given::new(&given.key, ""))
    }

    /// For values that are in force: an emptied one is cleared, and the rule refuses that if it needs one.
    pub(crate) fn changes_to(&self, game: &Game) -> Vec<Given> {
        let (state, prepared) = (game.state_fields(), game.prepared());
        let fields: Vec<&Field> = state.iter().chain(&prepared.inputs).chain(&prepared.settings).collect();
        let cleared = |given: Given| match fields.iter().find(|field| field.key == given.key)? {
            Field { value: None, .. } => None,
            Field { kind: Kind::Number { .. } | Kind::Dice, .. } => Some(Given::new(&given.key, "none")),
            _ => Some(given),
        };
        self.given().into_iter().chain(self.emptied().filter_map(cleared)).collect()
    }

    /// Each field as a file, to the letter.
    pub(crate) fn files(&self) -> Texts {
        self.0.iter().map(|given| (given.key.clone(), given.text.clone())).collect()
    }
}
