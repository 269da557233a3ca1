//! What an ability is for, as its effects tell it.

use alibi_engine::catalogue::{Ability, Attack, ChosenBy, Effect, Mark, Question, Redirect, Role, Shield, Target, Who};
use alibi_protocol::{Faction, Phase, Trigger};

/// What a sensible player does with an ability. One with several effects goes by the first of these that fits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Targeting {
    /// Whoever should be lynched.
    Vote,
    /// Whomever the group can agree to kill.
    GroupKill,
    /// Another such, on the same night.
    SecondKill,
    /// The teammate who can best afford to be seen.
    Carry,
    Button(Button),
    /// One of the dead, to be raised.
    Raise,
    /// One of the dead, whose role is worth having.
    Inherit,
    /// Whoever should die with the holder.
    Parting,
    /// An enemy who should die.
    Attack,
    /// The team's victim, who then dies a night later.
    Dose,
    /// A townsperson whom nobody suspects.
    Convert,
    /// A friend, and an enemy to take what is aimed at them.
    Swap,
    /// An enemy, and another at whom to turn them.
    Control,
    /// Whoever lacks the holder's mark.
    Mark,
    /// Anybody, since nothing is known yet.
    Anybody,
    /// Whoever is about to die.
    Clean,
    /// An enemy, who comes to no lasting harm if that is a mistake.
    Hinder,
    /// Somebody whom the city is ready to believe guilty.
    Frame,
    /// A host who is neither a killer nor a likely victim.
    Lodge,
    /// A friend who is in danger.
    Guard,
    /// A likely victim.
    Watch,
    /// Somebody in doubt, and somebody to measure them by.
    Compare,
    /// Somebody in doubt.
    Ask,
}

/// An ability that names nobody.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Button {
    Ignite,
    Rescue,
    /// It keeps the holder safe for a night.
    Hide,
    Unmask,
    /// It asks about the dead.
    Report,
    /// It asks about the living, and costs nothing but a use.
    Listen,
}

impl Targeting {
    pub fn of(ability: &Ability) -> Self {
        let of_effect = |effect: &Effect| match effect {
            Effect::Attack(Attack::Doused) => Self::Button(Button::Ignite),
            Effect::Shield(Shield::Victim) => Self::Button(Button::Rescue),
            Effect::Attack(Attack::Visitors) | Effect::Shield(Shield::Holder | Shield::Away) => {
                Self::Button(Button::Hide)
            }
            Effect::Unmask => Self::Button(Button::Unmask),
            Effect::Learn(Question::Neighbours) => Self::Button(Button::Listen),
            _ if ability.target == Target::Nobody => Self::Button(Button::Report),
            Effect::Carry => Self::Carry,
            Effect::Become { who: Who::Target, .. } => Self::Raise,
            Effect::Inherit => Self::Inherit,
            Effect::Attack(Attack::Parting) => Self::Parting,
            Effect::Mark(Mark::Dosed) if ability.replaces_kill => Self::Dose,
            Effect::Attack(_) | Effect::Mark(Mark::Dosed) => Self::Attack,
            Effect::Convert(_) => Self::Convert,
            Effect::Redirect(Redirect::Swap) => Self::Swap,
            Effect::Redirect(Redirect::Control) => Self::Control,
            Effect::Mark(Mark::Doused | Mark::Charmed) => Self::Mark,
            Effect::Mark(Mark::Lovers | Mark::Idol) => Self::Anybody,
            Effect::Mark(Mark::Cleaned) => Self::Clean,
            Effect::Block | Effect::Mark(Mark::Silenced) => Self::Hinder,
            Effect::Mark(Mark::Seems(Faction::MAFIA)) => Self::Frame,
            Effect::Shield(Shield::Lodge) => Self::Lodge,
            Effect::Shield(_) | Effect::Grant(_) | Effect::Mark(Mark::Seems(_)) => Self::Guard,
            Effect::Learn(Question::Visitors) => Self::Watch,
            Effect::Learn(Question::SameFaction) => Self::Compare,
            Effect::Learn(_) | Effect::Publish(_) | Effect::Become { .. } => Self::Ask,
        };
        match ability.chosen_by {
            ChosenBy::City => Self::Vote,
            ChosenBy::Group if ability.is_team_kill() => Self::GroupKill,
            ChosenBy::Group if ability.kills() => Self::SecondKill,
            _ => ability.effects.iter().map(of_effect).min().unwrap_or(Self::Ask),
        }
    }
}

/// The ability with which a role finds out about one of the living, and what it asks. A liar can invent such answers.
pub(super) fn inquiry(role: &Role) -> Option<(&Ability, Question)> {
    use Question::{Role, SeemsMafia, Visited, Visitors, VotedToKill};
    let is_about_somebody = |it: &Question| matches!(it, SeemsMafia | Role | VotedToKill | Visited | Visitors);
    role.abilities().find_map(|ability| Some((ability, ability.question().filter(is_about_somebody)?)))
}

/// Whether a role learns about two residents at a time, and so has to work out what holds for either.
pub(super) fn deduces(role: &Role) -> bool {
    role.can(|ability| matches!(ability.question(), Some(Question::SameFaction | Question::Neighbours)))
}

/// Whether a role finds out about others, so that its holder has results to report.
pub fn investigates(role: &Role) -> bool {
    inquiry(role).is_some() || deduces(role)
}

/// Whether a role can keep a killer from their victim.
pub(crate) fn guards(role: &Role) -> bool {
    role.can(|ability| {
        matches!(Targeting::of(ability), Targeting::Guard | Targeting::Swap)
            || ability.has(Effect::Shield(Shield::Target))
    })
}

/// Whether a bot answers a prompt in this phase. It submits nothing early.
pub(crate) fn is_timely(trigger: Trigger, phase: Phase) -> bool {
    match trigger {
        Trigger::Dusk | Trigger::AtOnce | Trigger::Timer | Trigger::TimerThenDawn => phase == Phase::Day,
        Trigger::Dawn => phase == Phase::Night,
        Trigger::Window => phase == Phase::Window,
        Trigger::Death => matches!(phase, Phase::Day | Phase::Night | Phase::Aim),
    }
}
