//! Times the odds of locomotive chases, as a whole command: `cargo bench --bench locomotives`.

use std::process::Command;
use std::time::Instant;

const REPEATS: usize = 5;
const CHASES: [&str; 3] =
    ["", "leader.tactic=random pursuer.tactic=random", "leader.tactic=best pursuer.tactic=best"];

fn main() {
    println!("| Milliseconds | Chase |\n|---|---|");
    for inputs in CHASES {
        let time = |_| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_paravent"));
            command.args(["odds", "ice-company/chase"]).args(inputs.split_whitespace());
            let start = Instant::now();
            assert!(command.output().unwrap().status.success());
            start.elapsed()
        };
        let fastest = (0..REPEATS).map(time).min().unwrap_or_default();
        println!("| {:.0} | `{inputs}` |", fastest.as_secs_f64() * 1e3);
    }
}
