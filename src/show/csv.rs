//! Odds for a spreadsheet. Like JSON, they are the same in every language.

use paravent_text::printable;

use crate::comparison::{Comparison, at_least_and_most};
use crate::console::{Console, Done};

impl Console<'_> {
    pub(crate) fn csv(&mut self, comparison: &Comparison) -> Done {
        self.line("target,outcome,p,at_least,at_most,weight,total")?;
        for (prepared, odds) in comparison.targets {
            let numbers = odds.ascending();
            let chances: Vec<_> = match &numbers {
                Some(numbers) => numbers.iter().map(|(_, chance)| *chance).collect(),
                None => odds.chances.iter().collect(),
            };
            let cumulative = at_least_and_most(&chances.iter().map(|chance| chance.p).collect::<Vec<_>>());
            let (target, total) =
                (field(prepared.name()), odds.total.as_ref().map(ToString::to_string).unwrap_or_default());
            for (chance, cumulative) in chances.into_iter().zip(cumulative) {
                let [at_least, at_most] =
                    cumulative.map(|p| numbers.as_ref().map(|_| format!("{p:?}")).unwrap_or_default());
                let weight = chance.weight.as_ref().map(ToString::to_string).unwrap_or_default();
                let outcome = match chance.outcome.number {
                    // A spreadsheet would make a date of 7/2.
                    Some(number) if chance.outcome.name.contains('/') => number.to_string(),
                    Some(_) => chance.outcome.name.clone(),
                    None => field(&chance.outcome.name),
                };
                self.line(format_args!(
                    "{target},{outcome},{:?},{at_least},{at_most},{weight},{total}",
                    chance.p
                ))?;
            }
        }
        Ok(())
    }
}

/// Quoted where need be, and never taken for a formula.
fn field(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text = format!("{guard}{}", printable(text));
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
