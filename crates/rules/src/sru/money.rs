//! Whole nuyen, as people write them.

use paravent_engine::{Form, MAX_AMOUNT};
use paravent_text::Message;

use super::say;

const GROUPERS: [char; 8] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', ',', '.', '\'', '’'];

/// Reads an amount that is required unless it has a default.
pub(super) fn read(form: &mut Form, key: &str, default: impl Into<Option<i64>>) -> i64 {
    form.written(key, say("kind-nuyen").with("max", MAX_AMOUNT), default.into(), parse).unwrap_or_default()
}

pub(super) fn read_optional(form: &mut Form, key: &str) -> Option<i64> {
    form.optional_written(key, say("kind-nuyen").with("max", MAX_AMOUNT), parse)
}

/// `2000`, `2 000`, `2,000`, `2000¥`, `2k`, and a spreadsheet's `2,000.00`. A fraction of a nuyen is no amount.
pub(super) fn parse(text: &str) -> Option<i64> {
    let text = text.to_lowercase();
    let text = text.trim().trim_end_matches("nuyens").trim_end_matches("nuyen");
    let text = text.trim_matches(|c: char| c.is_whitespace() || "¥￥".contains(c));
    let text = text.strip_prefix('+').unwrap_or(text);
    let (text, unit) = text.strip_suffix('k').map_or((text, 1), |thousands| (thousands.trim_end(), 1000));
    let text = [".00", ",00", ".0", ",0"].iter().find_map(|cents| text.strip_suffix(cents)).unwrap_or(text);
    let groups: Vec<&str> = text.split(GROUPERS).collect();
    let is_grouped = groups.len() == 1
        || unit == 1
            && (1..=3).contains(&groups[0].len())
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3)
            && !(text.contains(',') && text.contains('.'));
    let digits = groups.concat();
    let is_number = is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse::<i64>().ok().filter(|_| is_number)?.checked_mul(unit).filter(|amount| *amount <= MAX_AMOUNT)
}

/// Why `amount` cannot be kept in a ledger, if it cannot. Prices saturate, and are then checked here.
pub(super) fn check(amount: i64) -> Option<Message> {
    let over = amount.saturating_abs() - MAX_AMOUNT;
    (over > 0).then(|| say("limit-amount").with("limit", MAX_AMOUNT).with("over", over))
}

pub(super) fn show(amount: i64) -> Message {
    say("nuyen").with("amount", amount)
}

pub(super) fn total(amounts: impl IntoIterator<Item = i64>) -> i64 {
    amounts.into_iter().fold(0, i64::saturating_add)
}

/// A share of a price, rounded up as every price is.
pub(super) fn share(price: i64, divisor: i64) -> i64 {
    price / divisor + i64::from(price % divisor > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_is_read() {
        let spellings = "2000|2 000|2\u{202f}000|2,000|2.000|2'000|2000¥|¥2,000|2 000 ¥|2000 Nuyens|2k|2K¥|2,000.00|2 000,00|+2000";
        for text in spellings.split('|') {
            assert_eq!(parse(text), Some(2000), "{text}");
        }
    }

    #[test]
    fn what_is_not_whole_nuyen_is_never_guessed() {
        for text in
            "|¥|2,5|20,00,0|1.50|0.500|1,234.567|2.500k|-5|2e3|12 34|1000000000000000|99999999999999999999"
                .split('|')
        {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
