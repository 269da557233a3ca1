//! A person's address, and what is sent to it.

use serde::{Deserialize, Serialize};

use crate::Millis;

/// A kind of mail. All but the first can be stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mailing {
    Account,
    Invitations,
    Reminders,
    Following,
}

impl Mailing {
    const OPTIONAL: [Self; 3] = [Self::Invitations, Self::Reminders, Self::Following];

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Account => "account",
            Self::Invitations => "invitations",
            Self::Reminders => "reminders",
            Self::Following => "following",
        }
    }

    pub fn optional(name: &str) -> Option<Self> {
        Self::OPTIONAL.into_iter().find(|mailing| mailing.as_str() == name)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mailbox {
    /// Confirmed.
    pub address: Option<String>,
    /// Takes its place once it is confirmed.
    pub pending: Option<String>,
    pub stopped: Vec<Mailing>,
    /// False on a site with no mail server.
    pub sends_mail: bool,
    /// When the Super Admin last read a mail to this person that held a key.
    pub opened: Option<Millis>,
}

/// An address, and the account that wants it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AddressClaim {
    pub name: String,
    pub address: String,
}
