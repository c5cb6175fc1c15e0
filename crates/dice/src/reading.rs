//! Says in words how an expression was understood.

use paravent_text::{Arg, Message};

use crate::die::Shape;
use crate::rules::{Clamp, Comparison, Contest, Count, Explosion, Function, Keep, Operator, Pattern, Test};
use crate::syntax::{Modifier, Node, Pool, Source};

pub(crate) fn of_node(node: &Node) -> Message {
    match node {
        Node::Constant(number) => {
            Message::verbatim(number.to_integer().map_or_else(|| number.to_string().into(), Arg::from))
        }
        Node::Pool(pool, count) => clauses(of_pool(pool), count.map(of_count)),
        Node::Group(members, keeps, count) => {
            let totals =
                Message::new("dice-read-totals").with("totals", Arg::all_of(members.iter().map(operand)));
            clauses(totals, keeps.iter().copied().map(of_keep).chain(count.map(of_count)))
        }
        Node::Pattern(pattern, pool) => Message::new(match pattern {
            Pattern::LargestSet => "dice-read-largest-set",
            Pattern::Straight => "dice-read-straight",
        })
        .with("pool", pool_operand(pool)),
        Node::Contest(contest, pools) => Message::new(match contest {
            Contest::PairsWon => "dice-read-pairs-won",
            Contest::Opposed => "dice-read-opposed",
        })
        .with("first", pool_operand(&pools[0]))
        .with("second", pool_operand(&pools[1])),
        Node::Function(function, inner) => Message::new(match function {
            Function::Negate => "dice-read-negate",
            Function::Floor => "dice-read-floor",
            Function::Ceil => "dice-read-ceil",
            Function::Round => "dice-read-round",
            Function::Abs => "dice-read-abs",
        })
        .with("value", operand(inner)),
        Node::Chain(first, rest) => of_chain(first, rest),
        Node::Parentheses(inner) => of_node(inner),
        Node::Labelled(inner, labels) => labelled(of_node(inner), labels),
    }
}

/// A reading within another, in parentheses unless it is one plain phrase.
fn operand(node: &Node) -> Message {
    match node {
        Node::Constant(_) | Node::Function(Function::Negate, _) => of_node(node),
        Node::Pool(pool, None) => pool_operand(pool),
        Node::Parentheses(inner) => operand(inner),
        Node::Labelled(inner, labels) => labelled(operand(inner), labels),
        _ => parenthesised(of_node(node)),
    }
}

fn pool_operand(pool: &Pool) -> Message {
    let is_plain = pool.modifiers.is_empty() && matches!(pool.source, Source::Dice { .. });
    if is_plain { of_pool(pool) } else { parenthesised(of_pool(pool)) }
}

fn parenthesised(inner: Message) -> Message {
    Message::new("dice-read-parentheses").with("value", inner)
}

fn labelled(value: Message, labels: &[String]) -> Message {
    match labels {
        [] => value,
        _ => Message::new("dice-read-label").with("value", value).with("label", Arg::list(labels)),
    }
}

fn clauses(subject: Message, clauses: impl IntoIterator<Item = Message>) -> Message {
    match clauses.into_iter().collect::<Vec<_>>() {
        none if none.is_empty() => subject,
        some => Message::verbatim(Arg::list([subject].into_iter().chain(some))),
    }
}

fn of_chain(first: &Node, rest: &[(Operator, Node)]) -> Message {
    let operands = || [first].into_iter().chain(rest.iter().map(|(_, node)| node)).map(operand);
    match rest {
        [(Operator::Min, _), ..] => Message::new("dice-read-min").with("values", Arg::all_of(operands())),
        [(Operator::Max, _), ..] => Message::new("dice-read-max").with("values", Arg::all_of(operands())),
        [(Operator::Compare(comparison), right)] => Message::new("dice-read-total-test")
            .with("total", operand(first))
            .with("comparison", key(*comparison))
            .with("target", operand(right)),
        _ => {
            let steps = rest.iter().map(|(operator, node)| {
                let id = match operator {
                    Operator::Subtract => "dice-read-minus",
                    Operator::Multiply => "dice-read-times",
                    Operator::Divide => "dice-read-divided",
                    Operator::DivideDown => "dice-read-divided-down",
                    _ => "dice-read-plus",
                };
                Message::new(id).with("value", operand(node))
            });
            in_a_row([operand(first)].into_iter().chain(steps).collect())
        }
    }
}

/// Joins halves, so that a sum of a thousand terms nests ten messages deep.
fn in_a_row(mut phrases: Vec<Message>) -> Message {
    if phrases.len() == 1 {
        return phrases.remove(0);
    }
    let right = phrases.split_off(phrases.len() / 2);
    Message::new("dice-read-row").with("left", in_a_row(phrases)).with("right", in_a_row(right))
}

fn of_pool(pool: &Pool) -> Message {
    let dice = match &pool.source {
        Source::Merged(pools) => {
            Message::new("dice-read-merged").with("pools", Arg::all_of(pools.iter().map(pool_operand)))
        }
        Source::Dice { count, die } => {
            let count = match count.bare() {
                Node::Constant(number) if let Some(number) = number.to_integer() => Arg::from(number),
                _ => parenthesised(of_node(count)).into(),
            };
            match &die.0 {
                Shape::Numbered(sides) => Message::new("dice-read-numbered").with("sides", *sides),
                Shape::Fate => Message::new("dice-read-fate"),
                Shape::TensAndUnits => Message::new("dice-read-tens-and-units"),
                Shape::Listed(faces) => {
                    Message::new("dice-read-listed").with("faces", Arg::all_of(faces.iter().copied()))
                }
            }
            .with("count", count)
        }
    };
    clauses(labelled(dice, &pool.labels), pool.modifiers.iter().map(of_modifier))
}

fn of_modifier(modifier: &Modifier) -> Message {
    match modifier {
        Modifier::Keep(keep) => of_keep(*keep),
        Modifier::Clamp(Clamp::AtLeast(bound)) => Message::new("dice-read-at-least").with("bound", *bound),
        Modifier::Clamp(Clamp::AtMost(bound)) => Message::new("dice-read-at-most").with("bound", *bound),
        Modifier::Reroll(reroll) => {
            Message::new(if reroll.repeats { "dice-read-reroll" } else { "dice-read-reroll-once" })
                .with("test", Arg::any_of(reroll.on.iter().copied().map(of_test)))
        }
        Modifier::Explode(explode) => Message::new(match explode.style {
            Explosion::Repeating => "dice-read-explode",
            Explosion::Once => "dice-read-explode-once",
            Explosion::Compounding => "dice-read-compound",
            Explosion::Penetrating => "dice-read-penetrate",
        })
        .with("test", of_test(explode.on)),
    }
}

fn of_keep(keep: Keep) -> Message {
    let (id, number) = match keep {
        Keep::Highest(number) => ("dice-read-keep-highest", number),
        Keep::Lowest(number) => ("dice-read-keep-lowest", number),
        Keep::DropHighest(number) => ("dice-read-drop-highest", number),
        Keep::DropLowest(number) => ("dice-read-drop-lowest", number),
    };
    Message::new(id).with("number", number)
}

fn of_count(Count { success, failure }: Count) -> Message {
    let successes = Message::new("dice-read-successes").with("test", of_test(success));
    clauses(
        successes,
        failure.map(|failure| Message::new("dice-read-failures").with("test", of_test(failure))),
    )
}

fn of_test(test: Test) -> Message {
    Message::new("dice-read-test").with("comparison", key(test.comparison)).with("target", test.target)
}

/// What the catalogs select on.
fn key(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Less => "less",
        Comparison::AtMost => "at-most",
        Comparison::Equal => "equal",
        Comparison::Unequal => "unequal",
        Comparison::AtLeast => "at-least",
        Comparison::Greater => "greater",
    }
}
