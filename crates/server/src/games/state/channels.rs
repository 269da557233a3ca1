//! Who may write in each channel of the chat.

use alibi_covers::{ChannelAccess, Game};
use alibi_protocol::{Channel, Message, Seat};

use super::city::City;

impl City {
    /// Whether this seat's lines reach the real chat of a group, given the digest `word`.
    pub fn is_heard(&self, seat: Seat, channel: Channel, word: Option<&str>) -> bool {
        self.game.as_ref().is_some_and(|game| game.group_access(seat, channel, word).is_heard)
    }

    /// The channels that could lie behind a word in this city. They follow from the rulebook, and so are public.
    pub fn hidden_channels(&self) -> Vec<Channel> {
        let Some(rulebook) = self.game.as_ref().map(Game::rulebook) else { return Vec::new() };
        let could_be = |channel: &Channel| match channel {
            Channel::Lovers => rulebook.has_lovers,
            _ => rulebook.roles.iter().any(|card| card.groups.contains(channel)),
        };
        Channel::ALL.into_iter().filter(could_be).collect()
    }

    pub fn channels(&self, seat: Option<Seat>, word: Option<&str>) -> Vec<ChannelAccess> {
        match &self.game {
            Some(game) => game.channels(seat, word),
            None => vec![ChannelAccess { channel: Channel::City, needs_word: false, silenced: None }],
        }
    }

    /// Why this seat may not write in a channel, if it may not.
    pub fn silenced(&self, seat: Option<Seat>, access: &ChannelAccess) -> Option<Message> {
        match seat {
            None => Some(Message::new("problem.spectators_listen")),
            Some(seat) if self.is_muted(seat) => Some(Message::new("problem.muted")),
            Some(_) => access.silenced.map(Message::from),
        }
    }

    pub fn is_muted(&self, seat: Seat) -> bool {
        let person = self.residents.get(seat.index()).and_then(|occupant| occupant.person());
        person.is_some_and(|person| self.muted.contains(person))
    }
}
