//! What changes a sheet, on its page: the buttons of its acts, and the basket.

use maud::{Markup, html};
use paravent_engine::{Change, SheetFile, SheetOffer, SheetView};
use paravent_text::Result;

use super::fields::Fields;
use super::pictures::{Icon, icon};
use super::sheet::{balances, kind_title, warnings};
use super::{Renderer, hidden};
use crate::say;
use crate::table::sheet_tests::preset;
use crate::table::{Proposals, SETTINGS, TableSheet, UNDO, Values, sheets, takes_file};

/// The first group starts open if it has no more than these, so that a phone still shows the sheet.
const MAX_OFFERS_UNFOLDED: usize = 4;

/// What makes sense now comes in the rulebook's groups. Every other act is in a last fold.
pub(super) fn sheet_acts(ui: &Renderer, kept: &TableSheet, file: &SheetFile, view: &SheetView) -> Markup {
    let button = |offer: &SheetOffer| {
        let title = offer_title(ui, file, offer);
        let place = file.acts().iter().position(|act| act.named.name == offer.name && !offer.is_procedure);
        html! {
            @if !place.is_some_and(|place| !file.schema().is_scripted() && takes_file(file, place)) {
                (offer_button(&kept.id, offer, "", &html! { (title) }))
            } @else if ui.role.is_gm() {
                label.button { (icon(Icon::Upload)) (title) input.unseen type="file" data-upload={ (kept.id) "/" (offer.name) }; }
            }
        }
    };
    let grouped: Vec<&SheetOffer> = view.groups.iter().flat_map(|group| &group.offers).collect();
    // A script says when each of its acts can be done, and refuses the others.
    let others = file.act_names().into_iter().filter(|_| !file.schema().is_scripted());
    let others: Vec<SheetOffer> = others
        .map(|named| SheetOffer::act(&named.name))
        .filter(|offer| grouped.iter().all(|own| (&own.name, &own.values) != (&offer.name, &offer.values)))
        .collect();
    let common = |act: &str, picture| {
        offer_button(
            &kept.id,
            &SheetOffer::act(act),
            "",
            &html! { (icon(picture)) (act_title(ui, file, act)) },
        )
    };
    let has_settings = file.can_overrule() && file.setting_fields().is_ok_and(|fields| !fields.is_empty());
    html! {
        div.acts.unprinted {
            @for (place, group) in view.groups.iter().enumerate() {
                @let title = ui.sentence(&group.title);
                details data-name=(title) open[place == 0 && group.offers.len() <= MAX_OFFERS_UNFOLDED] {
                    summary { (title) }
                    div.row { @for offer in &group.offers { (button(offer)) } }
                }
            }
            @if !others.is_empty() {
                details.every-act { summary { (ui.t("other-acts")) } div.row { @for offer in &others { (button(offer)) } } }
            }
            div.row {
                @if file.can_undo() { (common(UNDO, Icon::Undo)) }
                @if has_settings { (common(SETTINGS, Icon::Sliders)) }
            }
        }
    }
}

/// It opens the offer's dialog.
pub(super) fn offer_button(sheet: &str, offer: &SheetOffer, class: &str, content: &Markup) -> Markup {
    let (look, name) = if offer.is_procedure { ("sheet-test", "test") } else { ("sheet-act", "act") };
    html! {
        button class=[(!class.is_empty()).then_some(class)] type="button" data-look=(look) name=(name) value=(offer.name)
            data-sheet=(sheet) data-preset=(preset(offer)) data-focus=[&offer.focus] { (content) }
    }
}

pub(super) fn offer_title(ui: &Renderer, file: &SheetFile, offer: &SheetOffer) -> String {
    let procedure =
        file.rulebook().procedures.iter().find(|each| offer.is_procedure && each.named.name == offer.name);
    let title = offer.title.as_ref().or(procedure.map(|each| &each.named.label));
    title.map_or_else(|| act_title(ui, file, &offer.name), |title| ui.sentence(title))
}

pub(super) fn act_title(ui: &Renderer, file: &SheetFile, act: &str) -> String {
    let own = file.acts().into_iter().find(|listed| listed.named.name == act);
    own.map_or_else(
        || ui.t(if act == SETTINGS { "sheet-settings" } else { act }),
        |listed| ui.sentence(&listed.title),
    )
}

pub(super) fn about_act(ui: &Renderer, file: &SheetFile, act: &str) -> Option<String> {
    match file.acts().into_iter().find(|listed| listed.named.name == act) {
        Some(listed) => listed.about.as_ref().map(|about| ui.say(about)),
        None => ui.try_say(&say(&format!("about-act-{act}"))),
    }
}

/// Each row by its name, with only the cells that differ.
pub(super) fn changes(ui: &Renderer, changes: &[Change]) -> Markup {
    let told = |Change { head, before, after, .. }: &Change| {
        let rows = [before, after]
            .map(|row| row.iter().flat_map(|row| &row.cells).map(|cell| ui.say(cell)).collect::<Vec<_>>());
        let cells = |column: usize| rows.each_ref().map(|row| row.get(column).map_or("", String::as_str));
        let differing =
            (1..rows[0].len().max(rows[1].len())).filter(|&column| cells(column)[0] != cells(column)[1]);
        html! {
            @match cells(0) {
                [was, is] if was == is => (is),
                [was, is] => (struck(was, is)),
            }
            @for column in differing {
                @let [was, is] = cells(column);
                " · " @if let Some(head) = head.get(column) { small { (ui.say(head)) } " " } (struck(was, is))
            }
        }
    };
    html! { ul.changes { @for change in changes { li { span.chip { (ui.sentence(&change.panel)) } " " (told(change)) } } } }
}

fn struck(was: &str, is: &str) -> Markup {
    html! { @if !was.is_empty() { del { (was) } " " } @if !is.is_empty() { ins { (is) } } }
}

/// What all the acts put by would do together.
pub(super) fn basket(ui: &Renderer, kept: &TableSheet, before: &SheetView, proposals: &Proposals) -> Markup {
    let after = proposals.last().and_then(|last| last.as_ref().ok()?.files[0].view().ok());
    html! {
        @if !proposals.is_empty() {
            form.panel.basket.unprinted data-do="settle-basket" {
                (hidden("sheet", &kept.id))
                h2 { (ui.t("basket")) }
                ul.list { @for (place, proposal) in proposals.iter().enumerate() {
                    li {
                        div { @match proposal {
                            Ok(proposal) => @for entry in &proposal.reports[0].entries { (super::sheet::entry(ui, entry, &proposal.files[0])) },
                            Err(problem) => (ui.problem(problem)),
                        } }
                        button.quiet.square type="button" data-do="take-from-basket" name="place" value=(place) aria-label=(ui.t("remove")) { (icon(Icon::Close)) }
                    }
                } }
                @if let Some(after) = &after {
                    (balances(ui, &after.balances, &before.balances))
                    (self::changes(ui, &after.changes_since(before)))
                    (warnings(ui, &after.warnings))
                }
                button.primary disabled[after.is_none()] { (ui.t("settle-basket")) }
            }
        }
    }
}

pub(super) fn new_sheet(ui: &Renderer, rulebook: &str, values: &Values) -> Result<Markup> {
    let blank = sheets::blank_sheet(ui.table, &ui.role, rulebook, "new")?;
    let book = blank.rulebook();
    let body = html! {
        form data-do="new-sheet" data-drafts="new-sheet" {
            (hidden("rulebook", rulebook))
            (hidden("shown", &sheets::own_sheets_stamp(ui.table, &ui.role)))
            div { (Fields::new(ui, book.name, "new").of(&blank.fields_given(None, &values.given())?)) }
            div.row.decide {
                button.primary { (ui.t("create")) }
                @if blank.can_overrule() { (ui.tick("force", "force", false)) }
            }
        }
    };
    Ok(ui.dialog(&format!("{} · {}", ui.t("new-sheet"), kind_title(ui, book, blank.schema())), &body))
}
