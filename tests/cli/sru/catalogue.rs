//! The catalogue that the sheets of a folder share, and the CSV files that feed it.

use super::{Lou, sheet};
use crate::support::assert_says;

const CATALOGUE: &str = "sru-catalogue.csv";

#[test]
fn what_one_runner_buys_another_can_buy_by_name() {
    let lou = Lou::new("nuyen=900");
    lou.does("buy \"@Plated, coat\" price=900 class=armor rating=4");
    assert_says(&lou.0.read(CATALOGUE), &["\"'@Plated, coat\",900,armor,4"]);
    sheet(&lou.0, "max.toml new sru Max physique=3 nuyen=900").ok();
    sheet(&lou.0, "max.toml buy plated cot")
        .refused(&["not in the catalogue", "Did you mean “@Plated, coat”"]);
    assert_says(&sheet(&lou.0, "max.toml buy plated coat").ok(), &["@Plated, coat", "armour 4", "Nuyen 0¥"]);
}

#[test]
fn a_file_as_a_spreadsheet_saves_it_gives_the_same_catalogue() {
    let files = [
        "name,price,class,consumable\nFléau,2000,heavy-pistol,\nSmoke,50,small,true\n",
        "\u{feff}Mon matériel;;;\r\n;;;\r\nCatégorie;Nom;Prix (¥);Consommable;Notes\r\nPistolet lourd;Fléau;2 000,00 ¥;FAUX;a\r\n;;;\r\npetit;Smoke;50;VRAI;\r\n",
        "ITEM\tCOST\tLOAD CLASS\tCONSUMABLE\n Fléau \t\"2,000\"\tHeavy Pistol\t-\nSmoke\t50\tsmall\tyes\nSmoke\t50\tsmall\tyes",
    ];
    let catalogues = files.map(|file| {
        let lou = Lou::new("");
        lou.0.write("gear.csv", file);
        assert_says(&lou.does("import gear.csv"), &["2 new, 0 changed"]);
        lou.0.read(CATALOGUE)
    });
    assert_says(&catalogues[0], &["Fléau,2000,heavy-pistol,,,, Smoke,50,small,,,,true"]);
    assert!(catalogues.iter().all(|catalogue| *catalogue == catalogues[0]));
}

#[test]
fn a_catalogue_edited_by_hand_keeps_its_title_columns_and_separator() {
    let lou = Lou::new("nuyen=900");
    lou.0.write(CATALOGUE, "Boutique\nNom;Notes;Prix;Catégorie\nCorde;solide;30;petit\n");
    lou.does("buy corde\nbuy vest price=500 class=armor rating=2");
    let expected =
        "\u{feff}Boutique;;;;\nNom;Notes;Prix;Catégorie;rating\nCorde;solide;30;petit;\nvest;;500;armor;2\n";
    assert_eq!(lou.0.read(CATALOGUE), expected);
}

#[test]
fn one_wrong_row_refuses_the_file_and_names_its_line() {
    let lou = Lou::new("");
    let mistakes: [(&str, &[&str]); 5] = [
        ("axe,9,hallberd", &["gear.csv:4", "Did you mean “halberd”"]),
        ("axe,9.5,halberd", &["gear.csv:4", "whole number of nuyen"]),
        ("axe,2,000,halberd", &["gear.csv:4", "more cells than the header"]),
        ("Rope,31,small", &["gear.csv:4", "already on line 2"]),
        ("vest,9,armor", &["gear.csv:4", "needs its rating"]),
    ];
    for (row, naming) in mistakes {
        lou.0.write("gear.csv", format!("name,price,class\r\nrope,30,small\r\n\r\n{row}\r\n"));
        lou.cannot("import gear.csv", naming);
        assert!(!lou.0.path(CATALOGUE).exists());
    }
    lou.0.write("gear.csv", "rope,30,small\n");
    lou.cannot("import gear.csv", &["name, price and class"]);
}
