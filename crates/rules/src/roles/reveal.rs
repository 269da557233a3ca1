//! The Sheriff's unsigned notice of who the dead were.

use alibi_view::{Entry, FieldId, Message, Moment, Seat, Trigger, Value};
use icondata_lu::LuMegaphone;

use crate::{
    ability::{Ability, Act, Stage, Target, Trait, uses},
    chronicle::{Chronicle, Fact, Identity, When},
    game::Resolution,
    kind::{Audience, Field, Kind},
};

pub(super) const ROLES: FieldId = FieldId::new("roles");

pub(crate) static REVEAL: Ability = Ability {
    traits: &[Trait::LostIfKilled, Trait::Provable],
    params: &[uses(Some(1))],
    results: &[&IDENTITIES],
    stage: Stage::Answer,
    resolve,
    ..Ability::new("reveal", LuMegaphone, Trigger::Dawn, Target::Nobody)
};

static IDENTITIES: Kind = Kind {
    repeats: true,
    facts,
    objection,
    ..Kind::new("identities", LuMegaphone, Audience::City, Moment::Dawn, &[Field::roles(ROLES)])
};

fn resolve(dawn: &mut Resolution<'_>, acts: &[Act]) {
    let mut notices: Vec<_> = acts.iter().map(|act| dawn.game.deaths_in_office(act.seat)).collect();
    // In seat order they would say which Sheriff wrote which.
    notices.sort();
    for roles in notices {
        dawn.game.publish(IDENTITIES.entry(dawn.turn, [Value::Roles(roles)]));
    }
}

pub(super) fn facts(entry: &Entry, _: &Chronicle) -> Vec<Fact> {
    entry.roles(ROLES).iter().map(|&(seat, role)| Fact::Is(seat, Identity::Role(role))).collect()
}

/// A list of the dead names nobody living, and leaves out nobody who died after one that it names.
pub(super) fn objection(entry: &Entry, chronicle: &Chronicle, _: Seat) -> Option<Message> {
    let (named, now) = (entry.seats(ROLES), When::of(entry));
    if let Some(&living) = named.iter().find(|&&seat| chronicle.alive_at(seat, now)) {
        return Some(Message::new("hint.not_dead_yet").with("target", living));
    }
    let earliest = named.iter().filter_map(|&seat| chronicle.dead_since(seat, now)).min().unwrap_or(now);
    let due = |seat| chronicle.dead_since(seat, now).is_some_and(|died| died > earliest || died == now);
    let missing = chronicle.seats().find(|&seat| due(seat) && !named.contains(&seat))?;
    Some(Message::new("hint.left_out").with("target", missing))
}
