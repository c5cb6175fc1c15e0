//! Lets the mass on expanded states flow on, component by component, until it rests.

use super::components::Components;
use super::eliminate::eliminate;
use super::graph::{Graph, Kind, Node};
use super::weight::Weight;

/// Up to this size, solving a component outright beats iterating.
const ALWAYS_ELIMINATED: usize = 24;
/// Up to this size, it is the fallback for a component that drains slowly.
const ELIMINATED_IF_SLOW: usize = 2_000;
/// A component drains slowly if this many sweeps do not halve its mass.
const PATIENCE: usize = 100;

/// Leaves about `tolerance` of mass in all, at most, unless a large component drains slowly or time is up.
pub(super) fn settle(graph: &mut Graph<f64>, tolerance: f64, stop: &dyn Fn() -> bool) {
    let components = Components::of(graph);
    let large = components.iter().filter(|component| component.len() > ALWAYS_ELIMINATED).count();
    for component in components.iter() {
        if settle_without_solving(graph, component) {
            continue;
        }
        let is_drained =
            component.len() > ALWAYS_ELIMINATED && iterate(graph, component, tolerance / large as f64, stop);
        if !is_drained && component.len() <= ELIMINATED_IF_SLOW {
            eliminate(graph, component, if component.len() > ALWAYS_ELIMINATED { stop } else { &|| false });
        }
    }
}

/// Deals with a state that is in no loop, and with a loop that has no way out. Says whether it was either.
pub(super) fn settle_without_solving<W: Weight>(graph: &mut Graph<W>, component: &[Node]) -> bool {
    if let &[node] = component
        && !graph.targets(node).contains(&node)
    {
        graph.push(node);
        return true;
    }
    // With the component marked as counters are, it is closed if all its edges go to what bears that mark.
    let mark =
        |graph: &mut Graph<W>, kind| component.iter().for_each(|&node| graph.kinds[node as usize] = kind);
    mark(graph, Kind::Tally);
    let is_closed =
        component.iter().flat_map(|&node| graph.targets(node)).all(|&to| graph.kind(to) == Kind::Tally);
    mark(graph, if is_closed { Kind::Endless } else { Kind::Expanded });
    is_closed
}

/// Gauss-Seidel sweeps, which skip the states that hold too little to pay for their edges.
fn iterate(graph: &mut Graph<f64>, component: &[Node], tolerance: f64, stop: &dyn Fn() -> bool) -> bool {
    let edges: usize = component.iter().map(|&node| graph.targets(node).len()).sum();
    let (mut milestone, mut sweeps_since) = (f64::INFINITY, 0);
    loop {
        let remaining: f64 = component.iter().map(|&node| graph.mass[node as usize]).sum();
        if remaining <= tolerance {
            return true;
        }
        (milestone, sweeps_since) =
            if remaining < milestone / 2.0 { (remaining, 0) } else { (milestone, sweeps_since + 1) };
        if sweeps_since > PATIENCE || stop() {
            return false;
        }
        // Under the mean, so that some state always qualifies.
        let worth_an_edge = 0.9 * remaining / edges as f64;
        for &node in component {
            if graph.mass[node as usize] > worth_an_edge * graph.targets(node).len() as f64 {
                graph.push(node);
            }
        }
    }
}
