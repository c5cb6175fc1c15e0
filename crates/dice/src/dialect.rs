//! The tools whose notations look alike and mean different things.

/// Whose habits to follow where one spelling has several readings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialect {
    #[default]
    Paravent,
    /// `>` and `<` include the number, and `r` repeats.
    Roll20,
    /// `d66` is flat.
    Foundry,
    /// `e` compounds, `K` compounds and keeps, `R` repeats, and `x` multiplies.
    Rolisteam,
    /// `!` explodes once.
    Obsidian,
}

impl Dialect {
    pub const ALL: [Dialect; 5] =
        [Dialect::Paravent, Dialect::Roll20, Dialect::Foundry, Dialect::Rolisteam, Dialect::Obsidian];

    /// In any letter case.
    pub fn named(text: &str) -> Option<Dialect> {
        Dialect::ALL.into_iter().find(|dialect| dialect.name().eq_ignore_ascii_case(text))
    }

    pub fn name(self) -> &'static str {
        match self {
            Dialect::Paravent => "paravent",
            Dialect::Roll20 => "roll20",
            Dialect::Foundry => "foundry",
            Dialect::Rolisteam => "rolisteam",
            Dialect::Obsidian => "obsidian",
        }
    }
}
