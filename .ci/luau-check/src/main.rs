//! `luau-check DEFINITIONS FILE…` fails on any type error or lint, in strict mode.

use std::error::Error;
use std::fs::read_to_string;
use std::process::ExitCode;

use luau_analyze::Checker;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut paths = std::env::args().skip(1);
    let mut checker = Checker::new()?;
    checker.add_definitions(&read_to_string(paths.next().ok_or("no definitions were given")?)?)?;
    let mut status = ExitCode::SUCCESS;
    for path in paths {
        for found in checker.check(&read_to_string(&path)?)?.diagnostics {
            eprintln!("{path}:{}: {}", found.line + 1, found.message);
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
