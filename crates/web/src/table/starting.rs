//! Starts a procedure from its form.

use paravent_engine::{
    Call, Field, Game, Given, Library, Named, Opening, Prepared, Rulebook, Viewer, split_key,
};
use paravent_text::{Message, Problem};
use serde::Deserialize;

use super::game::is_over;
use super::{About, Role, Roster, Table, Values};
use crate::{chance, refusal};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Start {
    /// `rulebook/procedure`
    pub(crate) procedure: String,
    pub(crate) values: Values,
    /// Lines of `name=value`, for inputs that have no field until they are named.
    pub(crate) more: String,
    pub(crate) real_dice: Option<String>,
    pub(crate) secret: Option<String>,
}

impl Start {
    pub(crate) fn inputs(&self) -> Result<Vec<Given>, Problem> {
        let more = self.more.lines().filter(|line| !line.trim().is_empty()).map(Given::parse);
        self.values.given().into_iter().map(Ok).chain(more).collect()
    }
}

/// The rulebook's first procedure in which people make choices.
pub(crate) fn scene_of(library: &Library, rulebook: &Rulebook) -> Option<Named> {
    rulebook.procedures().into_iter().find(|procedure| {
        let call = Call { target: format!("{}/{}", rulebook.name, procedure.name), ..Call::default() };
        library.inputs(&call).is_ok_and(|fields| fields.iter().any(|field| field.key.ends_with(".tactic")))
    })
}

/// Whether the engine would take this input's value for the path of a sheet.
pub(crate) fn is_sheet_key(library: &Library, rulebook: &str, key: &str) -> bool {
    let spellings =
        [Named::new("sheet", Message::new(format!("{rulebook}-key-sheet"))), Named::plain("fiche")];
    split_key(key).last().is_some_and(|word| library.words().find(word, &spellings).is_some())
}

impl Table {
    /// A browser names a sheet by its id, and never by a path.
    pub(crate) fn call(&self, start: &Start) -> Result<Call, Problem> {
        let library = self.app.library;
        let (address, rulebook, procedure) = self.procedure(&start.procedure)?;
        let mut inputs = start.inputs()?;
        for given in inputs.iter_mut().filter(|given| is_sheet_key(library, rulebook.name, &given.key)) {
            given.text = self.sheet_path(&self.kept(&Role::Gm, &given.text)?.id);
        }
        let (target, settings) =
            (format!("{}/{}", rulebook.address(), procedure.name), self.roster.settings_of(address));
        Ok(Call { target, inputs, settings, at_table: true, ..Call::default() })
    }

    /// The rulebook whose messages name the procedure's inputs.
    pub(crate) fn catalog_of(&self, start: &Start) -> &'static str {
        self.procedure(&start.procedure).map_or("", |(_, rulebook, _)| rulebook.name)
    }

    /// The form's fields with the values in force, and the procedure if those make one.
    pub(crate) fn draft(&self, start: &Start) -> (Vec<Field>, Result<Prepared, Problem>) {
        let library = self.app.library;
        let call = self.call(start);
        let prepared = call.clone().and_then(|call| library.prepare(&call));
        let bare = Start { procedure: start.procedure.clone(), ..Start::default() };
        let Ok(call) = call.or_else(|_| self.call(&bare)) else { return (Vec::new(), prepared) };
        let mut fields = library.inputs(&call).unwrap_or_default();
        let rulebook = self.catalog_of(start);
        let mut sheets: Vec<Field> =
            fields.extract_if(.., |field| is_sheet_key(library, rulebook, &field.key)).collect();
        for field in &mut sheets {
            field.value =
                start.values.given().into_iter().find(|given| given.key == field.key).map(|given| given.text);
            field.is_given = field.value.is_some();
        }
        sheets.extend(library.inputs_of_sheets(&call));
        let mut own = prepared.as_ref().map_or(fields, |prepared| prepared.inputs.clone());
        own.retain(|field| sheets.iter().all(|asked| asked.key != field.key));
        sheets.extend(own);
        (sheets, prepared)
    }

    pub(crate) fn start(&mut self, start: &Start) -> Result<(), Problem> {
        let prepared = self.app.library.prepare(&self.call(start)?)?;
        let mut about = self.about(&prepared);
        about.is_secret = start.secret.is_some();
        about.writes_back = true;
        let mut roster = self.roster.clone();
        let Viewer::Seat(own_seat) = Viewer::player() else { unreachable!("a player has a seat") };
        roster.seats.remove(&own_seat);
        // A sheet's player takes the seat that it stands for.
        let rulebook = about.rulebook.as_deref().unwrap_or_default();
        for given in
            start.inputs()?.iter().filter(|given| is_sheet_key(self.app.library, rulebook, &given.key))
        {
            let seat = given.key.rsplit_once('.').map_or(&*own_seat, |(seat, _)| seat).to_owned();
            roster.seats.extend(self.kept(&Role::Gm, &given.text)?.owner.clone().map(|owner| (seat, owner)));
        }
        self.open(prepared, about, roster, start.real_dice.is_some())
    }

    pub(super) fn about(&self, prepared: &Prepared) -> About {
        let rulebook = self.app.library.procedure(prepared.name()).ok().map(|(book, _)| book.name.to_owned());
        About { title: prepared.title.clone(), rulebook, is_secret: false, writes_back: false }
    }

    pub(super) fn open(
        &mut self,
        prepared: Prepared,
        about: About,
        roster: Roster,
        real_dice: bool,
    ) -> Result<(), Problem> {
        if about.rulebook.as_ref().is_some_and(|name| roster.rulebooks_left_out.contains(name)) {
            return Err(refusal("rulebook-left-out"));
        }
        let opening = Opening { seed: chance::seed(), real_dice, ..Opening::default() };
        let game = Game::start(self.app.library, prepared, &opening)?;
        let (id, record) = (self.app.store.read(self.id, |reading| reading.next_game())?, game.record());
        // A test in the middle of a chase goes in the story, and leaves the chase on the table.
        let is_in_passing =
            is_over(&game) && (about.is_secret || self.game().is_ok_and(|playing| !playing.is_over()));
        let lines = about.lines(id, &record, Some(game.prompt()), &roster);
        let roster = (!is_in_passing).then(|| self.turning_to(id, roster));
        self.commit(roster, lines, |writing| {
            writing.game(id, &about)?;
            writing.entry(id, &record)?;
            writing.set_over(id, is_over(&game))
        })?;
        self.reload_game()?;
        if about.writes_back { game.write_back().map(drop) } else { Ok(()) }
    }
}
