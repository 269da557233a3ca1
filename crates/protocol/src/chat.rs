//! Talking.

use serde::{Deserialize, Serialize};

use crate::{Message, Seat, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    City,
    /// The mafia's.
    Team,
    /// The dead have it, and by night a Medium.
    Dead,
    Masons,
    Lovers,
    Cult,
}

impl Channel {
    pub const ALL: [Self; 6] = [Self::City, Self::Team, Self::Dead, Self::Masons, Self::Lovers, Self::Cult];
}

/// One channel as a viewer has it. A group's chat and a decoy notebook look the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChannelView {
    pub channel: Channel,
    /// It asks for a word, and has no lines until one is given.
    pub shut: bool,
    /// Why the viewer cannot post here now. Commands still work.
    pub silenced: Option<Message>,
    /// The newest lines, oldest first.
    pub lines: Vec<Line>,
}

/// It has no id and no time, since those would tell a forged line from a real one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Said {
        name: String,
        text: String,
    },
    /// From the narrator, whom no player can imitate.
    Narrated(Message),
}

/// What somebody typed into a chat box: a line, or a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Utterance {
    pub channel: Channel,
    pub text: String,
    /// The word that opened a hidden channel, with covers on.
    pub word: Option<String>,
    /// In a hidden channel with covers on: forge the line under this resident's name, for one's own eyes only.
    pub under: Option<Seat>,
    /// The turn in which it was typed. A command from an earlier one is refused.
    pub turn: Option<Turn>,
    /// A private choice that a command makes is [sealed](crate::Command::ActSealed). Pages ask for it.
    #[serde(default)]
    pub sealed: bool,
}

/// A line that somebody reports to the site's admins. Lines have no ids, so it is known by its content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineReport {
    pub channel: Channel,
    pub name: String,
    pub text: String,
    /// The word that opened a hidden channel, with covers on.
    pub word: Option<String>,
    /// What the reporter has to add.
    pub note: String,
}
