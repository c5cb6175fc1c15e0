//! What a browser can ask of a table, and who may ask it.

use paravent_engine::{Action, Manner, whole_number};
use paravent_text::{Lang, Problem, Result};
use serde::Deserialize;

use super::dice::Throw;
use super::setups::{self, KeptSetup};
use super::sheets::NewSheet;
use super::{
    Drawing, OddsFor, Role, SheetAct, SheetTest, Start, Study, Table, Values, WhatIf, basket, dice, drawing,
    game, games, offers, people, random_tables, rulebooks, seats, settings, sheet_acts, sheets, sketches,
    starting, study, undo, what_if,
};
use crate::scripted::{SheetSketch, Sketch};
use crate::{forbidden, refusal, stale};

/// A form, as the page's script sends it: every value is text, and a box that is not ticked is absent.
#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Command {
    Move(At<Move>),
    Player(PlayerCommand),
    Override(At<Override>),
    Gm(GmCommand),
}

/// With the position that its screen showed.
#[derive(Deserialize)]
pub(crate) struct At<T> {
    at: String,
    #[serde(flatten)]
    what: T,
}

/// What a game waits for.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Move {
    /// `seat` is given where several choose at once.
    Choose {
        offer: String,
        seat: Option<String>,
    },
    Keep {
        dice: Option<String>,
    },
    Faces {
        faces: String,
    },
    Total {
        total: String,
    },
    Proceed,
}

/// What only the GM does to a game.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Override {
    RunOn,
    SwitchDice,
    Update,
    Set { values: Values },
    Act { name: String, values: Values },
    Add,
    End { reason: String },
}

/// The GM may ask these too, but for joining.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum PlayerCommand {
    OwnDice { real: String },
    Start(Start),
    Draw(Drawing),
    Roll(Throw),
    Answer { ask: String, faces: Option<String> },
    Join { name: String },
    NewSheet(NewSheet),
    ActOnSheet(At<SheetAct>),
    TestOnSheet(SheetTest),
    PutInBasket(SheetAct),
    TakeFromBasket { at: String, sheet: String, place: String },
    SettleBasket { at: String, sheet: String },
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum GmCommand {
    Resume { game: String },
    NameGame { game: String, name: String },
    Reveal { game: String },
    Offer { offer: String, offered: Option<String> },
    Undo { at: Option<String>, stamp: Option<String> },
    WithdrawTest { at: String },
    SwitchAdvice,
    Note(Remark),
    Branch(WhatIf),
    TryVariant(Study),
    AdoptVariant(Study),
    Seat { game: Option<String>, seat: String, holder: String },
    Ask(Asking),
    Withdraw { ask: String },
    AddPlayer { name: String },
    RemovePlayer { player: String },
    Revoke { link: String },
    OpenNetwork,
    CloseNetwork,
    Configure { name: String, odds_for: OddsFor, rulebooks: Option<String> },
    Settings { rulebook: String, values: Values },
    KeepSetup(KeptSetup),
    ForgetSetup { procedure: String, setup: String },
    DeleteTable,
    GiveSheet { sheet: String, holder: String },
    RemoveSheet { sheet: String },
    RemoveRandomTable { id: String },
    PlaySample { name: String },
    CopySample { name: String },
    NewRulebook { name: String },
    SaveRulebook { rulebook: String, version: String, values: Values },
    RemoveRulebook { id: String },
    SaveSketch { old: String, values: Values },
    RemoveSketch { id: String },
    SaveSheetSketch { old: String, values: Values },
    RemoveSheetSketch { id: String },
}

#[derive(Deserialize)]
pub(crate) struct Remark {
    #[serde(flatten)]
    about: WhatIf,
    text: String,
}

#[derive(Deserialize)]
pub(crate) struct Asking {
    player: String,
    #[serde(flatten)]
    throw: Throw,
    seen_by: String,
}

/// A mistake in a rulebook comes with its text and the game's state, which are for the GM.
pub(crate) fn discreet(problem: Problem, role: &Role) -> Problem {
    let is_in_file = problem.place.as_ref().is_some_and(|place| place.file.is_some());
    if is_in_file && problem.is_bad_input && !role.is_gm() { refusal("script-failed") } else { problem }
}

/// Returns where the browser should go next, if anywhere: a page of its own link, or a path from the root.
/// For someone who joins, it is their token.
pub(crate) fn run(table: &mut Table, role: &Role, command: Command, lang: Lang) -> Result<Option<String>> {
    match (role, command) {
        (Role::Guest, Command::Player(PlayerCommand::Join { name })) => {
            people::add_player(table, &name).map(Some)
        }
        (Role::Guest | Role::Screen, _) => Err(forbidden()),
        (_, Command::Move(At { at, what })) => game::play(table, role, &at, what.action()?).map(|()| None),
        (_, Command::Player(command)) => run_as_player(table, role, command, lang),
        (Role::Player(_), _) => Err(forbidden()),
        (Role::Gm, Command::Override(At { at, what })) => match what.action(table)? {
            Action::Set(changes) if changes.is_empty() => Ok(None),
            action => game::play(table, role, &at, action).map(|()| None),
        },
        (Role::Gm, Command::Gm(command)) => run_as_gm(table, command, lang),
    }
}

impl Move {
    fn action(self) -> Result<Action> {
        Ok(match self {
            Move::Choose { offer, seat: None } => Action::Choose(offer),
            Move::Choose { offer, seat: Some(seat) } => Action::ChooseFor { seat, name: offer },
            Move::Keep { dice } => {
                Action::Choose(Manner::keeping(dice.iter().flat_map(|names| names.split(','))))
            }
            Move::Faces { faces } => Action::Faces(dice::faces(&faces)?),
            Move::Total { total } => Action::Total(whole_number(&total).ok_or_else(|| refusal("bad-faces"))?),
            Move::Proceed => Action::Proceed,
        })
    }
}

impl Override {
    fn action(self, table: &Table) -> Result<Action> {
        let game = || table.game().map(|playing| &playing.game);
        Ok(match self {
            Override::RunOn => Action::RunOn,
            Override::SwitchDice => Action::RealDice(!game()?.uses_real_dice()),
            Override::Set { values } => Action::Set(values.changes_to(game()?)),
            Override::Act { name, values } => Action::Act { name, values: values.given() },
            Override::Update => {
                Action::Update(rulebooks::edited_since(table, table.game()?).ok_or_else(stale)?)
            }
            Override::Add => game()?.addition(&[]).ok_or_else(stale)?,
            Override::End { reason } => Action::End { reason: dice::remark(&reason)? },
        })
    }
}

fn run_as_player(
    table: &mut Table,
    role: &Role,
    command: PlayerCommand,
    lang: Lang,
) -> Result<Option<String>> {
    use PlayerCommand::*;
    let discreet = |problem| discreet(problem, role);
    match command {
        Join { .. } => Err(forbidden()),
        OwnDice { real } => seats::choose_dice(table, role, real == "true"),
        Start(start) => return starting::start(table, role, &start).map(|()| go("")).map_err(discreet),
        Draw(drawing) => drawing::draw(table, role, &drawing).map_err(discreet),
        Roll(throw) => dice::roll(table, role, &throw),
        Answer { ask, faces } => dice::answer(table, role, &ask, faces.as_deref()),
        NewSheet(new) => {
            return Ok(Some(format!("sheets/{}", sheets::create_sheet(table, role, &new, lang)?)));
        }
        ActOnSheet(At { at, what }) => sheet_acts::act_on_sheet(table, role, &at, &what.filled()),
        TestOnSheet(test) => {
            return test.roll(table, role, lang).map(|()| go("")).map_err(discreet);
        }
        PutInBasket(act) => basket::put_in_basket(table, role, act),
        TakeFromBasket { at, sheet, place } => basket::take_from_basket(table, role, &at, &sheet, &place),
        SettleBasket { at, sheet } => basket::settle_basket(table, role, &at, &sheet),
    }
    .map(|()| None)
}

fn go(page: &str) -> Option<String> {
    Some(page.to_owned())
}

fn run_as_gm(table: &mut Table, command: GmCommand, lang: Lang) -> Result<Option<String>> {
    use GmCommand::*;
    match command {
        Resume { game } => return games::resume(table, &game).map(|()| go("")),
        NameGame { game, name } => games::name_game(table, &game, &name),
        Reveal { game } => games::reveal(table, &game),
        Offer { offer, offered } => offers::offer(table, &offer, offered.is_some()),
        Undo { at, stamp } => undo::undo(table, &at.unwrap_or_default(), stamp.as_deref()),
        WithdrawTest { at } => undo::withdraw_test(table, &at),
        SwitchAdvice => game::switch_advice(table),
        Note(Remark { about, text }) => return what_if::note(table, &about, &text).map(|()| go("steps")),
        Branch(from) => return what_if::branch(table, &from).map(|()| go("")),
        TryVariant(study) => return study::try_variant(table, &study).map(|()| go("")),
        AdoptVariant(study) => return study::adopt_variant(table, &study).map(Some),
        Seat { game, seat, holder } => seats::give_seat(table, game.as_deref(), &seat, &holder),
        Ask(Asking { player, throw, seen_by }) => dice::ask(table, &player, &throw, &seen_by),
        Withdraw { ask } => dice::withdraw(table, &ask),
        AddPlayer { name } => people::add_player(table, &name).map(drop),
        RemovePlayer { player } => people::remove_player(table, &player),
        Revoke { link } => people::revoke(table, &link),
        // The host does it.
        OpenNetwork | CloseNetwork => Ok(()),
        Configure { name, odds_for, rulebooks } => {
            return settings::configure(table, &name, odds_for, &rulebooks.unwrap_or_default())
                .map(|()| go(""));
        }
        Settings { rulebook, values } => {
            return settings::set_rules(table, &rulebook, &values).map(|()| go("settings"));
        }
        KeepSetup(setup) => setups::keep(table, setup),
        ForgetSetup { procedure, setup } => setups::forget(table, &procedure, &setup),
        DeleteTable => return settings::delete(table).map(|()| go("/")),
        GiveSheet { sheet, holder } => sheets::give_sheet(table, &sheet, &holder),
        RemoveSheet { sheet } => return sheets::remove_sheet(table, &sheet).map(|()| go("sheets")),
        RemoveRandomTable { id } => {
            return random_tables::remove_random_table(table, &id).map(|()| go("library"));
        }
        PlaySample { name } => return super::samples::play(table, &name, lang).map(|()| go("")),
        CopySample { name } => return super::samples::copy(table, &name, lang).map(Some),
        NewRulebook { name } => return rulebooks::create_rulebook(table, &name, lang).map(Some),
        SaveRulebook { rulebook, version, values } => {
            rulebooks::save_rulebook(table, &rulebook, &version, &values.files())
        }
        RemoveRulebook { id } => return rulebooks::remove_rulebook(table, &id).map(|()| go("library")),
        SaveSketch { old, values } => {
            return sketches::save_rule(table, &old, Sketch::of(&values), lang).map(Some);
        }
        RemoveSketch { id } => return sketches::remove_rule(table, &id).map(|()| go("library")),
        SaveSheetSketch { old, values } => {
            return sketches::save_sheet(table, &old, SheetSketch::of(&values), lang).map(|()| go("sheets"));
        }
        RemoveSheetSketch { id } => return sketches::remove_sheet(table, &id).map(|()| go("library")),
    }
    .map(|()| None)
}
