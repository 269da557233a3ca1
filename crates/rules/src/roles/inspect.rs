//! The Deputy's private report of who the dead were.

use alibi_view::{Choice, Entry, Moment, Trigger, Value};
use icondata_lu::LuClipboardList;

use super::reveal::{ROLES, facts, objection};
use crate::{
    ability::{Ability, Act, Stage, Target, Trait, uses},
    covers::Pretender,
    game::Resolution,
    kind::{Audience, Field, Kind},
};

pub(crate) static INSPECT: Ability = Ability {
    traits: &[Trait::LostIfKilled],
    params: &[uses(Some(1))],
    results: &[&REPORT],
    stage: Stage::Answer,
    resolve,
    make_up: Some(make_up),
    ..Ability::new("inspect", LuClipboardList, Trigger::Dawn, Target::Nobody)
};

static REPORT: Kind = Kind {
    facts,
    objection,
    ..Kind::new("report", LuClipboardList, Audience::Role, Moment::Dawn, &[Field::roles(ROLES)])
};

fn resolve(dawn: &mut Resolution<'_>, acts: &[Act]) {
    for act in acts {
        let roles = dawn.game.deaths_in_office(act.seat);
        dawn.game.tell(act, REPORT.entry(dawn.turn, [Value::Roles(roles)]));
    }
}

fn make_up(pretender: &mut Pretender<'_>, _: &Choice) -> Option<Entry> {
    let (chronicle, now) = (pretender.chronicle, pretender.when());
    // One who is yet to succeed in this story reports as though they had always held the office.
    let since = Some(pretender.world.in_office_since).filter(|&since| since < now).unwrap_or_default();
    let dead = chronicle.seats().filter(|&seat| chronicle.dead_since(seat, now).is_some_and(|died| died > since));
    let roles = dead.map(|seat| (seat, pretender.role_of(seat))).collect();
    Some(REPORT.entry(pretender.turn, [Value::Roles(roles)]))
}
