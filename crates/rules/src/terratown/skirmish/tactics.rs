//! What the machine does, which is also what it suggests to a person.

use super::choice::{Choice, Gait, Goal};
use super::outlook::Outlook;
use super::scenario::Side;
use super::square::Square;
use crate::terratown::melee::Aim;

/// The police keep the turn's one order until its chance is this good.
const ORDER_WHEN: f64 = 0.5;
/// A run that goes this much further than a walk is worth counting on.
const FAIR_RUN: i32 = 3;
/// An officer whom a suspect's way would pass with a shorter detour than this makes it less tempting.
const SAFE_DETOUR: i32 = 10;
/// And more so, by this many squares, if the officer would be at the exit first.
const GUARDED: i32 = 4;

impl Outlook<'_> {
    pub(super) fn machine_choice(&self) -> Choice {
        let moving = match self.side() {
            _ if self.figure().is_prone && !self.has_moved() => Some(Choice::GetUp),
            Side::Police if self.car().is_some() => self.police_in_car(),
            Side::Police => self.police_on_foot(),
            Side::Suspect if self.car().is_some() => self.suspect_in_car(),
            Side::Suspect => self.suspect_on_foot(),
        };
        moving.or_else(|| self.best_action()).unwrap_or(Choice::Done)
    }

    /// An order that is likely to work, or else a blow, or else a shot. The police fire only at guns.
    fn best_action(&self) -> Option<Choice> {
        let opponents = || self.opponents().map(|(other, _)| other);
        let is_likely = |&other: &usize| {
            self.order(other)
                .is_some_and(|trials| self.game.rules.tests.chance_to_beat(&trials) >= ORDER_WHEN)
        };
        let aim = if self.side() == Side::Police { Aim::Subdue } else { Aim::Wound };
        (opponents().find(is_likely).map(Choice::Order))
            .or_else(|| {
                opponents().find(|&other| self.can_fight(other)).map(|other| Choice::Fight(other, aim))
            })
            .or_else(|| self.best_target().map(Choice::Shoot))
    }

    fn best_target(&self) -> Option<usize> {
        let fair_game = self.opponents().filter(|&(other, _)| self.is_gunfight(other));
        let shots = fair_game.filter_map(|(other, _)| Some((other, self.shot(other)?)));
        shots.min_by_key(|(_, shot)| (shot.has_cover, shot.distance)).map(|(other, _)| other)
    }

    /// Whether the machine would fire at `other`.
    #[inline]
    pub(super) fn is_gunfight(&self, other: usize) -> bool {
        self.character().range > 0 && (self.side() == Side::Suspect || self.game.character(other).range > 0)
    }

    fn is_within_a_run(&self, squares: i32) -> bool {
        squares <= self.game.rules.moves.walk + FAIR_RUN
    }

    /// Everyone goes for the nearest suspect, or cuts off one who is out of reach.
    fn police_on_foot(&self) -> Option<Choice> {
        let (suspect, at) = self.nearest_opponent().filter(|_| self.can_go())?;
        let steps = self.steps_to(at);
        if steps <= 1 || self.holders().next().is_some() {
            return None;
        }
        let charge = Goal::Opponent(suspect);
        let range = self.character().range;
        let (goal, gait) = match self.shot(suspect).filter(|_| self.is_gunfight(suspect)) {
            // In a gunfight, cover is worth a move if it leaves a shot at short range.
            Some(shot) if shot.distance <= 2 * range => {
                let cover = self.cover().filter(|&cover| cover.distance(at) <= range).map(Goal::Cover);
                (cover.or((shot.distance > range).then_some(charge))?, Gait::Walk)
            }
            _ if self.is_within_a_run(steps - 1) => (charge, Gait::Fast),
            _ => (self.ahead_of(suspect).unwrap_or(charge), Gait::Fast),
        };
        self.can_head_for(goal).then_some(Choice::Go(goal, gait))
    }

    /// A car brings its crew close, or into the way of a suspect on the run. Then they get out.
    fn police_in_car(&self) -> Option<Choice> {
        let (car, (suspect, at)) = (self.car()?, self.nearest_opponent()?);
        let (steps, pull_up) = (self.steps_to(at), Goal::Opponent(suspect));
        let get_out = || self.door().map(|_| Choice::GetOut);
        if steps <= self.game.rules.moves.walk + 1 || !self.can_head_for(pull_up) {
            return get_out();
        }
        if self.can_go() {
            let ahead = (self.state.turn > 1).then(|| self.ahead_of(suspect)).flatten();
            return Some(Choice::Go(ahead.unwrap_or(pull_up), Gait::Fast));
        }
        let driver = self.state.aboard(car).next()?;
        if !self.state.cars[car].has_moved
            && self.state.queue.contains(&(driver as u8))
            && self.last_of_side().is_some()
        {
            return Some(Choice::Wait);
        }
        let is_stuck = !self.state.cars[car].has_moved;
        get_out().filter(|_| is_stuck || steps <= self.game.rules.moves.speed)
    }

    /// A suspect makes for a car or for the best exit, at a walk if that leaves a shot.
    fn suspect_on_foot(&self) -> Option<Choice> {
        let car = self.getaway();
        if let Some(car) = car.filter(|&car| self.can_get_in(car)) {
            return Some(Choice::GetIn(car));
        }
        let goal =
            self.can_go().then(|| car.map(Goal::Car).or_else(|| self.best_exit().map(Goal::Exit)))??;
        let is_near = self.is_within_a_run(self.heading(goal).distances.from(self.at));
        let gait = if !is_near && self.best_target().is_some() { Gait::Walk } else { Gait::Fast };
        self.can_head_for(goal).then_some(Choice::Go(goal, gait))
    }

    /// The driver waits for a friend who is close, and the car is left if it is hemmed in.
    fn suspect_in_car(&self) -> Option<Choice> {
        if !self.can_go() {
            return None;
        }
        let Some(exit) = self.open_exit(self.car()?) else { return self.door().map(|_| Choice::GetOut) };
        let is_coming = |friend: usize| {
            Outlook::of(self.game, self.state, friend).is_some_and(|friend| {
                friend.car().is_none()
                    && friend.holders().next().is_none()
                    && self.is_within_a_run(friend.steps_to(self.at))
                    && friend.getaway() == self.car()
            })
        };
        (!self.game.members(Side::Suspect).any(is_coming)).then_some(Choice::Go(Goal::Exit(exit), Gait::Fast))
    }

    /// A car that is nearer than any exit, and that can be driven off the map.
    fn getaway(&self) -> Option<usize> {
        let steps = |&car: &usize| self.steps_to(self.state.cars[car].body[0]);
        let car = self.own_cars().min_by_key(steps)?;
        let is_nearer = self.game.paths.exits.iter().all(|exit| steps(&car) < exit.on_foot.from(self.at));
        (is_nearer && self.open_exit(car).is_some()).then_some(car)
    }

    /// The nearest exit towards which the road is clear.
    fn open_exit(&self, car: usize) -> Option<usize> {
        let (paths, front) = (&self.game.paths, self.state.cars[car].body[0]);
        let crowd = self.crowd_around(Some(car));
        let is_open = |&exit: &usize| {
            paths
                .drive(front, paths.exits[exit].by_road.heading(0), &crowd, self.game.rules.moves.speed)
                .is_some()
        };
        (0..paths.exits.len()).filter(is_open).min_by_key(|&exit| paths.exits[exit].by_road.from(front))
    }

    /// The nearest exit, counting each officer near the way to it as extra distance.
    fn best_exit(&self) -> Option<usize> {
        let exits = &self.game.paths.exits;
        let cost = |&exit: &usize| {
            let to_exit = &exits[exit].on_foot;
            let threat = |(_, officer): (usize, Square)| {
                let detour = self.steps_to(officer) + to_exit.from(officer) - to_exit.from(self.at);
                let is_guarding = detour < SAFE_DETOUR && to_exit.from(officer) < to_exit.from(self.at);
                (SAFE_DETOUR - detour).max(0) + GUARDED * i32::from(is_guarding)
            };
            to_exit.from(self.at) + self.opponents().map(threat).sum::<i32>()
        };
        (0..exits.len()).filter(|&exit| exits[exit].on_foot.is_reachable(self.at)).min_by_key(cost)
    }

    /// The first square on a suspect's way out that this character can get to first.
    pub(super) fn ahead_of(&self, suspect: usize) -> Option<Goal> {
        let (paths, runner) = (&self.game.paths, Outlook::of(self.game, self.state, suspect)?);
        let way = paths.straight_way(runner.at, &paths.exits[runner.best_exit()?].on_foot);
        let is_free = |square: Square| paths.map.can_stand(square) && self.state.is_free(square);
        let square = match self.car() {
            None => {
                (1..).zip(way).find(|&(steps, square)| self.steps_to(square) <= steps && is_free(square))?.1
            }
            // Cars leave the pavement alone, and stop far enough ahead for their crew to get out.
            Some(_) => {
                let (from_car, speed) = (paths.by_road(self.at), self.game.rules.moves.speed);
                let beside =
                    |square| [square].into_iter().chain(paths.map.neighbours(square).map(|(next, _)| next));
                let mut lanes = way
                    .skip(self.game.rules.moves.walk as usize - 1)
                    .filter_map(|square| beside(square).find(|&lane| paths.map.can_drive(lane)));
                lanes.find(|&lane| from_car.from(lane) <= speed && is_free(lane))?
            }
        };
        Some(Goal::AheadOf(suspect, square))
    }

    /// For one who stands in the open, the nearest square within a walk that gives cover from the nearest
    /// opponent and keeps them in sight.
    pub(super) fn cover(&self) -> Option<Square> {
        let (map, walk) = (&self.game.paths.map, self.game.rules.moves.walk);
        let (other, threat) = self.nearest_opponent()?;
        if self.car().is_some() || self.game.character(other).range == 0 || self.shelters(self.at, threat) {
            return None;
        }
        let near = map
            .around(self.at, walk)
            .filter(|&square| map.can_stand(square) && self.steps_to(square) <= walk);
        let sheltered = near.filter(|&square| self.shelters(square, threat) && self.state.is_free(square));
        sheltered.filter(|&square| map.sees(square, threat)).min_by_key(|&square| self.steps_to(square))
    }
}
