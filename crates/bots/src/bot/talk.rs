//! What a line of chat means, as far as a bot understands it.

use alibi_protocol::{Faction, Message, RoleId, Seat, Turn};
use serde::{Deserialize, Serialize};

/// Cities store these, so their JSON has to stay readable.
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
    /// A result, true or not. Any faction but the town's means guilty.
    Found(Seat, Faction),
    /// A result too: the first was seen visiting the second, on the night that the second was attacked.
    Followed(Seat, Seat),
    Accuse(Seat, Reason),
    Vouch(Seat),
    Deny,
    /// An open ballot.
    Voted(Seat),
    /// Whom the team should kill.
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
            Self::Found(target, Faction::TOWN) => about("bot.say.innocent", target),
            Self::Found(target, _) => about("bot.say.guilty", target),
            Self::Followed(target, victim) => about("bot.say.followed", target).with("victim", victim),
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
            Self::Found(_, Faction::TOWN) => None,
            Self::Found(target, _) | Self::Followed(target, _) | Self::Accuse(target, _) | Self::Voted(target) => {
                Some(target)
            }
            _ => None,
        }
    }

    /// Whom it gives a result about.
    pub fn reports_on(self) -> Option<Seat> {
        match self {
            Self::Found(target, _) | Self::Followed(target, _) => Some(target),
            _ => None,
        }
    }
}
