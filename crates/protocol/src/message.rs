//! Sentences before they have a language.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, Entry, KindId, ParamId, RoleId, Seat};

/// A key of the language packs, with the values of its variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub key: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<(String, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arg {
    Text(String),
    /// Under the name `count` it also picks the plural form.
    Number(i64),
    Seat(Seat),
    Seats(Vec<Seat>),
    Role(RoleId),
    Ability(AbilityId),
    Param(ParamId),
    Kind(KindId),
    Trait(crate::Trait),
    /// A public result, in the words of the feed.
    Result(Entry),
}

impl Message {
    pub fn new(key: &str) -> Self {
        Self { key: key.to_owned(), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Arg>) -> Self {
        self.args.push((name.to_owned(), value.into()));
        self
    }
}

macro_rules! args_from {
    ($($from:ty => $variant:ident,)*) => {$(
        impl From<$from> for Arg {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

args_from! {
    &str => Text,
    String => Text,
    u16 => Number,
    u32 => Number,
    i64 => Number,
    Seat => Seat,
    &[Seat] => Seats,
    RoleId => Role,
    AbilityId => Ability,
    ParamId => Param,
    KindId => Kind,
crate::Trait => Trait,
    Entry => Result,
}

impl From<usize> for Arg {
    fn from(value: usize) -> Self {
        Self::Number(value.try_into().unwrap_or(i64::MAX))
    }
}
