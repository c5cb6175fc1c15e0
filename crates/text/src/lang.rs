//! The languages, and how each writes numbers, which Fluent leaves to its host.

/// A language that the product speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Fr,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Fr];

    pub fn code(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Fr => "fr",
        }
    }

    /// Reads a code or a locale, such as `fr`, `fr-CA` or `fr_FR.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Lang> {
        let code = locale.split(['-', '_', '.']).next()?;
        Lang::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// Writes `value` with that many decimals, and groups its thousands from five digits up.
    pub fn decimal(self, value: f64, decimals: usize) -> String {
        self.punctuate(&format!("{value:.decimals$}"))
    }

    /// Writes a probability as a percentage. What is possible never shows as 0, nor what is unsure as 100.
    pub fn percent(self, probability: f64, decimals: usize) -> String {
        let (percent, step) = (probability * 100.0, 0.1f64.powi(decimals as i32));
        let number = if percent > 0.0 && percent < step / 2.0 {
            format!("<{}", self.decimal(step, decimals))
        } else if percent < 100.0 - 1e-9 && percent >= 100.0 - step / 2.0 {
            format!(">{}", self.decimal(100.0 - step, decimals))
        } else {
            self.decimal(percent, decimals)
        };
        match self {
            Lang::En => format!("{number}%"),
            Lang::Fr => format!("{number}\u{a0}%"),
        }
    }

    /// Puts this language's separators in a number as Rust prints it.
    pub(crate) fn punctuate(self, plain: &str) -> String {
        let (group, point) = match self {
            Lang::En => (',', '.'),
            Lang::Fr => ('\u{a0}', ','),
        };
        let (whole, decimals) = plain.split_once('.').unwrap_or((plain, ""));
        let digits = whole.trim_start_matches('-');
        let mut written = whole[..whole.len() - digits.len()].to_owned();
        for (index, digit) in digits.chars().enumerate() {
            if digits.len() > 4 && index > 0 && (digits.len() - index) % 3 == 0 {
                written.push(group);
            }
            written.push(digit);
        }
        if !decimals.is_empty() {
            written.push(point);
            written.push_str(decimals);
        }
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_language() {
        assert_eq!(Lang::En.decimal(-1234567.891, 2), "-1,234,567.89");
        assert_eq!(Lang::Fr.decimal(12345.5, 1), "12\u{a0}345,5");
        assert_eq!(Lang::Fr.decimal(2026.0, 0), "2026");
    }

    #[test]
    fn rounding_never_makes_a_chance_impossible_or_sure() {
        let shown = [0.0, 0.001, 0.5, 0.999, 1.0].map(|p| Lang::En.percent(p, 0));
        assert_eq!(shown, ["0%", "<1%", "50%", ">99%", "100%"]);
    }

    #[test]
    fn locales_give_their_language() {
        assert_eq!(Lang::from_locale("fr_CA.UTF-8"), Some(Lang::Fr));
        assert_eq!(Lang::from_locale("EN"), Some(Lang::En));
        assert_eq!(Lang::from_locale("frr"), None);
    }
}
