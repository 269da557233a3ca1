//! From an imagined deal to the residents as a trigger would have found them.

use alibi_engine::{
    catalogue::{Effect, Grant, Modifiers, Passive, Role, Uses, Who},
    history::{Checkpoint, When},
    random::GameRng,
    resolver::{Grave, Participant},
    results::{ROLE, SEAT, UNMASKING},
};
use alibi_protocol::{RoleId, Seat, Trigger};
use rand::{RngExt, seq::IndexedRandom};

use super::{
    deal::ImaginedDeal,
    facts::{PublicFacts, weight},
};

/// The seat for which a city is imagined, in the role that it shows.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub seat: Seat,
    pub role: &'a Role,
    /// When it took on that role, if it was not dealt.
    pub since: Option<When>,
    pub modifiers: Modifiers,
}

impl<'a> ImaginedDeal<'a> {
    pub fn participants(
        &self,
        facts: &PublicFacts<'a>,
        me: Viewpoint<'a>,
        trigger: &Checkpoint,
        rng: &mut GameRng,
    ) -> Vec<Participant<'a>> {
        let past = facts.history.until(trigger.when).split_last().map_or(&[][..], |(_, past)| past);
        let gives_armour = facts.catalogue.has(|effect| effect == Effect::Grant(Grant::Armour));
        let roles = self.roles_at(facts, me, past, trigger.when, rng);
        let participant = |role: &'a Role| {
            let chance = if role.has(Passive::Armour) { 0.8 } else { 0.15 };
            let armour = ((gives_armour || role.has(Passive::Armour)) && rng.random_bool(chance)).into();
            // Linked deaths are given a cause of their own, since the deal may not have linked those who died.
            Participant {
                armour,
                modifiers: Modifiers { linked: false, ..facts.modifiers[role.index] },
                ..Participant::new(role)
            }
        };
        let mut participants: Vec<Participant> = roles.into_iter().map(participant).collect();
        trigger.died.iter().for_each(|seat| participants[seat.index()].armour = 0);

        participants[me.seat.index()].modifiers = Modifiers { linked: false, ..me.modifiers };
        for entry in facts.history.entries.iter().filter(|it| it.kind == UNMASKING.id && When::of(it) < trigger.when) {
            let gains = entry
                .role(ROLE)
                .is_some_and(|role| facts.catalogue.role(role).can(|it| it.has(Effect::Grant(Grant::Vote))));
            entry.seat(SEAT).into_iter().for_each(|seat| participants[seat.index()].status.extra_votes = gains.into());
        }
        let mut burial = 0;
        for checkpoint in past {
            for (seat, risen) in checkpoint.returned.iter().flat_map(|seat| Some(seat).zip(facts.catalogue.risen())) {
                participants[seat.index()] =
                    Participant { role: risen, alive: true, grave: None, ..participants[seat.index()] };
            }
            for seat in &checkpoint.died {
                let participant = &mut participants[seat.index()];
                (participant.alive, participant.grave) = (
                    false,
                    Some(Grave { burial, role: participant.role.id, cleaned: checkpoint.cleaned.contains(seat) }),
                );
                burial += 1;
            }
            if Some(checkpoint.when) <= me.since {
                participants[me.seat.index()].took_office = burial;
            }
        }
        Self::hide_the_risen(facts, &mut participants, past, trigger, rng);
        participants
    }

    /// Each seat's role at `when`, after the changes that the constraints or the news call for, and the successions
    /// that would have followed.
    fn roles_at(
        &self,
        facts: &PublicFacts<'a>,
        me: Viewpoint<'a>,
        past: &[Checkpoint],
        when: When,
        rng: &mut GameRng,
    ) -> Vec<&'a Role> {
        let (catalogue, mut roles) = (facts.catalogue, self.roles.clone());
        let was_alive = |seat: Seat| facts.history.alive_before(seat, when);
        let allows = |seat: Seat, role: &Role| {
            let mut own =
                self.constraints.iter().filter(|constraint| constraint.seat == seat && constraint.when <= when);
            seat != me.seat
                && own.all(|constraint| {
                    constraint.roles.contains(role) || !constraint.roles.contains(self.roles[seat.index()])
                })
        };
        let spend = |role: &'a Role, trigger| {
            let next = role.abilities().filter(|it| it.trigger == trigger).find_map(|it| it.new_role_for(Who::Holder));
            next.map(|next| catalogue.role(next))
        };
        for checkpoint in past {
            let is_rescuer = |seat: &Seat| *seat != me.seat && spend(roles[seat.index()], Trigger::Window).is_some();
            let rescuer = checkpoint.rescued.and_then(|_| facts.config.seats().find(is_rescuer));
            for (seat, trigger) in [(checkpoint.shooter, Trigger::AtOnce), (rescuer, Trigger::Window)] {
                if let Some((seat, next)) = seat.and_then(|seat| Some((seat, spend(roles[seat.index()], trigger)?))) {
                    roles[seat.index()] = next;
                }
            }
        }
        // A constraint that only changes the odds is no reason for a change of role.
        for constraint in self.constraints.iter().filter(|it| it.when <= when && it.weight >= weight::FORGERY) {
            let now = roles[constraint.seat.index()];
            if constraint.by_change.contains(now) {
                let offices = constraint.roles & catalogue.those(Role::is_office);
                let in_secret = constraint.roles & catalogue.secret_changes(now);
                let wanted = match now.id {
                    RoleId::CITIZEN if !offices.is_empty() => offices,
                    _ if !in_secret.is_empty() => in_secret,
                    _ => constraint.roles,
                };
                roles[constraint.seat.index()] = catalogue.members(wanted).next().unwrap_or(now);
            }
        }
        roles[me.seat.index()] = me.role;
        let converts = self
            .roles
            .iter()
            .flat_map(|role| role.abilities())
            .filter_map(|it| Some((it, catalogue.role(it.converts_to()?))));
        for (ability, next) in converts {
            let nights = past.iter().filter(|it| it.dawn && (!ability.replaces_kill || it.died.is_empty())).count();
            let tries = if ability.uses == Uses::Once { nights.min(1) } else { nights.div_ceil(2) };
            let known =
                roles.iter().zip(&self.roles).filter(|(now, dealt)| now.id == next.id && dealt.id != next.id).count();
            for _ in known..tries {
                let seat = Seat(rng.random_range(0..roles.len()) as u16);
                if roles[seat.index()].faction == alibi_protocol::Faction::TOWN && allows(seat, next) {
                    roles[seat.index()] = next;
                }
            }
        }

        for office in catalogue.roles().iter().filter(|role| role.is_office()) {
            let is_office = |role: &&Role| role.id == office.id;
            let serving =
                facts.config.seats().filter(|&seat| is_office(&roles[seat.index()]) && was_alive(seat)).count();
            for _ in serving..self.roles.iter().copied().filter(is_office).count() {
                let citizens =
                    facts.config.seats().filter(|&it| roles[it.index()].id == RoleId::CITIZEN && was_alive(it));
                let citizens: Vec<Seat> = citizens.collect();
                let mut draws = (0..8).filter_map(|_| citizens.choose(rng));
                draws.find(|&&seat| allows(seat, office)).into_iter().for_each(|heir| roles[heir.index()] = office);
            }
        }
        roles
    }

    /// Those who were later seen to have risen are taken first.
    fn hide_the_risen(
        facts: &PublicFacts<'a>,
        participants: &mut [Participant<'a>],
        past: &[Checkpoint],
        trigger: &Checkpoint,
        rng: &mut GameRng,
    ) {
        let Some(risen) = facts.catalogue.risen() else { return };
        let hidden =
            past.iter().map(|it| it.rose).sum::<usize>().saturating_sub(past.iter().map(|it| it.returned.len()).sum());
        let Some(last) = past.last().filter(|_| hidden > 0) else { return };
        let mut able: Vec<Seat> =
            facts.config.seats().filter(|&seat| facts.history.may_be_hiding(seat, last.when)).collect();
        able.sort_by_cached_key(|&seat| {
            let returns = facts.history.first_return(seat).filter(|&returned| returned >= trigger.when);
            (returns.unwrap_or(When::END), rng.random::<u16>())
        });
        for seat in able.into_iter().take(hidden) {
            let hiding = Some(u32::from(!trigger.returned.contains(&seat)));
            participants[seat.index()] = Participant { role: risen, alive: true, hiding, ..participants[seat.index()] };
        }
    }
}
