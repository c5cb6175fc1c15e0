//! Every limit that a sheet can pass. One list serves to refuse acts and to warn about a sheet as it stands.

use paravent_engine::Provenance::{BaseGame, FilledIn, Source};
use paravent_engine::{Clause, Draft, Event};
use paravent_text::{Arg, Message};

use super::body::Gives;
use super::implant::Setting;
use super::item::{Item, Nature};
use super::load::{ArmorLoad, Sort};
use super::quarters::Quarters;
use super::runner::{KARMA, NUYEN, Runner, SPARKS, Tally, pool_label};
use super::{Sru, money, say};

/// A limit that is passed.
struct Excess {
    /// Tells it from the others.
    subject: Message,
    total: i64,
    rule: Event,
}

/// The limits that were already passed before an act, by force or by a change of settings.
pub(super) struct Standing(Vec<Excess>);

impl Standing {
    pub(super) fn of(draft: &Draft<Runner>) -> Standing {
        Standing(excesses(&draft.sheet, &draft.rules))
    }

    /// Holds against the act each limit that it has passed, or passed further.
    pub(super) fn enforce(self, draft: &mut Draft<Runner>) {
        for now in excesses(&draft.sheet, &draft.rules) {
            let is_same = |old: &Excess| old.subject == now.subject && old.rule.clause == now.rule.clause;
            if !self.0.iter().any(|old| is_same(old) && old.total >= now.total) {
                draft.breach(now.rule);
            }
        }
    }
}

fn excesses(runner: &Runner, rules: &Sru) -> Vec<Excess> {
    let (limits, mut found) = (&rules.implants.limits, Vec::new());
    let mut check = |clause: Clause, subject: Message, total: i64, reason: Option<Message>| {
        let rule = |reason| {
            Event::new(clause, say("about-subject").with("subject", subject.clone()).with("text", reason))
        };
        found.extend(reason.map(rule).map(|rule| Excess { subject, total, rule }));
    };
    for skill in runner.improved_skills() {
        let implants = runner.implants().filter(|implant| implant.improves(Gives::Skill, skill));
        let total =
            Tally::of(&runner.skills, skill) + implants.map(|each| each.skill_bonus(rules)).sum::<i64>();
        check(Source.of("U8"), Message::verbatim(skill), total, limits.check_skill(total));
    }
    for pool in &runner.pools {
        let total = runner.generic_count(Gives::Pool, &pool.name);
        check(
            Source.of("U8"),
            say("the-pool").with("pool", pool_label(&pool.name)),
            total,
            limits.check_pool(total),
        );
    }
    for attribute in &runner.attributes {
        let (name, maximum) = (Message::verbatim(&attribute.name), attribute.natural_maximum(rules));
        let unnatural = say("limit-natural").with("limit", maximum).with("over", attribute.rating - maximum);
        let over = attribute.rating - maximum;
        check(BaseGame.of("U8"), name.clone(), over, (over > 0).then_some(unnatural));
        let total = attribute.rating + runner.generic_count(Gives::Attribute, &attribute.name);
        let over = total - limits.augmented_maximum(maximum);
        check(Source.of("U8"), name, over, limits.check_attribute(total, maximum));
    }
    let points: Quarters = runner.implants().map(|implant| implant.sparks).sum();
    let over = points - Quarters::sparks(limits.implant_points);
    let too_many = say("limit-points").with("limit", limits.implant_points).with("over", over);
    let is_over = rules.implants.setting == Setting::Cyberpunk && over > Quarters::NONE;
    check(Source.of("U8"), say("panel-implants"), points.0, is_over.then_some(too_many));

    let is_worn = |item: &&Item| item.carried(rules).is_some_and(|each| each.sort == Sort::Armor);
    // A lost armour goes back on when it is replaced, so it keeps its place.
    let worn = || runner.items.iter().filter(is_worn).filter(|item| item.packed + item.to_repack > 0);
    let total: i64 = worn().map(|item| item.packed + item.to_repack).sum();
    let layered = say("limit-armor")
        .with("items", Arg::all_of(worn().map(|item| item.counted(item.packed + item.to_repack))));
    check(Source.of("U4"), say("head-armor"), total, (total > 1).then_some(layered));
    found
}

pub(super) fn warnings(draft: &Draft<Runner>) -> Vec<Event> {
    let (runner, rules) = (&draft.sheet, &draft.rules);
    let mut warnings: Vec<Event> = excesses(runner, rules).into_iter().map(|excess| excess.rule).collect();
    let (nuyen, karma, sparks) =
        (draft.balance(NUYEN), draft.balance(KARMA), Quarters(draft.balance(SPARKS)));
    let debts = [
        (nuyen < 0, money::show(-nuyen)),
        (karma < 0, say("karma").with("amount", -karma)),
        (sparks < Quarters::NONE, say("sparks").with("amount", -sparks)),
    ];
    let owed = debts.into_iter().filter_map(|(is_owed, amount)| is_owed.then_some(amount));
    warnings.extend(owed.map(|amount| Event::new(FilledIn.of("U2"), say("in-debt").with("amount", amount))));
    warnings.extend(too_many_sparks(rules, sparks));

    let burden = runner.burden(rules);
    warnings.extend((burden.over > 0).then(|| Event::new(Source.of("U3"), burden.describe())));
    for item in &runner.items {
        let Nature::Gear(gear) = &item.nature else { continue };
        let class = gear.class(rules);
        let is_off = rules.encumbrance.in_play(class.sort) != class.sort;
        let too_weak = rules.arms.warning(&rules.encumbrance, class, runner.physique());
        for text in is_off.then(|| say("oversized-ordinary")).into_iter().chain(too_weak) {
            let message = say("about-subject").with("subject", item.label()).with("text", text);
            warnings.push(Event::new(Source.of("U4"), message));
        }
    }
    let is_advised = rules.arms.melee_armor_percent <= 50 && rules.encumbrance.allows_oversized;
    if rules.encumbrance.armor_load == ArmorLoad::Half && !is_advised {
        warnings.push(Event::new(Source.of("U3"), say("half-armor-advice")));
    }
    warnings
}

pub(super) fn too_many_sparks(rules: &Sru, active: Quarters) -> Option<Event> {
    let limit = rules.implants.limits.active_sparks;
    let over = active - Quarters::sparks(limit);
    let message = say("limit-sparks").with("limit", limit).with("total", active).with("over", over);
    (over > Quarters::NONE).then(|| Event::new(Source.of("U8"), message))
}
