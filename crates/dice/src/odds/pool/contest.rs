//! Two hands paired from the top, by walking both down the same faces.
//!
//! A node is a node of each walk, and holds the polynomial of the points so far. At a face, the side that
//! has placed a ≥ b dice goes to a′ and the other to b′. The pairs below a were settled at higher faces, so
//! the leader wins those from max(a, b′) to a′, and loses those from a′ to b′. As b is not in this, the
//! side behind can move first and forget it: two moves in turn cost n each, where both at once cost n².

use std::cmp::Ordering;

use dashu_int::UBig;

use super::hand::{Hand, descending_faces};
use super::walk::{DONE, Layer, Walk};
use crate::bounds::Bounds;
use crate::odds::budget::Effort;
use crate::odds::estimate::{Estimate, Size};
use crate::odds::law::Law;
use crate::odds::packed::Packed;
use crate::odds::plan::Plan;
use crate::odds::weight::words;
use crate::rules::Contest;

/// Neither hand may have dropped its highest dice.
pub(super) fn plan(contest: Contest, hands: &[Hand; 2]) -> Plan {
    let pairs = hands[0].kept().len().min(hands[1].kept().len());
    if pairs == 0 {
        return Plan::known(Law::certain(0.into()));
    }
    let faces = descending_faces(hands);
    let walks = hands.each_ref().map(|hand| Walk::new(hand, &faces, pairs));
    let bits = hands[0].bits() + hands[1].bits();
    let lowest = (contest.points(Ordering::Less) * pairs as i64) as f64;
    let size = Size::new(Bounds::whole(lowest, pairs as f64), f64::INFINITY, bits);
    let (slots, width) = (1.0 + size.outcomes / 3.0, words(bits));
    let effort = walks[0].breadths().zip(walks[1].breadths()).fold(Effort::default(), |effort, (a, b)| {
        let moves = a.edges * a.factor_words * b.nodes + b.edges * b.factor_words * a.nodes;
        let steps = a.steps(0.0, width) + b.steps(0.0, width) + moves * (20.0 + slots * width);
        effort.then(Effort { steps, words: b.nodes * a.words(slots, width) + b.words(0.0, width) })
    });
    let hands = hands.clone();
    Plan::job(Estimate::new(size, effort), move || {
        points(contest, &walks, &(hands[0].total() * hands[1].total()))
    })
}

fn points(contest: Contest, walks: &[Walk; 2], total: &UBig) -> Law {
    let zero = Packed::zero(total);
    let mut nodes = vec![vec![zero.clone(); 2]; 2];
    nodes[walks[0].start()][walks[1].start()].add_term(&UBig::ONE, 0);
    for (first, second) in walks[0].layers().zip(walks[1].layers()) {
        let mut next = vec![vec![zero.clone(); second.after.len()]; first.after.len()];
        cross(
            [&first, &second],
            |a, b| (first.before[a] >= second.before[b]).then(|| &nodes[a][b]),
            |a, b, sum, lead, ways| next[a][b].add(sum, worth(contest, lead), ways),
            &zero,
        );
        cross(
            [&second, &first],
            |b, a| (second.before[b] > first.before[a]).then(|| &nodes[a][b]),
            |b, a, sum, lead, ways| next[a][b].add(sum, worth(contest, -lead), ways),
            &zero,
        );
        nodes = next;
    }
    Law::from_ascending(nodes[DONE][DONE].terms().map(|(points, weight)| (points.into(), weight)))
}

/// The points for `lead` pairs won by the first side, or lost if it is negative.
fn worth(contest: Contest, lead: i64) -> i64 {
    lead.abs() * contest.points(lead.cmp(&0))
}

/// Crosses one face from the nodes in which `leader` is ahead, which `source` gives.
/// `arrive` gets both new nodes, a polynomial, the pairs that the leader wins (or loses), and the ways.
fn cross<'p>(
    [leader, other]: [&Layer; 2],
    source: impl Fn(usize, usize) -> Option<&'p Packed>,
    mut arrive: impl FnMut(usize, usize, &Packed, i64, &UBig),
    zero: &Packed,
) {
    let mut halfway = vec![zero.clone(); other.after.len()];
    for edges in leader.edges.chunk_by(|a, b| a.from == b.from) {
        let from = edges[0].from;
        halfway.iter_mut().for_each(Packed::clear);
        for edge in &other.edges {
            if let Some(sum) = source(from, edge.from) {
                halfway[edge.to].add(sum, 0, &edge.ways);
            }
        }
        for (other_node, sum) in halfway.iter().enumerate() {
            let theirs = other.after[other_node];
            for edge in edges {
                let lead = leader.after[edge.to] as i64 - theirs.max(leader.before[from]) as i64;
                arrive(edge.to, other_node, sum, lead, &edge.ways);
            }
        }
    }
}
