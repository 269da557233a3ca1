//! A person: an account or a guest.

use alibi_protocol::{Face, Rank};
use serde::{Deserialize, Serialize};

/// An account's or a guest's id. Players' browsers are never sent one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub String);

#[derive(Clone, Debug)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// The highest of their own role and their grants.
    pub rank: Rank,
    pub credits: u32,
    /// If they have chosen one.
    pub face: Option<Face>,
}
