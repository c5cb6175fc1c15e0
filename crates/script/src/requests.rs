//! Passes what a script asks for on to the driver.

use std::collections::HashSet;
use std::rc::Rc;

use mlua::{MultiValue, Value};
use paravent_engine::{Audience, Driver, Event, Request};
use paravent_text::{Arg, Message};
use smallvec::SmallVec;

use crate::data::{Data, Reader};
use crate::limits::{MAX_NAMES, MAX_PATHS};
use crate::program::Part;
use crate::run::{Asked, End, Halt, Job, Run};
use crate::say;
use crate::seat::Asking;

/// The bound of a modifier on a table.
const MAX_MODIFIER: i64 = 1_000_000;

/// In the order of the numbers in `prelude.luau`.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    Done,
    Roll,
    Draw,
    Choose,
    Round,
    Tell,
    Cached,
}

impl Wanted {
    #[inline]
    pub(crate) fn of(tag: Option<Value>) -> Wanted {
        use Wanted::{Cached, Choose, Done, Draw, Roll, Round, Tell};
        [Done, Roll, Draw, Choose, Round, Tell, Cached][tag.as_ref().map_or(0, index)]
    }

    pub(crate) fn function_name(self) -> &'static str {
        ["return", "roll", "draw", "choose", "new_round", "say", "cached"][self as usize]
    }
}

/// A number that the prelude made.
#[inline]
fn index(value: &Value) -> usize {
    value.as_integer().unwrap_or(0) as usize
}

#[inline]
fn argument(values: &MultiValue, place: usize) -> &Value {
    values.get(place).unwrap_or(&Value::Nil)
}

type Answered = Result<Data, Halt>;

impl<'a> Run<'a> {
    /// Nothing, if the request must wait for the next step.
    #[inline]
    pub(crate) fn answer(
        &mut self,
        wanted: Wanted,
        values: &MultiValue,
        driver: &mut impl Driver,
    ) -> Result<Option<Data>, Halt> {
        let asked = match wanted {
            Wanted::Tell | Wanted::Done => return self.tell(values, driver).map(|()| Some(Data::Nil)),
            Wanted::Roll => {
                let dice = Rc::clone(&self.machine.dice.borrow()[index(argument(values, 0))]);
                Asked::Roll { dice, is_secret: argument(values, 1).as_boolean() == Some(true) }
            }
            Wanted::Draw => Asked::Draw { table: self.table_named(argument(values, 0))? },
            Wanted::Choose => Asked::Choice { seat: index(argument(values, 0)) },
            Wanted::Round => Asked::Round,
            Wanted::Cached => Asked::Routine,
        };
        let answer = match (self.known.get(self.trail.len()), &asked) {
            (Some(known), _) => known.clone(),
            (None, _) if self.is_rehearsal => return Ok(None),
            (None, Asked::Roll { dice, is_secret }) => self.roll(dice, *is_secret, values, driver)?,
            (None, Asked::Draw { table }) => self.draw(*table, argument(values, 1), driver)?,
            (None, Asked::Routine) => self.call_cached(values, driver)?,
            (None, _) if matches!(self.job, Job::Routine { .. }) => {
                return Err(say("not-here").with("name", wanted.function_name()).into());
            }
            // Drivers take a round, then a choice, only at the start of a step.
            (None, Asked::Round) if self.fresh().is_empty() => driver.begin_round().map(|()| Data::Nil)?,
            (None, Asked::Choice { seat }) if matches!(self.fresh(), [] | [(Asked::Round, _)]) => {
                self.choose(*seat, values, driver)?
            }
            (None, _) => return Ok(None),
        };
        self.trail.push((asked, answer.clone()));
        Ok(Some(answer))
    }

    /// What the driver has answered in this step.
    #[inline]
    pub(crate) fn fresh(&self) -> &[(Asked, Data)] {
        self.trail.get(self.known.len()..).unwrap_or_default()
    }

    #[inline]
    fn roll(
        &self,
        dice: &paravent_engine::Dice,
        is_secret: bool,
        values: &MultiValue,
        driver: &mut impl Driver,
    ) -> Answered {
        check_paths(driver)?;
        if is_secret
            && self.part().is_some_and(|part| part.declaration.is_scene && !part.declaration.has_secrets)
        {
            return Err(say("secrets-undeclared").into());
        }
        let (mut purpose, mut seat) = (Data::Nil, None);
        if driver.listens() {
            purpose = Data::read(argument(values, 2))?;
            seat = self.seat_named(argument(values, 3))?;
        }
        let request = || {
            let purpose = if purpose == Data::Nil {
                say("a-roll")
            } else {
                self.program.script.texts.message(&purpose)
            };
            Request::new(purpose).by(seat).seen_by(if is_secret { Audience::Gm } else { Audience::Everyone })
        };
        Ok(Data::Number(driver.roll(dice, request, |total| total)?.into()))
    }

    fn draw(&self, table: usize, modifier: &Value, driver: &mut impl Driver) -> Answered {
        check_paths(driver)?;
        let (table, texts) = (&self.program.tables[table], &self.program.script.texts);
        let modifier = match Data::read(modifier)? {
            Data::Nil => 0,
            Data::Number(modifier) => modifier.clamp(-MAX_MODIFIER, MAX_MODIFIER) as i32,
            _ => return Err(crate::expects("modifier", "number").into()),
        };
        let request = || Request::new(texts.plain(&table.name));
        let result =
            &table.rows[driver.roll(table.dice.plus(modifier), request, |total| table.row_of(total))?].result;
        driver.tell(|| {
            Event::new(
                None,
                say("drawn").with("table", texts.plain(&table.name)).with("result", texts.message(result)),
            )
        });
        Ok(result.clone())
    }

    #[inline]
    fn choose(&self, seat: usize, values: &MultiValue, driver: &mut impl Driver) -> Answered {
        let part = self.part().expect("only a part has seats");
        let count = index(argument(values, 1));
        if count > MAX_NAMES {
            return Err(crate::entries::too_many("choose").into());
        }
        let asking = Asking {
            seat: &part.declaration.seats[seat],
            control: part.tactics[seat].control,
            count,
            usual: index(argument(values, 2)).clamp(1, count) - 1,
            question: Data::read(argument(values, 3))?,
            options: Data::read(argument(values, 4))?,
            texts: &self.program.script.texts,
        };
        if driver.listens() {
            let is_plain = |option: &&Data| !matches!(option, Data::Table(_));
            let names: HashSet<String> =
                asking.options.items().filter(is_plain).map(Data::to_string).collect();
            if names.len() != count {
                return Err(say("no-options").into());
            }
        }
        Ok(Data::Number(driver.choose(&asking)? as i64 + 1))
    }

    #[inline]
    fn call_cached(&self, values: &MultiValue, driver: &mut impl Driver) -> Answered {
        check_paths(driver)?;
        let (id, mut reader) = (index(argument(values, 0)), Reader::new());
        let arguments: SmallVec<[Data; 4]> =
            values.iter().skip(1).map(|value| reader.read(value)).collect::<Result<_, _>>()?;
        let fault = &self.program.fault;
        // A driver cannot carry an error through a chain, so it goes round by the fault.
        let result = driver.chain((id, arguments.clone()), |driver| {
            if fault.is_raised() {
                return Ok(None);
            }
            let mut run = Run::new(self.program, self.machine, Job::Routine { id, arguments: &arguments });
            Ok(match run.perform(driver).map_err(|problem| fault.raise(problem)) {
                Ok(Err(pause)) => return Err(pause),
                Ok(Ok(End::Done(result, _))) => Some(result),
                _ => None,
            })
        })?;
        // The fault already holds the cause, and keeps the first that it is given.
        result.ok_or_else(|| Halt::Failed(self.blame(None, say("too-deep"))))
    }

    fn tell(&self, values: &MultiValue, driver: &mut impl Driver) -> Result<(), Halt> {
        // Up to the request that it waited for, a step was heard the first time.
        if !self.known.is_empty() && self.trail.len() <= self.known.len() {
            return Ok(());
        }
        let audience = match argument(values, 0) {
            Value::String(name) if *name == "gm" => Audience::Gm,
            name => self.seat_named(name)?.map_or(Audience::Everyone, |seat| Audience::Seat(seat.to_owned())),
        };
        let text = Data::read(argument(values, 1))?;
        driver.tell(|| Event::new(None, self.program.script.texts.message(&text)).seen_by(audience));
        Ok(())
    }

    #[inline]
    fn part(&self) -> Option<&'a Part> {
        self.program.part.as_ref()
    }

    fn seat_named(&self, name: &Value) -> Result<Option<&'a str>, Message> {
        if name.is_nil() {
            return Ok(None);
        }
        let name = Data::read(name)?.to_string();
        let seat = self.part().and_then(|part| part.declaration.seats.iter().find(|seat| seat.name == name));
        seat.map(|seat| Some(seat.name.as_str())).ok_or_else(|| say("unknown-seat").with("name", name))
    }

    fn table_named(&self, name: &Value) -> Result<usize, Message> {
        let (name, tables) = (Data::read(name)?.to_string(), &self.program.script.manifest.tables);
        tables.iter().position(|table| table.name == name).ok_or_else(|| {
            let known = Arg::list(tables.iter().map(|table| &table.name));
            say("unknown-table").with("name", name).with("count", tables.len()).with("known", known)
        })
    }
}

#[inline]
fn check_paths(driver: &impl Driver) -> Result<(), Message> {
    match driver.path_number() {
        0..MAX_PATHS => Ok(()),
        _ => Err(say("too-many-paths").with("limit", MAX_PATHS)),
    }
}
