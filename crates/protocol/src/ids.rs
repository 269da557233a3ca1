//! Names of things.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A resident's place in their city, counted from 0. Seat order says nothing about roles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u16);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The seats of a city of `players`, in order.
    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..u16::try_from(players).unwrap_or(u16::MAX)).map(Self)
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

/// ASCII, padded with zeros. Plain bytes compare in one step, and the engine does little else.
type Word = [u8; 16];

const fn pack(text: &str) -> Option<Word> {
    let (bytes, mut word, mut at) = (text.as_bytes(), [0; _], 0);
    while at < bytes.len() {
        if at == word.len() || bytes[at] == 0 || !bytes[at].is_ascii() {
            return None;
        }
        word[at] = bytes[at];
        at += 1;
    }
    Some(word)
}

const fn unpack(word: &Word) -> &str {
    let padding = u128::from_le_bytes(*word).leading_zeros() as usize / 8;
    match str::from_utf8(word.split_at(word.len() - padding).0) {
        Ok(text) => text,
        Err(_) => "",
    }
}

/// Ids are short words held inline, so that they are `Copy` and can be constants.
macro_rules! word_ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(Word);

        impl $name {
            /// For constants. Text from outside goes through [`Self::parse`].
            pub const fn new(word: &str) -> Self {
                Self::parse(word).expect("an id is at most 16 ASCII characters")
            }

            pub const fn parse(word: &str) -> Option<Self> {
                match pack(word) {
                    Some(word) => Some(Self(word)),
                    None => None,
                }
            }

            pub const fn as_str(&self) -> &str {
                unpack(&self.0)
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
    /// A side, such as `town`. JSON and the language packs call it a team.
    Faction;
    /// Who won: a faction, a role that wins alone, `lovers` or `draw`.
    Winner;

}

impl RoleId {
    /// The role that every city holds, and that every seat starts by assuming.
    pub const CITIZEN: Self = Self::new("citizen");
}

impl Faction {
    pub const TOWN: Self = Self::new("town");
    pub const MAFIA: Self = Self::new("mafia");
    pub const CULT: Self = Self::new("cult");
    /// Those who play for themselves. They share a name, and no victory.
    pub const LONER: Self = Self::new("loner");
    /// In the order by which the modifier `only_on` counts them, from 1.
    pub const ALL: [Self; 4] = [Self::TOWN, Self::MAFIA, Self::CULT, Self::LONER];
}

impl Winner {
    pub const TOWN: Self = Self::new("town");
    pub const MAFIA: Self = Self::new("mafia");
    pub const DRAW: Self = Self::new("draw");
    pub const LOVERS: Self = Self::new("lovers");

    /// The form that it has in the `team` of a victory, and in the language packs.
    pub fn as_faction(self) -> Faction {
        Faction(self.0)
    }
}

impl From<Faction> for Winner {
    fn from(faction: Faction) -> Self {
        Self(faction.0)
    }
}

impl From<RoleId> for Winner {
    fn from(role: RoleId) -> Self {
        Self(role.0)
    }
}
