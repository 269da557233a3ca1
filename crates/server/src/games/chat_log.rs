//! A city's chat in memory: the newest lines of the rooms that somebody may be reading.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use alibi_protocol::{Channel, CityId, Line, Seat};
use alibi_store::{ChatRoom, Store, StoreError, Write};

use crate::limits::LINES_SHOWN;

/// Its async methods read the database, so no line may be staged when they are called.
#[derive(Default)]
pub(crate) struct ChatLog {
    last: i64,
    /// No line is in memory until [`Self::open`] is called.
    open: bool,
    rooms: BTreeMap<ChatRoom, VecDeque<(i64, Arc<Line>)>>,
}

impl ChatLog {
    /// Loads the shared rooms, unless that has been done.
    pub async fn open(&mut self, store: &Store, id: &CityId) -> Result<(), StoreError> {
        if self.open {
            return Ok(());
        }
        self.open = true;
        self.load_rooms(store, id, BTreeSet::new()).await
    }

    /// Keeps the shared rooms and the `wanted` notebooks in memory, and drops the rest.
    pub async fn load_rooms(
        &mut self,
        store: &Store,
        id: &CityId,
        mut wanted: BTreeSet<ChatRoom>,
    ) -> Result<(), StoreError> {
        wanted.extend(Channel::ALL.map(ChatRoom::Shared).into_iter().filter(|_| self.open));
        self.rooms.retain(|room, _| wanted.remove(room));
        for room in wanted {
            let lines = if self.last == 0 { Vec::new() } else { store.newest_lines(id, &room, self.last).await? };
            self.insert_room(room, lines);
        }
        Ok(())
    }

    /// Takes in what other nodes have written, up to line `last`.
    pub async fn follow(&mut self, store: &Store, id: &CityId, last: i64) -> Result<(), StoreError> {
        match usize::try_from(last - self.last) {
            Ok(0) => {}
            Ok(..=LINES_SHOWN) if self.open => {
                for (n, room, line) in store.lines_since(id, self.last, last).await? {
                    self.push(n, &room, line);
                }
            }
            _ => *self = Self::default(),
        }
        self.last = last;
        Ok(())
    }

    /// Keeps `room` in memory until the next [`Self::load_rooms`].
    pub fn insert_room(&mut self, room: ChatRoom, lines: Vec<(i64, Line)>) {
        self.rooms.insert(room, lines.into_iter().map(|(n, line)| (n, Arc::new(line))).collect());
    }

    pub fn remove_room(&mut self, room: &ChatRoom) {
        self.rooms.remove(room);
    }

    /// The number of the last line, in whichever room.
    pub fn last(&self) -> i64 {
        self.last
    }

    pub fn add(&mut self, staged: &mut Write, id: &CityId, room: &ChatRoom, line: Line) {
        self.last += 1;
        staged.line(id, self.last, room, &line);
        self.push(self.last, room, line);
    }

    fn push(&mut self, n: i64, room: &ChatRoom, line: Line) {
        if let Some(lines) = self.rooms.get_mut(room) {
            if lines.len() == LINES_SHOWN {
                lines.pop_front();
            }
            lines.push_back((n, Arc::new(line)));
        }
    }

    pub fn forget_notebooks(&mut self, seat: Seat) {
        self.rooms.retain(|room, _| !matches!(room, ChatRoom::Notebook(own, _) if *own == seat));
    }

    pub fn has_room(&self, room: &ChatRoom) -> bool {
        self.rooms.contains_key(room)
    }

    /// The lines of the shared rooms after number `known`, in order, as far as they are in memory.
    pub fn shared_since(&self, known: i64) -> Vec<(i64, Channel, Arc<Line>)> {
        let of_channel = |channel| {
            let lines = self.rooms.get(&ChatRoom::Shared(channel)).into_iter().flatten();
            lines.filter(move |(n, _)| *n > known).map(move |(n, line)| (*n, channel, Arc::clone(line)))
        };
        let mut lines: Vec<_> = Channel::ALL.into_iter().flat_map(of_channel).collect();
        lines.sort_by_key(|(n, ..)| *n);
        lines
    }

    /// The newest lines of these rooms, merged. The limit is on the total, so the length does not show how many rooms
    /// there are.
    pub fn read(&self, rooms: &[ChatRoom]) -> Vec<Arc<Line>> {
        let mut lines: Vec<_> = rooms.iter().filter_map(|room| self.rooms.get(room)).flatten().collect();
        lines.sort_by_key(|(n, _)| *n);
        lines[lines.len().saturating_sub(LINES_SHOWN)..].iter().map(|(_, line)| Arc::clone(line)).collect()
    }
}
