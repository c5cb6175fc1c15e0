//! Finds where a state leads. This is the only part of exploring that knows the scene's types:
//! past it a state is a few bytes, and an ending a code.

use super::brancher::Brancher;
use super::weight::Weight;
use crate::{Ending, Pause, Scene};

/// Steps with no dice are run through rather than stored, but a loop of them must show up as a cycle.
const MAX_SURE_STEPS: usize = 64;

pub(crate) enum Successor<'a> {
    State(&'a [u8]),
    Ending(i64),
    /// The next round begins, and only this one was asked about.
    NextRound,
}

/// Where to cut a scene: at a choice to impose, then at the end of its round.
#[derive(Clone, Copy)]
pub(crate) struct OneRound {
    /// Set when expanding the state that asks the question.
    pub(super) choice: Option<usize>,
}

pub(crate) trait Explorable<W>: Sync {
    fn expand(
        &self,
        state: &[u8],
        cut: Option<OneRound>,
        brancher: &mut Brancher<W>,
        found: &mut dyn FnMut(Successor, W),
    );
}

impl<S: Scene, W: Weight> Explorable<W> for S {
    fn expand(
        &self,
        state: &[u8],
        cut: Option<OneRound>,
        brancher: &mut Brancher<W>,
        found: &mut dyn FnMut(Successor, W),
    ) {
        let from: S::State =
            postcard::from_bytes(state).expect("a scene's state reads back as it was written");
        let choice = cut.and_then(|cut| cut.choice);
        let mut bytes = vec![0; 256];
        brancher.each_path(|brancher| {
            let mut state = from.clone();
            // The step that asks the question may itself open the round.
            (brancher.forced_choice, brancher.stops_at_round) = (choice, cut.is_some() && choice.is_none());
            for _ in 0..MAX_SURE_STEPS {
                match self.step(&mut state, brancher) {
                    Err(Pause(())) => return found(Successor::NextRound, brancher.chance()),
                    Ok(Some(ending)) => return found(Successor::Ending(ending.code()), brancher.chance()),
                    Ok(None) if brancher.has_split() => break,
                    Ok(None) => brancher.stops_at_round = cut.is_some(),
                }
            }
            self.forget(&mut state);
            found(Successor::State(pack(&state, &mut bytes)), brancher.chance());
        });
    }
}

/// Writes a state at the start of `buffer`, which grows to fit.
#[inline]
pub(crate) fn pack<'a>(state: &impl serde::Serialize, buffer: &'a mut Vec<u8>) -> &'a [u8] {
    loop {
        match postcard::to_slice(state, buffer).map(|written| written.len()) {
            Ok(length) => return &buffer[..length],
            Err(postcard::Error::SerializeBufferFull) => buffer.resize(buffer.len() * 2 + 64, 0),
            Err(error) => panic!("a scene's state must serialise without self-description: {error}"),
        }
    }
}
