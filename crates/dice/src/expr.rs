//! A checked expression, and all that can be done with it.

use std::fmt;

use paravent_text::{Message, Problem};

use crate::syntax::Tree;
use crate::{Dialect, Distribution, FaceSource, Number, OddsOptions, Rolled, odds, parse, reading, roll};

/// A dice expression that was understood whole, and is within the limits.
#[derive(Clone, Debug)]
pub struct Expr {
    text: Box<str>,
    tree: Tree,
}

impl Expr {
    /// Reads `text`, or points at what is wrong in it, with the spelling that was probably meant.
    pub fn parse(text: &str, dialect: Dialect) -> Result<Expr, Problem> {
        let text = text.trim();
        Ok(Expr { tree: parse::parse(text, dialect)?, text: text.into() })
    }

    /// How the text was understood, in words.
    pub fn reading(&self) -> Message {
        reading::of_node(&self.tree.root)
    }

    /// Rolls, and keeps every die for display.
    pub fn roll<S: FaceSource>(&self, source: &mut S) -> Result<Rolled, S::Error> {
        roll::recorded(&self.tree.root, source)
    }

    /// Rolls as [`Expr::roll`] does, and keeps the total alone.
    #[inline]
    pub fn total<S: FaceSource>(&self, source: &mut S) -> Result<Number, S::Error> {
        roll::total(&self.tree.root, source)
    }

    /// The chance of every total. Refuses what would take more than about 30 seconds or 2 GiB.
    pub fn distribution(&self, options: &OddsOptions) -> Result<Distribution, Problem> {
        odds::distribution(&self.tree, options)
    }

    /// Whether the default distribution takes about a second at most, and has no more than 200,000 totals.
    pub fn is_quick_to_solve(&self) -> bool {
        odds::is_quick(&self.tree)
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.text)
    }
}
