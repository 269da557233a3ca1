//! The Necromancer's revival, and the Zombie's time in hiding.

use alibi_view::{Message, Moment, ParamId, Trigger, Value};
use icondata_lu::{LuGhost, LuShovel};

use super::ZOMBIE;
use crate::{
    ability::{Ability, Act, FUSE, Stage, Target, Trait, count, uses},
    chronicle::{Fact, When},
    game::Resolution,
    kind::{Audience, Field, Kind, SEAT},
};

const REVEAL_AFTER: ParamId = ParamId::new("reveal_after");

pub(crate) static REVIVE: Ability = Ability {
    traits: &[Trait::NeedsTrueTeam],
    params: &[FUSE, count(REVEAL_AFTER, 1, 99), uses(Some(1))],
    results: &[&REVIVAL, &UNMASKING],
    stage: Stage::Revive,
    resolve,
    ..Ability::new("revive", LuShovel, Trigger::TimerThenDawn, Target::Dead)
};

static REVIVAL: Kind = Kind {
    repeats: true,
    facts: |_, _| vec![Fact::Rose],
    ..Kind::new("revival", LuShovel, Audience::City, Moment::Dawn, &[])
};

static UNMASKING: Kind = Kind {
    repeats: true,
    facts: |entry, _| entry.seat(SEAT).map(Fact::Returned).into_iter().collect(),
    objection: |entry, chronicle, _| {
        let living = entry.seat(SEAT).filter(|&seat| chronicle.alive_before(seat, When::of(entry)))?;
        Some(Message::new("hint.not_dead_yet").with("target", living))
    },
    ..Kind::new("zombie", LuGhost, Audience::City, Moment::Dawn, &[Field::seat(SEAT)])
};

fn resolve(dawn: &mut Resolution<'_>, acts: &[Act]) {
    for (act, target) in Act::aimed(acts) {
        // Raising one who is already up in secret does nothing, and spends the use like any other try.
        if !dawn.game.resident(target).alive {
            let dawns = dawn.game.param(act.seat, REVEAL_AFTER);
            let risen = dawn.game.resident_mut(target);
            (risen.alive, risen.hiding) = (true, Some(dawns));
            dawn.game.change_role(target, ZOMBIE.into());
            dawn.game.publish(REVIVAL.entry(dawn.turn, []));
        }
    }
    for seat in dawn.game.seats() {
        let resident = dawn.game.resident_mut(seat);
        let Some(dawns) = resident.hiding else { continue };
        resident.hiding = dawns.checked_sub(1);
        if dawns == 0 {
            dawn.game.unmask(seat);
            dawn.game.publish(UNMASKING.entry(dawn.turn, [Value::Seat(Some(seat))]));
        }
    }
}
