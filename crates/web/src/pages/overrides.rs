//! The Override dialog: the GM's changes to a game under way, a form for each kind.

use maud::{Markup, html};
use paravent_engine::{Layout, Widget};
use paravent_text::Result;
use serde::Deserialize;

use super::fields::Fields;
use super::pictures::{Icon, icon};
use super::{Renderer, hidden};
use crate::app::control_id;
use crate::stale;
use crate::table::{Playing, Values};

/// One of the dialog's forms, as it is filled in.
#[derive(Deserialize)]
pub(crate) struct Overriding {
    game: String,
    part: Part,
    /// That of the act.
    name: String,
    values: Values,
}

#[derive(Clone, Copy, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Part {
    State,
    Inputs,
    Settings,
    Act,
    End,
}

impl Part {
    /// Its own name, and that of its command.
    fn names(self) -> [&'static str; 2] {
        match self {
            Part::State => ["state", "set"],
            Part::Inputs => ["inputs", "set"],
            Part::Settings => ["settings", "set"],
            Part::Act => ["act", "act"],
            Part::End => ["end", "end"],
        }
    }
}

pub(super) fn overrides(ui: &Renderer) -> Result<Markup> {
    let playing = ui.table.game()?;
    let fold = |title: String, part, name: &str| {
        html! { details.fold name="override" { summary { (title) } (form(ui, playing, part, name)) } }
    };
    let has_any = |part| !layout(ui, playing, part, "", &Values::default()).fields.is_empty();
    let body = html! {
        @if has_any(Part::State) { (fold(ui.t("override-state"), Part::State, "")) }
        @if has_any(Part::Inputs) { (fold(ui.t("override-inputs"), Part::Inputs, "")) }
        @for (act, _) in playing.game.acts() { (fold(ui.sentence(&act.label), Part::Act, &act.name)) }
        (fold(ui.t("end-game"), Part::End, ""))
        // They are many, so they come only when asked for.
        @if !playing.game.prepared().settings.is_empty() {
            p { button type="button" data-look="override-rules" { (icon(Icon::Sliders)) (ui.t("override-rules")) } }
        }
    };
    Ok(ui.dialog(&ui.t("override"), &body))
}

pub(super) fn override_rules(ui: &Renderer) -> Result<Markup> {
    let body =
        html! { p.note { (ui.t("override-rules-help")) } (form(ui, ui.table.game()?, Part::Settings, "")) };
    Ok(ui.dialog(&ui.t("override-rules"), &body))
}

pub(super) fn override_fields(ui: &Renderer, asked: &Overriding) -> Result<Markup> {
    let playing =
        ui.table.game().ok().filter(|playing| playing.id.to_string() == asked.game).ok_or_else(stale)?;
    Ok(fields(ui, playing, asked.part, &asked.name, &asked.values))
}

/// If the table has moved on, it is drawn again for the new position, and keeps what was typed.
fn form(ui: &Renderer, playing: &Playing, part: Part, name: &str) -> Markup {
    let ([own_name, command], ends) = (part.names(), matches!(part, Part::End));
    html! { form data-do=(command) data-drafts="override-fields" data-renews=(ui.t("override-renewed")) {
        (hidden("game", &playing.id.to_string()))
        (hidden("part", own_name))
        (hidden("name", name))
        (fields(ui, playing, part, name, &Values::default()))
        div.row.apply {
            @if ends { input name="reason" maxlength="200" aria-label=(ui.t("reason")) placeholder=(ui.t("reason")); }
            button.primary { (ui.t(if ends { "end-game" } else { "apply" })) }
        }
    } }
}

/// With the position whose values they show.
fn fields(ui: &Renderer, playing: &Playing, part: Part, name: &str, values: &Values) -> Markup {
    let (id, layout) = (control_id((part, name)), layout(ui, playing, part, name, values));
    let widgets = if matches!(part, Part::State) { playing.game.view() } else { Vec::new() };
    let board =
        widgets.iter().find_map(|widget| if let Widget::Grid(grid) = widget { Some(grid) } else { None });
    let fields = Fields::new(ui, playing.about.rulebook.as_deref().unwrap_or_default(), &id).clearable();
    let fields = if board.is_some() || matches!(part, Part::Settings) { fields.folded() } else { fields };
    html! { div id=(id) { (hidden("at", &playing.position)) (fields.on_board(board).layout(&layout)) } }
}

fn layout(ui: &Renderer, playing: &Playing, part: Part, name: &str, values: &Values) -> Layout {
    let (game, library) = (&playing.game, ui.app.library);
    let changes = values.changes_to(game);
    match part {
        Part::State => game.layout_of_state(&changes),
        Part::Inputs => {
            let (mut layout, state) =
                (game.prepared().layout_of_inputs(library, changes), game.state_fields());
            layout.fields.retain(|input| state.iter().all(|field| field.key != input.key));
            layout
        }
        Part::Settings => game.prepared().layout_of_settings(library, changes),
        Part::Act => {
            let act = game.acts().into_iter().find(|(act, _)| act.name == name);
            Layout { fields: act.map(|(_, fields)| fields).unwrap_or_default(), ..Layout::default() }
        }
        Part::End => Layout::default(),
    }
}
