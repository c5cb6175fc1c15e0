//! Path-finding.
//!
//! The distance to each square over the bare map is worked out once, when first needed. It then guides A*
//! among the people and cars of the moment, so well that a search visits little more than its own route.

use std::sync::OnceLock;

use paravent_engine::Ground;
use pathfinding::prelude::{astar, bfs_reach, dijkstra_all};

use super::map::Map;
use super::square::{FRAME, Square, Squares};

/// The cost of a step. A diagonal costs one more, so that among routes of one length the straightest wins.
const STEP: i32 = 32;
/// What a walker would go out of the way to avoid, in squares.
const JUMP_DETOUR: i32 = 1;
const FRIEND_DETOUR: i32 = 2;
const CONTACT_DETOUR: i32 = 4;
const OPPONENT_DETOUR: i32 = 8;

pub(super) struct Paths {
    pub(super) map: Map,
    pub(super) exits: Vec<Exit>,
    on_foot: Vec<OnceLock<Distances>>,
    by_road: Vec<OnceLock<Distances>>,
}

/// Exit squares that touch one another.
pub(super) struct Exit {
    /// The one in the middle, which names them all.
    pub(super) middle: Square,
    pub(super) on_foot: Distances,
    pub(super) by_road: Distances,
}

/// The cost of getting somewhere, from each square.
pub(super) struct Distances(Box<[u16]>);

/// Where a move is headed.
#[derive(Clone, Copy)]
pub(super) struct Heading<'a> {
    pub(super) distances: &'a Distances,
    /// It is enough to get within this many squares.
    pub(super) slack: i32,
}

/// What stands on the map, as one character finds it.
#[derive(Default)]
pub(super) struct Crowd {
    pub(super) cars: Squares,
    pub(super) friends: Squares,
    pub(super) opponents: Squares,
    /// The squares next to an opponent who is standing.
    pub(super) contact: Squares,
}

impl Crowd {
    #[inline]
    pub(super) fn is_free(&self, square: Square) -> bool {
        !self.cars.has(square) && !self.friends.has(square) && !self.opponents.has(square)
    }
}

impl Distances {
    fn to<I>(goals: &[Square], steps: impl Fn(Square) -> I) -> Distances
    where
        I: Iterator<Item = (Square, i32)>,
    {
        // The search starts from nowhere, which leads to every goal for free.
        let successors = |from: &Option<Square>| -> Vec<_> {
            match *from {
                None => goals.iter().map(|&goal| (Some(goal), 0)).collect(),
                Some(from) => steps(from).map(|(square, cost)| (Some(square), cost)).collect(),
            }
        };
        let mut costs = vec![u16::MAX; FRAME];
        for (square, (_, cost)) in dijkstra_all(&None, successors) {
            square.into_iter().for_each(|square| costs[square.index()] = cost as u16);
        }
        Distances(costs.into())
    }

    #[inline]
    pub(super) fn heading(&self, slack: i32) -> Heading<'_> {
        Heading { distances: self, slack }
    }

    #[inline]
    fn cost(&self, from: Square) -> i32 {
        self.0[from.index()].into()
    }

    #[inline]
    pub(super) fn is_reachable(&self, from: Square) -> bool {
        self.0[from.index()] != u16::MAX
    }

    /// In squares. Where there is no way, it is more than any map holds.
    #[inline]
    pub(super) fn from(&self, square: Square) -> i32 {
        self.cost(square) / STEP
    }
}

impl Heading<'_> {
    #[inline]
    pub(super) fn is_reached(&self, square: Square) -> bool {
        self.distances.from(square) <= self.slack
    }

    /// The cost left at which a search from `from` can stop: nothing past `horizon` squares matters this turn.
    fn near_enough(&self, from: Square, horizon: i32) -> i32 {
        (self.slack * (STEP + 1)).max(self.distances.cost(from) - horizon * (STEP + 1))
    }
}

impl Paths {
    pub(super) fn new(map: Map) -> Paths {
        let is_exit = |square: &Square| map.ground(*square) == Ground::Exit;
        let (mut exits, mut seen) = (Vec::new(), Squares::default());
        for first in map.squares().filter(is_exit) {
            if seen.has(first) {
                continue;
            }
            let touching = |square: &Square| map.neighbours(*square).map(|(next, _)| next).filter(is_exit);
            let squares: Vec<Square> = bfs_reach(first, touching).collect();
            squares.iter().for_each(|&square| seen.insert(square));
            exits.push(Exit {
                middle: squares[squares.len() / 2],
                on_foot: Distances::to(&squares, |from| walks(&map, from)),
                by_road: Distances::to(&squares, |from| drives(&map, from)),
            });
        }
        let unknown = || (0..FRAME).map(|_| OnceLock::new()).collect();
        Paths { map, exits, on_foot: unknown(), by_road: unknown() }
    }

    #[inline]
    pub(super) fn on_foot(&self, to: Square) -> &Distances {
        self.on_foot[to.index()].get_or_init(|| Distances::to(&[to], |from| walks(&self.map, from)))
    }

    /// To the stretch of road nearest to a square.
    pub(super) fn by_road(&self, to: Square) -> &Distances {
        self.by_road[to.index()].get_or_init(|| {
            let mut outwards = bfs_reach(to, |&square| self.map.neighbours(square).map(|(next, _)| next));
            let kerb =
                outwards.find(|&square| self.map.ground(square) == Ground::Road || self.map.can_drive(to));
            Distances::to(kerb.as_slice(), |from| drives(&self.map, from))
        })
    }

    /// The squares of the shortest way over the bare map, after `from`.
    pub(super) fn straight_way(&self, from: Square, to: &Distances) -> impl Iterator<Item = Square> {
        let next = |&square: &Square| {
            let nearer =
                walks(&self.map, square).find(|&(next, cost)| to.cost(next) + cost == to.cost(square));
            nearer.map(|(next, _)| next)
        };
        std::iter::successors(Some(from), next).skip(1)
    }

    #[inline]
    pub(super) fn is_obstacle(&self, square: Square, crowd: &Crowd) -> bool {
        self.map.ground(square) == Ground::Low || crowd.cars.has(square)
    }

    /// A route on foot, from `from` on. It goes through people where it cannot go round them.
    pub(super) fn walk(
        &self,
        from: Square,
        to: Heading,
        crowd: &Crowd,
        jumps: bool,
        horizon: i32,
    ) -> Option<Vec<Square>> {
        let near_enough = to.near_enough(from, horizon);
        let left = |square: &Square| (to.distances.cost(*square) - near_enough).max(0);
        let steps = |&at: &Square| {
            let can_jump = jumps && !self.is_obstacle(at, crowd);
            walks(&self.map, at).filter_map(move |(next, cost)| {
                let detour = if self.is_obstacle(next, crowd) {
                    can_jump.then_some(JUMP_DETOUR)?
                } else if crowd.opponents.has(next) {
                    OPPONENT_DETOUR
                } else if crowd.friends.has(next) {
                    FRIEND_DETOUR
                } else {
                    CONTACT_DETOUR * i32::from(crowd.contact.has(next) && !to.is_reached(next))
                };
                Some((next, cost + detour * STEP))
            })
        };
        let arrives = |square: &Square| left(square) == 0 && !self.is_obstacle(*square, crowd);
        to.distances.is_reachable(from).then(|| astar(&from, steps, left, arrives))?.map(|(route, _)| route)
    }

    /// A route for the front of a car, from `from` on. `crowd` must leave that car out.
    pub(super) fn drive(
        &self,
        from: Square,
        to: Heading,
        crowd: &Crowd,
        horizon: i32,
    ) -> Option<Vec<Square>> {
        let near_enough = to.near_enough(from, horizon);
        let left = |square: &Square| (to.distances.cost(*square) - near_enough).max(0);
        let steps = |&at: &Square| drives(&self.map, at).filter(|&(next, _)| crowd.is_free(next));
        let search = || astar(&from, steps, left, |square| left(square) == 0);
        to.distances.is_reachable(from).then(search)?.map(|(route, _)| route)
    }
}

/// A jump clears one square: nobody steps from an obstacle to another.
#[inline]
fn walks(map: &Map, from: Square) -> impl Iterator<Item = (Square, i32)> {
    let is_on_ground = map.can_stand(from);
    let steps = map.neighbours(from).filter(move |&(next, _)| is_on_ground || map.can_stand(next));
    steps.map(|(next, is_diagonal)| (next, STEP + i32::from(is_diagonal)))
}

#[inline]
fn drives(map: &Map, from: Square) -> impl Iterator<Item = (Square, i32)> {
    map.neighbours(from)
        .filter(|&(next, is_diagonal)| !is_diagonal && map.can_drive(next))
        .map(|(next, _)| (next, STEP))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(name: &str) -> Square {
        Square::parse(name).unwrap()
    }

    fn names(route: Option<Vec<Square>>) -> String {
        route.unwrap().iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_walker_jumps_or_goes_round() {
        let paths = Paths::new(Map::drawn(&[".=.", ".#.", "..."]));
        let to = paths.on_foot(at("A3")).heading(0);
        let route = |jumps| names(paths.walk(at("A1"), to, &Crowd::default(), jumps, 99));
        assert_eq!(route(true), "A1 A2 A3");
        assert_eq!(route(false), "A1 B1 C1 C2 C3 B3 A3");
    }

    #[test]
    fn a_thick_obstacle_cannot_be_jumped() {
        let paths = Paths::new(Map::drawn(&[".==>"]));
        assert!(!paths.exits[0].on_foot.is_reachable(at("A1")));
    }

    #[test]
    fn a_car_keeps_to_the_road_and_goes_round_people() {
        let paths = Paths::new(Map::drawn(&[":::", "..>", "..:"]));
        let to = paths.exits[0].by_road.heading(0);
        let mut crowd = Crowd::default();
        crowd.opponents.insert(at("B1"));
        assert_eq!(names(paths.drive(at("C1"), to, &crowd, 99)), "C1 C2 B2 B3");
        crowd.friends.insert(at("C2"));
        assert!(paths.drive(at("C1"), to, &crowd, 99).is_none());
    }
}
