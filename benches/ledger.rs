//! Times a runner's sheet with a long ledger, from the start of the program to its end: `cargo bench --bench ledger`.

use std::process::{Command, Stdio};
use std::time::Instant;

const ENTRIES: usize = 10_000;
const REPEATS: usize = 10;
const HEADER: &str = "\n[[ledger]]\n";

fn main() {
    // A real career, over and over: its entries have the size that real ones have.
    let (head, career) = include_str!("../examples/sru/vesper.toml").split_once(HEADER).unwrap();
    let entries = career.split(HEADER).cycle().take(ENTRIES);
    let text = [head].into_iter().chain(entries).collect::<Vec<_>>().join(HEADER);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.toml");

    println!("{ENTRIES} entries, {:.1} MB\n\n| Action | ms |\n|---|---|", text.len() as f64 / 1e6);
    for action in ["show", "receive 100", "ledger"] {
        let time = |_| {
            std::fs::write(&path, &text).unwrap();
            let mut command = Command::new(env!("CARGO_BIN_EXE_paravent"));
            command.arg("sheet").arg(&path).args(action.split(' ')).stdout(Stdio::null());
            let start = Instant::now();
            assert!(command.status().unwrap().success());
            start.elapsed()
        };
        println!("| `{action}` | {} |", (0..REPEATS).map(time).min().unwrap().as_millis());
    }
}
