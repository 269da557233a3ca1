//! The commands that can be typed into a chat box.

use alibi_protocol::{AbilityId, Channel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChatCommand {
    /// `target` is the text after the word, for [`find_name`](super::find_name).
    Act {
        ability: AbilityId,
        target: String,
    },
    Abstain,
    /// The vote on the accused of a trial.
    Verdict {
        guilty: bool,
    },
    Cancel(Option<AbilityId>),
    Votes,
    Ready,
    Resign,
    Join,
    Start,
    /// In seconds.
    MoreTime(Option<u32>),
    Invite,
    Langs,
    Lang(String),
    Plugins,
    Plugin(String),
    Help,
}

/// What an IRC player types where a page has a part of the screen, or a button. Each has the text after its word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IrcCommand {
    Role,
    Players,
    Time,
    Link,
    Stop,
    Setup(String),
    Bots(String),
    Join(String),
    Invite(String),
    /// A line for a hidden chat.
    Say(Channel, String),
}
