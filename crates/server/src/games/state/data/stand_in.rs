//! Who stands in for an absent host.

use alibi_protocol::Millis;
use alibi_store::PersonId;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct StandIn {
    pub absent: Option<AbsentHost>,
    pub claim: Option<HostingClaim>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct AbsentHost {
    pub person: PersonId,
    pub name: String,
    pub since: Millis,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct HostingClaim {
    pub by: PersonId,
    /// When the host's time to answer is up.
    pub due: Millis,
    /// Whether the host has visited since the claim was made.
    pub settled: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StandInEvent {
    Claimed(PersonId),
    /// The host has visited, which settles the claim.
    Answered,
    Began(PersonId),
    HostReturned,
    HostDeleted,
}
