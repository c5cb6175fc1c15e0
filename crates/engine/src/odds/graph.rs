//! A scene's states, the chances of going from one to another, and the probability now resting on each.
//!
//! All the probability starts on the first state. Pushing a state's mass along its edges keeps the total
//! at one, so at any moment what rests on an ending is a proven lower bound, and the rest is unresolved.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::best::Strategy;
use super::brancher::{Brancher, Open, OpenChoice};
use super::expand::{Explorable, Scope, Successor};
use super::report::Budget;
use super::states::States;
use super::weight::Weight;
use crate::{Side, Tally};

pub(super) type Node = u32;

/// States are expanded this many at a time, which bounds the memory of what waits to be merged.
pub(super) const BATCH: usize = 2048;
/// A smaller batch is not worth waking the other threads.
const PARALLEL_FROM: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A state whose successors are not known yet.
    Frontier,
    Expanded,
    /// A choice that the solver has yet to make. It has an edge for each option, in order.
    Choice(Side),
    /// An ending: mass stays there.
    Ending,
    /// A state from which no ending can be reached: mass stays there too.
    Endless,
    /// A counter. An edge to it carries an expected count, not a chance, so it takes no mass from the rest.
    Tally,
}

pub(super) struct Graph<W> {
    scene: Arc<dyn Explorable<W>>,
    /// The choice to impose on the first state, if only its round is explored.
    choice: Option<usize>,
    pub(super) open: Open,
    pub(super) strategy: Option<Arc<Strategy>>,
    watched: Vec<Tally>,
    workers: Vec<Worker<W>>,
    pub(super) states: States,
    spans: Vec<Range<u32>>,
    targets: Vec<Node>,
    chances: Vec<W>,
    pub(super) kinds: Vec<Kind>,
    pub(super) mass: Vec<W>,
    pub(super) endings: BTreeMap<i64, Node>,
    pub(super) scores: Vec<(Node, f64)>,
    /// For each choice, the option to take: the usual one until the solver finds better.
    pub(super) picks: Vec<u16>,
    /// How many nodes are states, and how many of those are on the frontier.
    state_count: usize,
    pub(super) frontier_count: usize,
}

/// How far a graph may grow.
#[derive(Clone, Copy)]
pub(super) struct Allowance<'a> {
    pub(super) states: usize,
    pub(super) budget: &'a Budget<'a>,
}

impl Allowance<'_> {
    pub(super) fn is_spent<W: Weight>(&self, graph: &Graph<W>) -> bool {
        graph.states() > self.states || self.budget.spent(graph.memory()).is_some()
    }
}

/// One thread's share of a batch.
struct Worker<W> {
    brancher: Brancher<W>,
    found: Vec<(Found, W)>,
    /// The states in `found`, end to end.
    bytes: Vec<u8>,
}

enum Found {
    Node(Node),
    /// `likely` is a node with the same hash.
    State {
        bytes: Range<u32>,
        hash: u32,
        likely: Option<Node>,
    },
    Ending {
        code: i64,
        score: f64,
    },
    EndOfOption,
    /// The successors above were this node's.
    DoneWith(Node, Option<OpenChoice>),
}

impl<W: Weight> Graph<W> {
    /// The nodes start with the watched tallies, in order, then the next round, then `start`.
    pub(super) fn new(
        scene: Arc<dyn Explorable<W>>,
        start: &[u8],
        watched: &[Tally],
        choice: Option<usize>,
    ) -> Self {
        let mut graph = Graph {
            scene,
            choice,
            watched: watched.to_vec(),
            workers: Vec::new(),
            states: States::default(),
            spans: Vec::new(),
            targets: Vec::new(),
            chances: Vec::new(),
            kinds: Vec::new(),
            mass: Vec::new(),
            endings: BTreeMap::new(),
            scores: Vec::new(),
            picks: Vec::new(),
            state_count: 0,
            frontier_count: 0,
            open: Open::Nobody,
            strategy: None,
        };
        for _ in watched {
            graph.add(Kind::Tally, &[], None);
        }
        graph.add(Kind::Ending, &[], None);
        // With a choice imposed, the first state differs from any later one that looks like it.
        let root = graph.add(Kind::Frontier, start, choice.is_none().then(|| States::hash(start)));
        graph.mass[root as usize] = W::ONE;
        graph
    }

    pub(super) fn len(&self) -> usize {
        self.kinds.len()
    }

    /// The number of states found.
    pub(super) fn states(&self) -> usize {
        self.state_count
    }

    /// The node of a state, which is added if it is new.
    pub(super) fn node_of(&mut self, state: &[u8], hash: u32) -> Node {
        self.states.find(state, hash).unwrap_or_else(|| self.add(Kind::Frontier, state, Some(hash)))
    }

    /// Makes every choice as `picks` says, and the choices not yet met as usual.
    pub(super) fn commit(&mut self) {
        self.open = Open::Nobody;
        for node in 0..self.len() {
            if let Kind::Choice(_) = self.kinds[node] {
                let edge = self.spans[node].start + u32::from(self.picks[node]);
                (self.spans[node], self.kinds[node]) = (edge..edge + 1, Kind::Expanded);
            }
        }
    }

    pub(super) fn memory(&self) -> usize {
        // Finding the components takes some words a node, besides what is stored.
        self.states.memory()
            + self.len() * (size_of::<W>() + if self.open == Open::Nobody { 34 } else { 64 })
            + self.targets.len() * (size_of::<W>() + 4)
    }

    #[inline]
    pub(super) fn kind(&self, node: Node) -> Kind {
        self.kinds[node as usize]
    }

    pub(super) fn nodes(&self, kind: Kind) -> impl Iterator<Item = Node> {
        (0..self.len() as Node).filter(move |&node| self.kind(node) == kind)
    }

    #[inline]
    pub(super) fn targets(&self, node: Node) -> &[Node] {
        &self.targets[self.span(node)]
    }

    pub(super) fn edges(&self, node: Node) -> impl Iterator<Item = (Node, &W)> {
        self.targets(node).iter().copied().zip(&self.chances[self.span(node)])
    }

    /// The mass resting on all the nodes of a kind.
    pub(super) fn mass_on(&self, kind: Kind) -> W {
        self.nodes(kind).fold(W::ZERO, |mut sum, node| {
            sum.add(&self.mass[node as usize]);
            sum
        })
    }

    /// Sends `amount` along a node's edges.
    #[inline]
    pub(super) fn send(&mut self, node: Node, amount: &W) {
        let span = self.span(node);
        for (&target, chance) in self.targets[span.clone()].iter().zip(&self.chances[span]) {
            self.mass[target as usize].add(&amount.times(chance));
        }
    }

    /// Moves a node's mass on to its successors.
    #[inline]
    pub(super) fn push(&mut self, node: Node) {
        let amount = self.mass[node as usize].take();
        self.send(node, &amount);
    }

    /// Finds the edges of up to `BATCH` frontier nodes. The graph comes out the same on any number of threads.
    /// If time runs out, some of them stay on the frontier, but never the first.
    pub(super) fn expand(&mut self, nodes: &[Node], budget: &Budget) {
        self.expand_beside(nodes, budget, |_, _| {});
    }

    /// The same, while one thread first does other work on the mass, which exploring does not read.
    fn expand_beside(&mut self, nodes: &[Node], budget: &Budget, aside: impl FnOnce(&Self, &mut [W]) + Send) {
        let mut mass = std::mem::take(&mut self.mass);
        let shares = if nodes.len() < PARALLEL_FROM { 1 } else { rayon::current_num_threads() * 4 };
        let mut workers = std::mem::take(&mut self.workers);
        while workers.len() < shares {
            workers.push(Worker {
                brancher: Brancher::new(&self.watched),
                found: Vec::new(),
                bytes: Vec::new(),
            });
        }
        if shares == 1 {
            aside(self, &mut mass);
            self.explore(nodes, &mut workers[0], budget);
        } else {
            let work = nodes.par_chunks(nodes.len().div_ceil(shares)).zip(&mut workers);
            rayon::join(
                || aside(self, &mut mass),
                || work.for_each(|(nodes, worker)| self.explore(nodes, worker, budget)),
            );
        }
        self.mass = mass;
        workers.iter_mut().for_each(|worker| self.merge(worker));
        self.workers = workers;
    }

    /// Looks successors up here, where every thread can, and leaves only the new ones to `merge`.
    fn explore(&self, nodes: &[Node], worker: &mut Worker<W>, budget: &Budget) {
        let Worker { brancher, found, bytes } = worker;
        let next_round = self.watched.len() as Node;
        for (place, &node) in nodes.iter().enumerate() {
            // A batch of a slow script's states can take minutes.
            if place > 0 && budget.spent(0).is_some() {
                break;
            }
            let choice = self.choice.filter(|_| node == next_round + 1);
            let scope = Scope {
                choice,
                is_one_round: self.choice.is_some(),
                open: self.open,
                strategy: self.strategy.as_deref(),
            };
            let open_choice =
                self.scene.expand(self.states.get(node), scope, brancher, &mut |successor, chance| {
                    let successor = match successor {
                        Successor::State(state) => {
                            let start = bytes.len() as u32;
                            bytes.extend_from_slice(state);
                            Found::State {
                                bytes: start..bytes.len() as u32,
                                hash: States::hash(state),
                                likely: None,
                            }
                        }
                        Successor::Ending { code, score } => Found::Ending { code, score },
                        Successor::NextRound => Found::Node(next_round),
                        Successor::Tally(place) => Found::Node(place as Node),
                        Successor::EndOfOption => Found::EndOfOption,
                    };
                    found.push((successor, chance));
                });
            found.push((Found::DoneWith(node, open_choice), W::ZERO));
        }
        // Look-ups wait on memory. In short loops of their own, many wait at once.
        for (successor, _) in found.iter_mut() {
            if let Found::State { hash, likely, .. } = successor {
                *likely = self.states.first_with(*hash);
            }
        }
        for (successor, _) in found.iter_mut() {
            if let Found::State { bytes: span, likely: Some(node), .. } = successor
                && *self.states.get(*node) == bytes[span.start as usize..span.end as usize]
            {
                *successor = Found::Node(*node);
            }
        }
    }

    fn merge(&mut self, worker: &mut Worker<W>) {
        let (mut first, mut options) = (self.targets.len(), Vec::new());
        for (found, chance) in worker.found.drain(..) {
            let target = match found {
                Found::Node(node) => node,
                Found::State { bytes, hash, .. } => {
                    self.node_of(&worker.bytes[bytes.start as usize..bytes.end as usize], hash)
                }
                Found::Ending { code, score } => self.ending(code, score),
                Found::EndOfOption => {
                    options.push(self.close_option(first));
                    first = self.targets.len();
                    continue;
                }
                Found::DoneWith(node, choice) => {
                    self.chances.extend(options.iter().map(|_| W::ONE));
                    self.targets.append(&mut options);
                    self.spans[node as usize] = first as u32..self.targets.len() as u32;
                    self.kinds[node as usize] =
                        choice.map_or(Kind::Expanded, |choice| Kind::Choice(choice.side));
                    self.picks[node as usize] = choice.map_or(0, |choice| choice.usual as u16);
                    self.frontier_count -= 1;
                    first = self.targets.len();
                    continue;
                }
            };
            // Parallel edges do no harm but take room, so merge those that are cheap to spot.
            let recent = first.max(self.targets.len().saturating_sub(64));
            match self.targets[recent..].iter().position(|&known| known == target) {
                Some(offset) => self.chances[recent + offset].add(&chance),
                None => {
                    self.targets.push(target);
                    self.chances.push(chance);
                }
            }
        }
        worker.bytes.clear();
    }

    /// Makes a node of the edges from `first` on, unless they lead to just one.
    fn close_option(&mut self, first: usize) -> Node {
        if let [only] = self.targets[first..] {
            self.targets.pop();
            self.chances.pop();
            return only;
        }
        let node = self.add(Kind::Expanded, &[], None);
        self.spans[node as usize] = first as u32..self.targets.len() as u32;
        node
    }

    fn ending(&mut self, code: i64, score: f64) -> Node {
        if let Some(&node) = self.endings.get(&code) {
            return node;
        }
        let node = self.add(Kind::Ending, &[], None);
        self.endings.insert(code, node);
        self.scores.push((node, score));
        node
    }

    fn add(&mut self, kind: Kind, state: &[u8], hash: Option<u32>) -> Node {
        self.states.push(state, hash);
        self.spans.push(0..0);
        self.kinds.push(kind);
        self.picks.push(0);
        self.state_count += usize::from(kind == Kind::Frontier);
        self.frontier_count += usize::from(kind == Kind::Frontier);
        self.mass.push(W::ZERO);
        self.len() as Node - 1
    }

    #[inline]
    fn span(&self, node: Node) -> Range<usize> {
        let span = &self.spans[node as usize];
        span.start as usize..span.end as usize
    }
}

impl Graph<f64> {
    #[inline]
    pub(super) fn edge(&self, node: Node, place: usize) -> (Node, f64) {
        let index = self.spans[node as usize].start as usize + place;
        (self.targets[index], self.chances[index])
    }

    /// Expands `unknown` and, meanwhile, pushes `known`. Adds to `risen` each node whose mass goes over `threshold`.
    pub(super) fn expand_and_push(
        &mut self,
        [unknown, known]: [&[Node]; 2],
        threshold: f64,
        risen: &mut Vec<Node>,
        budget: &Budget,
    ) {
        self.expand_beside(unknown, budget, |graph, mass| {
            for &node in known {
                let amount = mass[node as usize].take();
                for (target, chance) in graph.edges(node) {
                    let mass = &mut mass[target as usize];
                    let before = std::mem::replace(mass, *mass + amount * chance);
                    if (before <= threshold) & (*mass > threshold) {
                        risen.push(target);
                    }
                }
            }
        });
    }
}
