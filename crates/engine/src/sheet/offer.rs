//! What a sheet proposes to do, as it stands: beside one of its rows, or in a named group.

use paravent_text::Message;

use crate::{Audience, Given, Named, Words, fold};

/// Of a catalogue, at one time.
const MAX_WARES_SHOWN: usize = 40;

/// An act or a procedure, with some of its values.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetOffer {
    pub name: String,
    /// Otherwise it is an act.
    pub is_procedure: bool,
    /// With none, it has the act's or the procedure's.
    pub title: Option<Message>,
    pub values: Vec<Given>,
    /// The key that it is offered for, where its form has others too.
    pub focus: Option<String>,
    /// Who is offered it, of those who may do it.
    pub audience: Audience,
}

#[derive(Clone, Debug)]
pub struct OfferGroup {
    pub title: Message,
    pub offers: Vec<SheetOffer>,
}

/// What one of an act's values can be picked from, cut down to what has been typed for it.
pub struct Catalogue {
    pub key: String,
    /// Each with its particulars, such as a price.
    pub wares: Vec<(Named, Message)>,
    /// How many more fit what was typed.
    pub left_out: usize,
}

impl SheetOffer {
    pub fn act(name: &str) -> SheetOffer {
        SheetOffer {
            name: name.to_owned(),
            is_procedure: false,
            title: None,
            values: Vec::new(),
            focus: None,
            audience: Audience::Everyone,
        }
    }

    pub fn procedure(name: &str) -> SheetOffer {
        SheetOffer { is_procedure: true, ..SheetOffer::act(name) }
    }

    #[must_use]
    pub fn with(mut self, key: &str, value: impl ToString) -> SheetOffer {
        self.values.push(Given::new(key, &value.to_string()));
        self
    }

    #[must_use]
    pub fn titled(self, title: Message) -> SheetOffer {
        SheetOffer { title: Some(title), ..self }
    }

    #[must_use]
    pub fn seen_by(self, audience: Audience) -> SheetOffer {
        SheetOffer { audience, ..self }
    }

    /// Those whose condition holds.
    pub fn those(offers: impl IntoIterator<Item = (bool, SheetOffer)>) -> Vec<SheetOffer> {
        offers.into_iter().filter_map(|(holds, offer)| holds.then_some(offer)).collect()
    }
}

impl OfferGroup {
    /// Of the offers that make sense now.
    pub fn new(title: Message, offers: impl IntoIterator<Item = (bool, SheetOffer)>) -> OfferGroup {
        OfferGroup { title, offers: SheetOffer::those(offers) }
    }
}

impl Catalogue {
    /// The wares whose name holds `typed`, in any language. Only those that are shown are described.
    pub fn search(
        words: &Words,
        [key, typed]: [&str; 2],
        names: Vec<Named>,
        describe: impl Fn(&Named) -> Message,
    ) -> Catalogue {
        let typed = fold(typed);
        let fits = |named: &Named| {
            fold(&named.name).contains(&typed)
                || words.spellings(&named.label).any(|text| fold(&text).contains(&typed))
        };
        let mut found = names.into_iter().filter(fits);
        let wares = found.by_ref().take(MAX_WARES_SHOWN).map(|named| (describe(&named), named));
        let wares = wares.map(|(particulars, named)| (named, particulars)).collect();
        Catalogue { key: key.to_owned(), wares, left_out: found.count() }
    }
}
