//! The day's vote, and the lynch at dusk.

use alibi_view::{Entry, FieldId, Moment, Reveal, Trigger, Value};
use icondata_lu::{LuGavel, LuVote};

use crate::{
    ability::{Ability, Act, Target, Trait},
    chronicle::{Fact, Identity},
    game::Resolution,
    kind::{Audience, Field, Kind, ROLE, TEAM},
    news::names_the_dead,
};

pub(crate) const VICTIM: FieldId = FieldId::new("victim");

pub(crate) static VOTE: Ability = Ability {
    traits: &[Trait::Ballot],
    results: &[&LYNCH],
    resolve,
    ..Ability::new("vote", LuVote, Trigger::Dusk, Target::Living)
};

/// One vote on each of any number of residents.
pub(crate) static VOTE_MANY: Ability = Ability { target: Target::ManyLiving, ..VOTE };

pub(crate) static LYNCH: Kind = Kind {
    facts: |entry, _| facts(entry),
    objection: names_the_dead,
    ..Kind::new(
        "lynch",
        LuGavel,
        Audience::City,
        Moment::Dusk,
        &[
            Field::seat(VICTIM).optional(),
            Field::team(TEAM).optional().only_if(|options| options.reveal == Reveal::Team),
            Field::role(ROLE).optional().only_if(|options| options.reveal == Reveal::Role),
        ],
    )
};

fn resolve(dusk: &mut Resolution<'_>, acts: &[Act]) {
    dusk.ballots = acts.iter().map(|act| &act.choice).collect();
    let victim = dusk.game.draw_one(&dusk.ballots.condemned(dusk.game.options().ties));
    dusk.dying.extend(victim);
    let role = victim.map(|victim| dusk.game.role(victim));
    let (team, role) = (role.map(|role| role.team), role.map(|role| role.id));
    dusk.game.publish(LYNCH.entry(dusk.turn, [Value::Seat(victim), Value::Team(team), Value::Role(role)]));
}

fn facts(entry: &Entry) -> Vec<Fact> {
    let Some(victim) = entry.seat(VICTIM) else { return vec![Fact::DayEnded] };
    let shown = entry.role(ROLE).map(Identity::Role).or(entry.team(TEAM).map(Identity::Team));
    [Fact::DayEnded, Fact::Died(victim)].into_iter().chain(shown.map(|shown| Fact::Is(victim, shown))).collect()
}
