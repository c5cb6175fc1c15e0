//! What each procedure takes from a sheet.

use paravent_engine::{Form, Given, Named, Term, join_key};
use paravent_text::Problem;

use super::Character;
use crate::ice_company::armed::PREFIXES;
use crate::ice_company::gun::Gun;
use crate::ice_company::{IceCompany, say};

pub(super) const SEATS: &[(&str, &str)] = &[
    ("chase", "leader"),
    ("chase", "pursuer"),
    ("test", ""),
    ("comparison", "first"),
    ("comparison", "second"),
    ("cold-gun", ""),
    ("two-guns", ""),
    ("shoot", ""),
    ("repair", ""),
    ("attack-roux", ""),
    ("fear-of-roux", ""),
];

/// A procedure reads those that it needs.
pub(super) fn supply(
    character: &Character,
    rules: &IceCompany,
    procedure: &str,
    seat: &str,
    form: &mut Form,
) -> Vec<Given> {
    let given = |key: &str, value: &dyn ToString| Given::new(&join_key(seat, key), &value.to_string());
    let score = |skill: &str| character.skill(skill).unwrap_or(rules.roster.untrained);
    let is_afraid =
        character.truly(|half| half.weaknesses.iter().find(|name| *name == "fear-of-roux")).is_some();
    let mut inputs = vec![
        given("name", &character.name),
        // Always, since hiding only what is private would show what is.
        given("hidden", &true),
        given("years", &character.years()),
        given("afraid", &is_afraid),
        given("self_control", &score("self-control")),
    ];
    inputs.extend(["driving", "observation", "discretion"].map(|skill| given(skill, &score(skill))));
    inputs.extend(character.gm.conditioning.map(|percent| given("conditioning", &percent)));
    let usual_skill = ["two-guns", "shoot"].contains(&procedure).then_some("shooting");
    if usual_skill.is_some() || ["test", "comparison"].contains(&procedure) {
        let skills = rules.roster.skill_names();
        let chosen = skills.get(form.one_of(&join_key(seat, "skill"), skills.clone(), usual_skill));
        let key = if seat.is_empty() { "percent" } else { seat };
        inputs.extend(chosen.map(|skill| Given::new(key, &score(&skill.name).to_string())));
    }
    if ["cold-gun", "shoot", "repair"].contains(&procedure) {
        for ((name, gun), prefix) in in_hand(character, procedure, form).into_iter().zip(PREFIXES) {
            let values: [(_, &dyn ToString); 4] = [
                ("weapon", &name),
                ("kind", &gun.kind.name()),
                ("quality", &gun.quality.name()),
                ("jammed", &gun.jammed),
            ];
            inputs.extend(values.map(|(key, value)| given(&format!("{prefix}{key}"), value)));
        }
    }
    inputs
}

fn in_hand<'c>(character: &'c Character, procedure: &str, form: &mut Form) -> Vec<(&'c String, &'c Gun)> {
    let (public, private) = (&character.public.weapons, &character.private.weapons);
    let covers = public.iter().map(|(name, gun)| (name, private.get(name).unwrap_or(gun)));
    let weapons: Vec<_> =
        covers.chain(private.iter().filter(|(name, _)| !public.contains_key(*name))).collect();
    if weapons.is_empty() {
        form.refuse("weapon", Problem::bad_input(say("no-weapon").with("who", &character.name)));
        return weapons;
    }
    let names: Vec<Named> = weapons.iter().map(|(name, _)| Named::plain(name)).collect();
    // Only a weapon that the table knows of is drawn without being named.
    let mut obvious =
        weapons.iter().take(public.len()).filter(|(_, gun)| procedure != "repair" || gun.needs_repair());
    let usual =
        obvious.next().or(weapons.first().filter(|_| !public.is_empty())).map(|(name, _)| name.as_str());
    let first = form.one_of("weapon", names.clone(), usual);
    let second = (procedure == "shoot").then(|| form.optional_one_of("second_weapon", names)).flatten();
    if second == Some(first) {
        form.refuse("second_weapon", Problem::bad_input(say("same-weapon").with("gun", weapons[first].0)));
    }
    [first].into_iter().chain(second).map(|place| weapons[place]).collect()
}
