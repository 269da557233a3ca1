//! Validating and submitting actions. Prompts are built from the same two checks, `may_use` and `may_name`, so whatever
//! is offered is accepted.

use alibi_protocol::{AbilityId, Choice, Class, Millis, Phase, Refusal, RoleId, Seat, Trigger, Turn, Votes};

use super::applied::{Applied, require};
use crate::{
    catalogue::{Ability, ChosenBy, Role, Target},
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
}

impl State {
    /// Whether an ability can be used now. With covers on, this looks at nothing but the clock.
    pub fn may_use(&self, seat: Seat, role: &Role, ability: &Ability) -> Result<(), Refusal> {
        let (options, resident) = (self.options(), self.resident(seat));
        require(!self.is_over(), Refusal::GameOver)?;
        if !options.covers {
            require(resident.alive, Refusal::YouAreDead)?;
            require(resident.slot.role == role.id && role.ability(ability.id).is_some(), Refusal::LacksAbility)?;
            require(self.uses_left(seat, ability) != Some(0), Refusal::OutOfUses)?;
        }
        let phase = self.clock.phase;
        require(phase != Phase::Window || ability.chosen_by != ChosenBy::Group, Refusal::KillLocked)?;
        // During a pause, only actions that wait for a dusk or a dawn may be submitted.
        let waits = ability.trigger != Trigger::AtOnce && !ability.has_fuse();
        require(waits || self.clock.paused.is_none(), Refusal::Paused)?;
        match ability.trigger {
            Trigger::Dusk => require(phase == Phase::Day || options.early_actions, Refusal::OnlyByDay),
            Trigger::Dawn => require(phase != Phase::Day || options.early_actions, Refusal::OnlyByNight),
            Trigger::AtOnce => require(phase == Phase::Day, Refusal::OnlyByDay),
            Trigger::Window => require(phase == Phase::Window, Refusal::OnlyInWindow),
            Trigger::Timer | Trigger::TimerThenDawn => Ok(()),
        }
    }

    /// Whether an ability can name a resident who is, or is not, `alive`.
    #[inline]
    pub fn may_name(&self, seat: Seat, ability: &Ability, target: Seat, alive: bool) -> Result<(), Refusal> {
        let options = self.options();
        match ability.target {
            Target::Living | Target::LivingOther | Target::TwoLiving => require(alive, Refusal::TargetDead(target))?,
            Target::Dead => require(!alive, Refusal::TargetAlive(target))?,
            Target::Anyone | Target::Nobody => {}
        }
        let others_only = ability.target == Target::LivingOther
            || ability.trigger == Trigger::Window
            || (ability.is_ballot() && !options.self_votes);
        require(target != seat || !others_only, Refusal::NotYourself)?;
        let spared = !options.covers && ability.chosen_by == ChosenBy::Group && self.team.contains(&target);
        require(!spared, Refusal::Teammate(target))
    }

    pub fn submit(&mut self, seat: Seat, submission: Submission<'_>, now: Millis) -> Result<Applied, Refusal> {
        let Submission { turn, role, ability, choice, seal, team_is_true, fuse_seconds } = submission;
        let catalogue = self.config.catalogue.clone();
        self.check_usable(seat, turn, role, ability)?;
        let (role, ability) = (catalogue.role(role), catalogue.ability(ability).ok_or(Refusal::NoSuchAbility)?);
        let choice = self.checked_choice(seat, role, ability, choice)?;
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
        self.resident_mut(seat).pending.push(action);
        Ok(if fuse == Some(now) { self.fire_fuses(now, now) } else { applied })
    }

    pub fn cancel(&mut self, seat: Seat, turn: Turn, role: RoleId, ability: AbilityId) -> Result<Applied, Refusal> {
        self.check_usable(seat, turn, role, ability)?;
        let catalogue = self.config.catalogue.clone();
        Ok(self.withdraw(seat, role, catalogue.ability(ability).ok_or(Refusal::NoSuchAbility)?))
    }

    fn check_usable(&self, seat: Seat, turn: Turn, role: RoleId, ability: AbilityId) -> Result<(), Refusal> {
        require(turn == self.clock.turn, Refusal::PhaseEnded)?;
        let role = self.catalogue().find(role).ok_or(Refusal::NoSuchRole)?;
        self.may_use(seat, role, self.catalogue().ability(ability).ok_or(Refusal::NoSuchAbility)?)
    }

    fn checked_choice(&self, seat: Seat, role: &Role, ability: &Ability, choice: &Choice) -> Result<Choice, Refusal> {
        let Choice::Targets(named) = choice else {
            return require(ability.is_ballot(), Refusal::CannotAbstain).map(|()| Choice::Abstain);
        };
        let mut targets = Vec::with_capacity(1);
        for &target in named {
            self.may_name(seat, ability, target, self.publicly_alive(self.known(target)?))?;
            if !targets.contains(&target) {
                targets.push(target);
            }
        }
        match ability.target {
            Target::Nobody => targets.clear(),
            Target::TwoLiving => require(targets.len() == 2, Refusal::NeedsTwoTargets)?,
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
