//! Checks that a catalog says the same things in both languages.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::{Catalog, Lang};

type Variables = BTreeSet<&'static str>;

impl Catalog {
    /// Syntax errors, messages defined twice or in one language only, and twins whose variables differ.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let [english, french] = Lang::ALL.map(|lang| messages(self.source(lang), &mut faults));
        for id in english.keys().chain(french.keys()).collect::<BTreeSet<_>>() {
            if english.get(id) != french.get(id) {
                faults.push(format!(
                    "{id}: {:?} in English, {:?} in French",
                    english.get(id),
                    french.get(id)
                ));
            }
        }
        faults
    }
}

fn messages(source: &'static str, faults: &mut Vec<String>) -> BTreeMap<&'static str, Variables> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, _)| rest);
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        match entry {
            Entry::Junk { content } => faults.push(format!("syntax error in {content:?}")),
            Entry::Message(message) => {
                let mut variables = Variables::new();
                message.value.iter().for_each(|pattern| in_pattern(pattern, &mut variables));
                if messages.insert(message.id.name, variables).is_some() {
                    faults.push(format!("{} is defined twice", message.id.name));
                }
            }
            _ => {}
        }
    }
    messages
}

fn in_pattern(pattern: &Pattern<&'static str>, found: &mut Variables) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => in_inline(inline, found),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                in_inline(selector, found);
                variants.iter().for_each(|variant| in_pattern(&variant.value, found));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

fn in_inline(inline: &InlineExpression<&'static str>, found: &mut Variables) {
    match inline {
        InlineExpression::VariableReference { id } => found.extend([id.name]),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| in_inline(argument, found));
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_fault_is_found() {
        let catalog =
            Catalog { en: "a = { $x }\nb = b\nc = c\nc = c\n", fr: "a = { SIGNED($y) }\nc = c\n= d\n" };
        let faults = catalog.faults();
        let starts = ["c is defined twice", "syntax error", "a: ", "b: "];
        assert_eq!(faults.len(), starts.len());
        assert!(faults.iter().zip(starts).all(|(fault, start)| fault.starts_with(start)), "{faults:?}");
    }
}
