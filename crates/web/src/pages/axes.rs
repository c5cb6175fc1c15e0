//! What a comparison varies: for each axis a field, and the controls for its values.

use maud::{Markup, html};
use paravent_engine::{Field, Kind, List};
use paravent_study::usual_values;

use super::Locale;
use crate::app::control_id;
use crate::say;
use crate::table::Study;

/// Each group of fields comes with the message that names it.
pub(super) fn axes(locale: &Locale, rulebook: &str, groups: [(&str, &[Field]); 2], study: &Study) -> Markup {
    let axis = |name: &str, key: &str, values: &str| {
        let chosen = groups.iter().flat_map(|(_, fields)| *fields).find(|field| field.key == key);
        html! { div.axis {
            label.field { span { (locale.t(&format!("axis-{name}"))) } select name=(name) {
                option value="" { "–" }
                @for (title, fields) in groups.iter().filter(|(_, fields)| fields.iter().any(can_vary)) {
                    optgroup label=(locale.t(title)) { @for field in fields.iter().filter(|field| can_vary(field)) {
                        option value=(field.key) selected[field.key == key] { (locale.sentence(&field.typed_key(rulebook))) }
                    } }
                }
            } }
            @if let Some(field) = chosen { (values_of(locale, name, field, values)) }
        } }
    };
    html! { div #axes {
        (axis("down", &study.down, &study.down_values))
        (axis("across", &study.across, &study.across_values))
    } }
}

fn can_vary(field: &Field) -> bool {
    !matches!(field.kind, Kind::Text | Kind::Drawing) && List::item_removed_by(&field.key).is_none()
}

/// The ids are the field's own, so that neither the page nor its draft carries one field's values over to another.
fn values_of(locale: &Locale, axis: &str, field: &Field, typed: &str) -> Markup {
    let id = |part: &str| control_id((axis, &field.key, part));
    let (name, usual) = (format!("{axis}_values"), usual_values(field));
    let number = |label: &str, usual: Option<&str>, min: i64, max: Option<i64>| {
        html! { label.field {
            span { (locale.t(label)) }
            input id=(id(label)) type="number" name={ (axis) "_range" } min=(min) max=[max] placeholder=[usual];
        } }
    };
    let label = |value: &String| {
        let mut field = field.clone();
        field.value = Some(value.clone());
        field.typed_value()
    };
    html! { div.values id=(id("")) role="group" aria-label=(locale.t("axis-values")) {
        @if let Kind::Number { min, max } = field.kind {
            (number("axis-from", usual.first().map(String::as_str), min, Some(max)))
            (number("axis-to", usual.last().map(String::as_str), min, Some(max)))
            (number("axis-step", Some("1"), 1, None))
        } @else if usual.is_empty() {
            // A box for each value, and an empty one for the next.
            @for place in 1..=typed.trim_end_matches(',').split(',').count() + 1 {
                label.field {
                    span { (locale.say(&say("axis-value").with("number", place))) }
                    input id=(id(&place.to_string())) name=(name) title=(locale.say(&field.kind.expected())) autocomplete="off";
                }
            }
        } @else {
            @for value in &usual { @if let Some(label) = label(value) {
                label.tick { input id=(id(value)) type="checkbox" name=(name) value=(value) checked; span { (locale.sentence(&label)) } }
            } }
        }
    } }
}
