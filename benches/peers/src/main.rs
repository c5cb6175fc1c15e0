//! Solves one expression once with one Rust engine, and prints the CPU milliseconds and the mean.
//!
//! Parsing is done before the clock starts, and the mean is taken after it stops.

use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ProcessTime;
use paravent_dice::{Dialect, Expr, OddsOptions};

type Measure = Result<(Duration, f64), String>;

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    // The first reading of the clock costs more than the others.
    ProcessTime::now();
    let start = ProcessTime::now();
    let result = work();
    (start.elapsed(), result)
}

fn refusal(error: impl std::fmt::Debug) -> String {
    format!("{error:?}")
}

fn paravent(text: &str, depth: Option<&str>) -> Measure {
    let expr = Expr::parse(text, Dialect::Paravent).map_err(refusal)?;
    let options = OddsOptions { depth: depth.map(str::parse).transpose().map_err(refusal)?, exact: true };
    let (time, odds) = timed(|| expr.distribution(&options));
    Ok((time, odds.map_err(refusal)?.mean()))
}

fn xdy(text: &str) -> Measure {
    let evaluator = xdy::Evaluator::new(xdy::compile(text).map_err(refusal)?);
    let (time, odds) = timed(|| {
        let plan = evaluator.plan_distribution([]).map_err(refusal)?;
        plan.build(xdy::Budget::UNLIMITED, &xdy::Unobserved).map_err(refusal)
    });
    Ok((time, odds?.mean().to_f64()))
}

fn eurydice(text: &str) -> Measure {
    let program = eurydice_engine::Program::compile(text).map_err(refusal)?;
    let mut engine = eurydice_engine::Engine::new();
    let (time, report) = timed(|| engine.run_program(&program));
    let output = report.outputs.first().ok_or_else(|| refusal(&report.diagnostics))?;
    Ok((time, output.distribution.entries().map(|(value, chance)| f64::from(value[0]) * chance).sum()))
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let measure = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["paravent", text] => paravent(text, None),
        ["paravent", text, depth] => paravent(text, Some(depth)),
        ["xdy", text] => xdy(text),
        ["eurydice", text] => eurydice(text),
        _ => Err("usage: paravent-peers paravent|xdy|eurydice EXPRESSION [DEPTH]".to_owned()),
    };
    match measure {
        Ok((time, mean)) => {
            println!("{} {mean}", time.as_secs_f64() * 1e3);
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
