//! Deaths that follow from other deaths.

use alibi_protocol::Seat;

use super::progress::Resolver;
use crate::catalogue::Reaction;

impl Resolver<'_, '_> {
    /// Each death may bring others, until none is left. Nobody dies twice, so it ends.
    pub fn follow_deaths(&mut self) {
        let mut queue = std::mem::take(&mut self.log.deaths);
        let first = queue.clone();
        self.log.shots = self.input.circumstances.shots.to_vec();
        queue.extend(self.log.shots.iter().map(|&(_, on)| on));
        while let Some(dead) = queue.pop() {
            let Err(at) = self.log.deaths.binary_search(&dead) else { continue };
            self.log.deaths.insert(at, dead);
            let shot = self.parting_shot(dead);
            self.log.shots.extend(shot.map(|on| (dead, on)));
            // One who passes for dead cannot be seen to die.
            queue.extend(self.bound_to(dead).into_iter().chain(shot).filter(|&seat| self.of(seat).grave.is_none()));
        }
        self.log.followers = self.log.deaths.iter().copied().filter(|seat| !first.contains(seat)).collect();
    }

    fn parting_shot(&self, dead: Seat) -> Option<Seat> {
        let circumstances = self.input.circumstances;
        self.of(dead).aim.filter(|_| !circumstances.shots_wait && circumstances.departs != Some(dead))
    }

    fn bound_to(&self, dead: Seat) -> Vec<Seat> {
        let lovers = self.log.lovers.or(self.input.circumstances.lovers).filter(|pair| pair.contains(&dead));
        let mut bound: Vec<Seat> = lovers.into_iter().flatten().collect();
        if self.of(dead).modifiers.linked {
            bound.extend(self.seats().filter(|&seat| self.of(seat).modifiers.linked));
        }
        if self.log.role(self.input, dead).on_death.contains(&Reaction::KillsAttackers) {
            bound.extend(self.strikes.iter().filter(|it| it.on == dead).filter_map(|it| it.by));
        }
        bound
    }
}
