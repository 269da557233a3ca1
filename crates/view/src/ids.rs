//! Names of things.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tinystr::TinyAsciiStr;

/// A resident's place in their city, counted from 0. Seat order says nothing about roles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u16);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The seats of a city of `players`, in order.
    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=u16::MAX).take(players).map(Self)
    }
}

/// A city's random name in addresses. Knowing it is the invitation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CityId(pub String);

impl fmt::Display for CityId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Ids are short words held inline, so that they are `Copy` and can be constants.
macro_rules! word_ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(TinyAsciiStr<16>);

        impl $name {
            /// For constants. Text from outside goes through [`Self::parse`].
            pub const fn new(word: &str) -> Self {
                Self::parse(word).expect("an id is at most 16 ASCII characters")
            }

            pub const fn parse(word: &str) -> Option<Self> {
                match TinyAsciiStr::try_from_str(word) {
                    Ok(word) => Some(Self(word)),
                    Err(_) => None,
                }
            }

            pub const fn as_str(&self) -> &str {
                self.0.as_str()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::parse(&String::deserialize(deserializer)?)
                    .ok_or_else(|| de::Error::custom("an id is at most 16 ASCII characters"))
            }
        }
    )*};
}

word_ids! {
    /// Such as `detective`.
    RoleId;
    /// Such as `investigate`.
    AbilityId;
    /// A parameter of an ability, such as `uses`.
    ParamId;
    /// A kind of result, such as `investigation`.
    KindId;
    /// A field of a result, such as `target`.
    FieldId;
}

impl RoleId {
    /// The role that every city holds, and that every seat starts by assuming.
    pub const CITIZEN: Self = Self::new("citizen");
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    Town,
    Mafia,
}

impl Team {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Town => "town",
            Self::Mafia => "mafia",
        }
    }
}
