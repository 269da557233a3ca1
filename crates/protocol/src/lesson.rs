//! The guided first game.

use serde::{Deserialize, Serialize};

use crate::RoleId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub step: LessonStep,
    /// The role that the newcomer was dealt.
    pub role: RoleId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonStep {
    Envelope,
    Vote,
    Dusk,
    Night,
    Dawn,
    Cover,
    /// A guided game of format 1 had a lesson on forging here.
    #[serde(alias = "forgery")]
    Word,
    Done,
}

impl LessonStep {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Envelope => "envelope",
            Self::Vote => "vote",
            Self::Dusk => "dusk",
            Self::Night => "night",
            Self::Dawn => "dawn",
            Self::Cover => "cover",
            Self::Word => "word",
            Self::Done => "done",
        }
    }
}
