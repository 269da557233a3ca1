//! The lines that wait to be sent, in order of urgency.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use alibi_irc::text::{BOLD, ITALIC, split};
use alibi_protocol::CityId;
use alibi_store::PersonId;
use tokio::time::Instant;

use crate::limits::{IRC_CHAT_LINES, IRC_REPLY_LINES, IRC_REPLY_LINES_EACH, IRC_ROUTINE_LINES};

/// The first two go before all others. The rest take turns, since people can fill them at will.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lane {
    /// The narrator's lines, and what every seat gets alike. A phase's clock waits for these, so their number must
    /// depend on no secret.
    Game,
    /// What only some seats are told.
    Secret,
    /// The narrator's lines about joins and votes.
    Routine,
    Reply,
    Chat,
}

const IN_TURNS: [Lane; 3] = [Lane::Routine, Lane::Reply, Lane::Chat];

#[derive(Clone, PartialEq, Eq)]
pub(super) enum To {
    Channel,
    /// Whichever nick they have when the line is sent. A secret is always addressed so.
    Player(PersonId),
    Nick(String),
}

/// Where a command's answer goes.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Address {
    pub to: To,
    pub is_notice: bool,
}

impl From<To> for Address {
    fn from(to: To) -> Self {
        Self { to, is_notice: false }
    }
}

/// Whether the channel is moderated, and which players have a voice.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Voices {
    pub moderated: bool,
    pub players: BTreeMap<PersonId, bool>,
}

pub(super) enum Item {
    Line(Address, String),
    Pause(Duration),
    /// Stored before the lines that follow it are sent, so that a crash cannot repeat them.
    Told(CityId, i64),
    /// In their turn, since a voice that is taken early would give a death away.
    Voices(Voices),
    Dealt(CityId),
    Finished(CityId),
}

#[derive(Default)]
pub(super) struct Outbox {
    lanes: [VecDeque<Item>; 5],
    /// The place in [`IN_TURNS`] of the lane that is next.
    turn: usize,
    paused_until: Option<Instant>,
    /// The longest text that fits into a line.
    pub line_bytes: usize,
}

impl Outbox {
    pub fn push(&mut self, lane: Lane, item: Item) {
        // A vote must not be told after what came of it.
        if lane == Lane::Game {
            let earlier = std::mem::take(&mut self.lanes[Lane::Routine as usize]);
            self.lanes[lane as usize].extend(earlier);
        }
        self.lanes[lane as usize].push_back(item);
    }

    pub fn has_room_for_routine(&self) -> bool {
        self.lanes[Lane::Routine as usize].iter().filter(|item| matches!(item, Item::Line(..))).count()
            < IRC_ROUTINE_LINES
    }

    pub fn lines(&self, text: &str) -> Vec<String> {
        split("", text, self.line_bytes)
    }

    pub fn say(&mut self, lane: Lane, to: impl Into<Address>, text: &str) {
        let to = to.into();
        // A channel's services obey such a line from an operator, and a name can begin one.
        let looks_like_command =
            text.strip_prefix(['.', '!', '`', '@']).is_some_and(|it| it.starts_with(char::is_alphabetic));
        let prefix = if to.to == To::Channel && looks_like_command { "· " } else { "" };
        for line in split(prefix, text, self.line_bytes) {
            self.push(lane, Item::Line(to.clone(), line));
        }
    }

    /// Drops the answer if too many are waiting.
    pub fn reply(&mut self, to: &Address, text: &str) {
        let lane = &self.lanes[Lane::Reply as usize];
        let own = lane.iter().filter(|item| matches!(item, Item::Line(other, _) if other.to == to.to));
        // A player's answers have room however many onlookers ask.
        let has_room = matches!(to.to, To::Player(_)) || lane.len() < IRC_REPLY_LINES;
        if has_room && own.count() < IRC_REPLY_LINES_EACH {
            self.say(Lane::Reply, to.clone(), text);
        }
    }

    /// Each part of a long line starts with `speaker`, so that none can pass for the narrator's. Returns whether there
    /// was room. The channel and each player have their own.
    pub fn relay(&mut self, to: &To, speaker: &str, text: &str, told: Option<Item>) -> bool {
        let lane = &mut self.lanes[Lane::Chat as usize];
        let waiting = lane.iter().filter(|item| matches!(item, Item::Line(other, _) if other.to == *to));
        let has_room = waiting.count() < IRC_CHAT_LINES;
        if has_room {
            let lines = split(speaker, &text.replace([BOLD, ITALIC], ""), self.line_bytes);
            lane.extend(told.into_iter().chain(lines.into_iter().map(|line| Item::Line(to.clone().into(), line))));
        }
        has_room
    }

    /// The longest that the game's lane can take, with so long between lines.
    pub fn game_time(&self, interval: Duration) -> Duration {
        let time = |item: &Item| match item {
            Item::Line(..) => interval,
            Item::Pause(pause) => *pause,
            // Every server takes three modes in a line.
            Item::Voices(voices) => interval * u32::try_from(voices.players.len().div_ceil(3)).unwrap_or(0),
            _ => Duration::ZERO,
        };
        self.lanes[Lane::Game as usize].iter().map(time).sum()
    }

    /// When a pause ends, if there is one.
    pub fn paused_until(&self) -> Option<Instant> {
        self.paused_until.filter(|&until| until > Instant::now())
    }

    pub fn is_ready(&self) -> bool {
        self.paused_until().is_none() && self.lanes.iter().any(|lane| !lane.is_empty())
    }

    /// A pause is begun here, and returned all the same.
    pub fn pop(&mut self) -> Option<Item> {
        let others = IN_TURNS.into_iter().cycle().skip(self.turn).take(IN_TURNS.len());
        let mut lanes = [Lane::Game, Lane::Secret].into_iter().chain(others);
        let lane = lanes.find(|&lane| !self.lanes[lane as usize].is_empty()).filter(|_| self.is_ready())?;
        let item = self.lanes[lane as usize].pop_front()?;
        if let Some(at) = IN_TURNS.iter().position(|&other| other == lane) {
            self.turn = at + usize::from(matches!(item, Item::Line(..)));
        }
        if let Item::Pause(pause) = item {
            self.paused_until = Some(Instant::now() + pause);
        }
        Some(item)
    }

    pub fn clear(&mut self) {
        *self = Self { line_bytes: self.line_bytes, ..Self::default() };
    }
}
