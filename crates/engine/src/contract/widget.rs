//! A position, described without saying how to draw it.

use paravent_text::Message;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "widget", rename_all = "kebab-case")]
pub enum Widget {
    Track(Track),
    Card(Card),
}

/// Numbered spaces in a line, drawn from `from` to `to`, which may count down.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Track {
    pub from: i32,
    pub to: i32,
    /// What lies before `from`.
    pub beyond: Message,
    pub markers: Vec<Marker>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Marker {
    pub at: i32,
    /// A letter or two, which the marker's card repeats.
    pub symbol: String,
    pub tone: Tone,
}

/// One actor, or the surroundings, and what is true of it now.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Card {
    pub symbol: String,
    pub title: Message,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fact {
    pub text: Message,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Plain,
    Warning,
    Danger,
}

impl Tone {
    pub fn fact(self, text: Message) -> Fact {
        Fact { text, tone: self }
    }
}
