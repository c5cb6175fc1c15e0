//! `paravent new`: a rulebook of one's own, to start from.

use std::path::Path;

use paravent_text::{Message, printable};
use serde_json::json;

use crate::console::{ACCENT, Console, Done, PLAIN, paint};

pub(super) fn run(folder: &Path, console: &mut Console) -> Done {
    paravent_script::create(folder, console.lang)?;
    // With `./`, it cannot be taken for a built-in rulebook of the same name.
    let is_ambiguous = console.library.rulebook(&folder.to_string_lossy()).is_ok();
    let folder = if is_ambiguous { Path::new(".").join(folder) } else { folder.to_owned() };
    let rulebook = console.library.open_rulebook(&folder.to_string_lossy())?;
    if console.wants_json {
        return console.line(json!({ "folder": rulebook.address(), "procedures": rulebook.procedures() }));
    }
    let script = folder.join(paravent_script::SCRIPT).display().to_string();
    console.tell(PLAIN, &Message::new("new-made").with("file", script))?;
    let [rule, scene] = [0, 1].map(|place| folder.join(&rulebook.procedures()[place].name));
    for (verb, target) in [("odds", &rule), ("play", &scene), ("rules", &folder), ("check", &folder)] {
        let target = super::play::quoted(target);
        console.line(format!("  {}", paint(ACCENT, format!("paravent {verb} {}", printable(&target)))))?;
    }
    Ok(())
}
