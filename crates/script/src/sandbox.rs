//! A Luau interpreter with no way out, and with a meter on its memory and its work.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Instant;

use mlua::chunk::{ChunkMode, Compiler};
use mlua::{Error, Function, Lua, LuaOptions, StdLib, Table, Thread, Value, VmState};
use paravent_text::Message;

use crate::limits::{MAX_MEMORY, MAX_STEP_TIME, MAX_TICKS};
use crate::say;
use crate::source::SCRIPT;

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
const TICKS_BETWEEN_CLOCKS: u32 = 32;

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

#[derive(Default)]
pub(crate) struct Meter {
    ticks: Cell<u32>,
    /// The ticks that do not count, since they went to other ways for the same dice to fall.
    forgiven: Cell<u32>,
    started: Cell<Option<Instant>>,
    /// Why the host stopped the script. Luau's own error cannot carry a message in two languages.
    cause: RefCell<Option<Message>>,
}

impl Meter {
    #[inline]
    pub(crate) fn restart(&self) {
        self.ticks.set(0);
        self.forgiven.set(0);
        self.started.set(None);
    }

    pub(crate) fn forgive(&self) {
        self.forgiven.set(self.ticks.get());
    }

    pub(crate) fn ticks(&self) -> u32 {
        self.ticks.get()
    }

    pub(crate) fn stop(&self, cause: Message) -> Error {
        self.cause.replace(Some(cause));
        Error::runtime("stopped")
    }

    #[inline]
    fn tick(&self) -> mlua::Result<VmState> {
        let ticks = self.ticks.get().wrapping_add(1);
        self.ticks.set(ticks);
        if ticks.is_multiple_of(TICKS_BETWEEN_CLOCKS) {
            self.check()?;
        }
        Ok(VmState::Continue)
    }

    #[cold]
    pub(crate) fn check(&self) -> mlua::Result<()> {
        let started = self.started.get().unwrap_or_else(Instant::now);
        self.started.set(Some(started));
        if self.ticks.get().wrapping_sub(self.forgiven.get()) > MAX_TICKS {
            Err(self.stop(say("too-much-work").with("limit", MAX_TICKS)))
        } else if started.elapsed() > MAX_STEP_TIME {
            Err(self.stop(say("too-slow").with("limit", MAX_STEP_TIME.as_secs())))
        } else {
            Ok(())
        }
    }
}

impl Sandbox {
    /// `learn_dice` gives the number by which the script will ask for some dice.
    pub(crate) fn new(
        settings: impl FnOnce(&Lua) -> mlua::Result<Value>,
        learn_dice: impl Fn(&Value) -> Result<usize, Message> + 'static,
    ) -> mlua::Result<Sandbox> {
        let kept = StdLib::BIT | StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::UTF8;
        let lua = Lua::new_with(kept | StdLib::COROUTINE | StdLib::DEBUG, LuaOptions::new())?;
        let meter = Rc::new(Meter::default());
        let [for_fail, for_dice, for_ticks] = [(); 3].map(|()| Rc::clone(&meter));
        let fail = lua.create_function(move |_, (id, name): (String, Option<String>)| {
            Err::<(), _>(for_fail.stop(say(&id).with("name", name.unwrap_or_default())))
        })?;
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
        globals.set("settings", settings(&lua)?)?;
        lua.sandbox(true)?;
        lua.set_memory_limit(MAX_MEMORY)?;
        lua.set_interrupt(move |_| for_ticks.tick());
        Ok(Sandbox { lua, engine, meter })
    }

    /// `bytecode` must come from [`compile`]: Luau does not check it.
    pub(crate) fn load(&self, bytecode: &[u8]) -> mlua::Result<Function> {
        self.lua.load(bytecode).set_name(format!("={SCRIPT}")).set_mode(ChunkMode::Binary).into_function()
    }

    pub(crate) fn line_of(&self, thread: &Thread) -> Option<usize> {
        // The script may have used up its allowance, and looking takes a little of both.
        self.meter.restart();
        self.lua.set_memory_limit(2 * MAX_MEMORY).ok()?;
        self.engine.get::<Function>("line_of").and_then(|line_of| line_of.call(thread)).ok()?
    }

    pub(crate) fn explain(&self, error: &Error) -> Message {
        if let Some(cause) = self.meter.cause.take() {
            return cause;
        }
        let text = match error {
            Error::MemoryError(_) => return say("too-much-memory").with("limit", MAX_MEMORY >> 20),
            Error::RuntimeError(text) => text.clone(),
            other => other.to_string(),
        };
        let (_, cause) = line_and_cause(text.trim_start_matches(SCRIPT).trim_start_matches("prelude"));
        match cause {
            _ if cause.contains("stack overflow") => say("too-deep"),
            _ if cause.contains("readonly table") => say("read-only"),
            _ if cause.contains("yield across") => say("request-in-callback"),
            _ => say("stopped").with("cause", cause.chars().take(300).collect::<String>()),
        }
    }
}

/// The bytecode of a script, or the line and the cause of a mistake in it.
pub(crate) fn compile(text: &str) -> Result<Vec<u8>, (Option<usize>, Message)> {
    Compiler::new().compile(text).map_err(|error| {
        let text = if let Error::SyntaxError { message, .. } = error { message } else { error.to_string() };
        let (line, cause) = line_and_cause(&text);
        let id = if cause.contains("Unicode character") { "not-ascii" } else { "not-luau" };
        (line, say(id).with("cause", cause))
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
