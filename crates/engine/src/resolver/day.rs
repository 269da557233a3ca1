//! The lynch, and what happens between triggers.

use alibi_protocol::Seat;

use super::{input::SeatSampler, progress::Resolver};
use crate::catalogue::{Attack, ChosenBy, Effect, Passive};

impl Resolver<'_, '_> {
    pub fn lynch(&mut self, sampler: &mut impl SeatSampler) {
        for vote in self.input.actions.iter().filter(|action| action.ability.chosen_by == ChosenBy::City) {
            self.log.votes.add(&vote.choice, 1 + vote.amount as u16);
        }
        let count = &self.log.votes;
        let is_guilty = |seat: &Seat| !self.input.circumstances.is_verdict || count.votes[seat] > count.abstentions;
        let voted = sampler.draw_one(count.condemned(self.input.options.ties)).filter(is_guilty);
        let Some(condemned) = self.input.circumstances.condemned.or(voted) else { return };
        if self.of(condemned).role.has(Passive::SurvivesLynch) && !self.of(condemned).status.spared {
            self.log.spared = Some(condemned);
        } else {
            self.log.lynched = Some(condemned);
            self.log.deaths.push(condemned);
        }
    }

    pub fn shoot_and_blast(&mut self, sampler: &mut impl SeatSampler) {
        let participants = self.input.participants;
        self.log.deaths.extend(self.input.circumstances.departs);
        for (_, _, target) in self.doing(Effect::Attack(Attack::Shot)) {
            if !participants[target.index()].immune {
                self.log.deaths.push(target);
                self.log.ends_day = true;
            }
        }
        for (at, holder, target) in self.doing(Effect::Attack(Attack::Blast)) {
            let stands_by =
                |seat: &Seat| participants[seat.index()].grave.is_none() && ![holder, target].contains(seat);
            let others: Vec<Seat> = self.seats().filter(stands_by).collect();
            let count = (self.input.actions[at].amount as usize).min(others.len().saturating_sub(1));
            self.log.deaths.extend(sampler.draw(others, count).into_iter().chain([holder, target]));
        }
    }
}
