//! What can be said of a value without working out its odds. Bounds may be too wide, never too narrow.

use std::ops::RangeInclusive;

use crate::limits::{MAX_DICE, MAX_FACE};
use crate::rules::{Count, Explosion, Function, Keep, Operator, Test};
use crate::syntax::{Modifier, Node, Pool, Source};

/// Stands for the end of a compounding die, which has none.
const ENDLESS: i64 = MAX_FACE * MAX_DICE as i64;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(crate) low: f64,
    pub(crate) high: f64,
    pub(crate) whole: bool,
}

impl Bounds {
    pub(crate) const ANY: Bounds = Bounds { low: f64::NEG_INFINITY, high: f64::INFINITY, whole: false };

    pub(crate) const fn whole(low: f64, high: f64) -> Bounds {
        Bounds { low, high, whole: true }
    }

    pub(crate) fn of(node: &Node) -> Bounds {
        match node {
            Node::Constant(number) => Bounds::spanning([number.to_f64()], number.is_whole()),
            Node::Pool(pool, Some(count)) => Bounds::size(pool).times(Bounds::of_count(*count)),
            Node::Pool(pool, None) => Bounds::size(pool).times(Values::of(pool).bounds()),
            Node::Group(members, keeps, count) => {
                let each = members.iter().map(Bounds::of).reduce(Bounds::hull).unwrap_or(Bounds::ANY);
                let kept = Keep::window(keeps, members.len()).len() as f64;
                Bounds::whole(kept, kept).times(count.map_or(each, Bounds::of_count))
            }
            Node::Pattern(_, pool) => {
                let size = Bounds::size(pool);
                Bounds::whole(size.low.min(1.0), size.high)
            }
            Node::Contest(contest, pools) => {
                let pairs = Bounds::size(&pools[0]).high.min(Bounds::size(&pools[1]).high);
                let worst = contest.points(std::cmp::Ordering::Less) as f64;
                Bounds::whole(0.0, pairs).times(Bounds::whole(worst, 1.0))
            }
            Node::Function(function, inner) => Bounds::of(inner).through(*function),
            Node::Chain(first, rest) => rest.iter().fold(Bounds::of(first), |left, (operator, right)| {
                left.combine(*operator, Bounds::of(right))
            }),
            Node::Parentheses(inner) | Node::Labelled(inner, _) => Bounds::of(inner),
        }
    }

    /// How many dice a pool keeps.
    fn size(pool: &Pool) -> Bounds {
        let thrown = match &pool.source {
            Source::Dice { count, .. } => {
                let count = Bounds::of(count);
                Bounds::whole(count.low.max(0.0), count.high.max(0.0))
            }
            Source::Merged(pools) => pools
                .iter()
                .fold(Bounds::whole(0.0, 0.0), |sum, pool| sum.combine(Operator::Add, Bounds::size(pool))),
        };
        pool.modifiers.iter().fold(thrown, |size, modifier| match modifier {
            Modifier::Keep(keep) => {
                let kept = |dice: f64| match keep.narrow(0..dice as usize).len() {
                    kept if kept > usize::MAX / 2 => f64::INFINITY,
                    kept => kept as f64,
                };
                Bounds::whole(kept(size.low), kept(size.high))
            }
            Modifier::Explode(explode) => match explode.style {
                Explosion::Compounding => size,
                Explosion::Once => Bounds { high: 2.0 * size.high, ..size },
                Explosion::Repeating | Explosion::Penetrating => Bounds { high: f64::INFINITY, ..size },
            },
            Modifier::Clamp(_) | Modifier::Reroll(_) => size,
        })
    }

    fn of_count(count: Count) -> Bounds {
        Bounds::whole(if count.failure.is_some() { -1.0 } else { 0.0 }, 1.0)
    }

    pub(crate) fn holds_zero(self) -> bool {
        self.low <= 0.0 && 0.0 <= self.high
    }

    /// The ends move out a little wherever a float may have rounded them.
    fn spanning<const N: usize>(ends: [f64; N], whole: bool) -> Bounds {
        if ends.iter().any(|end| end.is_nan()) {
            return Bounds { whole, ..Bounds::ANY };
        }
        let low = ends.into_iter().fold(f64::INFINITY, f64::min);
        let high = ends.into_iter().fold(f64::NEG_INFINITY, f64::max);
        let is_exact = |end: f64| whole && end.abs() < 1e15;
        Bounds {
            low: if is_exact(low) { low } else { low.next_down() },
            high: if is_exact(high) { high } else { high.next_up() },
            whole,
        }
    }

    pub(crate) fn hull(self, other: Bounds) -> Bounds {
        Bounds {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
            whole: self.whole && other.whole,
        }
    }

    fn corners(self, other: Bounds, whole: bool, apply: impl Fn(f64, f64) -> f64) -> Bounds {
        let pairs =
            [(self.low, other.low), (self.low, other.high), (self.high, other.low), (self.high, other.high)];
        Bounds::spanning(pairs.map(|(a, b)| apply(a, b)), whole)
    }

    fn times(self, other: Bounds) -> Bounds {
        // An infinite end stands for a large number, which zero does cancel.
        self.corners(other, self.whole && other.whole, |a, b| if a == 0.0 || b == 0.0 { 0.0 } else { a * b })
    }

    pub(crate) fn combine(self, operator: Operator, other: Bounds) -> Bounds {
        let whole = self.whole && other.whole;
        match operator {
            Operator::Add => self.corners(other, whole, |a, b| a + b),
            Operator::Subtract => self.combine(Operator::Add, other.through(Function::Negate)),
            Operator::Multiply => self.times(other),
            Operator::Divide if other.holds_zero() => Bounds::ANY,
            Operator::Divide => self.corners(other, false, |a, b| a / b),
            Operator::DivideDown => self.combine(Operator::Divide, other).through(Function::Floor),
            Operator::Min => self.corners(other, whole, f64::min),
            Operator::Max => self.corners(other, whole, f64::max),
            Operator::Compare(_) => Bounds::whole(0.0, 1.0),
        }
    }

    pub(crate) fn through(self, function: Function) -> Bounds {
        let Bounds { low, high, .. } = self;
        match function {
            Function::Negate => Bounds { low: -high, high: -low, ..self },
            Function::Floor => Bounds::whole(low.floor(), high.floor()),
            Function::Ceil => Bounds::whole(low.ceil(), high.ceil()),
            Function::Round => Bounds::whole(low.round(), high.round()),
            Function::Abs => Bounds { low: low.max(-high).max(0.0), high: high.max(-low), ..self },
        }
    }
}

/// The faces of a pool's dice, and whatever its modifiers can make of them.
pub(crate) struct Values(pub(crate) Vec<RangeInclusive<i64>>);

impl Values {
    pub(crate) fn of(pool: &Pool) -> Values {
        let mut values = Values(match &pool.source {
            Source::Dice { die, .. } => die.runs(),
            Source::Merged(pools) => pools.iter().flat_map(|pool| Values::of(pool).0).collect(),
        });
        for modifier in &pool.modifiers {
            let (low, high) = values.extremes();
            match modifier {
                Modifier::Clamp(clamp) => {
                    values.0.extend([low, high].map(|end| clamp.apply(end)).map(|end| end..=end));
                }
                Modifier::Explode(explode) if explode.compounds() => {
                    values
                        .0
                        .push(if low < 0 { -ENDLESS } else { low }..=if high > 0 { ENDLESS } else { high });
                }
                Modifier::Explode(explode) if explode.style == Explosion::Penetrating => {
                    values.0.push(explode.extra_value(low)..=high);
                }
                _ => {}
            }
        }
        values
    }

    pub(crate) fn extremes(&self) -> (i64, i64) {
        self.0
            .iter()
            .fold((i64::MAX, i64::MIN), |(low, high), run| (low.min(*run.start()), high.max(*run.end())))
    }

    fn bounds(&self) -> Bounds {
        let end = |end: i64| if end.abs() == ENDLESS { end as f64 * f64::INFINITY } else { end as f64 };
        let (low, high) = self.extremes();
        Bounds::whole(end(low), end(high))
    }

    /// Whether some value meets one of `tests`, and whether some value meets none.
    pub(crate) fn met_and_missed(&self, tests: &[Test]) -> (bool, bool) {
        // The answer only changes next to a target, so a few values speak for a whole run.
        let near_targets =
            tests.iter().flat_map(|test| [-1, 0, 1].map(|step| test.target.saturating_add(step)));
        let samples = self
            .0
            .iter()
            .flat_map(|run| near_targets.clone().map(|value| value.clamp(*run.start(), *run.end())));
        samples.fold((false, false), |(met, missed), value| {
            let meets = tests.iter().any(|test| test.accepts(&value));
            (met || meets, missed || !meets)
        })
    }
}
