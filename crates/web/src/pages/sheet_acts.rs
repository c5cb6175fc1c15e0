//! Changing a sheet: each act is tried before it is made, alone or in a basket.

use maud::{Markup, html};
use paravent_engine::{Change, Named, Report, Row, SheetFile, SheetView, Viewer};
use paravent_text::Problem;

use super::fields::Fields;
use super::pictures::{Icon, icon};
use super::{Reader, hidden, of_rulebook};
use crate::say;
use crate::table::{Kept, SheetAct, UNDO, Values, takes_file};

const MAX_ACTS_UNFOLDED: usize = 10;
/// Of more than that, these many stay out of the fold.
const ACTS_AT_HAND: usize = 3;

impl Reader<'_> {
    pub(super) fn sheet_acts(&self, kept: &Kept, file: &SheetFile) -> Markup {
        let button = |(place, act): (usize, &Named)| {
            let (label, about) =
                (self.sentence(&act.label).replace('-', " "), self.about_act(kept, &act.name));
            html! {
                @if !takes_file(file, place) {
                    button.primary[place == 0] type="button" data-look="sheet-act" name="act" value=(act.name) title=[about] { (label) }
                } @else if self.role.is_gm() {
                    label.button title=[about] {
                        (icon(Icon::Upload)) (label) input.unseen type="file" data-upload={ (kept.id) "/" (act.name) };
                    }
                }
            }
        };
        let buttons: Vec<Markup> = file.act_names().iter().enumerate().map(button).collect();
        let (first, others) =
            buttons.split_at(if buttons.len() > MAX_ACTS_UNFOLDED { ACTS_AT_HAND } else { buttons.len() });
        html! {
            form.acts.unprinted {
                (hidden("sheet", &kept.id))
                div.row {
                    @for button in first { (button) }
                    button type="button" data-look="sheet-act" name="act" value=(UNDO) { (icon(Icon::Undo)) (self.t("undo")) }
                }
                @if !others.is_empty() {
                    details { summary { (self.t("other-acts")) } div.row { @for button in others { (button) } } }
                }
            }
        }
    }

    fn about_act(&self, kept: &Kept, act: &str) -> Option<String> {
        self.try_say(&of_rulebook(&kept.rulebook, &format!("about-act-{act}")))
    }

    pub(super) fn sheet_act(&self, act: &SheetAct) -> Result<Markup, Problem> {
        let (kept, file) =
            (self.table.kept(&self.role, &act.sheet)?, self.table.sheet(&self.role, &act.sheet)?);
        let index = act.place(&file)?;
        let label = index.map_or_else(|| say("undo"), |index| file.act_names().swap_remove(index).label);
        let fields = index.map(|index| file.fields_given(Some(index), &act.values.given())).transpose()?;
        let (before, proposal) = (file.view()?, self.table.propose(&self.role, act));
        let is_for_several = index.map_or_else(
            || {
                !act.with.is_empty()
                    || proposal.as_ref().is_err_and(|problem| problem.message.id == "sheet-undo-shared")
            },
            |index| *file.act_sheets(index).end() > 1,
        );
        let has_price = index.is_some() && !before.balances.is_empty() && act.with.is_empty();
        let body = html! {
            form data-do="act-on-sheet" data-drafts="sheet-act" {
                (hidden("sheet", &act.sheet))
                (hidden("act", &act.act))
                @if let Some(about) = self.about_act(kept, &act.act) { p.note { (about) } }
                div { (Fields::new(self, &kept.rulebook, &act.act).of(&fields.unwrap_or_default())) }
                div { @if is_for_several { (self.partners(kept)) } }
                div.outlook aria-live="polite" { @match &proposal {
                    Ok(proposal) => @for (place, report) in proposal.reports.iter().enumerate() {
                        @if proposal.reports.len() > 1 { h3 { (report.name) } }
                        (self.report(report, (place == 0).then_some(&before), kept, index.is_none()))
                    },
                    Err(problem) => (self.objection(problem)),
                } }
                div.row.decide {
                    button.primary { (self.t(if index.is_some() { "do-it" } else { "undo" })) }
                    @if has_price { button data-do="put-in-basket" { (icon(Icon::Plus)) (self.t("put-in-basket")) } }
                    @if self.role.is_gm() { (self.tick("force", "force", false)) }
                }
            }
        };
        Ok(self.dialog(&self.sentence(&label).replace('-', " "), &body))
    }

    /// The other sheets that the reader may bring into an act.
    fn partners(&self, kept: &Kept) -> Markup {
        let may_join = |other: &&Kept| {
            other.id != kept.id
                && other.rulebook == kept.rulebook
                && other.viewer(&self.role).is_some_and(|viewer| viewer != Viewer::Table)
        };
        html! {
            fieldset.row {
                legend { (self.t("together-with")) }
                @for other in self.table.roster.sheets.iter().filter(may_join) {
                    label.tick { input type="checkbox" name="with" value=(other.id); span { (other.name) } }
                }
            }
        }
    }

    fn report(&self, report: &Report, before: Option<&SheetView>, kept: &Kept, is_undo: bool) -> Markup {
        html! {
            @if !is_undo && has_dice(report) {
                p.note { (self.t("depends-on-dice")) }
            } @else {
                div.undone[is_undo] { @for entry in &report.entries { (self.entry(entry, &kept.rulebook)) } }
                (self.balances(&report.balances, before.map_or(&[], |view| &view.balances)))
                (self.changes(&report.changes))
                (self.warnings(&report.warnings))
            }
        }
    }

    fn changes(&self, changes: &[Change]) -> Markup {
        let cells = |row: &Row| {
            row.cells
                .iter()
                .map(|cell| self.say(cell))
                .filter(|text| !text.is_empty())
                .collect::<Vec<_>>()
                .join(" · ")
        };
        html! {
            ul.changes { @for change in changes {
                li {
                    span.chip { (self.sentence(&change.panel)) }
                    @if let Some(row) = &change.before { " " del { (cells(row)) } }
                    @if let Some(row) = &change.after { " " ins { (cells(row)) } }
                }
            } }
        }
    }

    /// What all the acts put by would do together.
    pub(super) fn basket(&self, kept: &Kept, before: &SheetView) -> Markup {
        let acts = self.table.basket(&self.role, &kept.id);
        let proposals = self.table.propose_all(&self.role, &kept.id, acts);
        let is_settled = proposals.iter().flatten().all(|proposal| !has_dice(&proposal.reports[0]));
        let after = proposals.last().and_then(|last| last.as_ref().ok()?.files[0].view().ok());
        html! {
            @if !acts.is_empty() {
                form.panel.basket.unprinted data-do="settle-basket" {
                    (hidden("sheet", &kept.id))
                    h2 { (self.t("basket")) }
                    ul.list { @for (place, proposal) in proposals.iter().enumerate() {
                        li {
                            div { @match proposal {
                                Ok(proposal) if has_dice(&proposal.reports[0]) => p { (acts[place].act) " · " (self.t("depends-on-dice")) },
                                Ok(proposal) => @for entry in &proposal.reports[0].entries { (self.entry(entry, &kept.rulebook)) },
                                Err(problem) => (self.problem(problem)),
                            } }
                            button.quiet.square type="button" data-do="take-from-basket" name="place" value=(place) aria-label=(self.t("remove")) { (icon(Icon::Close)) }
                        }
                    } }
                    @if let Some(after) = after.as_ref().filter(|_| is_settled) {
                        (self.balances(&after.balances, &before.balances))
                        (self.changes(&after.changes_since(before)))
                        (self.warnings(&after.warnings))
                    }
                    button.primary disabled[after.is_none()] { (self.t("settle-basket")) }
                }
            }
        }
    }

    pub(super) fn new_sheet(&self, rulebook: &str, values: &Values) -> Result<Markup, Problem> {
        let blank = self.table.blank_sheet(&self.role, rulebook, "new")?;
        let book = blank.rulebook();
        let body = html! {
            form data-do="new-sheet" data-drafts="new-sheet" {
                (hidden("rulebook", book.name))
                div { (Fields::new(self, book.name, "new").of(&blank.fields_given(None, &values.given())?)) }
                div.row.decide {
                    button.primary { (self.t("create")) }
                    @if self.role.is_gm() { (self.tick("force", "force", false)) }
                }
            }
        };
        Ok(self.dialog(&format!("{} · {}", self.t("new-sheet"), self.sentence(&book.title())), &body))
    }
}

/// A trial's dice are not those that the act will roll, so it must not show them.
fn has_dice(report: &Report) -> bool {
    report.entries.iter().any(|entry| !entry.event.rolls.is_empty())
}
