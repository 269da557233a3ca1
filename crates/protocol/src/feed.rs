//! Results. A true, a made-up and a forged one are the same type, with no id, source or time of creation.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Faction, FieldId, KindId, RoleId, Seat, Turn};

/// One result in a feed. It is known by its content alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub turn: Turn,
    pub kind: KindId,
    pub fields: BTreeMap<FieldId, Value>,
}

/// Lists are always in seat order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Flag(bool),
    Seat(Option<Seat>),
    Seats(Vec<Seat>),
    Role(Option<RoleId>),
    Team(Option<Faction>),
    Counts(Vec<(Seat, u16)>),
    Roles(Vec<(Seat, RoleId)>),
}

impl Value {
    /// Every resident that this value names.
    pub fn seats(&self) -> Vec<Seat> {
        match self {
            Self::Seat(seat) => seat.iter().copied().collect(),
            Self::Seats(seats) => seats.clone(),
            Self::Counts(counts) => counts.iter().map(|&(seat, _)| seat).collect(),
            Self::Roles(roles) => roles.iter().map(|&(seat, _)| seat).collect(),
            Self::Flag(_) | Self::Role(_) | Self::Team(_) => Vec::new(),
        }
    }
}

impl Entry {
    pub fn flag(&self, field: FieldId) -> bool {
        self.fields.get(&field) == Some(&Value::Flag(true))
    }

    pub fn seat(&self, field: FieldId) -> Option<Seat> {
        match self.fields.get(&field)? {
            Value::Seat(seat) => *seat,
            _ => None,
        }
    }

    pub fn seats(&self, field: FieldId) -> Vec<Seat> {
        self.fields.get(&field).map(Value::seats).unwrap_or_default()
    }

    pub fn role(&self, field: FieldId) -> Option<RoleId> {
        match self.fields.get(&field)? {
            Value::Role(role) => *role,
            _ => None,
        }
    }

    pub fn team(&self, field: FieldId) -> Option<Faction> {
        match self.fields.get(&field)? {
            Value::Team(team) => *team,
            _ => None,
        }
    }

    pub fn counts(&self, field: FieldId) -> &[(Seat, u16)] {
        match self.fields.get(&field) {
            Some(Value::Counts(counts)) => counts,
            _ => &[],
        }
    }

    pub fn roles(&self, field: FieldId) -> &[(Seat, RoleId)] {
        match self.fields.get(&field) {
            Some(Value::Roles(roles)) => roles,
            _ => &[],
        }
    }
}
