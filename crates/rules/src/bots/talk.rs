//! What a line of chat comes to, as far as a bot understands it.

use alibi_view::{Message, RoleId, Seat, Team, Turn};
use serde::{Deserialize, Serialize};

use crate::{instinct::Lean, role::Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub turn: Turn,
    pub seat: Seat,
    pub saying: Saying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Saying {
    Claim(RoleId),
    /// A result, true or not.
    Found(Seat, Team),
    Accuse(Seat, Reason),
    Vouch(Seat),
    Deny,
    /// An open ballot.
    Voted(Seat),
    /// Whom the mafia should kill.
    Plan(Seat),
    Agree(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Hunch,
    /// Others have named them.
    Crowd,
    Finding,
    Lie,
    /// Whom they went after on earlier days.
    Record,
}

impl Saying {
    /// The line for it in the packs. A ballot speaks for itself.
    pub fn message(self) -> Option<Message> {
        let about = |key, target: Seat| Message::new(key).with("target", target);
        Some(match self {
            Self::Claim(RoleId::CITIZEN) => Message::new("bot.say.plain").with("role", RoleId::CITIZEN),
            Self::Claim(role) => Message::new("bot.say.claim").with("role", role),
            Self::Found(target, Team::Mafia) => about("bot.say.guilty", target),
            Self::Found(target, Team::Town) => about("bot.say.innocent", target),
            Self::Accuse(target, Reason::Hunch) => about("bot.say.hunch", target),
            Self::Accuse(target, Reason::Crowd) => about("bot.say.crowd", target),
            Self::Accuse(target, Reason::Finding) => about("bot.say.finding", target),
            Self::Accuse(target, Reason::Lie) => about("bot.say.lie", target),
            Self::Accuse(target, Reason::Record) => about("bot.say.record", target),
            Self::Vouch(target) => about("bot.say.vouch", target),
            Self::Deny => Message::new("bot.say.deny"),
            Self::Plan(target) => about("bot.say.plan", target),
            Self::Agree(target) => about("bot.say.agree", target),
            Self::Voted(_) => return None,
        })
    }

    /// Whom it wants lynched.
    pub(super) fn against(self) -> Option<Seat> {
        match self {
            Self::Found(target, Team::Mafia) | Self::Accuse(target, _) | Self::Voted(target) => Some(target),
            _ => None,
        }
    }
}

/// Whether a role finds out about others, so that its holder has results to report.
pub fn informs(role: RoleId) -> bool {
    leans(role, Lean::Curious)
}

pub(super) fn leans(role: RoleId, lean: Lean) -> bool {
    Role::find(role).is_some_and(|role| role.abilities.iter().any(|ability| ability.lean == lean))
}
