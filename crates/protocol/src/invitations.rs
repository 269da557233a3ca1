//! Invitations to a city, as its host and the invitee see them.

use serde::{Deserialize, Serialize};

use crate::{CityId, Message, Millis, PublicPreview, Schedule};

/// What one entry of a pasted list was taken for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitee {
    /// An address, an account's name, or the entry as it stood.
    pub invitee: String,
    /// The name that stood beside an address.
    pub called: String,
    pub reading: RecipientStatus,
    /// How often the list has it.
    pub times: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RecipientStatus {
    Address,
    Account,
    NoAddress,
    NoAccount,
    OverDailyLimit,
    OverCityLimit,
    You,
    Seated,
    Invited,
    Declined,
}

impl RecipientStatus {
    pub fn is_invited(self) -> bool {
        matches!(self, Self::Address | Self::Account)
    }

    /// The host may want to mend it, or to try it again later.
    pub fn is_bad(self) -> bool {
        matches!(self, Self::NoAddress | Self::NoAccount | Self::OverDailyLimit | Self::OverCityLimit)
    }

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Address => "address",
            Self::Account => "account",
            Self::NoAddress => "no_address",
            Self::NoAccount => "no_account",
            Self::OverDailyLimit => "over_daily_limit",
            Self::OverCityLimit => "over_city_limit",
            Self::You => "you",
            Self::Seated => "seated",
            Self::Invited => "invited",
            Self::Declined => "declined",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Waiting,
    /// The site has no mail server.
    Unsent,
    /// The mail server has not taken it yet.
    Delayed,
    Failed,
    Accepted,
    /// Accepted, by somebody who no longer has the seat.
    Left,
    Declined,
    Cancelled,
}

impl Progress {
    /// It has no answer yet.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Waiting | Self::Unsent | Self::Delayed | Self::Failed)
    }

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Unsent => "unsent",
            Self::Delayed => "delayed",
            Self::Failed => "failed",
            Self::Accepted => "accepted",
            Self::Left => "left",
            Self::Declined => "declined",
            Self::Cancelled => "cancelled",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Invitation {
    pub id: String,
    pub invitee: String,
    pub called: String,
    pub progress: Progress,
    /// Why the mail server refused it.
    pub cause: Option<String>,
    /// For the host to pass on, while it is open.
    pub link: Option<String>,
    /// Anybody with its link could take it, so it can be given again once it is accepted.
    pub by_address: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitations {
    pub list: Vec<Invitation>,
    pub left_today: usize,
    pub sends_mail: bool,
}

/// The page behind an invitation's link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub city: CityId,
    pub doorstep: PublicPreview,
    /// So that nobody agrees to weeks of play unawares.
    pub schedule: Option<Schedule>,
    /// When the game starts by itself.
    pub start: Option<Millis>,
    /// Somebody is signed in, and nothing says that they are the invitee.
    pub may_be_anothers: bool,
    pub invitee: String,
    /// Offered as a newcomer's name.
    pub name: String,
    pub step: InvitationStep,
    pub declined: bool,
    /// The Super Admin has read its mail.
    pub opened: bool,
}

/// What stands between a visitor and their seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InvitationStep {
    /// They are in the city already.
    Enter,
    Accept,
    Register,
    SignIn,
    /// They may not register, and may play as a guest.
    Guest,
    Barred(Message),
    Used,
    TooLate,
}

/// An invitation on the home page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InvitedTo {
    pub path: String,
    pub city: String,
    pub host: String,
}
