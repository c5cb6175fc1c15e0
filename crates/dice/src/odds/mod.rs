//! Exact distributions.

mod budget;

use std::collections::BTreeMap;

pub(crate) use budget::Budget;
use dashu_int::UBig;
use dashu_ratio::RBig;
use paravent_text::Problem;

use crate::Number;
use crate::roll::{dice_count, division_by_zero};
use crate::rules::{Operator, score};
use crate::syntax::{Node, Source};

#[derive(Clone, Copy, Debug, Default)]
pub struct OddsOptions {
    pub depth: Option<u32>,
    pub exact: bool,
}

#[derive(Clone, Debug)]
pub struct Distribution {
    values: Vec<Number>,
    weights: Vec<UBig>,
    total: UBig,
}

impl Distribution {
    pub fn outcomes(&self) -> impl Iterator<Item = (Number, f64)> {
        let chance =
            |weight: &UBig| RBig::from_parts(weight.clone().into(), self.total.clone()).to_f64().value();
        self.values.iter().cloned().zip(self.weights.iter().map(chance))
    }

    pub fn weights(&self) -> Option<(&[UBig], &UBig)> {
        Some((&self.weights, &self.total))
    }

    pub fn truncated(&self) -> f64 {
        0.0
    }

    pub fn mean(&self) -> f64 {
        self.outcomes().map(|(value, chance)| value.to_f64() * chance).sum()
    }
}

type Weights = BTreeMap<Number, UBig>;

pub(crate) fn distribution(root: &Node, _: &OddsOptions) -> Result<Distribution, Problem> {
    let (values, weights): (Vec<_>, Vec<UBig>) = solve(root, &Budget::for_odds())?.into_iter().unzip();
    Ok(Distribution { values, total: weights.iter().sum(), weights })
}

pub(crate) fn possible_values(node: &Node, budget: &Budget) -> Option<Vec<Number>> {
    Some(solve(node, budget).ok()?.into_keys().collect())
}

fn solve(node: &Node, budget: &Budget) -> Result<Weights, Problem> {
    let combine = |left: Weights, operator: Operator, right: &Weights| {
        let pairs = (left.len() * right.len()) as f64;
        budget.spend(100.0 * pairs, pairs * left.keys().map(Number::heap_words).max().unwrap_or(0) as f64)?;
        let mut weights = Weights::new();
        for (a, weight_a) in &left {
            for (b, weight_b) in right {
                *weights.entry(operator.apply(a, b).ok_or_else(division_by_zero)?).or_default() +=
                    weight_a * weight_b;
            }
        }
        Ok(weights)
    };
    match node.bare() {
        Node::Constant(number) => Ok([(number.clone(), UBig::ONE)].into()),
        Node::Chain(first, rest) => rest.iter().try_fold(solve(first, budget)?, |left, (operator, right)| {
            combine(left, *operator, &solve(right, budget)?)
        }),
        Node::Function(function, inner) => {
            let mut weights = Weights::new();
            for (value, weight) in solve(inner, budget)? {
                *weights.entry(function.apply(&value)).or_default() += weight;
            }
            Ok(weights)
        }
        Node::Pool(pool, count)
            if let (Source::Dice { count: Node::Constant(dice), die }, []) =
                (&pool.source, &pool.modifiers[..]) =>
        {
            budget.spend(0.0, 10.0 * f64::from(die.sides()))?;
            let mut one = Weights::new();
            die.faces().for_each(|face| *one.entry(score(face, *count).into()).or_default() += UBig::ONE);
            (0..dice_count(dice)?)
                .try_fold([(Number::ZERO, UBig::ONE)].into(), |sum, _| combine(sum, Operator::Add, &one))
        }
        _ => budget.spend(f64::INFINITY, 0.0).map(|()| Weights::new()),
    }
}
