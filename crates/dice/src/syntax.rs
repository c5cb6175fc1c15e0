//! The tree of a parsed expression, in which no dialect is left.

use std::ops::Range;

use crate::rules::{Clamp, Contest, Count, Explode, Function, Keep, Operator, Pattern, Reroll};
use crate::{Die, Number};

/// Bytes of the expression's text.
pub(crate) type Span = Range<usize>;

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub(crate) root: Node,
    /// How many terms explode.
    pub(crate) explosions: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum Node {
    Constant(Number),
    /// The sum of a pool's kept dice, or their count.
    Pool(Box<Pool>, Option<Count>),
    /// `{a, b}`: the sum of the kept totals, or their count.
    Group(Vec<Node>, Vec<Keep>, Option<Count>),
    Pattern(Pattern, Box<Pool>),
    Contest(Contest, Box<[Pool; 2]>),
    Function(Function, Box<Node>),
    /// Applied from left to right. A list rather than a tree, so that only brackets deepen the stack.
    Chain(Box<Node>, Vec<(Operator, Node)>),
    Parentheses(Box<Node>),
    Labelled(Box<Node>, Vec<String>),
}

/// Dice that are still told apart.
#[derive(Clone, Debug)]
pub(crate) struct Pool {
    pub(crate) source: Source,
    pub(crate) modifiers: Vec<Modifier>,
    pub(crate) labels: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Dice {
        count: Node,
        die: Die,
    },
    /// The kept dice of several pools. They are only kept, dropped or bounded, never thrown again.
    Merged(Vec<Pool>),
}

#[derive(Clone, Debug)]
pub(crate) enum Modifier {
    Keep(Keep),
    Clamp(Clamp),
    Reroll(Reroll),
    /// At most one to a pool.
    Explode(Explode),
}

impl Node {
    pub(crate) fn chain(first: Node, rest: Vec<(Operator, Node)>) -> Node {
        if rest.is_empty() { first } else { Node::Chain(Box::new(first), rest) }
    }

    /// What the node is, under its parentheses and labels.
    pub(crate) fn bare(&self) -> &Node {
        match self {
            Node::Parentheses(inner) | Node::Labelled(inner, _) => inner.bare(),
            _ => self,
        }
    }
}

impl Pool {
    pub(crate) fn new(source: Source) -> Pool {
        Pool { source, modifiers: Vec::new(), labels: Vec::new() }
    }

    pub(crate) fn explosion(&self) -> Option<&Explode> {
        self.modifiers.iter().find_map(|modifier| match modifier {
            Modifier::Explode(explode) => Some(explode),
            _ => None,
        })
    }

    /// Whether it always holds exactly one die, so that its total is that die.
    pub(crate) fn is_one_die(&self) -> bool {
        let one = matches!(&self.source, Source::Dice { count: Node::Constant(n), .. } if *n == 1.into());
        one && self.modifiers.iter().all(|modifier| match modifier {
            Modifier::Keep(_) => false,
            Modifier::Explode(explode) => explode.compounds(),
            Modifier::Clamp(_) | Modifier::Reroll(_) => true,
        })
    }
}
