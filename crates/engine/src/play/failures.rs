//! Why an action failed, for the ending and the replay.

use alibi_protocol::{Seat, Setback, Votes};

use crate::{
    catalogue::{Ability, Attack, ChosenBy, Effect, Nights, Who},
    resolver::{Log, TriggerInput},
    state::{PendingAction, State},
};

impl State {
    /// For an action that [`Self::class`] finds void.
    pub(super) fn why_void(&self, seat: Seat, action: &PendingAction, ability: &Ability) -> Setback {
        let by_city = ability.chosen_by == ChosenBy::City;
        if !self.resident(seat).alive || (by_city && !self.publicly_alive(seat)) {
            Setback::Dead
        } else if action.disarmed && self.holds(seat, action.role) {
            Setback::ForgedTeam
        } else if by_city && self.role(seat).votes == Votes::None {
            Setback::NoVote
        } else if action.genuine && ability.nights == Nights::AfterLoss {
            Setback::Unneeded
        } else if action.genuine {
            Setback::NoUses
        } else {
            Setback::NotTheirRole
        }
    }
}

/// Why the action at index `at` failed, if it did.
pub(super) fn failure_of(input: &TriggerInput<'_>, log: &Log<'_>, at: usize) -> Option<Setback> {
    let (action, mut attempt) = (&input.actions[at], log.attempts[at]);
    let (ability, named) = (action.ability, action.choice.target());
    match ability.chosen_by {
        // Being outvoted is not a failure.
        ChosenBy::City => return None,
        ChosenBy::Group if named.is_none() || !ability.kills() => return None,
        ChosenBy::Group
            if named != if ability.nights == Nights::AfterLoss { log.second_victim } else { log.victim } =>
        {
            return Some(Setback::NotAgreed);
        }
        ChosenBy::Group if ability.is_team_kill() && log.kill_forgone => return Some(Setback::Forgone),
        ChosenBy::Group => {
            // Every vote for the kill is blocked if the member who carries it out is.
            let mut all = input.actions.iter().zip(&log.attempts);
            let carrier = all.find(|(other, attempt)| other.ability.id == ability.id && !attempt.idle);
            attempt.blocked = carrier.is_some_and(|(_, carried)| carried.blocked);
            attempt.missed = carrier.and_then(|(_, carried)| carried.missed);
        }
        _ if attempt.idle => return Some(Setback::Unneeded),
        _ => {}
    }
    if attempt.blocked {
        return Some(Setback::Blocked);
    }
    if attempt.missed.is_some() {
        return attempt.missed;
    }
    let target = named?;
    if ability.chosen_by != ChosenBy::Group && attempt.target != named {
        return Some(Setback::Redirected);
    }
    if ability.new_role_for(Who::Target).is_some() && input.participants[target.index()].alive {
        return Some(Setback::Unneeded);
    }
    if log.kills(target) {
        return None;
    }
    if ability.has(Effect::Attack(Attack::Shot)) {
        return Some(Setback::Immune);
    }
    ability.has(Effect::Attack(Attack::Night)).then(|| {
        if let Some(&(_, escape)) = log.escapes.iter().find(|&&(on, _)| on == target) {
            escape
        } else if log.attacks.iter().all(|&(on, _)| on != target) {
            Setback::Redirected
        } else if log.rescue.is_some_and(|(rescued, _)| rescued == target) {
            Setback::Rescued
        } else if log.armour_lost.contains(&target) {
            Setback::Armour
        } else {
            Setback::Protected
        }
    })
}
