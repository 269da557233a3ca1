//! The Detective's question: is this resident, living or dead, mafia?

use alibi_view::{Choice, Entry, FieldId, Moment, Team, Trigger, Value};
use icondata_lu::LuSearch;

use crate::{
    ability::{Ability, Act, Stage, Target, Trait, uses},
    chronicle::{Fact, Identity},
    covers::Pretender,
    game::Resolution,
    instinct::Lean,
    kind::{Audience, Field, Kind, TARGET},
};

pub(super) const MAFIA: FieldId = FieldId::new("mafia");

pub(crate) static INVESTIGATE: Ability = Ability {
    traits: &[Trait::OutlivesTarget],
    params: &[uses(None)],
    results: &[&INVESTIGATION],
    lean: Lean::Curious,
    stage: Stage::Answer,
    resolve,
    make_up: Some(make_up),
    ..Ability::new("investigate", LuSearch, Trigger::Dawn, Target::Anyone)
};

static INVESTIGATION: Kind = Kind {
    facts: |entry, _| verdict(entry),
    ..Kind::new("investigation", LuSearch, Audience::Role, Moment::Dawn, &[Field::seat(TARGET), Field::flag(MAFIA)])
};

fn resolve(dawn: &mut Resolution<'_>, acts: &[Act]) {
    for (act, target) in Act::aimed(acts) {
        let mafia = dawn.game.role(target).team == Team::Mafia;
        dawn.game.tell(act, INVESTIGATION.entry(dawn.turn, [Value::Seat(Some(target)), Value::Flag(mafia)]));
    }
}

fn make_up(pretender: &mut Pretender<'_>, choice: &Choice) -> Option<Entry> {
    let target = choice.target()?;
    let mafia = pretender.team_of(target) == Team::Mafia;
    Some(INVESTIGATION.entry(pretender.turn, [Value::Seat(Some(target)), Value::Flag(mafia)]))
}

pub(super) fn verdict(entry: &Entry) -> Vec<Fact> {
    let team = if entry.flag(MAFIA) { Team::Mafia } else { Team::Town };
    entry.seat(TARGET).map(|target| Fact::Is(target, Identity::Team(team))).into_iter().collect()
}
