//! Moving a guest's seat to another browser, and standing in for an absent host.

use serde::{Deserialize, Serialize};

use crate::{Message, Millis};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatRequest {
    /// Moves the seat for which this code was made to the caller.
    UseCode(String),
    /// "I am Bob". Sent again once the claim is `ready`, it moves the seat.
    Claim(String),
    WithdrawClaim,
    /// Confirms or rejects the claim with these letters.
    Answer {
        letters: String,
        confirm: bool,
    },
    /// From a browser that the seat has left.
    TakeBack,
    /// In a slow city. Sent again once the host's time to answer is up, it makes the caller the host.
    ClaimHosting,
}

/// It works once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveCode {
    pub code: String,
    pub link: String,
    pub minutes: u32,
}

/// What one visitor can do about their seat, or about an absent host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatOptions {
    pub city: String,
    /// Whether they have a seat, or host.
    pub member: bool,
    /// Why they have a seat no longer.
    pub lost: Option<Message>,
    pub may_take_back: bool,
    /// What a replaced resident had written.
    pub notes: String,
    pub own_claim: Option<OwnClaim>,
    /// For members.
    pub claims: Vec<SeatClaim>,
    /// For residents other than the host.
    pub hosting: Option<HostingOption>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnClaim {
    pub name: String,
    /// By these the others tell this claim from an impostor's.
    pub letters: String,
    pub rejected: bool,
    pub ready: bool,
    /// Set once enough people have confirmed it, while the holder may still object.
    pub ready_at: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatClaim {
    pub name: String,
    pub letters: String,
    /// It is the viewer's own seat that is claimed.
    pub yours: bool,
    pub confirmed: bool,
    pub may_reject: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostingOption {
    pub about: Message,
    pub may_claim: bool,
}
