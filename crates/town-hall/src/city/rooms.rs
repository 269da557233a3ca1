//! Where lines of chat are kept. Memory holds the newest lines of the rooms that somebody may be reading.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use alibi_view::{Channel, CityId, Line, Seat};
use serde::Serialize;

use crate::Outcome;
use crate::limits::LINES_SHOWN;
use crate::store::{Store, Write};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Room {
    Shared(Channel),
    /// What one seat wrote, for its own eyes only, under the word with this digest. Every word has one, the true one too.
    Notebook(Seat, String),
}

#[derive(Default)]
pub(super) struct Rooms {
    last: i64,
    held: BTreeMap<Room, VecDeque<(i64, Arc<Line>)>>,
}

impl Rooms {
    pub async fn load(store: &Store, id: &CityId) -> Outcome<Self> {
        let mut rooms = Self { last: store.last_line(id).await?, held: BTreeMap::new() };
        rooms.hold(store, id, BTreeSet::new()).await?;
        Ok(rooms)
    }

    /// Holds the shared rooms and these notebooks, and lets the rest go. Nothing may be staged at the time.
    pub async fn hold(&mut self, store: &Store, id: &CityId, mut wanted: BTreeSet<Room>) -> Outcome<()> {
        wanted.extend([Channel::City, Channel::Team, Channel::Dead].map(Room::Shared));
        self.held.retain(|room, _| wanted.remove(room));
        for room in wanted {
            let lines = store.newest_lines(id, &room).await?;
            self.held.insert(room, lines.into_iter().map(|(n, line)| (n, Arc::new(line))).collect());
        }
        Ok(())
    }

    /// The number of the last line, in whichever room.
    pub fn last(&self) -> i64 {
        self.last
    }

    pub fn add(&mut self, staged: &mut Write, id: &CityId, room: &Room, line: Line) {
        self.last += 1;
        staged.line(id, self.last, room, &line);
        if let Some(lines) = self.held.get_mut(room) {
            if lines.len() == LINES_SHOWN {
                lines.pop_front();
            }
            lines.push_back((self.last, Arc::new(line)));
        }
    }

    pub fn burn_notebooks(&mut self, staged: &mut Write, id: &CityId, seat: Seat) {
        staged.drop_notebooks(id, seat);
        self.held.retain(|room, _| !matches!(room, Room::Notebook(own, _) if *own == seat));
    }

    pub fn holds(&self, room: &Room) -> bool {
        self.held.contains_key(room)
    }

    /// The newest lines of these rooms as one, so that a window over two is as long as a window over one.
    pub fn read(&self, rooms: &[Room]) -> Vec<Arc<Line>> {
        let mut lines: Vec<_> = rooms.iter().filter_map(|room| self.held.get(room)).flatten().collect();
        lines.sort_by_key(|(n, _)| *n);
        lines[lines.len().saturating_sub(LINES_SHOWN)..].iter().map(|(_, line)| Arc::clone(line)).collect()
    }
}
