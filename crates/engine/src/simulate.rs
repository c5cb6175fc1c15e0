//! Estimates odds by playing many runs with a fast generator, on every core.

use std::collections::BTreeMap;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::contract::{MAX_ROUNDS, MAX_STEPS};
use crate::odds::{Budget, Chance, Method, Odds};
use crate::{Control, Decision, Driver, Ending, Outcome, Pause, Request, Scene, Step, Throw};

/// Runs are dealt in blocks, each with a generator of its own, so threads do not change what a seed gives.
const BLOCK: u64 = 512;
/// The budget is checked, and progress reported, after this many blocks at most.
const MAX_BLOCKS_AT_ONCE: u64 = 1024;
pub const MAX_RUNS: u64 = 1_000_000_000_000;

pub struct SimulationRequest<'a> {
    pub runs: u64,
    pub seed: u64,
    pub budget: Budget<'a>,
    /// Hears how many runs are done.
    pub progress: &'a dyn Fn(u64),
}

impl SimulationRequest<'_> {
    pub fn new(runs: u64, seed: u64) -> Self {
        SimulationRequest { runs, seed, budget: Budget::default(), progress: &|_| {} }
    }
}

/// The driver that answers at random, and describes nothing.
pub(crate) struct Sampler {
    generator: Xoshiro256PlusPlus,
    rounds: u32,
    rolls: u64,
}

impl Sampler {
    /// A number under `count`. Seeds depend on this mapping: it must not change.
    #[inline]
    pub(crate) fn below(&mut self, count: u64) -> u64 {
        ((u128::from(self.generator.next_u64()) * u128::from(count)) >> 64) as u64
    }

    /// Plays a scene to its end, or gives up on it.
    #[inline]
    pub(crate) fn run<S: Scene>(&mut self, scene: &S, mut state: S::State) -> Option<i64> {
        for _ in 0..MAX_STEPS {
            if let Some(ending) = scene.step(&mut state, self).ok()? {
                return Some(ending.code());
            }
        }
        None
    }
}

impl Driver for Sampler {
    #[inline(always)]
    fn roll<'a, T: PartialEq>(
        &mut self,
        throw: impl Into<Throw<'a>>,
        _: impl FnOnce() -> Request,
        read: impl Fn(i32) -> T,
    ) -> Step<T> {
        let Throw { dice, modifier } = throw.into();
        self.rolls += u64::from(!dice.is_constant());
        Ok(read(dice.sample(self.generator.next_u64()) + modifier))
    }

    #[inline(always)]
    fn choose<D: Decision>(&mut self, decision: &D) -> Step<D::Choice> {
        if decision.control() != Control::Random {
            return Ok(decision.usual());
        }
        let legal = decision.legal();
        Ok(legal[self.below(legal.len() as u64) as usize])
    }

    #[inline(always)]
    fn begin_round(&mut self) -> Step<()> {
        self.rounds += 1;
        if self.rounds > MAX_ROUNDS { Err(Pause(())) } else { Ok(()) }
    }
}

struct Counts<E> {
    endings: BTreeMap<E, u64>,
    runs: u64,
    rounds: u64,
    rolls: u64,
}

impl<E: Ord> Counts<E> {
    fn new() -> Counts<E> {
        Counts { endings: BTreeMap::new(), runs: 0, rounds: 0, rolls: 0 }
    }

    fn merge(mut self, other: Counts<E>) -> Counts<E> {
        other
            .endings
            .into_iter()
            .for_each(|(ending, count)| *self.endings.entry(ending).or_default() += count);
        Counts {
            runs: self.runs + other.runs,
            rounds: self.rounds + other.rounds,
            rolls: self.rolls + other.rolls,
            ..self
        }
    }
}

/// `run` plays once and gives the ending, or `None` for a run that was given up.
pub(crate) fn simulate<E: Ord + Send>(
    request: &SimulationRequest,
    run: &(dyn Fn(&mut Sampler) -> Option<E> + Sync),
    outcome: &dyn Fn(E) -> Outcome,
) -> Odds {
    let SimulationRequest { runs, seed, budget, .. } = *request;
    let play_block = |block: u64| {
        let mut sampler = Sampler { generator: generator(seed, block), rounds: 0, rolls: 0 };
        let mut counts = Counts::new();
        while counts.runs < BLOCK.min(runs - block * BLOCK) {
            if let Some(ending) = run(&mut sampler) {
                *counts.endings.entry(ending).or_default() += 1;
            }
            counts.runs += 1;
            counts.rounds += u64::from(std::mem::take(&mut sampler.rounds));
        }
        Counts { rolls: sampler.rolls, ..counts }
    };
    let play_blocks = |blocks: std::ops::Range<u64>| {
        let in_time = blocks.into_par_iter().filter(|&block| block == 0 || budget.spent(0).is_none());
        in_time.map(play_block).reduce(Counts::new, Counts::merge)
    };
    let (mut counts, mut done, blocks) = (Counts::new(), 0, runs.div_ceil(BLOCK));
    while done < blocks && (done == 0 || budget.spent(0).is_none()) {
        // Start small, so that slow runs report progress early.
        let end = blocks.min(done + (done / 2).clamp(8, MAX_BLOCKS_AT_ONCE));
        counts = counts.merge(play_blocks(done..end));
        (request.progress)(counts.runs);
        done = end;
    }
    let stopped = budget.spent(0).filter(|_| counts.runs < runs);
    Odds { stopped, ..estimate(counts, outcome) }
}

fn generator(seed: u64, block: u64) -> Xoshiro256PlusPlus {
    // Scrambling the seed first keeps the blocks of neighbouring seeds apart.
    Xoshiro256PlusPlus::seed_from_u64(Xoshiro256PlusPlus::seed_from_u64(seed).next_u64() ^ block)
}

fn estimate<E>(counts: Counts<E>, outcome: impl Fn(E) -> Outcome) -> Odds {
    let runs = counts.runs as f64;
    let unfinished = counts.runs - counts.endings.values().sum::<u64>();
    let chances = counts.endings.into_iter().map(|(ending, count)| {
        let p = count as f64 / runs;
        Chance { interval: Some(wilson_interval(p, runs)), ..Chance::new(outcome(ending), p) }
    });
    let mut odds = Odds::new(Method::Simulated, chances.collect());
    if unfinished == 0 {
        odds.set_length(counts.rounds as f64 / runs, counts.rolls as f64 / runs);
    }
    Odds { unresolved: unfinished as f64 / runs, runs: Some(counts.runs), ..odds }
}

/// Wilson's 95 % interval, which stays honest for chances near 0 and 1.
fn wilson_interval(p: f64, runs: f64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let pull = Z * Z / runs;
    let centre = (p + pull / 2.0) / (1.0 + pull);
    let half = (pull * p * (1.0 - p) + pull * pull / 4.0).sqrt() / (1.0 + pull);
    [(centre - half).clamp(0.0, p), (centre + half).clamp(p, 1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_known_values() {
        let [low, high] = wilson_interval(0.5, 100.0);
        assert!((low - 0.403_832).abs() < 1e-6 && (high - 0.596_168).abs() < 1e-6);
        assert!((wilson_interval(1.0, 10.0)[0] - 0.722_467).abs() < 1e-6);
    }
}
