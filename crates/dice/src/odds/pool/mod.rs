//! Pools: dice that are ranked, matched or paired, rather than only added.
//!
//! Whatever its modifiers, a pool is brought to a mixture of [`Hand`]s of independent dice, and each
//! algorithm then deals with one hand.

mod contest;
mod explosion;
mod hand;
mod kept;
mod middle;
mod modifiers;
mod patterns;
mod stretch;
mod threshold;
mod walk;

use std::rc::Rc;

use hand::Hand;
use paravent_text::Problem;

use super::budget::Effort;
use super::law::Law;
use super::plan::Plan;
use super::planner::Planner;
use crate::rules::{Contest, Count, Explode, Keep, Pattern};
use crate::syntax::{Modifier, Node, Pool, Source};

impl Planner<'_> {
    pub(super) fn total(&mut self, pool: &Pool, count: Option<Count>) -> Result<Plan, Problem> {
        if let (Source::Merged(pools), []) = (&pool.source, &pool.modifiers[..]) {
            let terms = pools.iter().map(|pool| Ok((self.total(pool, count)?, 1)));
            return Ok(Plan::sum(terms.collect::<Result<Vec<_>, Problem>>()?));
        }
        let (hands, count) = match (&pool.source, unranked_explosion(&pool.modifiers)) {
            (Source::Dice { die, .. }, Some((before, explode, after))) => {
                let hands = self.hands(&pool.source, before)?;
                (self.chained(hands, explode, die, after, count)?, None)
            }
            _ => (self.hands(&pool.source, &pool.modifiers)?, count),
        };
        Plan::for_each(hands, |hand| self.kept_total(&hand, count))
    }

    /// Each total is a die with unusual faces.
    pub(super) fn group(
        &mut self,
        members: &[Node],
        keeps: &[Keep],
        count: Option<Count>,
    ) -> Result<Plan, Problem> {
        if keeps.is_empty() && count.is_none() {
            let terms = members.iter().map(|member| Ok((self.plan(member)?, 1)));
            return Ok(Plan::sum(terms.collect::<Result<Vec<_>, Problem>>()?));
        }
        let dice = members.iter().map(|member| Ok((Rc::new(self.solve(member)?.reduced()), 1)));
        let hand = Hand::new(dice.collect::<Result<Vec<_>, Problem>>()?);
        self.kept_total(&keeps.iter().fold(hand, |hand, keep| hand.keeping(*keep)), count)
    }

    pub(super) fn pattern(&mut self, pattern: Pattern, pool: &Pool) -> Result<Plan, Problem> {
        let hands = self.hands(&pool.source, &pool.modifiers)?;
        Plan::for_each(self.without_dropped(hands, |_| false)?, |hand| {
            self.budget.spend(hand.to_handle())?;
            Ok(patterns::plan(pattern, &hand))
        })
    }

    pub(super) fn contest(&mut self, contest: Contest, pools: &[Pool; 2]) -> Result<Plan, Problem> {
        let mut side = |pool: &Pool| {
            let hands = self.hands(&pool.source, &pool.modifiers)?;
            // Pairing starts from the top, so dice dropped from the bottom only end it sooner.
            self.without_dropped(hands, |hand| hand.dropped_high == 0)
        };
        let (first, second) = (side(&pools[0])?, side(&pools[1])?);
        self.budget.spend(pairings(&first, &second))?;
        Plan::for_each(first.product(&second, |a, b| [a.clone(), b.clone()]), |hands| {
            self.budget.spend(hands[0].to_handle().then(hands[1].to_handle()))?;
            Ok(contest::plan(contest, &hands))
        })
    }
}

/// Splits modifiers around an explosion after which no die is compared with another.
/// Each die and its extra dice are then simply one die with more faces.
fn unranked_explosion(modifiers: &[Modifier]) -> Option<(&[Modifier], Explode, &[Modifier])> {
    modifiers.iter().enumerate().find_map(|(index, modifier)| {
        let (Modifier::Explode(explode), after) = (modifier, &modifiers[index + 1..]) else { return None };
        let is_ranked = after.iter().any(|modifier| matches!(modifier, Modifier::Keep(_)));
        (!explode.compounds() && !is_ranked).then_some((&modifiers[..index], *explode, after))
    })
}

/// What it costs to put each hand of one mixture with each of another.
fn pairings(first: &Law<Hand>, second: &Law<Hand>) -> Effort {
    let words = (first.total.as_words().len() + second.total.as_words().len()) as f64;
    Effort::of_items(first.len() as f64 * second.len() as f64, 3000.0 + words * words / 4.0, 40.0 + words)
}
