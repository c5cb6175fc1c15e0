//! The tests that a sheet puts beside its values. Whoever holds the sheet may roll them.

use paravent_engine::{Audience, Field, Given, SheetFile, SheetOffer, SheetView, join_key};
use paravent_text::{Lang, Result};
use serde::Deserialize;

use super::names::checked_name;
use super::{Role, Start, Table, Values, sheets, starting};
use crate::stale;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct SheetTest {
    pub(crate) sheet: String,
    pub(crate) test: String,
    /// The offer's own values, as [`preset`] wrote them.
    pub(crate) preset: String,
    pub(crate) values: Values,
    pub(crate) secret: Option<String>,
}

/// An offer's values, for a button to carry.
pub(crate) fn preset(offer: &SheetOffer) -> String {
    serde_json::to_string(&offer.values).expect("values are plain data")
}

impl SheetTest {
    /// Refuses a test that the sheet does not offer as it stands.
    pub(crate) fn start(&self, table: &Table, role: &Role) -> Result<Start> {
        self.start_and_view(table, role).map(|(start, _)| start)
    }

    fn start_and_view(&self, table: &Table, role: &Role) -> Result<(Start, SheetView)> {
        let (kept, file) =
            (sheets::held(table, role, &self.sheet)?, sheets::own_sheet(table, role, &self.sheet)?);
        let view = file.view()?;
        let offer = view.offers().find(|offer| self.is(offer)).ok_or_else(stale)?;
        let fixed = [offer.values.clone(), Vec::from_iter(self.own_input(&file))].concat();
        let mut start = Start::of(&format!("{}/{}", kept.rulebook, self.test));
        (start.is_from_sheet, start.secret) = (true, self.secret.clone());
        start.values = Values([self.values.0.clone(), fixed.clone()].concat());
        let open = self.open_fields(table, role, &start);
        let typed = self.values.0.iter().filter(|given| open.iter().any(|field| field.key == given.key));
        start.values = Values(typed.cloned().chain(fixed).collect());
        Ok((start, view))
    }

    /// The story names the character and what they tapped, where the whole table knows of both.
    pub(super) fn roll(&self, table: &mut Table, role: &Role, lang: Lang) -> Result<()> {
        let (mut start, view) = self.start_and_view(table, role)?;
        let is_known = sheets::held(table, role, &self.sheet)?.owner.is_some() && self.secret.is_none();
        let open = view.panels.iter().filter(|panel| is_known && panel.audience == Audience::Everyone);
        let mut rows =
            open.flat_map(|panel| &panel.rows).filter(|row| row.offers.iter().any(|offer| self.is(offer)));
        // Two things of the same value give the same test.
        let thing = rows.next().map(|row| (&row.cells[0], rows.next().is_none()));
        if let Some((thing, true)) = thing {
            let name = format!("{} · {}", view.name, table.app.translator(lang).say(thing));
            start.name = checked_name(&name).unwrap_or_default();
        }
        starting::start(table, role, &start)
    }

    fn is(&self, offer: &SheetOffer) -> bool {
        offer.is_procedure && offer.name == self.test && preset(offer) == self.preset
    }

    /// The inputs that neither the sheet nor its offer gives.
    pub(crate) fn open_fields(&self, table: &Table, role: &Role, start: &Start) -> Vec<Field> {
        let (library, preset) =
            (table.app.library, serde_json::from_str::<Vec<Given>>(&self.preset).unwrap_or_default());
        let Ok(call) = starting::call(table, role, start) else { return Vec::new() };
        let mut closed = call.keys_from_sheets(library);
        closed.extend(preset.into_iter().map(|given| given.key));
        let (asked, rulebook) = (call.inputs_of_sheets(library), starting::catalog_of(table, start));
        let mut fields = starting::draft(table, role, start).0.fields;
        fields.retain(|field| {
            let matters =
                field.required || field.value.is_some() || asked.iter().any(|own| own.key == field.key);
            matters && !closed.contains(&field.key) && !starting::is_sheet_key(library, rulebook, &field.key)
        });
        fields
    }

    /// What names the sheet, if the procedure takes one of its kind.
    fn own_input(&self, file: &SheetFile) -> Option<Given> {
        let seats = file.rulebook().sheet_seats(&self.test);
        let (seat, _) = seats.into_iter().find(|(_, kind)| kind.named.name == file.schema().named.name)?;
        Some(Given::new(&join_key(&seat.seat, "sheet"), &self.sheet))
    }
}
