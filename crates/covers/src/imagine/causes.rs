//! The odds that somebody died of a cause which that night's actions do not show.

use alibi_engine::{
    catalogue::{Attack, Effect, Mark, Reaction, Shield, Target},
    history::Checkpoint,
    resolver::Participant,
};
use alibi_protocol::{Half, Seat};

use super::facts::PublicFacts;

/// Each is on the scale of the team's kill, whose odds are about 3.
pub struct HiddenOdds {
    /// Of a dose, a fire or a second kill, from which protection would have saved them.
    pub curable: f64,
    /// Of grief, a parting shot, or where they went themselves.
    pub incurable: f64,
}

pub fn hidden_odds(
    facts: &PublicFacts<'_>,
    participants: &[Participant<'_>],
    dawn: &Checkpoint,
    dead: Seat,
) -> HiddenOdds {
    let does = |it: &Participant, effect| it.role.can(|ability| ability.has(effect));
    let somebody = |effect| participants.iter().any(|it| it.alive && does(it, effect));
    let own = &participants[dead.index()];
    let others = || dawn.died.iter().filter(|&&seat| seat != dead).map(|seat| &participants[seat.index()]);
    let modifiers = |it: &Participant| facts.modifiers[it.role.index];
    let is_first_night = facts.history.dawns().next().is_some_and(|first| first.when == dawn.when);
    let goes_out = own.role.can(|it| it.fires_after(Half::Night) && it.target != Target::Nobody);
    let is_avenged = |seat: Seat| participants[seat.index()].role.on_death.contains(&Reaction::SecondKill);
    let since_last_dawn = facts.history.until(dawn.when).iter().rev().skip(1).take(2);
    let sum = |odds: &[(bool, f64)]| odds.iter().filter(|it| it.0).map(|it| it.1).sum();
    HiddenOdds {
        curable: sum(&[
            (!is_first_night && somebody(Effect::Mark(Mark::Dosed)), 1.0),
            (!is_first_night && somebody(Effect::Attack(Attack::Doused)), 0.4 * dawn.died.len() as f64),
            (since_last_dawn.flat_map(|it| &it.died).any(|&seat| is_avenged(seat)), 3.0),
            (goes_out && somebody(Effect::Attack(Attack::Visitors)), 0.5),
            (does(own, Effect::Shield(Shield::Guard)), 2.0),
        ]),
        incurable: sum(&[
            (facts.config.rulebook.has_lovers && others().next().is_some(), 1.5),
            (
                facts.config.rulebook.aim_seconds.is_none()
                    && others().any(|it| does(it, Effect::Attack(Attack::Parting))),
                6.0,
            ),
            (modifiers(own).linked && others().any(|it| modifiers(it).linked), 50.0),
            (modifiers(own).weak || does(own, Effect::Shield(Shield::Lodge)), 3.0),
        ]),
    }
}
