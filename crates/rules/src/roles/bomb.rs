//! The Terrorist's bomb.

use alibi_view::{Moment, ParamId, Seat, Trigger, Value, limits};
use icondata_lu::LuBomb;

use crate::{
    ability::{Ability, Act, FUSE, Target, Trait, count},
    chronicle::Fact,
    game::Resolution,
    kind::{Audience, Field, Kind, VICTIMS},
    news::names_the_dead,
};

const COLLATERALS: ParamId = ParamId::new("collaterals");

pub(crate) static BOMB: Ability = Ability {
    traits: &[Trait::NeedsTrueTeam, Trait::Grave],
    params: &[FUSE, count(COLLATERALS, 1, limits::SEATS as u32)],
    results: &[&BOMBING],
    resolve,
    ..Ability::new("bomb", LuBomb, Trigger::Timer, Target::Living)
};

static BOMBING: Kind = Kind {
    facts: |entry, _| entry.seats(VICTIMS).into_iter().map(Fact::Died).collect(),
    objection: names_the_dead,
    ..Kind::new("bombing", LuBomb, Audience::City, Moment::Meanwhile, &[Field::seats(VICTIMS)])
};

fn resolve(blast: &mut Resolution<'_>, acts: &[Act]) {
    for (act, target) in Act::aimed(acts) {
        let others: Vec<Seat> =
            blast.game.publicly_living().filter(|seat| ![act.seat, target].contains(seat)).collect();
        let collaterals = (blast.game.param(act.seat, COLLATERALS) as usize).min(others.len().saturating_sub(1));
        let mut victims = blast.game.draw_lots(others, collaterals);
        victims.extend([act.seat, target]);
        // Any other order would point at the bomber.
        victims.sort();
        victims.dedup();
        blast.dying.extend(&victims);
        blast.game.publish(BOMBING.entry(blast.turn, [Value::Seats(victims)]));
    }
}
