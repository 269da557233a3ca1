//! What an ability is for, as its effects tell it.

use alibi_engine::catalogue::{Ability, ChosenBy, Effect, Mark, Question, Redirect, Role, Target};
use alibi_protocol::{Faction, Phase, Trigger};

/// Whom a sensible player names with an ability. One with several effects goes by the first of these that fits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Targeting {
    /// Whoever should be lynched.
    Vote,
    /// Whomever the group can agree to kill.
    GroupKill,
    Nobody,
    /// One of the dead, to be raised.
    Raise,
    /// An enemy who should die.
    Attack,
    /// A friend, and an enemy to take what is aimed at them.
    Swap,
    /// An enemy, and another at whom to turn them.
    Control,
    /// An enemy, who comes to no lasting harm if that is a mistake.
    Hinder,
    /// A friend who is in danger.
    Guard,
    /// Somebody in doubt.
    Ask,
}

impl Targeting {
    pub fn of(ability: &Ability) -> Self {
        let of_effect = |effect: &Effect| match effect {
            Effect::Attack(_) => Self::Attack,
            Effect::Redirect(Redirect::Swap) => Self::Swap,
            Effect::Redirect(Redirect::Control) => Self::Control,
            Effect::Block | Effect::Mark(Mark::Seems(Faction::MAFIA)) => Self::Hinder,
            Effect::Shield(_) | Effect::Grant(_) | Effect::Mark(_) => Self::Guard,
            Effect::Learn(_) | Effect::Publish(_) | Effect::Become { .. } => Self::Ask,
        };
        match (ability.chosen_by, ability.target) {
            (ChosenBy::City, _) => Self::Vote,
            (ChosenBy::Group, _) => Self::GroupKill,
            (_, Target::Nobody) => Self::Nobody,
            (_, Target::Dead) => Self::Raise,
            _ => ability.effects.iter().map(of_effect).min().unwrap_or(Self::Ask),
        }
    }
}

/// The ability with which a role finds out about the living, and what it asks.
pub(super) fn inquiry(role: &Role) -> Option<(&Ability, Question)> {
    let is_about_somebody = |question: &Question| {
        matches!(question, Question::SeemsMafia | Question::Role | Question::VotedToKill | Question::Visited)
    };
    role.abilities().find_map(|ability| Some((ability, ability.question().filter(is_about_somebody)?)))
}

/// Whether a role finds out about others, so that its holder has results to report.
pub fn investigates(role: &Role) -> bool {
    inquiry(role).is_some()
}

/// Whether a role can keep a killer from their victim.
pub(super) fn guards(role: &Role) -> bool {
    role.can(|ability| matches!(Targeting::of(ability), Targeting::Guard | Targeting::Swap))
}

/// Whether a bot answers a prompt in this phase. It submits nothing early.
pub(crate) fn is_timely(trigger: Trigger, phase: Phase) -> bool {
    match trigger {
        Trigger::Dusk | Trigger::AtOnce | Trigger::Timer | Trigger::TimerThenDawn => phase == Phase::Day,
        Trigger::Dawn => phase == Phase::Night,
        Trigger::Window => phase == Phase::Window,
    }
}
