//! A rulebook's play aid: its rules as they stand under the settings in force.

use paravent_text::Message;
use serde::Serialize;

use crate::{Field, Provenance};

#[derive(Debug, Serialize)]
pub struct PlayAid {
    pub sections: Vec<Section>,
    pub settings: Vec<Field>,
}

#[derive(Debug, Serialize)]
pub struct Section {
    /// The id that events cite.
    pub clause: &'static str,
    pub title: Message,
    pub blocks: Vec<Block>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "block", rename_all = "kebab-case")]
pub enum Block {
    Rule { provenance: Provenance, text: Message },
    Table { provenance: Provenance, head: Vec<Message>, rows: Vec<Vec<Message>> },
}
