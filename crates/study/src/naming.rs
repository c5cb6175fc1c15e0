//! What a study calls an input, a setting or a feature of a state.

use paravent_engine::{Field, Kind, Level, Named, Prepared, in_words_of, split_key, typed_key};
use paravent_text::{Arg, Message, Translator};

#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    /// As they are typed, for a terminal.
    Keys,
    /// In words, for a page or a post.
    Labels,
}

impl Naming {
    pub(crate) fn key(self, prepared: &Prepared, key: &str, translator: &Translator) -> String {
        match self {
            Naming::Keys => translator.say(&typed_key(key, prepared.outline().rulebook)),
            Naming::Labels => label_of(prepared, key, translator),
        }
    }

    pub(crate) fn value(self, field: &Field, translator: &Translator) -> String {
        match self {
            Naming::Keys => field.typed_value().map_or("–".to_owned(), |value| translator.say(&value)),
            Naming::Labels => value_of(field, translator),
        }
    }

    pub(crate) fn pair(self, key: String, value: String) -> Message {
        Message::new(if self == Naming::Keys { "typed-pair" } else { "study-pair" })
            .with("key", key)
            .with("value", value)
    }
}

/// As a form names it, even if it is a feature of the state and no field.
pub fn label_of(prepared: &Prepared, key: &str, translator: &Translator) -> String {
    let field = prepared.inputs.iter().chain(&prepared.settings).find(|field| field.key == key);
    let label = field
        .map_or_else(|| named(prepared, key).label, |field| field.typed_key(prepared.outline().rulebook));
    translator.say(&label).replace('_', " ")
}

pub fn value_of(field: &Field, translator: &Translator) -> String {
    let value = match field.value.as_deref() {
        None => return "–".to_owned(),
        Some(lines) if lines.contains('\n') => return "…".to_owned(),
        Some(value) => value,
    };
    let among = |options: &[Named], name: &str| {
        options
            .iter()
            .find(|option| option.name == name)
            .map_or(Message::verbatim(name), |found| found.label.clone())
    };
    translator.say(&match &field.kind {
        Kind::OneOf { options } => among(options, value),
        Kind::ListOf { options } => {
            Message::verbatim(Arg::list(value.split(',').map(|name| among(options, name))))
        }
        _ => field.typed_value().unwrap_or_else(|| Message::verbatim(value)),
    })
}

/// A feature's key, with what it may be typed as in either language.
pub(crate) fn named(prepared: &Prepared, key: &str) -> Named {
    let path = |parent, child| Message::new("typed-path").with("parent", parent).with("child", child);
    // The second pursuer is `pursuer2`.
    let word = |word: String| {
        let stem = word.trim_end_matches(|letter: char| letter.is_ascii_digit() && !prepared.is_scripted());
        match &word[stem.len()..] {
            "" => prepared.word(stem),
            number => Message::new("study-and").with("first", prepared.word(stem)).with("second", number),
        }
    };
    let words = split_key(key).into_iter().map(word);
    Named::new(key, words.reduce(path).unwrap_or_else(|| Message::verbatim(key)))
}

/// The procedure's name, and the values that were given, less those that the study varies.
pub fn title_of(prepared: &Prepared, varied: &[&str], naming: Naming, translator: &Translator) -> String {
    const MAX_VALUES: usize = 6;
    if prepared.is_dice() {
        return translator.say(&Message::verbatim(prepared.name()));
    }
    let outline = prepared.outline();
    let given = outline
        .inputs
        .iter()
        .chain(&outline.settings)
        .filter(|field| field.is_given && !varied.contains(&&*field.key));
    let pair = |field: &&Field| {
        naming.pair(naming.key(prepared, &field.key, translator), naming.value(field, translator))
    };
    let mut values: Vec<Message> = given.map(pair).collect();
    if values.len() > MAX_VALUES {
        values.splice(MAX_VALUES.., [Message::verbatim("…")]);
    }
    values.extend(prepared.query());
    let title = translator.sentence(&prepared.title);
    if values.is_empty() {
        title
    } else {
        format!("{title} ({})", translator.say(&Message::verbatim(Arg::list(values))))
    }
}

/// A rulebook may have its own word for a round.
pub(crate) fn round_word(prepared: &Prepared) -> Message {
    in_words_of(prepared.outline().rulebook, &Message::new("study-round"))
}

pub(crate) fn level(prepared: &Prepared, level: &Level) -> Message {
    match level {
        Level::Flag(flag) => Named::value(&flag.to_string()).label,
        Level::Number(number) => Message::verbatim(*number),
        Level::Word(word) => prepared.word(word),
    }
}
