//! The questions that a resident is asked, one for each ability.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, Choice, Message, Millis, Phase, Seat, Trigger};

/// One ability as a question. Screens, chat commands and bots all take their legal actions from here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub ability: AbilityId,
    pub trigger: Trigger,
    pub aim: Aim,
    /// Who may be chosen.
    pub targets: Vec<Seat>,
    pub may_abstain: bool,
    /// Nothing is lost by leaving it unanswered.
    pub optional: bool,
    /// It should be confirmed before it is handed in.
    pub grave: bool,
    /// Displayed uses left. `None` is unlimited.
    pub uses: Option<u32>,
    /// Whether the ability counts uses at all, so that they can be forged.
    pub counts_uses: bool,
    /// Why nothing can be handed in now.
    pub closed: Option<Message>,
    /// The resident that a button concerns: the victim whom a Witch may save.
    pub about: Option<Seat>,
    pub pending: Option<Pending>,
    /// A page hands its choice in [sealed](crate::Command::ActSealed).
    pub private: bool,
    /// The role's group decides it together. With covers on, a page offers it only [behind the word](crate::BehindWord).
    pub group: bool,
    /// What the others in the group have chosen so far. With covers on it is empty, except behind a word.
    pub picks: Vec<Pick>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pick {
    pub seat: Seat,
    pub choice: Choice,
}

impl Prompt {
    /// Whether it is closed because the seat is dead. A page then leaves it out.
    pub fn is_for_the_living(&self) -> bool {
        self.closed.as_ref().is_some_and(|why| why.key == "refusal.you_are_dead")
    }

    /// Whether the coming trigger would pass with this question unanswered.
    pub fn awaits(&self, phase: Phase) -> bool {
        let next = match self.trigger {
            Trigger::Dusk => phase == Phase::Day,
            Trigger::Dawn => matches!(phase, Phase::Night | Phase::Window),
            Trigger::Window => phase == Phase::Window,
            Trigger::Death => phase == Phase::Aim,
            Trigger::Timer | Trigger::TimerThenDawn | Trigger::AtOnce => false,
        };
        next && !self.optional && self.aim != Aim::Automatic && self.closed.is_none() && self.pending.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    One,
    /// Two different residents, in order.
    Two,
    /// Any number, in order. A ballot's first name is the one that other roles show.
    Many,
    Button,
    /// There is nothing to hand in.
    Automatic,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pending {
    pub choice: Choice,
    /// When its fuse burns down, while it has one.
    pub fuse: Option<Millis>,
}
