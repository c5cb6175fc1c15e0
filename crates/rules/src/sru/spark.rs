//! U8: a runner's sparks, one by one. How many are active is the ledger's to say.

use paravent_engine::{Form, Named, terms};
use paravent_text::Message;
use serde::{Serialize, Serializer};

use super::names::{self, is_default, under};
use super::quarters::Quarters;
use super::say;

pub(super) const MAX_SPARKS: usize = 99;

terms! {
    #[derive(Default)]
    pub(super) enum Fate: "sru-fate" {
        #[default]
        Own = "own",
        WonBack = "won-back",
        /// Won back, then put into an implant.
        Lost = "lost",
        /// Turned into an implant point, with its label as a theme.
        Point = "point",
        /// An implant point that the body rejected.
        Rejected = "rejected",
    }
}

#[derive(Clone, Serialize)]
pub(super) struct Spark {
    /// What the file and the implants know it by.
    #[serde(skip)]
    pub(super) number: i64,
    pub(super) label: Option<String>,
    /// What is still active of it.
    pub(super) left: Quarters,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) fate: Fate,
}

/// The part of an implant point that an implant takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lodging {
    pub(super) spark: i64,
    pub(super) size: Quarters,
}

impl Spark {
    pub(super) fn after(others: &[Spark], label: Option<String>) -> Spark {
        let number = others.iter().map(|spark| spark.number).max().unwrap_or(0) + 1;
        Spark { number, label, left: Quarters::SPARK, fate: Fate::Own }
    }

    pub(super) fn read_all(form: &mut Form) -> Vec<Spark> {
        let numbers = numbered(form, "sparks");
        let read = |(number, at): (i64, String)| Spark {
            number,
            label: names::read_optional(form, &under(&at, "label")),
            left: Quarters::read(form, &under(&at, "left"), Quarters::SPARK).min(Quarters::SPARK),
            fate: form.term(&under(&at, "fate"), Fate::Own),
        };
        numbers.into_iter().map(read).collect()
    }

    pub(super) fn label(&self) -> Message {
        self.label.as_ref().map_or_else(|| say("spark-number").with("number", self.number), Message::verbatim)
    }

    /// It answers to its number and to its label.
    pub(super) fn named(&self) -> Named {
        Named::new(self.number.to_string(), self.label())
    }

    pub(super) fn is_begun(&self) -> bool {
        Quarters::NONE < self.left && self.left < Quarters::SPARK
    }
}

impl Lodging {
    pub(super) fn read_all(form: &mut Form, parent: &str) -> Vec<Lodging> {
        let keys = numbered(form, parent).into_iter();
        keys.map(|(spark, key)| Lodging { spark, size: Quarters::read(form, &key, None) }).collect()
    }
}

/// The numbers under `parent`, each with its key. Any other name is left unread, which refuses it.
fn numbered(form: &mut Form, parent: &str) -> Vec<(i64, String)> {
    let number = |named: Named| Some((named.name.parse::<u16>().ok()?.into(), under(parent, &named.name)));
    form.names(parent, "", MAX_SPARKS).into_iter().filter_map(number).collect()
}

pub(super) fn by_number<S: Serializer>(sparks: &[Spark], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(sparks.iter().map(|spark| (spark.number, spark)))
}

pub(super) fn by_spark<S: Serializer>(lodgings: &[Lodging], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(lodgings.iter().map(|lodging| (lodging.spark, lodging.size)))
}
