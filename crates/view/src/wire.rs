//! What travels over a city's socket.

use serde::{Deserialize, Serialize};

use crate::{
    Ballot, Channel, ChannelView, CityView, Clock, Entry, GameView, Hand, Header, Line, Lobby, Message, Millis,
    Resident, Seat,
};

/// From the server. `now` lets a device with a wrong clock count down rightly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Frame {
    /// The whole view. The changes that follow are numbered from 1.
    Fresh { now: Millis, view: Box<CityView> },
    /// Numbered for this socket alone, so that no gap shows another's hidden act.
    Changes { n: u64, now: Millis, changes: Vec<Change> },
    /// Sent at a fixed pace, so that a dead socket is noticed.
    Beat { now: Millis },
    /// The site's announcement or maintenance has changed.
    Bulletin(crate::Bulletin),
    /// Comes first, to a page that says it is from another build than the server's. Its form must never change.
    Build(String),
    /// There is no use in reconnecting.
    Gone(Message),
}

/// From the browser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    /// Opens the team panel with a word, or shuts it.
    Word(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Header(Header),
    Residents(Splice<Resident>),
    Lobby(Option<Lobby>),
    /// The game began or ended.
    Game(Option<Box<GameView>>),
    Clock(Clock),
    Alive(Vec<bool>),
    Ready(Vec<Seat>),
    Ballots(Vec<Ballot>),
    Feed(Splice<Entry>),
    Hand(Option<Hand>),
    /// Channels came, went, opened or shut.
    Chat(Vec<ChannelView>),
    /// The oldest `drop` lines go, and `add` follow the rest.
    Lines {
        channel: Channel,
        drop: usize,
        add: Vec<Line>,
    },
}

/// `remove` items from `at` on give way to `insert`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Splice<T> {
    pub at: usize,
    pub remove: usize,
    pub insert: Vec<T>,
}

impl<T: Clone + PartialEq> Splice<T> {
    fn between(old: &[T], new: &[T]) -> Option<Self> {
        let at = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[at..], &new[at..]);
        let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        (old != new).then(|| Self { at, remove: old.len() - tail, insert: new[..new.len() - tail].to_vec() })
    }

    fn apply(self, list: &mut Vec<T>) {
        let at = self.at.min(list.len());
        let end = at.saturating_add(self.remove).min(list.len());
        list.splice(at..end, self.insert);
    }
}

fn changed<T: Clone + PartialEq>(old: &T, new: &T) -> Option<T> {
    (old != new).then(|| new.clone())
}

impl CityView {
    /// What turns this view into `new`. It depends on the two views alone, so it can hold nothing that they do not.
    pub fn changes_to(&self, new: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        changes.extend(changed(&self.header, &new.header).map(Change::Header));
        changes.extend(Splice::between(&self.residents, &new.residents).map(Change::Residents));
        changes.extend(changed(&self.lobby, &new.lobby).map(Change::Lobby));
        match (&self.game, &new.game) {
            (Some(old), Some(new)) if old.ending == new.ending && old.rulebook == new.rulebook => {
                changes.extend(changed(&old.clock, &new.clock).map(Change::Clock));
                changes.extend(changed(&old.alive, &new.alive).map(Change::Alive));
                changes.extend(changed(&old.ready, &new.ready).map(Change::Ready));
                changes.extend(changed(&old.ballots, &new.ballots).map(Change::Ballots));
                changes.extend(Splice::between(&old.feed, &new.feed).map(Change::Feed));
                changes.extend(changed(&old.hand, &new.hand).map(Change::Hand));
            }
            (old, new) => changes.extend(changed(old, new).map(|game| Change::Game(game.map(Box::new)))),
        }
        changes.extend(chat_changes(&self.chat, &new.chat));
        changes
    }

    pub fn apply(&mut self, change: Change) {
        match (change, &mut self.game) {
            (Change::Header(header), _) => self.header = header,
            (Change::Residents(splice), _) => splice.apply(&mut self.residents),
            (Change::Lobby(lobby), _) => self.lobby = lobby,
            (Change::Game(new), game) => *game = new.map(|new| *new),
            (Change::Chat(chat), _) => self.chat = chat,
            (Change::Lines { channel, drop, add }, _) => {
                if let Some(view) = self.chat.iter_mut().find(|view| view.channel == channel) {
                    view.lines.drain(..drop.min(view.lines.len()));
                    view.lines.extend(add);
                }
            }
            (Change::Clock(clock), Some(game)) => game.clock = clock,
            (Change::Alive(alive), Some(game)) => game.alive = alive,
            (Change::Ready(ready), Some(game)) => game.ready = ready,
            (Change::Ballots(ballots), Some(game)) => game.ballots = ballots,
            (Change::Feed(splice), Some(game)) => splice.apply(&mut game.feed),
            (Change::Hand(hand), Some(game)) => game.hand = hand,
            (_, None) => {}
        }
    }
}

fn chat_changes(old: &[ChannelView], new: &[ChannelView]) -> Vec<Change> {
    let alike = |a: &ChannelView, b: &ChannelView| (a.channel, a.shut, &a.silenced) == (b.channel, b.shut, &b.silenced);
    if old.len() != new.len() || !old.iter().zip(new).all(|(a, b)| alike(a, b)) {
        return vec![Change::Chat(new.to_vec())];
    }
    let lines = |(old, new): (&ChannelView, &ChannelView)| {
        let count = old.lines.len();
        let drop = (0..count).find(|&drop| new.lines.starts_with(&old.lines[drop..])).unwrap_or(count);
        Change::Lines { channel: new.channel, drop, add: new.lines[count - drop..].to_vec() }
    };
    old.iter().zip(new).filter(|(old, new)| old.lines != new.lines).map(lines).collect()
}
