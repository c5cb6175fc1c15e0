//! A refusal names the rule and the shortfall, and leaves the file as it was.

use super::Lou;
use crate::support::assert_says;

#[test]
fn too_little_money_or_karma() {
    let lou = Lou::new("nuyen=2500 karma=1");
    lou.cannot("kit medical rating=3", &["Not enough money", "2500¥ is missing", "U6"]);
    lou.cannot("pay 2501", &["1¥ is missing", "U2"]);
    lou.cannot("buy deck price=2500 class=belt invest=yes", &["Not enough karma", "2 is missing", "U1"]);
    assert!(!lou.0.path("sru-catalogue.csv").exists());
}

#[test]
fn a_fifth_implant_on_a_pool() {
    let lou = Lou::new("nuyen=999000");
    for (nth, price) in [10000, 20000, 40000, 80000].into_iter().enumerate() {
        assert_eq!(lou.pays(&format!("implant pump{nth} kind=pool target=combat")), [price, 0, 2]);
    }
    lou.cannot(
        "implant more kind=combat-pool target=Combat",
        &["4 generic implants", "5 is 1 too many", "U8"],
    );
    assert_eq!(lou.pays("implant jack kind=pool target=hacking"), [5000, 0, 2]);
}

#[test]
fn a_seventh_active_spark() {
    for setting in ["cyberpunk", "post-cyberpunk"] {
        Lou::new(&format!("karma=99 --set setting={setting}"))
            .cannot("spark Hope", &["7 is 1 too many", "U8"]);
    }
    let lou = Lou::new("nuyen=1000 karma=99");
    lou.does("implant eye kind=option");
    lou.cannot("spark", &["6¾ is ¾ too many"]);
}

#[test]
fn an_amount_that_would_overflow_even_by_force() {
    let lou = Lou::new("nuyen=999999999999990");
    lou.cannot("receive 10 --force", &["999,999,999,999,999¥", "1¥ too much"]);
    lou.cannot("buy moon price=999999999999999 count=99999 class=bulky --force", &["No amount"]);
    lou.cannot("pay 99999999999999999999", &["up to 999,999,999,999,999"]);
}

#[test]
fn the_gm_can_force_an_act_and_the_ledger_says_so() {
    let lou = Lou::new("nuyen=100");
    lou.cannot("pay 300 --force --as player", &["Only the GM"]);
    assert_eq!(lou.pays("pay 300 --force"), [300, 0, 0]);
    assert_says(&lou.does("ledger").to_lowercase(), &["forced", "200¥ is missing"]);
    lou.shows(&["owes 200¥"]);
}

#[test]
fn a_preview_gives_the_price_and_writes_nothing() {
    let lou = Lou::new("nuyen=9000");
    let before = lou.0.read("lou.toml");
    assert_says(&lou.does("buy deck price=2500 class=belt --preview"), &["2500¥", "6500¥"]);
    assert!(lou.0.read("lou.toml") == before && !lou.0.path("sru-catalogue.csv").exists());
}

#[test]
fn money_is_read_as_people_write_it_and_never_guessed() {
    let lou = Lou::new("");
    for amount in ["2 000", "2,000", "2000¥"] {
        assert_eq!(lou.pays(&format!("receive nuyen=\"{amount}\"")), [-2000, 0, 0]);
    }
    lou.cannot("receive 2,5", &["whole number of nuyen"]);
}

#[test]
fn a_doubtful_name_is_refused_with_what_it_could_be() {
    let lou = Lou::new("nuyen=900");
    lou.does("buy smoke grenade price=50 class=small\nbuy flash grenade price=50 class=small");
    lou.cannot("use grenade", &["smoke grenade or flash grenade"]);
    lou.cannot("use smoke granade", &["Did you mean “smoke grenade”"]);
    lou.cannot("buy smoke grenade price=60", &["already has", "paid="]);
}
