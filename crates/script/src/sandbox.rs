//! A Luau interpreter with no way out, and with a meter on its memory and its work.

use std::rc::Rc;
use std::sync::LazyLock;

use mlua::chunk::{ChunkMode, Compiler};
use mlua::{Error, Function, Lua, LuaOptions, StdLib, Table, Thread, Value};
use paravent_engine::{Fault, nearest};
use paravent_text::{Arg, Message};

use crate::data::Data;
use crate::limits::MAX_MEMORY;
use crate::meter::Meter;
use crate::source::SCRIPT;
use crate::{luau_errors, say};

/// All of Luau that a script keeps. `pcall` is out since it could swallow a limit.
const KEPT: [&str; 21] = [
    "assert",
    "bit32",
    "error",
    "getmetatable",
    "ipairs",
    "math",
    "next",
    "pairs",
    "rawequal",
    "rawget",
    "rawlen",
    "select",
    "setmetatable",
    "string",
    "table",
    "tonumber",
    "tostring",
    "type",
    "typeof",
    "unpack",
    "utf8",
];
/// The prelude looks these up after the script's globals are set.
const KEPT_FOR_PRELUDE: [&str; 1] = ["rawset"];
/// The prelude has its own, which the compiler must not pass over.
const REPLACED: [&str; 2] = ["type", "typeof"];
const MAX_NAMES_SHOWN: usize = 12;

static PRELUDE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    // Level 2 inlines its small functions. A user's script stays at 1, which keeps the lines of its errors.
    Compiler::new()
        .set_optimization_level(2)
        .compile(include_str!("prelude.luau"))
        .expect("the prelude is valid Luau")
});

pub(crate) struct Sandbox {
    pub(crate) lua: Lua,
    /// What the prelude gives the engine.
    pub(crate) engine: Table,
    pub(crate) meter: Rc<Meter>,
}

impl Sandbox {
    /// `learn_dice` gives the number by which the script will ask for some dice.
    pub(crate) fn new(
        settings: &Data,
        fault: Fault,
        learn_dice: impl Fn(&Value) -> Result<usize, Message> + 'static,
    ) -> mlua::Result<Sandbox> {
        let kept = StdLib::BIT | StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::UTF8;
        let lua = Lua::new_with(kept | StdLib::COROUTINE | StdLib::DEBUG, LuaOptions::new())?;
        let meter = Rc::new(Meter::new(fault));
        let [for_fail, for_dice, for_ticks] = [(); 3].map(|()| Rc::clone(&meter));
        let fail = lua.create_function(
            move |_, (id, name, known): (String, Option<String>, Option<Vec<String>>)| {
                let name = name.unwrap_or_default();
                let message = say(&id).with("name", &name);
                Err::<(), _>(
                    for_fail
                        .stop(known.into_iter().fold(message, |message, known| among(message, &name, known))),
                )
            },
        )?;
        let learn_dice = lua.create_function(move |_, dice: Value| {
            for_dice.check()?;
            learn_dice(&dice).map_err(|cause| for_dice.stop(cause))
        })?;
        let engine: Table = lua.load(&PRELUDE[..]).set_name("=prelude").call((fail, learn_dice, SCRIPT))?;

        let globals = lua.globals();
        let names = globals.pairs::<String, Value>().map(|pair| Ok(pair?.0));
        for name in names.collect::<mlua::Result<Vec<_>>>()? {
            if !KEPT.iter().chain(&KEPT_FOR_PRELUDE).any(|kept| *kept == name) {
                globals.raw_set(name, Value::Nil)?;
            }
        }
        let math: Table = globals.get("math")?;
        for name in ["random", "randomseed"] {
            math.set(name, engine.get::<Function>("no_random")?)?;
        }
        engine.get::<Table>("api")?.for_each(|name: Value, function: Value| globals.set(name, function))?;
        globals.set("settings", seal(&lua, &engine, settings, "settings")?)?;
        globals.set_metatable(Some(
            lua.create_table_from([("__index", engine.get::<Function>("unknown_name")?)])?,
        ))?;
        lua.sandbox(true)?;
        lua.set_memory_limit(MAX_MEMORY)?;
        lua.set_interrupt(move |_| for_ticks.tick());
        Ok(Sandbox { lua, engine, meter })
    }

    pub(crate) fn sealed(&self, values: &Data, name: &str) -> mlua::Result<Value> {
        seal(&self.lua, &self.engine, values, name)
    }

    /// `bytecode` must come from [`compile`]: Luau does not check it.
    pub(crate) fn load(&self, bytecode: &[u8]) -> mlua::Result<Function> {
        self.lua.load(bytecode).set_name(format!("={SCRIPT}")).set_mode(ChunkMode::Binary).into_function()
    }

    pub(crate) fn line_of(&self, thread: &Thread) -> Option<usize> {
        // The script may have used up its allowance, and looking takes a little. It is never run again.
        self.lua.remove_interrupt();
        self.lua.set_memory_limit(2 * MAX_MEMORY).ok()?;
        self.engine.get::<Function>("line_of").and_then(|line_of| line_of.call(thread)).ok()?
    }

    pub(crate) fn explain(&self, error: &Error) -> Message {
        if let Some(cause) = self.meter.take_cause() {
            return cause;
        }
        let text = match error {
            Error::MemoryError(_) => return say("too-much-memory").with("limit", MAX_MEMORY >> 20),
            Error::RuntimeError(text) => text.clone(),
            other => other.to_string(),
        };
        luau_errors::of_running(
            line_and_cause(text.trim_start_matches(SCRIPT).trim_start_matches("prelude")).1,
        )
    }
}

/// A copy that cannot be changed, and in which a mistyped name is an error.
fn seal(lua: &Lua, engine: &Table, values: &Data, name: &str) -> mlua::Result<Value> {
    engine.get::<Function>("seal")?.call((values.to_lua(lua)?, name))
}

/// Adds to a message about `name`, such as `settings.typo`, the nearest right one or else the `known` ones.
fn among(message: Message, name: &str, mut known: Vec<String>) -> Message {
    known.sort();
    let typed = name.rsplit('.').next().unwrap_or(name);
    let help = nearest(typed, known.iter().cloned()).unwrap_or_else(|| {
        let more = (known.len() > MAX_NAMES_SHOWN).then_some("…");
        let shown = known.iter().map(String::as_str).take(MAX_NAMES_SHOWN).chain(more);
        say("known-names").with("count", known.len()).with("known", Arg::list(shown))
    });
    message.with("help", help)
}

/// The bytecode of a script, or the line and the cause of a mistake in it.
pub(crate) fn compile(text: &str) -> Result<Vec<u8>, (Option<usize>, Message)> {
    Compiler::new().set_disabled_builtins(REPLACED).compile(text).map_err(|error| {
        let text = if let Error::SyntaxError { message, .. } = error { message } else { error.to_string() };
        let (line, cause) = line_and_cause(&text);
        (line, luau_errors::of_syntax(cause))
    })
}

/// Luau writes `:12: cause`, then a traceback.
fn line_and_cause(text: &str) -> (Option<usize>, &str) {
    let first = text.lines().next().unwrap_or_default();
    match first.trim_start_matches(':').split_once(": ").map(|(line, cause)| (line.parse().ok(), cause)) {
        Some((Some(line), cause)) => (Some(line), cause),
        _ => (None, first),
    }
}
