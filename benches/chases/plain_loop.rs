//! The default car chase (two sedans, `drive` against `cut-off`) and nothing else, with no engine:
//! the speed that `simulate` is measured against.

struct Dice(u64);

impl Dice {
    fn d6(&mut self) -> i32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * 6) >> 32) as i32 + 1
    }

    fn two(&mut self) -> i32 {
        self.d6() + self.d6()
    }
}

/// The pursuer: in this scenario the leader is never damaged.
#[derive(Default)]
struct Car {
    sr: i32,
    df: i32,
    /// The round it is due, and its modifier negated, so that the least is the one to keep.
    timer: Option<(i32, i32)>,
    stopped: bool,
}

impl Car {
    fn passes(&self, df: i32, dice: &mut Dice) -> bool {
        let gap = 3 - df - self.df;
        gap > 0 || (gap > -2 && dice.two() <= 7 + 3 * gap + self.sr)
    }

    fn damage(&mut self, modifier: i32, round: i32, dice: &mut Dice) {
        let row = dice.two() + modifier;
        match row {
            4 | 8 | 10 => self.sr = -2,
            5 | 9 | 11 => self.df = 1,
            6 => self.stopped |= dice.d6() < 4,
            7 | 12.. => self.stopped = true,
            _ => {}
        }
        let timer = match row {
            3 | 9 => (round + 2, 0),
            8 => (round + dice.two(), 0),
            10 | 11 => (round + 4 * dice.d6(), 9 - row),
            _ => return,
        };
        self.timer = Some(self.timer.map_or(timer, |old| old.min(timer)));
    }

    fn lose_control(&mut self, round: i32, dice: &mut Dice) {
        match dice.two() {
            7..=9 if !self.passes(2, dice) => self.damage(1, round, dice),
            10 => self.damage(-3, round, dice),
            row @ 11.. => {
                self.damage(if row == 11 { 2 } else { 4 }, round, dice);
                self.stopped |= dice.d6() > 2;
            }
            _ => {}
        }
    }
}

enum Ending {
    Escaped,
    CutOff,
    PursuerCrashed,
}

fn chase(dice: &mut Dice) -> Ending {
    let (mut distance, mut round, mut car) = (3, 0, Car::default());
    loop {
        round += 1;
        let (leader, pursuer) = (dice.two() <= 7, car.passes(3, dice));
        if distance == 1 && pursuer && !leader {
            return Ending::CutOff;
        }
        if distance == 1 && !pursuer {
            car.lose_control(round, dice);
        }
        distance = (distance + i32::from(leader) - i32::from(pursuer)).max(1);
        if distance > 5 {
            return Ending::Escaped;
        }
        if let Some((_, negated)) = car.timer.take_if(|timer| timer.0 == round) {
            car.damage(-negated, round, dice);
        }
        if car.stopped {
            return Ending::PursuerCrashed;
        }
    }
}

/// How many of the runs end in an escape, a cut-off, and the pursuer's crash.
pub(crate) fn endings(runs: u64) -> [u64; 3] {
    let (mut dice, mut counts) = (Dice(1), [0; 3]);
    (0..runs).for_each(|_| counts[chase(&mut dice) as usize] += 1);
    counts
}
