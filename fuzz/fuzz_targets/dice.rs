//! Any text is refused with a place in it, or can be read aloud and rolled to a total that its odds allow.

#![no_main]

use paravent_dice::{Dialect, Die, Expr, FaceSource, OddsOptions};
use paravent_text::Problem;

struct Scattered(u32);

impl FaceSource for Scattered {
    type Error = Problem;

    fn side(&mut self, die: &Die, _: u32) -> Result<u32, Problem> {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Ok((self.0 >> 8) % die.sides())
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let expr = match Expr::parse(text, Dialect::ALL[text.len() % Dialect::ALL.len()]) {
        Ok(expr) => expr,
        Err(problem) => {
            assert!(problem.place.iter().all(|place| place.span.start <= place.excerpt.len()));
            return;
        }
    };
    expr.reading();
    let Ok(rolled) = expr.roll(&mut Scattered(1)) else { return };
    assert_eq!(expr.total(&mut Scattered(1)), Ok(rolled.total.clone()));
    // Large odds may rightly take seconds, which would starve the search.
    let is_small = rolled.dice.len() < 8 && rolled.dice.iter().all(|thrown| thrown.die.sides() <= 12);
    if let Some(Ok(odds)) = is_small.then(|| expr.distribution(&OddsOptions { depth: Some(1), exact: true }))
    {
        assert!(odds.truncated() > 0.0 || odds.outcomes().any(|(total, _)| total == rolled.total));
    }
});
