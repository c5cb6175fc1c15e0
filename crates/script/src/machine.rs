//! One interpreter with a script loaded in it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use mlua::{Function, IntoLuaMulti, MultiValue, Table, Value};
use paravent_engine::{Control, Dice, Source};
use paravent_text::{Message, Problem, Result};

use crate::clause::OwnClause;
use crate::data::Data;
use crate::declaration::Declaration;
use crate::entries::{Keyed, check_distinct, too_many};
use crate::limits::{MAX_MEMORY, MAX_NAMES, MAX_VIEW_TIME, MODEL_MEMORY};
use crate::model::Explorer;
use crate::program::{Part, Program};
use crate::requests::Wanted;
use crate::rulebook::AMENDED;
use crate::sandbox::{Sandbox, helpers, load};
use crate::script::{Script, Spot};
use crate::sheet::{SheetDeclaration, Taken};
use crate::things::{Handling, Kits, Thing};
use crate::watch::Watch;
use crate::{host, say};

/// Loading gets this long even when time is up, so that the step is blamed, unless the top level is slow too.
const LEAST_TIME_TO_LOAD: Duration = Duration::from_millis(500);

pub(crate) struct Machine {
    pub(crate) sandbox: Sandbox,
    /// By the numbers that the script knows them by.
    pub(crate) dice: Rc<RefCell<Vec<Rc<Dice>>>>,
    pub(crate) kits: Kits,
    /// The prelude's of these names.
    pub(crate) run: Table,
    pub(crate) call: Function,
    pub(crate) routines: Table,
    /// The declaration of the program's part.
    pub(crate) body: Keyed,
    pub(crate) explorer: Explorer,
    /// The tables that the top level made and did not freeze.
    constants: Vec<Table>,
    are_frozen: Cell<bool>,
    is_heard: Cell<bool>,
    pub(crate) watch: Watch,
}

/// All that a script declares.
#[derive(Clone, Default)]
pub(crate) struct Contents {
    pub(crate) procedures: Vec<Declaration>,
    pub(crate) sheets: Vec<SheetDeclaration>,
    pub(crate) replacements: Vec<Replaced>,
    pub(crate) clauses: Vec<OwnClause>,
}

#[derive(Clone)]
pub(crate) struct Replaced {
    pub(crate) name: String,
    pub(crate) routine: usize,
    /// The new rule in words, for the play aid.
    pub(crate) text: Vec<String>,
    /// Whether an amended script has the clause. Otherwise a built-in rulebook must.
    pub(crate) is_of_script: bool,
    pub(crate) spot: Spot,
}

impl Machine {
    pub(crate) fn new(program: &Program, cutoff: Option<Instant>) -> Result<Machine> {
        let cutoff = cutoff.map(|cutoff| cutoff.max(Instant::now() + LEAST_TIME_TO_LOAD));
        let (script, failure) = (&program.script, Rc::new(RefCell::new(None)));
        let bytecode = script.modules[Source::SCRIPT].bytecode.as_ref().map_err(Problem::clone)?;
        let mut machine = Machine::blank(program, Rc::clone(&failure))
            .map_err(|error| Problem::failure(say("failed").with("cause", error.to_string())))?;
        let explain =
            |machine: &Machine, error| script.refuse(&Spot::default(), machine.sandbox.explain(&error));
        let Sandbox { lua, engine, .. } = &machine.sandbox;
        let main = || Ok((load(lua, Source::SCRIPT, bytecode)?, helpers(engine)?));
        let ran = machine.evaluate(script, main().map_err(|error| explain(&machine, error))?, &[], cutoff);
        let ran = ran.and_then(|_| {
            script.manifest.amended.iter().try_for_each(|folder| {
                let load: Function = engine.get("load_amended").map_err(|error| explain(&machine, error))?;
                machine.evaluate(script, (load, folder.as_str()), &[], cutoff).map(drop)
            })
        });
        ran.map_err(|problem| failure.take().unwrap_or(problem))?;
        machine.watch = Watch::new(machine.sandbox.meter.ticks());
        machine.sandbox.meter.restart(MAX_VIEW_TIME, cutoff);
        machine.settle(program).map_err(|error| explain(&machine, error))?;
        Ok(machine)
    }

    /// `failure` is to hear why a file that was required does not compile.
    fn blank(program: &Program, failure: Rc<RefCell<Option<Problem>>>) -> mlua::Result<Machine> {
        let dice = Rc::new(RefCell::new(Vec::new()));
        let sandbox =
            Sandbox::new(&program.settings, |host| host::equip(host, program, Rc::clone(&dice), failure))?;
        sandbox.engine.set("is_amended", *program.settings.field(AMENDED) != Data::Flag(false))?;
        sandbox.engine.set("counts_stakes", program.part.as_ref().is_some_and(|part| part.counts_stakes))?;
        Ok(Machine {
            dice,
            kits: Kits::default(),
            run: sandbox.engine.get("run")?,
            call: sandbox.engine.get("call")?,
            routines: sandbox.engine.get("routines")?,
            body: Keyed { key: String::new(), value: Value::Nil },
            explorer: Explorer::new(&sandbox.engine, &sandbox.lua)?,
            constants: Vec::new(),
            are_frozen: Cell::new(false),
            is_heard: Cell::new(false),
            watch: Watch::default(),
            sandbox,
        })
    }

    /// Closes the script's globals, and readies its part.
    fn settle(&mut self, program: &Program) -> mlua::Result<()> {
        let Sandbox { lua, engine, .. } = &self.sandbox;
        self.run.set("is_loading", false)?;
        lua.globals().set_readonly(true);
        let Some(Part { declaration, input, tactics, .. }) = &program.part else { return Ok(()) };
        let is_it = |each: &Keyed| {
            each.get("name").text().is_ok_and(|name| name == declaration.name)
                && each.get("kind").text().is_ok_and(|kind| kind != "replace")
        };
        let body = self.declarations().find(is_it).map(|each| each.get("body").value).unwrap_or_default();
        self.body = Keyed { key: String::new(), value: body };
        let seats: Table = self.run.get("seats")?;
        for (place, (seat, tactic)) in declaration.seats.iter().zip(tactics).enumerate() {
            let functions = self.body.get("seats").get(&seat.declared_as).get("tactics");
            let preference = |&index: &usize| match functions.get(&seat.preferences[index]).value {
                Value::Nil => Data::from(seat.preferences[index].as_str()).to_lua(lua),
                function => Ok(function),
            };
            let preferences = tactic.preferences.iter().map(preference).collect::<mlua::Result<Vec<_>>>()?;
            let choices = Data::list(seat.choices.iter().map(|name| name.as_str().into()));
            let table = lua.create_table_from([("place", place)])?;
            table.set("choices", choices.to_frozen_lua(lua)?)?;
            table.set("preferences", preferences)?;
            table.set("is_fixed", tactic.control == Control::Usual)?;
            table.set("is_best", tactic.control == Control::Best)?;
            seats.set(seat.name.as_str(), table)?;
        }
        let names: Vec<&str> = declaration.state.iter().map(|(name, _)| name.as_str()).collect();
        let [values, fields] = ["v{0}", "{name} = v{0}"].map(|each| {
            let written = (0..)
                .zip(&names)
                .map(|(place, name)| each.replace("{0}", &format!("{place}")).replace("{name}", name));
            written.collect::<Vec<_>>().join(", ")
        });
        // Seeds depend on the order in which a loop meets the fields of a table that is made this way.
        let new_state: Function =
            lua.load(format!("return function({values}) return {{ {fields} }} end")).eval()?;
        let input = self.sandbox.sealed(input, "input")?;
        engine.get::<Function>("settle")?.call::<()>((&self.body.value, &input, names, new_state))?;
        let assigned = program
            .script
            .assigned_fields
            .as_ref()
            .map(|all| lua.create_table_from(all.iter().map(|name| (&**name, true))));
        engine.set("assigned_fields", assigned.transpose()?)?;
        let own = ["api", "classes", "iterators", "declarations", "modules", "routines", "dice"]
            .map(|name| engine.get(name));
        let roots = [input, lua.globals().get("settings")?, Value::Table(lua.globals())]
            .map(Ok)
            .into_iter()
            .chain(own);
        self.constants =
            engine.get::<Function>("number_constants")?.call(roots.collect::<mlua::Result<Vec<Value>>>()?)?;
        self.explorer.has_memory = !program.script.is_rewritten || self.run.get("has_memory")?;
        Ok(())
    }

    /// Calls code that may ask for nothing, but for what is known of `things`: the script's top level, or a view.
    pub(crate) fn evaluate(
        &self,
        script: &Script,
        function_and_arguments: impl IntoLuaMulti,
        things: &[Thing],
        cutoff: Option<Instant>,
    ) -> Result<Value> {
        self.sandbox.meter.restart(MAX_VIEW_TIME, cutoff);
        let explain = |error| self.sandbox.explain(&error);
        let thread =
            self.set_mode(false, false).and_then(|()| self.sandbox.lua.create_thread(self.call.clone()));
        let thread = thread.map_err(|error| script.refuse(&Spot::default(), explain(error)))?;
        let mut resumed = thread.resume::<MultiValue>(function_and_arguments);
        let cause = loop {
            let answer = match resumed.map(Wanted::of) {
                Ok((Wanted::Done, _, mut values)) => return Ok(values.pop_front().unwrap_or_default()),
                Ok((Wanted::Handle, _, values)) => {
                    Handling::read(self, script, &values).and_then(|handling| handling.peek(things))
                }
                Ok((wanted, ..)) => Err(say("not-here").with("name", wanted.function_name())),
                Err(error) => Err(explain(error)),
            };
            match answer {
                Ok(answer) => {
                    resumed = answer.to_lua(&self.sandbox.lua).and_then(|answer| thread.resume(answer))
                }
                Err(cause) => break cause,
            }
        };
        Err(script.refuse(&self.sandbox.last_spot_of(&thread), cause).of_kind(self.sandbox.meter.kind()))
    }

    /// Sentences cost nothing when nobody listens. A run that may be gone on from must leave nothing behind it in
    /// what the top level made, which is so frozen.
    #[inline]
    pub(crate) fn set_mode(&self, is_heard: bool, is_frozen: bool) -> mlua::Result<()> {
        if self.are_frozen.replace(is_frozen) != is_frozen {
            self.constants.iter().for_each(|table| table.set_readonly(is_frozen));
            if is_frozen {
                self.sandbox.meter.expect_caches();
                self.sandbox.lua.set_memory_limit(MAX_MEMORY + MODEL_MEMORY)?;
            }
        }
        if self.is_heard.replace(is_heard) == is_heard { Ok(()) } else { self.run.set("is_heard", is_heard) }
    }

    pub(crate) fn contents(&self, script: &Script) -> Result<Contents> {
        let at = |each: &Keyed, done: Result<(), Message>| {
            done.map_err(|message| script.refuse(&spot_of(each), message))
        };
        let mut contents = Contents::default();
        for (count, each) in self.sheets().iter().enumerate() {
            at(each, if count < MAX_NAMES { contents.add_sheet(each) } else { Err(too_many("sheet")) })?;
        }
        for (count, each) in self.declarations().enumerate() {
            at(
                &each,
                if count < MAX_NAMES { contents.add(&each, spot_of(&each)) } else { Err(too_many("rule")) },
            )?;
        }
        for (each, sheet) in self.sheets().iter().zip(&contents.sheets) {
            at(each, sheet.check(&contents.procedures, &contents.sheets))?;
        }
        for value in self.sandbox.engine.get::<Vec<Value>>("clauses").unwrap_or_default() {
            let each = Keyed { key: String::new(), value };
            at(&each, contents.add_clause(&each))?;
        }
        Ok(contents)
    }

    pub(crate) fn sheets(&self) -> Vec<Keyed> {
        self.declared("sheets").collect()
    }

    fn declarations(&self) -> impl Iterator<Item = Keyed> {
        self.declared("declarations")
    }

    fn declared(&self, list: &str) -> impl Iterator<Item = Keyed> + use<> {
        let values: Vec<Value> = self.sandbox.engine.get(list).unwrap_or_default();
        values.into_iter().map(|value| Keyed { key: String::new(), value })
    }
}

fn spot_of(declared: &Keyed) -> Spot {
    let line = declared.get("line").number().ok().and_then(|line| usize::try_from(line).ok());
    Spot { file: declared.get("file").text().ok(), line }
}

impl Contents {
    fn add_sheet(&mut self, declared: &Keyed) -> Result<(), Message> {
        self.sheets.push(SheetDeclaration::read(declared)?);
        check_distinct(Source::SCRIPT, self.sheets.iter().map(|each| each.name.as_str()))
    }

    fn add_clause(&mut self, declared: &Keyed) -> Result<(), Message> {
        if self.clauses.len() >= MAX_NAMES {
            return Err(too_many("clause"));
        }
        self.clauses.push(OwnClause::read(declared)?);
        check_distinct("clause", self.clauses.iter().map(|each| each.name.as_str()))
    }

    fn add(&mut self, declared: &Keyed, spot: Spot) -> Result<(), Message> {
        let (kind, name) = (declared.get("kind").text()?, declared.get("name"));
        let body = Keyed { key: String::new(), ..declared.get("body") };
        if kind == "replace" {
            let (routine, text) = (body.get("routine").number()? as usize, body.get("text").paragraphs()?);
            let is_of_script = body.get("is_taken").flag()?;
            self.replacements.push(Replaced { name: name.text()?, routine, text, is_of_script, spot });
            return check_distinct(&kind, self.replacements.iter().map(|each| each.name.as_str()));
        } else if !body.value.is_table() {
            return Err(say("needs-table").with("name", kind));
        }
        let mut procedure = Declaration::read(&name, kind == "scene", &body)?;
        Taken::settle(&mut procedure, &self.sheets)?;
        self.procedures.push(procedure);
        check_distinct(Source::SCRIPT, self.procedures.iter().map(|each| each.name.as_str()))
    }
}
