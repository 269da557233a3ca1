//! What may be submitted. Prompts are built from the same two checks, `may_use` and `may_name`, so whatever is offered
//! is accepted.

use alibi_protocol::{Phase, Refusal, Seat, Stage, Trigger, Turn};
use serde::{Deserialize, Serialize};

use super::applied::require;
use crate::{
    catalogue::{Ability, ChosenBy, Modifiers, Nights, Role, Target},
    state::State,
};

/// The limits on an ability, as the resident's own screen shows them. So a refusal tells nothing that the screen does not.
#[derive(Clone, Copy, Default)]
pub struct Terms<'a> {
    pub modifiers: Modifiers,
    pub last_use: Option<&'a LastUse>,
    /// The night on which the team has a second kill.
    pub second_kill: Option<Turn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastUse {
    pub night: Turn,
    pub targets: Vec<Seat>,
}

impl Terms<'_> {
    fn night_before(&self, night: Turn) -> Option<&LastUse> {
        self.last_use.filter(|last| last.night.next().next() == night)
    }

    /// Whether an ability can be used in this night.
    pub fn allow(&self, ability: &Ability, night: Turn) -> Result<(), Refusal> {
        require(!ability.is_own_by_night() || self.modifiers.allow_night(night.number()), Refusal::NotTonight)?;
        match ability.nights {
            Nights::Any => Ok(()),
            Nights::First => require(night.number() == 1, Refusal::NotTonight),
            Nights::NotRunning => require(self.night_before(night).is_none(), Refusal::NotTonight),
            Nights::AfterLoss => require(self.second_kill == Some(night), Refusal::NoSecondKill),
        }
    }

    /// Whether naming this resident in this night would be naming them twice running, where that is not allowed.
    pub fn bar(&self, target: Seat, night: Turn) -> bool {
        self.modifiers.no_repeat && self.night_before(night).is_some_and(|last| last.targets.contains(&target))
    }
}

impl State {
    /// Whether an ability can be used now. With covers on, this looks at nothing but public facts and the terms.
    pub fn may_use(&self, seat: Seat, role: &Role, ability: &Ability, terms: Terms<'_>) -> Result<(), Refusal> {
        let (options, phase) = (self.options(), self.clock.phase);
        require(!self.is_over(), Refusal::GameOver)?;
        if phase == Phase::Aim {
            // Everybody who dies is asked, whatever their role.
            return require(ability.trigger == Trigger::Death && self.is_dying(seat), Refusal::LastAim);
        }
        if !options.covers {
            require(self.resident(seat).alive, Refusal::YouAreDead)?;
            require(self.holds(seat, role.id) && role.ability(ability.id).is_some(), Refusal::LacksAbility)?;
            require(self.uses_left(seat, ability) != Some(0), Refusal::OutOfUses)?;
        }
        let is_of_kill = ability.chosen_by == ChosenBy::Group || ability.replaces_kill;
        require(!is_of_kill || self.config.allows_kill(self.clock.turn), Refusal::NoKillTonight)?;
        require(phase != Phase::Window || !ability.is_team_kill(), Refusal::KillLocked)?;
        // During a pause, only actions that wait for a dusk or a dawn may be submitted.
        let waits = ability.trigger != Trigger::AtOnce && !ability.has_fuse();
        require(waits || self.clock.paused.is_none(), Refusal::Paused)?;
        let is_vote = ability.chosen_by == ChosenBy::City;
        match self.clock.stage {
            Stage::News | Stage::Talk => require(!is_vote, Refusal::TalkFirst),
            Stage::Defence(_) => require(!is_vote, Refusal::Defence),
            // The verdict stands: no shot ends the day before it is carried out.
            Stage::LastWords(_) => require(!is_vote && ability.trigger != Trigger::AtOnce, Refusal::LastWords),
            Stage::Open | Stage::Runoff | Stage::Verdict(_) => Ok(()),
        }?;
        match ability.trigger {
            Trigger::Dusk => require(phase == Phase::Day || options.early_actions, Refusal::OnlyByDay),
            Trigger::Dawn => require(phase != Phase::Day || options.early_actions, Refusal::OnlyByNight),
            Trigger::AtOnce => require(phase == Phase::Day, Refusal::OnlyByDay),
            Trigger::Window => require(phase == Phase::Window, Refusal::OnlyInWindow),
            Trigger::Timer | Trigger::TimerThenDawn | Trigger::Death => Ok(()),
        }?;
        terms.allow(ability, self.config.coming_night(self.clock.turn))
    }

    /// Whether an ability can name a resident who is, or is not, `alive`.
    #[inline]
    pub fn may_name(
        &self,
        seat: Seat,
        ability: &Ability,
        target: Seat,
        alive: bool,
        terms: Terms<'_>,
    ) -> Result<(), Refusal> {
        let options = self.options();
        match ability.target {
            Target::Dead => require(!alive, Refusal::TargetAlive(target))?,
            Target::Anyone | Target::Nobody => {}
            _ => require(alive, Refusal::TargetDead(target))?,
        }
        if ability.chosen_by == ChosenBy::City {
            match self.clock.stage {
                Stage::Runoff => require(self.runoff.contains(&target), Refusal::NotOnBallot(target))?,
                Stage::Verdict(accused) => require(target == accused, Refusal::NotOnBallot(target))?,
                Stage::Open | Stage::Defence(_) | Stage::News | Stage::Talk | Stage::LastWords(_) => {}
            }
        }
        let is_own = ability.is_own_by_night();
        let others_only = match ability.target {
            Target::LivingOther | Target::TwoOthers => !(is_own && terms.modifiers.self_target),
            Target::Teammate => false,
            _ => ability.trigger == Trigger::Window || (ability.is_ballot() && !options.self_votes),
        };
        require(target != seat || !others_only, Refusal::NotYourself)?;
        require(
            !is_own || !terms.bar(target, self.config.coming_night(self.clock.turn)),
            Refusal::NotTwiceRunning(target),
        )?;
        let spared =
            !options.covers && ability.chosen_by == ChosenBy::Group && ability.kills() && self.team.contains(&target);
        require(!spared, Refusal::Teammate(target))
    }

    pub fn may_abstain(&self, ability: &Ability) -> Result<(), Refusal> {
        require(ability.is_ballot() && ability.kills(), Refusal::CannotAbstain)?;
        // In a verdict it is the vote for not guilty.
        let is_owed = self.options().must_lynch && !matches!(self.clock.stage, Stage::Verdict(_));
        require(ability.chosen_by != ChosenBy::City || !is_owed, Refusal::MustLynch)
    }
}
