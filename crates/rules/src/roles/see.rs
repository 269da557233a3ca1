//! The Seer's vision of one resident's exact role.

use alibi_view::{Choice, Entry, Message, Moment, Trigger, Value};
use icondata_lu::LuEye;

use crate::{
    ability::{Ability, Act, Stage, Target, Trait},
    chronicle::{Fact, Identity},
    covers::Pretender,
    game::Resolution,
    instinct::Lean,
    kind::{Audience, Field, Kind, ROLE, TARGET},
    news::names_the_dead,
};

pub(crate) static SEE: Ability = Ability {
    traits: &[Trait::LostIfKilled, Trait::OutlivesTarget],
    results: &[&VISION],
    lean: Lean::Curious,
    stage: Stage::Answer,
    resolve,
    make_up: Some(make_up),
    ..Ability::new("see", LuEye, Trigger::Dawn, Target::LivingOther)
};

static VISION: Kind = Kind {
    facts: |entry, _| {
        let seen = entry.seat(TARGET).zip(entry.role(ROLE));
        seen.map(|(target, role)| Fact::Is(target, Identity::Role(role))).into_iter().collect()
    },
    objection: |entry, chronicle, owner| {
        let of_self = (entry.seat(TARGET) == Some(owner)).then(|| Message::new("hint.not_yourself"));
        of_self.or_else(|| names_the_dead(entry, chronicle, owner))
    },
    ..Kind::new("vision", LuEye, Audience::Role, Moment::Dawn, &[Field::seat(TARGET), Field::role(ROLE)])
};

fn resolve(dawn: &mut Resolution<'_>, acts: &[Act]) {
    for (act, target) in Act::aimed(acts) {
        let role = dawn.game.reported_role(target);
        dawn.game.tell(act, VISION.entry(dawn.turn, [Value::Seat(Some(target)), Value::Role(Some(role))]));
    }
}

fn make_up(pretender: &mut Pretender<'_>, choice: &Choice) -> Option<Entry> {
    let target = choice.target()?;
    Some(VISION.entry(pretender.turn, [Value::Seat(Some(target)), Value::Role(Some(pretender.role_of(target)))]))
}
