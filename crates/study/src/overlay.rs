//! Writes settings as an overlay file.

use paravent_engine::{Field, Kind, split_key};
use toml_edit::{Key, Value};

/// The file that gives `rulebook` these settings.
pub fn overlay<'f>(rulebook: &str, settings: impl IntoIterator<Item = &'f Field>) -> String {
    let line = |field: &Field| {
        let text = field.value.as_deref().unwrap_or("none");
        let is_bare = text != "none" && matches!(field.kind, Kind::Number { .. } | Kind::Flag);
        let key: Vec<String> =
            split_key(&field.key).into_iter().map(|word| Key::new(word).to_string()).collect();
        format!(
            "{} = {}\n",
            key.join("."),
            if is_bare { text.to_owned() } else { Value::from(text).to_string() }
        )
    };
    format!(
        "format = 1\nrulebook = {}\n\n{}",
        Value::from(rulebook),
        settings.into_iter().map(line).collect::<String>()
    )
}
