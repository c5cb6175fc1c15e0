//! The position as the active character sees it: what is allowed, and by which way.

use paravent_engine::Ground;

use super::Skirmish;
use super::choice::{Gait, Goal};
use super::paths::{Crowd, Heading};
use super::scenario::Side;
use super::square::Square;
use super::state::{Figure, Pace, Presence, State};
use crate::terratown::character::Character;
use crate::terratown::modifier::Modifier;
use crate::terratown::shooting::Shot;
use crate::terratown::test::{Test, Trial};

/// A car pulls up this many squares short of the person that it drives to.
const PULLS_UP_AT: i32 = 5;

#[derive(Clone, Copy)]
pub(super) struct Outlook<'a> {
    pub(super) game: &'a Skirmish,
    pub(super) state: &'a State,
    pub(super) who: usize,
    pub(super) at: Square,
}

impl<'a> Outlook<'a> {
    /// `None` for someone who is not on the map.
    #[inline]
    pub(super) fn of(game: &'a Skirmish, state: &'a State, who: usize) -> Option<Outlook<'a>> {
        Some(Outlook { game, state, who, at: state.square(who)? })
    }

    #[inline]
    pub(super) fn character(&self) -> &'a Character {
        self.game.character_in(self.state, self.who)
    }

    #[inline]
    pub(super) fn figure(&self) -> &'a Figure {
        &self.state.figures[self.who]
    }

    #[inline]
    pub(super) fn side(&self) -> Side {
        self.game.side(self.who)
    }

    #[inline]
    pub(super) fn car(&self) -> Option<usize> {
        self.state.car_of(self.who)
    }

    #[inline]
    pub(super) fn opponents(&self) -> impl Iterator<Item = (usize, Square)> {
        self.game.present(self.state, self.side().other())
    }

    #[inline]
    pub(super) fn steps_to(&self, square: Square) -> i32 {
        self.game.paths.on_foot(self.at).from(square)
    }

    #[inline]
    pub(super) fn nearest_opponent(&self) -> Option<(usize, Square)> {
        self.opponents().min_by_key(|&(_, square)| self.steps_to(square))
    }

    #[inline]
    pub(super) fn has_moved(&self) -> bool {
        self.figure().this_turn.pace != Pace::Still
    }

    /// On foot and standing, or at the wheel of a car that has yet to move.
    #[inline]
    pub(super) fn can_go(&self) -> bool {
        !self.has_moved()
            && match self.car() {
                Some(car) => {
                    !self.state.cars[car].has_moved && self.state.aboard(car).next() == Some(self.who)
                }
                None => !self.figure().is_prone,
            }
    }

    /// The last of this side who has yet to act, as a place in the queue, if it is someone else.
    pub(super) fn last_of_side(&self) -> Option<usize> {
        let last = self.state.queue.iter().rposition(|&other| self.game.side(other.into()) == self.side());
        last.filter(|&place| place > 0 && !self.has_moved())
    }

    /// Both are on foot, and next to each other.
    #[inline]
    pub(super) fn touches(&self, other: usize) -> bool {
        self.car().is_none()
            && self.state.on_foot(other).is_some_and(|to| self.game.paths.map.touches(self.at, to))
    }

    #[inline]
    pub(super) fn can_fight(&self, other: usize) -> bool {
        self.touches(other) && !self.figure().this_turn.fought.has(other)
    }

    /// T6. The tests of an order to `other`, if one can be given.
    pub(super) fn order(&self, other: usize) -> Option<[Trial<'a>; 2]> {
        let (orders, to) = (&self.game.rules.orders, self.state.square(other)?);
        let is_allowed = self.side() == Side::Police
            && self.car().is_none()
            && !self.state.figures[other].this_turn.was_ordered
            && self.at.distance(to) <= orders.range
            && self.game.paths.map.sees(self.at, to);
        is_allowed.then(|| {
            let near = |side| {
                self.game.present(self.state, side).filter(|(_, at)| at.distance(to) <= orders.range).count()
                    as i32
            };
            let lead = near(Side::Police) - near(Side::Suspect);
            let numbers = |lead: i32| Modifier::dice(lead.clamp(0, orders.most_dice));
            [
                self.character().tests(Test::Authority).with("numbers", numbers(lead)),
                self.game
                    .character_in(self.state, other)
                    .tests(Test::Defiance)
                    .with("numbers", numbers(-lead)),
            ]
        })
    }

    /// T7. The shot at `other`, if one can be taken.
    pub(super) fn shot(&self, other: usize) -> Option<Shot> {
        let (map, target) = (&self.game.paths.map, Outlook::of(self.game, self.state, other)?);
        let (pace, distance) = (self.figure().this_turn.pace, self.at.distance(target.at));
        let is_in_melee = |outlook: &Outlook| outlook.opponents().any(|(other, _)| outlook.touches(other));
        let is_allowed = distance <= self.game.rules.shots.reach(self.character())
            && pace != Pace::Hurried
            && !is_in_melee(self)
            && !is_in_melee(&target)
            && map.sees(self.at, target.at);
        is_allowed.then(|| Shot {
            distance,
            has_moved: pace == Pace::Moved || self.car().is_some_and(|car| self.state.cars[car].has_moved),
            has_cover: target.car().is_some() || self.shelters(target.at, self.at),
        })
    }

    pub(super) fn shelters(&self, target: Square, shooter: Square) -> bool {
        self.game.paths.map.shelters(target, shooter, |square| self.state.has_car_on(square))
    }

    /// The cars of this side that are on the map.
    pub(super) fn own_cars(&self) -> impl Iterator<Item = usize> {
        let is_own = |&car: &usize| {
            self.game.cars[car].side == self.side() && self.state.cars[car].presence == Presence::Here
        };
        (0..self.game.cars.len()).filter(is_own)
    }

    pub(super) fn can_get_in(&self, car: usize) -> bool {
        self.car().is_none()
            && !self.figure().is_prone
            && self.holders().next().is_none()
            && self.state.cars[car].body.iter().any(|&part| self.game.paths.map.touches(self.at, part))
    }

    /// Where getting out would lead: the police step towards the nearest opponent, and suspects away.
    /// Whoever has just driven stays at the wheel.
    pub(super) fn door(&self) -> Option<Square> {
        let (paths, body) =
            (&self.game.paths, self.state.cars[self.car().filter(|_| !self.has_moved())?].body);
        let beside = body.into_iter().flat_map(|part| paths.map.neighbours(part)).map(|(square, _)| square);
        let free = beside.filter(|&square| paths.map.can_stand(square) && self.state.is_free(square));
        let from_opponent = paths.on_foot(self.nearest_opponent().map_or(self.at, |(_, square)| square));
        let sign = if self.side() == Side::Police { 1 } else { -1 };
        free.min_by_key(|&square| sign * from_opponent.from(square))
    }

    /// The opponents who are standing, and at grips with this character.
    #[inline]
    pub(super) fn holders(&self) -> impl Iterator<Item = usize> {
        let holds =
            |&other: &usize| self.figure().at_grips_with.has(other) && !self.state.figures[other].is_prone;
        (0..self.game.cast.len()).filter(holds)
    }

    /// Everyone and everything but this character and the car that they are in.
    #[inline]
    pub(super) fn crowd(&self) -> Crowd {
        self.crowd_around(self.car())
    }

    pub(super) fn crowd_around(&self, own_car: Option<usize>) -> Crowd {
        let mut crowd = Crowd::default();
        for (index, car) in self.state.cars.iter().enumerate() {
            if car.presence == Presence::Here && own_car != Some(index) {
                car.body.into_iter().for_each(|square| crowd.cars.insert(square));
            }
        }
        for other in (0..self.game.cast.len()).filter(|&other| other != self.who) {
            let Some(square) = self.state.on_foot(other) else { continue };
            if self.game.side(other) == self.side() {
                crowd.friends.insert(square);
                continue;
            }
            crowd.opponents.insert(square);
            if !self.state.figures[other].is_prone {
                self.game.paths.map.neighbours(square).for_each(|(next, _)| crowd.contact.insert(next));
            }
        }
        crowd
    }

    /// How far a move goes with no test, and how far with the best one.
    #[inline]
    pub(super) fn ranges(&self) -> [i32; 2] {
        let (moves, tests) = (&self.game.rules.moves, &self.game.rules.tests);
        match self.car() {
            Some(_) => [moves.drive, moves.speed],
            None => [moves.walk, moves.walk + tests.best_total(&self.character().tests(Test::Running))],
        }
    }

    pub(super) fn heading(&self, goal: Goal) -> Heading<'a> {
        let (paths, is_driving) = (&self.game.paths, self.car().is_some());
        let (square, slack) = match goal {
            Goal::Exit(exit) => {
                let exit = &paths.exits[exit];
                return if is_driving { &exit.by_road } else { &exit.on_foot }.heading(0);
            }
            Goal::Opponent(other) => {
                (self.state.square(other).unwrap_or(self.at), if is_driving { PULLS_UP_AT } else { 1 })
            }
            Goal::Car(car) => {
                let [front, back] = self.state.cars[car].body;
                (if self.steps_to(back) < self.steps_to(front) { back } else { front }, 1)
            }
            Goal::AheadOf(_, square) | Goal::Cover(square) | Goal::Square(square) => (square, 0),
        };
        let distances = if is_driving { paths.by_road(square) } else { paths.on_foot(square) };
        distances.heading(slack)
    }

    /// Whether there is a way to a goal, and some of it left to go. A suspect on an exit has still to take it.
    #[inline]
    pub(super) fn can_head_for(&self, goal: Goal) -> bool {
        let heading = self.heading(goal);
        heading.distances.is_reachable(self.at)
            && (matches!(goal, Goal::Exit(_)) || !heading.is_reached(self.at))
    }

    /// The squares that a move would pass, from the present one to where something stops it.
    /// With no way through, it holds the present square alone.
    pub(super) fn way(&self, goal: Goal, gait: Gait, crowd: &Crowd) -> Vec<Square> {
        let (paths, heading, [_, furthest]) = (&self.game.paths, self.heading(goal), self.ranges());
        let route = match self.car() {
            Some(_) => paths.drive(self.at, heading, crowd, furthest),
            None => paths.walk(self.at, heading, crowd, gait != Gait::Round, furthest),
        };
        let mut way = route.unwrap_or_else(|| vec![self.at]);
        let stops = |square: Square| {
            let is_exit = self.side() == Side::Suspect && paths.map.ground(square) == Ground::Exit;
            self.can_stop(square, crowd) && (is_exit || self.car().is_none() && crowd.contact.has(square))
        };
        if let Some(blocked) = way.iter().position(|&square| crowd.opponents.has(square)) {
            way.truncate(blocked);
        }
        if let Some(stop) = way[1..].iter().position(|&square| stops(square)) {
            way.truncate(stop + 2);
        }
        self.cut_short(&mut way, furthest, crowd);
        way
    }

    /// Ends `way` within so many squares, on the last one where this character can stay.
    pub(super) fn cut_short(&self, way: &mut Vec<Square>, squares: i32, crowd: &Crowd) {
        way.truncate(squares as usize + 1);
        way.truncate(way.iter().rposition(|&square| self.can_stop(square, crowd)).map_or(1, |last| last + 1));
    }

    #[inline]
    pub(super) fn can_stop(&self, square: Square, crowd: &Crowd) -> bool {
        self.game.paths.map.can_stand(square) && crowd.is_free(square)
    }

    /// The place in `way` of each obstacle.
    pub(super) fn jumps(&self, way: &[Square], crowd: &Crowd) -> impl Iterator<Item = usize> {
        (1..way.len()).filter(|&place| self.game.paths.is_obstacle(way[place], crowd))
    }
}
