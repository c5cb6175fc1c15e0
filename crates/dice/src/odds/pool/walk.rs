//! Goes over the faces rather than the dice, deciding how many dice show each.
//!
//! If r dice of one kind are left, c of them show a face of weight w in C(r, c)·wᶜ ways. A node is what is
//! left of each kind, so all the ways to reach it are merged. Kinds merge too, once the faces left are the
//! same: past 12 and 11, a d12 is a d10. This follows Liu, "Icepool: Efficient Computation of Dice Pool
//! Probabilities" (AIIDE 2022).

use std::collections::BTreeMap;

use dashu_int::UBig;
use smallvec::SmallVec;

use super::hand::Hand;
use crate::Number;
use crate::odds::counting::{binomial_row, multisets, rough_log2};
use crate::odds::law::Law;
use crate::odds::weight::bits;

/// The node in which every die that matters is placed. The others are already counted in its weight.
pub(super) const DONE: usize = 0;

/// How many dice of each kind are not placed yet.
type Left = SmallVec<[u32; 6]>;

pub(super) struct Walk {
    hand: Hand,
    /// For each face, the weight that each kind gives it.
    weights: Vec<Vec<UBig>>,
    /// For each face and one past the last, the first kind that each kind equals from there on.
    twins: Vec<Vec<usize>>,
    /// How many dice matter: the first to be placed.
    limit: usize,
}

/// The choices at one face.
pub(super) struct Layer {
    /// How many dice that matter are placed, in each node before the face.
    pub(super) before: Vec<usize>,
    /// The same, after it.
    pub(super) after: Vec<usize>,
    /// Those from one node are together.
    pub(super) edges: Vec<Edge>,
}

pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) ways: UBig,
}

/// Upper bounds on a layer.
#[derive(Clone, Copy)]
pub(super) struct Breadth {
    pub(super) nodes: f64,
    pub(super) edges: f64,
    /// The words of an edge's weight, on average.
    pub(super) factor_words: f64,
}

#[derive(Clone)]
struct Node {
    left: Left,
    placed: usize,
    /// The ways to roll the dice left, on the faces left.
    ways: UBig,
}

impl Walk {
    /// `faces` holds all those of `hand`, in the order to walk them.
    pub(super) fn new(hand: &Hand, faces: &[Number], limit: usize) -> Walk {
        let weight = |face| {
            let on = |die: &Law| die.values.binary_search(face).map(|index| die.weights[index].clone());
            hand.dice.iter().map(|(die, _)| on(die).unwrap_or_default()).collect()
        };
        let weights: Vec<Vec<UBig>> = faces.iter().map(weight).collect();
        let mut twins = vec![vec![0; hand.dice.len()]];
        for here in weights.iter().rev() {
            let later = &twins[twins.len() - 1];
            let twin = |kind: usize| {
                (later[kind]..kind).find(|&other| later[other] == later[kind] && here[other] == here[kind])
            };
            twins.push((0..here.len()).map(|kind| twin(kind).unwrap_or(kind)).collect());
        }
        twins.reverse();
        Walk { hand: hand.clone(), weights, twins, limit }
    }

    /// The node that the first layer starts from.
    pub(super) fn start(&self) -> usize {
        if self.limit == 0 { DONE } else { 1 }
    }

    /// One layer for each face. After the last, all the weight is in [`DONE`].
    pub(super) fn layers(&self) -> impl Iterator<Item = Layer> {
        let left = self.hand.dice.iter().map(|(_, count)| *count as u32).collect();
        let mut nodes = vec![Node { left: Left::new(), placed: self.limit, ways: UBig::ONE }];
        nodes.extend((self.limit > 0).then(|| Node { left, placed: 0, ways: self.hand.total() }));
        let mut later: Vec<UBig> = self.hand.dice.iter().map(|(die, _)| die.total.clone()).collect();
        (0..self.weights.len()).map(move |face| {
            later.iter_mut().zip(&self.weights[face]).for_each(|(later, here)| *later -= here);
            let (edges, next) = self.cross(face, &nodes, &later);
            let placed = |nodes: &[Node]| nodes.iter().map(|node| node.placed).collect();
            let layer = Layer { before: placed(&nodes), after: placed(&next), edges };
            nodes = next;
            layer
        })
    }

    /// `later` is each kind's weight on the faces past this one.
    fn cross(&self, face: usize, nodes: &[Node], later: &[UBig]) -> (Vec<Edge>, Vec<Node>) {
        let mut edges = vec![Edge { from: DONE, to: DONE, ways: UBig::ONE }];
        let (mut next, mut index) = (vec![nodes[DONE].clone()], BTreeMap::new());
        for (from, node) in nodes.iter().enumerate().skip(1) {
            let mut finishing = node.ways.clone();
            for Node { left, placed, ways } in self.choices(face, node, later) {
                let to = *index.entry(left).or_insert_with_key(|left| {
                    let ways =
                        left.iter().zip(later).map(|(&count, later)| later.pow(count as usize)).product();
                    next.push(Node { left: left.clone(), placed, ways });
                    next.len() - 1
                });
                finishing -= &ways * &next[to].ways;
                edges.push(Edge { from, to, ways });
            }
            // Every other roll places the last die that matters, and they need not be told apart.
            edges.extend((!finishing.is_zero()).then_some(Edge { from, to: DONE, ways: finishing }));
        }
        (edges, next)
    }

    /// The ways to put dice on this face that stay under the limit, each with its own weight in `ways`.
    fn choices(&self, face: usize, node: &Node, later: &[UBig]) -> Vec<Node> {
        let mut choices =
            vec![Node { left: Left::from_elem(0, later.len()), placed: node.placed, ways: UBig::ONE }];
        for (kind, &count) in node.left.iter().enumerate().filter(|(_, count)| **count > 0) {
            let (weight, twin, count) =
                (&self.weights[face][kind], self.twins[face + 1][kind], count as usize);
            if weight.is_zero() {
                choices.iter_mut().for_each(|choice| choice.left[twin] += count as u32);
                continue;
            }
            let fewest = if later[kind].is_zero() { count } else { 0 };
            let most = count.min(self.limit - node.placed - 1);
            let (earlier, mut power) = (std::mem::take(&mut choices), UBig::ONE);
            for (shown, binomial) in binomial_row(count).enumerate().take(most + 1) {
                let ways = binomial * &power;
                for choice in
                    earlier.iter().filter(|choice| shown >= fewest && choice.placed + shown < self.limit)
                {
                    let mut left = choice.left.clone();
                    left[twin] += (count - shown) as u32;
                    choices.push(Node { left, placed: choice.placed + shown, ways: &choice.ways * &ways });
                }
                power *= weight;
            }
        }
        choices
    }

    /// The breadth of each layer, without building it.
    pub(super) fn breadths(&self) -> impl Iterator<Item = Breadth> {
        let mut met = vec![false; self.hand.dice.len()];
        let mut later: Vec<UBig> = self.hand.dice.iter().map(|(die, _)| die.total.clone()).collect();
        self.weights.iter().zip(&self.twins).map(move |(here, twins)| {
            // For each set of twins: its dice, and those whose number left is not known.
            let mut sets = vec![(0.0, 0.0); here.len()];
            for (kind, (_, count)) in
                self.hand.dice.iter().enumerate().filter(|(kind, _)| !later[*kind].is_zero())
            {
                sets[twins[kind]].0 += *count as f64;
                sets[twins[kind]].1 += if met[kind] { *count as f64 } else { 0.0 };
            }
            let (mut nodes, mut edges, mut unknowns, mut choices, mut factor_bits) =
                (1.0, 1.0, 0.0, 0.0, 0.0);
            for (kind, &(dice, unknown)) in sets.iter().enumerate() {
                let chooses = dice > 0.0 && !here[kind].is_zero() && later[kind] != here[kind];
                nodes *= unknown + 1.0;
                edges *= (unknown + 1.0) * if chooses { dice - unknown / 2.0 + 1.0 } else { 1.0 };
                unknowns += f64::from(unknown > 0.0);
                choices += f64::from(chooses);
                let shown = dice.min(self.limit as f64) / 3.0;
                factor_bits += shown
                    * (bits(&here[kind]) + rough_log2((3.0 * dice / shown.max(1.0) + 1.0) as u64) / 2.0);
            }
            for (kind, weight) in here.iter().enumerate() {
                met[kind] |= !weight.is_zero();
                later[kind] -= weight;
            }
            let under_limit = |counts: f64| multisets(counts + 1.0, self.limit.saturating_sub(1) as f64);
            let nodes = under_limit(unknowns).min(nodes);
            let edges = under_limit(unknowns + choices).min(edges) + nodes;
            let finishing_words =
                if self.limit < self.hand.len() { self.hand.bits() / 128.0 * nodes / edges } else { 0.0 };
            Breadth {
                nodes: nodes + 1.0,
                edges: edges + 1.0,
                factor_words: 1.0 + factor_bits / 64.0 + finishing_words,
            }
        })
    }
}

impl Breadth {
    /// The steps to build the layer, and to carry `slots` numbers of `width` words along each edge.
    pub(super) fn steps(self, slots: f64, width: f64) -> f64 {
        self.edges * (250.0 + (slots + 2.0) * width * self.factor_words)
            + self.nodes * (300.0 + width * width)
    }

    /// The words held while crossing the layer, with `slots` numbers of `width` words in each node.
    pub(super) fn words(self, slots: f64, width: f64) -> f64 {
        self.edges * (12.0 + self.factor_words) + 4.0 * self.nodes * (8.0 + (slots + 1.0) * width)
    }
}
