//! Submitting actions, and taking them back.

use alibi_protocol::{AbilityId, Choice, Class, Millis, Refusal, RoleId, Seat, Trigger, Turn, Votes};

use super::applied::{Applied, require};
use super::checks::Terms;
use crate::{
    catalogue::{Ability, ChosenBy, Passive, Role, Target},
    config::millis,
    state::{PendingAction, Seal, State},
};

pub struct Submission<'a> {
    /// The turn that the resident saw.
    pub turn: Turn,
    pub role: RoleId,
    pub ability: AbilityId,
    pub choice: &'a Choice,
    pub seal: Seal,
    /// Whether the team list on the resident's screen is the one that the game gave them.
    pub team_is_true: bool,
    /// The length of the fuse that their screen shows for this role.
    pub fuse_seconds: u32,
    pub terms: Terms<'a>,
}

impl State {
    pub fn submit(&mut self, seat: Seat, submission: Submission<'_>, now: Millis) -> Result<Applied, Refusal> {
        let Submission { turn, role, ability, choice, seal, team_is_true, fuse_seconds, terms } = submission;
        let catalogue = self.config.catalogue.clone();
        self.check_usable(seat, turn, role, ability, terms)?;
        let (role, ability) = (catalogue.role(role), catalogue.ability(ability).ok_or(Refusal::NoSuchAbility)?);
        // A role may have the ability in a form of its own.
        let ability = role.ability(ability.id).unwrap_or(ability);
        let choice = self.checked_choice(seat, role, ability, choice, terms)?;
        if let Some(aim) = &mut self.last_aim {
            aim.chosen.extend(choice.target().map(|target| (seat, target)));
            return Ok(Applied::private(seat));
        }
        let is_victim = ability.rescues() && self.victim == Some(seat);
        require(self.options().covers || !is_victim, Refusal::NotYourself)?;
        // A promoted resident may not know of the promotion yet, and can still change their vote under the old role.
        let carried = ability.is_ballot() && self.pending(seat, role.id, ability).is_some_and(|vote| vote.genuine);
        let as_true_role =
            self.holds(seat, role.id) || carried || (self.is_shared(ability) && self.publicly_alive(seat));
        let disarmed = ability.needs_true_team && !team_is_true;
        let genuine = as_true_role && !disarmed;
        let fuse = ability.has_fuse().then(|| now.saturating_add(millis(fuse_seconds)));
        let action = PendingAction { role: role.id, ability: ability.id, choice, genuine, disarmed, fuse, seal };

        if ability.trigger == Trigger::AtOnce {
            let valid = self.class(seat, &action) == Class::Valid;
            self.resolve_between_triggers(seat, action, now);
            return Ok(if valid { Applied::SNAPSHOT } else { Applied::private(seat) });
        }
        let applied = self.withdraw(seat, role.id, ability);
        if role.has(Passive::OneAction) && ability.is_own_by_night() {
            role.abilities()
                .filter(|it| it.is_own_by_night())
                .for_each(|other| _ = self.withdraw(seat, role.id, other));
        }
        self.resident_mut(seat).pending.push(action);
        if ability.chosen_by == ChosenBy::City && self.has_majority() {
            self.end_phase(now);
            return Ok(Applied::SNAPSHOT);
        }
        Ok(if fuse == Some(now) { self.fire_fuses(now, now) } else { applied })
    }

    pub fn cancel(
        &mut self,
        seat: Seat,
        turn: Turn,
        role: RoleId,
        ability: AbilityId,
        terms: Terms<'_>,
    ) -> Result<Applied, Refusal> {
        self.check_usable(seat, turn, role, ability, terms)?;
        if let Some(aim) = &mut self.last_aim {
            aim.chosen.remove(&seat);
            aim.dying.iter_mut().filter(|(other, _)| *other == seat).for_each(|(_, earlier)| *earlier = None);
            return Ok(Applied::private(seat));
        }
        let catalogue = self.config.catalogue.clone();
        Ok(self.withdraw(seat, role, catalogue.ability(ability).ok_or(Refusal::NoSuchAbility)?))
    }

    fn check_usable(
        &self,
        seat: Seat,
        turn: Turn,
        role: RoleId,
        ability: AbilityId,
        terms: Terms<'_>,
    ) -> Result<(), Refusal> {
        require(turn == self.clock.turn, Refusal::PhaseEnded)?;
        let role = self.catalogue().find(role).filter(|role| role.dealt_as.is_none()).ok_or(Refusal::NoSuchRole)?;
        self.may_use(seat, role, self.catalogue().ability(ability).ok_or(Refusal::NoSuchAbility)?, terms)
    }

    fn checked_choice(
        &self,
        seat: Seat,
        role: &Role,
        ability: &Ability,
        choice: &Choice,
        terms: Terms<'_>,
    ) -> Result<Choice, Refusal> {
        let Choice::Targets(named) = choice else {
            return self.may_abstain(ability).map(|()| Choice::Abstain);
        };
        let mut targets = Vec::with_capacity(1);
        for &target in named {
            self.may_name(seat, ability, target, self.publicly_alive(self.known(target)?), terms)?;
            if !targets.contains(&target) {
                targets.push(target);
            }
        }
        match ability.target {
            Target::Nobody => targets.clear(),
            Target::TwoLiving | Target::TwoOthers => require(targets.len() == 2, Refusal::NeedsTwoTargets)?,
            _ if ability.chosen_by == ChosenBy::City && role.votes == Votes::Many => {
                require(!targets.is_empty(), Refusal::NeedsOneTarget)?;
            }
            _ => require(targets.len() == 1, Refusal::NeedsOneTarget)?,
        }
        Ok(Choice::Targets(targets))
    }

    fn withdraw(&mut self, seat: Seat, role: RoleId, ability: &Ability) -> Applied {
        let (as_true_role, shared) = (self.holds(seat, role), self.is_shared(ability));
        let pending = &mut self.resident_mut(seat).pending;
        pending.retain(|action| action.ability != ability.id || !(shared || action.role == role));
        // A vote from before a promotion stops counting, but stays on show under the old role.
        pending.iter_mut().filter(|it| as_true_role && it.ability == ability.id).for_each(|it| it.genuine = false);
        // With covers off, teammates see each other's picks on their own screens.
        let shown_to_team = ability.chosen_by == ChosenBy::Group && !self.options().covers;
        if shown_to_team { Applied::PUBLIC } else { Applied::private(seat) }
    }

    /// A substitute keeps the seat's pending actions, but the old holder's words no longer show them.
    pub fn hand_over(&mut self, seat: Seat) {
        let resident = self.resident_mut(seat);
        resident.ready = false;
        for action in resident.pending.iter_mut().filter(|action| matches!(action.seal, Seal::Word(_))) {
            action.seal = Seal::Sealed;
        }
    }
}
