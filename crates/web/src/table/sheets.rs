//! A table's sheets. They stay files, the very ones that the command line reads.

use paravent_engine::{Call, Event, Proposal, SheetCall, SheetFile, Viewer, io_problem};
use paravent_text::{Lang, Problem};
use serde::{Deserialize, Serialize};

use super::wish::stale;
use super::{Circle, Kept, Line, Role, Table, Values};
use crate::{chance, refusal, say};

/// Stands among a rulebook's acts for taking the last one back.
pub(crate) const UNDO: &str = "undo";
/// The key of an act's value that is a path.
pub(super) const FILE: &str = "file";
const MAX_SHEETS: usize = 100;
const MAX_BASKET: usize = 30;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SheetAct {
    pub(crate) sheet: String,
    pub(crate) act: String,
    pub(crate) values: Values,
    /// The ids of the other sheets that it takes, with commas between them.
    pub(crate) with: String,
    pub(crate) force: Option<String>,
}

impl Table {
    pub(crate) fn kept(&self, role: &Role, id: &str) -> Result<&Kept, Problem> {
        let is_seen = |kept: &&Kept| kept.id == id && kept.viewer(role).is_some();
        self.roster.sheets.iter().find(is_seen).ok_or_else(|| refusal("no-such-sheet"))
    }

    pub(super) fn sheet_path(&self, id: &str) -> String {
        self.app.sheets.join(&self.roster.folder).join(format!("{id}.toml")).display().to_string()
    }

    /// All that the file then gives is what `role` may see.
    pub(crate) fn sheet(&self, role: &Role, id: &str) -> Result<SheetFile<'static>, Problem> {
        let viewer = self.kept(role, id)?.viewer(role).unwrap_or(Viewer::Table);
        self.app.library.open_sheet(&Call { target: self.sheet_path(id), viewer, ..Call::default() })
    }

    /// What an act on the sheet must name. It changes only with what `role` can see.
    pub(crate) fn sheet_position(&self, role: &Role, file: &SheetFile, id: &str) -> Result<String, Problem> {
        let seen = (file.view()?.values.to_string(), file.entries()?.len(), self.basket(role, id).len());
        Ok(chance::veil(seen).to_string())
    }

    pub(crate) fn basket(&self, role: &Role, id: &str) -> &[SheetAct] {
        let kept = self.kept(role, id).ok().filter(|_| *role != Role::Screen);
        kept.and_then(|kept| kept.baskets.get(role.own_circle().key())).map_or(&[], Vec::as_slice)
    }

    /// What one act would do.
    pub(crate) fn propose(&self, role: &Role, act: &SheetAct) -> Result<Proposal<'static>, Problem> {
        let ids = [act.sheet.as_str()].into_iter().chain(act.with.split(',').filter(|id| !id.is_empty()));
        let files = ids.map(|id| self.own_sheet(role, id)).collect::<Result<_, _>>()?;
        act.on(files)
    }

    /// What each act in a basket would do after those before it, as far as the first that is refused.
    pub(crate) fn propose_all(
        &self,
        role: &Role,
        id: &str,
        acts: &[SheetAct],
    ) -> Vec<Result<Proposal<'static>, Problem>> {
        let mut proposals: Vec<Result<Proposal, Problem>> = Vec::new();
        for act in acts {
            let files = match proposals.last() {
                None => self.own_sheet(role, id).map(|file| vec![file]),
                Some(Ok(earlier)) => Ok(earlier.files.clone()),
                Some(Err(_)) => break,
            };
            proposals.push(files.and_then(|files| act.on(files)));
        }
        proposals
    }

    pub(crate) fn blank_sheet(
        &self,
        role: &Role,
        rulebook: &str,
        id: &str,
    ) -> Result<SheetFile<'static>, Problem> {
        let viewer = if role.is_gm() { Viewer::Gm } else { Viewer::player() };
        let call = Call {
            target: self.sheet_path(id),
            settings: self.roster.settings_of(rulebook),
            ..Call::default()
        };
        // The table's settings may be secret, so the GM writes them.
        Ok(self.app.library.blank_sheet(rulebook, &call)?.seen_by(viewer))
    }

    /// Returns its id. A player's sheet is theirs.
    pub(super) fn create_sheet(
        &mut self,
        role: &Role,
        rulebook: &str,
        values: &Values,
        force: bool,
        lang: Lang,
    ) -> Result<String, Problem> {
        let id = self.unused_sheet_id()?;
        let call = SheetCall { values: values.given(), force, seed: chance::seed(), ..SheetCall::default() };
        Proposal::create(self.blank_sheet(role, rulebook, &id)?, &call, lang)?.save()?;
        self.keep_sheet(role, id)
    }

    pub(super) fn unused_sheet_id(&self) -> Result<String, Problem> {
        let folder = self.app.sheets.join(&self.roster.folder);
        std::fs::create_dir_all(&folder).map_err(|error| io_problem("file-unwritable", &folder, &error))?;
        let too_many = || Problem::bad_input(say("too-many-sheets").with("limit", MAX_SHEETS));
        (self.roster.sheets.len() < MAX_SHEETS).then(chance::id).ok_or_else(too_many)
    }

    /// Lists a file that is already in place.
    pub(super) fn keep_sheet(&mut self, role: &Role, id: String) -> Result<String, Problem> {
        let view =
            self.app.library.open_sheet(&Call { target: self.sheet_path(&id), ..Call::default() })?.view()?;
        let owner = if let Role::Player(player) = role { Some(player.clone()) } else { None };
        let (rulebook, baskets) = (view.rulebook.to_owned(), Default::default());
        self.amend(|roster| {
            roster.sheets.push(Kept { id: id.clone(), rulebook, name: view.name, owner, baskets });
            Ok(())
        })?;
        Ok(id)
    }

    pub(super) fn act_on_sheet(&mut self, role: &Role, at: &str, act: &SheetAct) -> Result<(), Problem> {
        self.check_position(role, at, &act.sheet)?;
        let mut proposal = self.propose(role, act)?;
        proposal.save()?;
        self.announce(&act.sheet, &[proposal], act.act == UNDO)
    }

    pub(super) fn put_in_basket(&mut self, role: &Role, act: SheetAct) -> Result<(), Problem> {
        let id = act.sheet.clone();
        let acts = [self.basket(role, &id), &[act]].concat();
        if acts.len() > MAX_BASKET {
            return Err(Problem::bad_input(say("basket-full").with("limit", MAX_BASKET)));
        }
        self.propose_all(role, &id, &acts).into_iter().try_for_each(|proposal| proposal.map(drop))?;
        self.set_basket(role, &id, acts)
    }

    pub(super) fn take_from_basket(
        &mut self,
        role: &Role,
        at: &str,
        id: &str,
        place: &str,
    ) -> Result<(), Problem> {
        self.check_position(role, at, id)?;
        let mut acts = self.basket(role, id).to_vec();
        acts.remove(place.parse().ok().filter(|&place| place < acts.len()).ok_or_else(stale)?);
        self.set_basket(role, id, acts)
    }

    /// The file takes every act in one write, or none.
    pub(super) fn settle_basket(&mut self, role: &Role, at: &str, id: &str) -> Result<(), Problem> {
        self.check_position(role, at, id)?;
        let mut proposals: Vec<_> =
            self.propose_all(role, id, self.basket(role, id)).into_iter().collect::<Result<_, _>>()?;
        proposals.last_mut().ok_or_else(stale)?.save()?;
        self.set_basket(role, id, Vec::new())?;
        self.announce(id, &proposals, false)
    }

    pub(super) fn give_sheet(&mut self, id: &str, holder: &str) -> Result<(), Problem> {
        let owner = self.roster.player(holder).map(|player| player.id.clone());
        self.amend_sheet(id, |kept| kept.owner = owner)
    }

    /// Its file stays in the data folder.
    pub(super) fn remove_sheet(&mut self, id: &str) -> Result<(), Problem> {
        self.amend(|roster| {
            roster.sheets.retain(|kept| kept.id != id);
            Ok(())
        })
    }

    pub(super) fn own_sheet(&self, role: &Role, id: &str) -> Result<SheetFile<'static>, Problem> {
        match self.kept(role, id)?.viewer(role) {
            Some(Viewer::Table) => Err(refusal("not-allowed")),
            _ => self.sheet(role, id),
        }
    }

    fn check_position(&self, role: &Role, at: &str, id: &str) -> Result<(), Problem> {
        (self.sheet_position(role, &self.own_sheet(role, id)?, id)? == at).then_some(()).ok_or_else(stale)
    }

    fn set_basket(&mut self, role: &Role, id: &str, acts: Vec<SheetAct>) -> Result<(), Problem> {
        self.amend_sheet(id, |kept| drop(kept.baskets.insert(role.own_circle().key().to_owned(), acts)))
    }

    fn amend_sheet(&mut self, id: &str, change: impl FnOnce(&mut Kept)) -> Result<(), Problem> {
        self.amend(|roster| roster.sheets.iter_mut().find(|kept| kept.id == id).map(change).ok_or_else(stale))
    }

    /// Tells the story of a sheet that changed, to its player and the GM at most.
    pub(super) fn announce(
        &mut self,
        id: &str,
        proposals: &[Proposal],
        is_undo: bool,
    ) -> Result<(), Problem> {
        let mut roster = self.roster.clone();
        let kept = roster.sheets.iter_mut().find(|kept| kept.id == id).ok_or_else(stale)?;
        let mut lines = Vec::new();
        for report in proposals.iter().map(|proposal| &proposal.reports[0]) {
            kept.name.clone_from(&report.name);
            for event in report.entries.iter().map(|entry| &entry.event) {
                let owner = kept.owner.clone().filter(|_| Viewer::player().sees(&event.audience));
                let message =
                    say(if is_undo { "sheet-undone" } else { "sheet-says" }).with("name", &report.name);
                let event = Event { message: message.with("text", event.message.clone()), ..event.clone() };
                let line = Line::aside(owner.map_or(Circle::Gm, Circle::Player), event);
                lines.push(Line { rulebook: Some(kept.rulebook.clone()), ..line });
            }
        }
        self.commit(Some(roster), lines, |_| Ok(()))
    }
}

/// Whether the act at this place reads a file. A browser sends that file, and never names one.
pub(crate) fn takes_file(sheet: &SheetFile, act: usize) -> bool {
    sheet.act_fields(act).is_ok_and(|fields| fields.iter().any(|field| field.key == FILE))
}

impl SheetAct {
    /// Its place among the sheet's acts, or none for [`UNDO`].
    pub(crate) fn place(&self, sheet: &SheetFile) -> Result<Option<usize>, Problem> {
        match sheet.act_names().iter().position(|named| named.name == self.act) {
            Some(place) if !takes_file(sheet, place) => Ok(Some(place)),
            None if self.act == UNDO => Ok(None),
            _ => Err(refusal("not-allowed")),
        }
    }

    fn on(&self, files: Vec<SheetFile<'static>>) -> Result<Proposal<'static>, Problem> {
        let (act, values, force) = (self.act.clone(), self.values.given(), self.force.is_some());
        match self.place(&files[0])? {
            Some(_) => Proposal::act(
                files,
                &SheetCall { act, values, force, seed: chance::seed(), ..SheetCall::default() },
            ),
            None => Proposal::undo(files, force),
        }
    }
}
