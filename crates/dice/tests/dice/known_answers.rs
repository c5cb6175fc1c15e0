//! Answers that were computed outside the project, or by hand.

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use paravent_dice::{Dialect, Distribution, OddsOptions};
use sha2::{Digest, Sha256};

use crate::support::{exact, parse, parse_in};

fn digest(odds: &Distribution) -> String {
    let (weights, total) = odds.weights().unwrap();
    assert_eq!(&weights.iter().sum::<UBig>(), total);
    let common = weights.iter().fold(total.clone(), |common, weight| common.gcd(weight));
    let lines =
        odds.outcomes().zip(weights).map(|((value, _), weight)| format!("{value} {}\n", weight / &common));
    format!("{:x}", Sha256::digest(lines.collect::<String>()))
}

#[test]
fn exact_weights_match() {
    for line in include_str!("known_answers.tsv").lines().skip(1) {
        let [text, dialect, depth, mean, weights] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line} needs five columns");
        };
        let dialect = Dialect::named(dialect).unwrap();
        let odds = exact(&parse_in(dialect, text), depth.parse().ok());
        assert!((odds.mean() - mean.parse::<f64>().unwrap()).abs() < 1e-9, "{text}: {}", odds.mean());
        assert_eq!(digest(&odds), weights, "{text}");
    }
}

#[test]
fn explosions_go_deep_enough_by_default() {
    let means = [
        ("1d6!", 4.2),
        ("1d6!p", 4.0),
        ("5d10cs>=8x>=9", 1.875),
        ("5d10x>=9cs>=8", 1.875),
        ("1d6! + 1d8!! + 20d4!", 4.2 + 36.0 / 7.0 + 200.0 / 3.0),
        ("(1d4!)d6", 35.0 / 3.0),
        ("1d6!>1", 21.0),
    ];
    for (text, mean) in means {
        let odds = parse(text).distribution(&OddsOptions::default()).unwrap();
        assert!((odds.mean() - mean).abs() < 1e-6, "{text}: {}", odds.mean());
        assert!(0.0 < odds.truncated() && odds.truncated() < 1e-9, "{text}: {}", odds.truncated());
    }
}

#[test]
fn the_share_cut_short_is_reported() {
    let cases = [
        ("2d6!", 3, 1.0 - (1.0 - 6f64.powi(-4)).powi(2)),
        ("1d6!", 0, 1.0 / 6.0),
        ("1d6xo", 0, 1.0 / 6.0),
        ("1d6xo", 5, 0.0),
        ("2d6rr1", 1, 0.0),
        ("2d6kh1!", 1, 11.0 / 36.0 / 6.0),
        ("2d6!kh1", 1, 1.0 - (35.0 / 36.0f64).powi(2)),
        ("1d4! - 1d2!!", 1, 1.0 - 15.0 / 16.0 * 3.0 / 4.0),
    ];
    for (text, depth, share) in cases {
        let truncated = exact(&parse(text), Some(depth)).truncated();
        assert!((truncated - share).abs() < 1e-15 && truncated.is_sign_positive(), "{text}: {truncated}");
    }
}

#[test]
fn floats_take_over_where_weights_are_too_long() {
    let odds = parse("100000d6").distribution(&OddsOptions::default()).unwrap();
    assert!(odds.weights().is_none());
    let moment = |power| {
        odds.outcomes().map(|(value, chance)| (value.to_f64() - 350_000.0).powi(power) * chance).sum::<f64>()
    };
    assert!((moment(0) - 1.0).abs() < 1e-12 && moment(1).abs() < 1e-8);
    assert!((moment(2) / (100_000.0 * 35.0 / 12.0) - 1.0).abs() < 1e-12);
}
