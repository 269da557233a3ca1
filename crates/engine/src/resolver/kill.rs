//! The team's kill: whom its votes agree on, and who carries it out.

use alibi_protocol::{KillNeeds, Seat, Ties};

use super::{
    input::{Action, GroupKill, SeatSampler, TriggerInput},
    progress::Resolver,
};
use crate::{
    catalogue::{Ability, Effect, Nights},
    votes::VoteCount,
};

/// The resident that the group's votes agree on, if any.
pub fn settle_kill(input: &TriggerInput<'_>, sampler: &mut impl SeatSampler) -> Option<Seat> {
    settle(input, Ability::is_team_kill, sampler)
}

fn is_second_kill(ability: &Ability) -> bool {
    ability.nights == Nights::AfterLoss
}

fn votes(input: &TriggerInput<'_>, counts: fn(&Ability) -> bool) -> VoteCount {
    input.actions.iter().filter(|action| counts(action.ability)).map(|action| &action.choice).collect()
}

fn settle(input: &TriggerInput<'_>, counts: fn(&Ability) -> bool, sampler: &mut impl SeatSampler) -> Option<Seat> {
    let count = votes(input, counts);
    match input.options.kill_needs {
        KillNeeds::Majority => {
            let members = || input.participants.iter().filter(|it| it.alive && it.role.is_in_team()).count();
            count.votes.into_iter().find(|&(_, votes)| usize::from(votes) > members() / 2).map(|(target, _)| target)
        }
        KillNeeds::Plurality => sampler.draw_one(count.condemned(input.options.ties)),
    }
}

impl Resolver<'_, '_> {
    pub fn count_kills(&mut self, sampler: &mut impl SeatSampler) {
        self.log.victim = match self.input.kill {
            GroupKill::Open => settle_kill(self.input, sampler),
            GroupKill::Locked(victim) => victim,
        };
        self.log.second_victim = settle(self.input, is_second_kill, sampler);
        self.log.kill_forgone = self.input.actions.iter().any(|action| action.ability.replaces_kill);
        if let Some(victim) = self.log.victim.filter(|_| !self.log.kill_forgone) {
            self.pick_carrier(victim, Ability::is_team_kill, sampler);
        }
        if let Some(victim) = self.log.second_victim {
            self.pick_carrier(victim, is_second_kill, sampler);
        }
    }

    /// Of those who voted for the victim: whom the team named, else one who is unstoppable or unseen, else one who has
    /// nothing else to do.
    fn pick_carrier(&mut self, victim: Seat, is_kill: fn(&Ability) -> bool, sampler: &mut impl SeatSampler) {
        let actions = self.input.actions;
        let is_for = |action: &Action| is_kill(action.ability) && action.choice.target() == Some(victim);
        let mut voters: Vec<Seat> = actions.iter().filter(|it| is_for(it)).map(|it| it.seat).collect();
        let is_gifted = |seat: &Seat| self.of(*seat).modifiers.unstoppable || self.of(*seat).modifiers.unseen;
        if !self.input.catalogue.has_carrier() && !voters.iter().any(is_gifted) {
            voters.clear();
        }
        if voters.len() > 1 {
            let named = votes(self.input, |ability| ability.has(Effect::Carry)).condemned(Ties::Random);
            let mut busy = vec![false; self.input.participants.len()];
            actions
                .iter()
                .zip(&self.log.attempts)
                .filter(|(_, it)| !it.idle)
                .for_each(|(it, _)| busy[it.seat.index()] = true);
            let rank = |seat: &Seat| (named.contains(seat), is_gifted(seat), is_gifted(seat) || !busy[seat.index()]);
            let best = voters.iter().map(rank).max();
            voters.retain(|voter| Some(rank(voter)) == best);
        }
        let carrier = sampler.draw_one(voters);
        match actions.iter().position(|action| Some(action.seat) == carrier && is_for(action)) {
            Some(at) => self.log.attempts[at].idle = false,
            None => self.uncarried.push(victim),
        }
    }
}
