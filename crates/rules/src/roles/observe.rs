//! The Journalist's question: did this resident vote for a kill tonight?

use alibi_view::{Choice, Entry, Moment, Team, Trigger, Value};
use icondata_lu::LuBinoculars;
use rand::RngExt;

use super::investigate::{MAFIA, verdict};
use crate::{
    ability::{Ability, Act, Stage, Target, Trait, uses},
    covers::Pretender,
    game::Resolution,
    instinct::Lean,
    kind::{Audience, Field, Kind, TARGET},
    news::names_the_dead,
};

pub(crate) static OBSERVE: Ability = Ability {
    traits: &[Trait::OutlivesTarget],
    params: &[uses(None)],
    results: &[&OBSERVATION],
    lean: Lean::Curious,
    stage: Stage::Answer,
    resolve,
    make_up: Some(make_up),
    ..Ability::new("observe", LuBinoculars, Trigger::Dawn, Target::Living)
};

static OBSERVATION: Kind = Kind {
    // Staying home clears somebody only on a night when the mafia were out.
    facts: |entry, chronicle| {
        let telling = entry.flag(MAFIA) || !chronicle.victims(entry.turn).is_empty();
        if telling { verdict(entry) } else { Vec::new() }
    },
    objection: names_the_dead,
    ..Kind::new("observation", LuBinoculars, Audience::Role, Moment::Dawn, &[Field::seat(TARGET), Field::flag(MAFIA)])
};

fn resolve(dawn: &mut Resolution<'_>, acts: &[Act]) {
    for (act, target) in Act::aimed(acts) {
        let out = dawn.killers.contains(&target);
        dawn.game.tell(act, OBSERVATION.entry(dawn.turn, [Value::Seat(Some(target)), Value::Flag(out)]));
    }
}

fn make_up(pretender: &mut Pretender<'_>, choice: &Choice) -> Option<Entry> {
    let target = choice.target()?;
    let able = pretender.team_of(target) == Team::Mafia && pretender.living().contains(&target);
    let out = able && (!pretender.chronicle.victims(pretender.turn).is_empty() || pretender.dice.random_bool(0.9));
    Some(OBSERVATION.entry(pretender.turn, [Value::Seat(Some(target)), Value::Flag(out)]))
}
