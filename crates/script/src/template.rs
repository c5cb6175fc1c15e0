//! A new rulebook to start from.

use std::path::Path;

use paravent_engine::io_problem;
use paravent_text::{Lang, Problem};

use crate::say;
use crate::source::{MANIFEST, SCRIPT};

/// What editors read to complete and check a rulebook.
const FOR_EDITORS: [(&str, &str); 3] = [
    ("paravent.d.luau", include_str!("../assets/paravent.d.luau")),
    ("rules.schema.json", include_str!("../assets/rules.schema.json")),
    ("translation.schema.json", include_str!("../assets/translation.schema.json")),
];
const EDITOR_SETTINGS: &str = r#"{
  "luau-lsp.platform.type": "standard",
  "luau-lsp.types.definitionFiles": { "@paravent": ".editor/paravent.d.luau" }
}
"#;

/// The script and the manifest of a small rulebook that works, with its comments in `lang`.
pub fn template(lang: Lang) -> [(&'static str, &'static str); 2] {
    let [script, manifest] = match lang {
        Lang::En => [include_str!("../assets/en/rules.luau"), include_str!("../assets/en/rules.toml")],
        Lang::Fr => [include_str!("../assets/fr/rules.luau"), include_str!("../assets/fr/rules.toml")],
    };
    [(SCRIPT, script), (MANIFEST, manifest)]
}

/// Writes the template to a folder that is missing or empty.
pub fn create(folder: &Path, lang: Lang) -> Result<(), Problem> {
    if folder.is_file() || folder.read_dir().is_ok_and(|mut files| files.next().is_some()) {
        return Err(Problem::bad_input(say("folder-taken").with("folder", folder.display().to_string())));
    }
    let own = template(lang).map(|(name, text)| (folder.join(name), text));
    let for_editors = FOR_EDITORS.map(|(name, text)| (folder.join(".editor").join(name), text));
    let settings = (folder.join(".vscode").join("settings.json"), EDITOR_SETTINGS);
    own.into_iter().chain(for_editors).chain([settings]).try_for_each(|(path, text)| {
        std::fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| std::fs::write(&path, text))
            .map_err(|error| io_problem("file-unwritable", &path, &error))
    })
}
