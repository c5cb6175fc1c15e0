use std::collections::{BTreeMap, VecDeque};

use dashu_ratio::RBig;
use paravent_dice::{CATALOG, Dialect, Die, Distribution, Expr, FaceSource, OddsOptions, Rolled};
use paravent_text::{Lang, Message, Problem, Translator};

pub(crate) fn parse(text: &str) -> Expr {
    parse_in(Dialect::Paravent, text)
}

pub(crate) fn parse_in(dialect: Dialect, text: &str) -> Expr {
    Expr::parse(text, dialect).unwrap_or_else(|problem| panic!("{text}: {}", told(&problem)))
}

pub(crate) fn exact(expr: &Expr, depth: Option<u32>) -> Distribution {
    let odds = expr.distribution(&OddsOptions { depth, exact: true });
    odds.unwrap_or_else(|problem| panic!("{expr}: {}", told(&problem)))
}

/// The exact chance of each outcome.
pub(crate) fn fractions(odds: &Distribution) -> BTreeMap<RBig, RBig> {
    let (weights, total) = odds.weights().unwrap();
    let chances = weights.iter().map(|weight| RBig::from_parts(weight.clone().into(), total.clone()));
    odds.outcomes().map(|(value, _)| value.to_string().parse().unwrap()).zip(chances).collect()
}

/// The message in one language, after checking that both have it.
pub(crate) fn say(lang: Lang, message: &Message) -> String {
    let texts = Lang::ALL.map(|lang| Translator::new(lang, [CATALOG]).try_say(message).unwrap());
    texts[lang as usize].clone()
}

/// A problem and its hints, in English.
pub(crate) fn told(problem: &Problem) -> String {
    let lines: Vec<_> =
        [&problem.message].into_iter().chain(&problem.hints).map(|line| say(Lang::En, line)).collect();
    lines.join(" | ")
}

/// Faces given in advance. It notes what it is asked.
pub(crate) struct Typed {
    pub(crate) faces: VecDeque<i64>,
    pub(crate) asked: Vec<String>,
}

impl Typed {
    pub(crate) fn new(faces: &[i64]) -> Typed {
        Typed { faces: faces.iter().copied().collect(), asked: Vec::new() }
    }
}

impl FaceSource for Typed {
    type Error = Problem;

    fn side(&mut self, die: &Die, in_hand: u32) -> Result<u32, Problem> {
        self.asked.push(format!("{in_hand}{die}"));
        let face = self.faces.pop_front().expect("too few faces");
        die.side_showing(face).ok_or_else(|| Problem::bad_input(die.valid_faces()))
    }
}

/// Rolls with exactly these faces, both with a record and without.
pub(crate) fn roll(expr: &Expr, faces: &[i64]) -> Rolled {
    let mut source = Typed::new(faces);
    let rolled = expr.roll(&mut source).unwrap();
    assert!(source.faces.is_empty(), "{expr} left {:?}", source.faces);
    assert_eq!(expr.total(&mut Typed::new(faces)).unwrap(), rolled.total, "{expr}");
    rolled
}
