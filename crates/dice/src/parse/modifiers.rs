//! What follows dice or a group: keeping, exploding, rolling again, bounding and counting.

use paravent_text::Message;
use winnow::ascii::Caseless;
use winnow::combinator::{alt, not, opt, peek, preceded, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;

use super::{Input, Parsed, Reader, tokens};
use crate::rules::{Clamp, Count, Explode, Explosion, Keep, Reroll, Test};
use crate::syntax::{Modifier, Node, Pool, Source, Span};
use crate::{Dialect, Die};

/// Dice or a group, while its modifiers are being read.
pub(super) struct Term {
    pub(super) body: Body,
    pub(super) success: Option<(Test, Span)>,
    pub(super) failure: Option<(Test, Span)>,
}

pub(super) enum Body {
    Pool(Pool),
    Totals(Vec<Node>, Vec<Keep>),
}

impl Term {
    pub(super) fn pool(pool: Pool) -> Term {
        Term { body: Body::Pool(pool), success: None, failure: None }
    }

    pub(super) fn totals(members: Vec<Node>) -> Term {
        Term { body: Body::Totals(members, Vec::new()), success: None, failure: None }
    }
}

#[derive(Clone, Copy)]
enum Keyword {
    Keep(fn(usize) -> Keep),
    /// A lone `d`, which may also be a second die.
    Drop,
    CompoundAndKeep(fn(usize) -> Keep),
    Clamp(fn(i64) -> Clamp),
    Explode(Explosion),
    Reroll {
        repeats: bool,
    },
    Success,
    Failure,
}

/// Longer spellings come before those that they start with.
fn keyword<'t>(dialect: Dialect) -> impl Parser<Input<'t>, Keyword, EmptyError> {
    let is = |wanted| dialect == wanted;
    let rolisteam = alt((
        "Kl".value(Keyword::CompoundAndKeep(Keep::Lowest)),
        ('K', opt('h')).value(Keyword::CompoundAndKeep(Keep::Highest)),
        'R'.value(Keyword::Reroll { repeats: true }),
        Caseless("e").value(Keyword::Explode(Explosion::Compounding)),
    ));
    let keeps = alt((
        Caseless("kl").value(Keyword::Keep(Keep::Lowest)),
        alt((Caseless("kh"), Caseless("k"))).value(Keyword::Keep(Keep::Highest)),
        Caseless("dl").value(Keyword::Keep(Keep::DropLowest)),
        Caseless("dh").value(Keyword::Keep(Keep::DropHighest)),
        Caseless("d").value(Keyword::Drop),
    ));
    let bang = if is(Dialect::Obsidian) { Explosion::Once } else { Explosion::Repeating };
    let bangs = alt((
        "!!".value(Explosion::Compounding),
        Caseless("!p").value(Explosion::Penetrating),
        '!'.value(bang),
    ));
    let x_explodes = !is(Dialect::Rolisteam);
    let explosions = alt((
        preceded((tokens::spaces, peek(not("!="))), bangs),
        '!'.value(bang),
        Caseless("xo").value(Explosion::Once),
        Caseless("x").verify(move |_: &str| x_explodes).value(Explosion::Repeating),
        Caseless("e").value(Explosion::Repeating),
    ));
    let repeats = alt((
        Caseless("rr").value(true),
        Caseless("ro").value(false),
        Caseless("r").value(is(Dialect::Roll20)),
    ));
    let number = || peek(tokens::integer);
    let is_rolisteam = is(Dialect::Rolisteam);
    alt((
        rolisteam.verify(move |_| is_rolisteam),
        keeps,
        explosions.map(Keyword::Explode),
        repeats.map(|repeats| Keyword::Reroll { repeats }),
        (Caseless("mi"), opt(Caseless("n")), number()).value(Keyword::Clamp(Clamp::AtLeast)),
        (Caseless("ma"), opt(Caseless("x")), number()).value(Keyword::Clamp(Clamp::AtMost)),
        alt((Caseless("cs"), terminated(Caseless("c"), peek(tokens::test(dialect))))).value(Keyword::Success),
        Caseless("f").value(Keyword::Failure),
    ))
}

impl Reader<'_> {
    /// Reads the modifiers of a term that began at `start`.
    pub(super) fn modified(&mut self, mut term: Term, start: usize) -> Parsed<Node> {
        while let Some((keyword, span)) = self.take(keyword(self.dialect).with_span()) {
            self.modifier(&mut term, keyword, start..span.start)?;
        }
        self.finish(term, start)
    }

    /// Reads what follows `keyword`. `before` is the term up to it.
    fn modifier(&mut self, term: &mut Term, keyword: Keyword, before: Span) -> Parsed<()> {
        let start = before.end;
        match keyword {
            Keyword::Keep(keep) => self.keep(term, keep, start),
            Keyword::Drop => {
                self.keep(term, Keep::DropLowest, start)?;
                self.check_drop(term, before)
            }
            Keyword::CompoundAndKeep(keep) => {
                self.explode(term, Explosion::Compounding, None, start)?;
                self.keep(term, keep, start)
            }
            Keyword::Clamp(clamp) => {
                let clamp = Modifier::Clamp(clamp(self.face()?));
                let Body::Pool(pool) = &mut term.body else { return Err(self.not_on_group(start)) };
                pool.modifiers.push(clamp);
                Ok(())
            }
            Keyword::Explode(style) => {
                let on = self.take(tokens::test(self.dialect));
                self.explode(term, style, on, start)
            }
            Keyword::Reroll { repeats } => self.reroll(term, repeats, start),
            Keyword::Success | Keyword::Failure => {
                let is_success = matches!(keyword, Keyword::Success);
                let test = match (self.take(tokens::test(self.dialect)), &term.body) {
                    (Some(test), _) => test,
                    (None, Body::Pool(Pool { source: Source::Dice { die, .. }, .. })) => {
                        Test::equal_to(if is_success { die.extremes().1 } else { die.extremes().0 })
                    }
                    (None, _) => return Err(self.unexpected()),
                };
                let slot = if is_success { &mut term.success } else { &mut term.failure };
                match slot.replace((test, start..self.at())) {
                    Some(_) => Err(self.refuse(Message::new("dice-counted-twice"), start..self.at())),
                    None => Ok(()),
                }
            }
        }
    }

    fn keep(&mut self, term: &mut Term, keep: fn(usize) -> Keep, start: usize) -> Parsed<()> {
        // No pool is as large as the cap, so it changes nothing.
        let keep = keep(self.take(tokens::natural).unwrap_or(1).min(i32::MAX.into()) as usize);
        match &mut term.body {
            Body::Pool(pool) => pool.modifiers.push(Modifier::Keep(keep)),
            Body::Totals(members, _) if members.len() == 1 => {
                let problem = self.refuse(Message::new("dice-keep-one-total"), start..self.at());
                return Err(
                    problem.hint(Message::new("dice-hint-example").with("spelling", "{4d6+3d8}kh4+2"))
                );
            }
            Body::Totals(_, keeps) => keeps.push(keep),
        }
        Ok(())
    }

    fn explode(&mut self, term: &mut Term, style: Explosion, on: Option<Test>, start: usize) -> Parsed<()> {
        let (pool, die) = self.dice_of(term, start)?;
        let explode = Explode { on: on.unwrap_or(Test::equal_to(die.extremes().1)), style };
        self.check_explosion(pool, &die, explode, start..self.at())?;
        pool.modifiers.push(Modifier::Explode(explode));
        self.explosions += 1;
        Ok(())
    }

    fn reroll(&mut self, term: &mut Term, repeats: bool, start: usize) -> Parsed<()> {
        let test = self.take(tokens::test(self.dialect));
        let (pool, die) = self.dice_of(term, start)?;
        let test = test.unwrap_or(Test::equal_to(die.extremes().0));
        self.check_met(pool, &die, test, start..self.at())?;
        // In Roll20, `r1r2` goes on until the die shows neither.
        let joins = |earlier: &mut Modifier| {
            self.dialect == Dialect::Roll20
                && repeats
                && matches!(earlier, Modifier::Reroll(earlier) if earlier.repeats)
        };
        let mut on = vec![test];
        if let Some(Modifier::Reroll(earlier)) = pool.modifiers.pop_if(joins) {
            on.splice(..0, earlier.on);
        }
        if repeats {
            self.check_ends(&die, &on, "dice-endless-reroll", start..self.at())?;
        }
        pool.modifiers.push(Modifier::Reroll(Reroll { on, repeats }));
        Ok(())
    }

    fn dice_of<'a>(&self, term: &'a mut Term, start: usize) -> Parsed<(&'a mut Pool, Die)> {
        let Body::Pool(pool) = &mut term.body else { return Err(self.not_on_group(start)) };
        let Source::Dice { die, .. } = &pool.source else { return Err(self.not_on_group(start)) };
        let die = die.clone();
        Ok((pool, die))
    }

    fn not_on_group(&self, start: usize) -> paravent_text::Problem {
        let message = Message::new("dice-not-on-group").with("modifier", self.text[start..self.at()].trim());
        let hint = Message::new("dice-hint-example").with("spelling", "{1d8!, 1d6!}kh1");
        self.refuse(message, start..self.at()).hint(hint)
    }

    fn finish(&self, term: Term, start: usize) -> Parsed<Node> {
        self.check_counting(&term, start)?;
        let failure = term.failure.map(|(test, _)| test);
        let count = term.success.map(|(success, _)| Count { success, failure });
        Ok(match term.body {
            Body::Pool(pool) => Node::Pool(Box::new(pool), count),
            Body::Totals(members, keeps) => Node::Group(members, keeps, count),
        })
    }
}
