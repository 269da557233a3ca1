//! Reading a city from the database: at first, after a failed commit, and after other nodes have changed it.

use alibi_protocol::{CityId, Millis};

use super::rooms::Rooms;
use super::seat_moves::MoveEvent;
use super::{Desk, Event};
use crate::Hall;
use crate::accounts::PersonId;
use crate::store::{Failure, Head, Listing, Write};
use crate::workshop::without_blocking_others;

impl Desk {
    pub async fn load(hall: &Hall, id: &CityId) -> Result<Self, Failure> {
        let mut head = hall.0.store.head(id, None).await?;
        let city = head.snapshot()?.filter(|city| city.id == *id).ok_or(Failure::Damaged)?;
        let mut desk = Self::new(hall, city);
        desk.stand_at(&head);
        desk.take_in(head).await?;
        Ok(desk)
    }

    /// Writes a snapshot from a copy that is read from the database, so that the city's own task never waits for it.
    pub async fn catch_up_snapshot(hall: &Hall, id: &CityId) -> Result<(), Failure> {
        let (copy, mut write) = (Self::load(hall, id).await?, Write::default());
        without_blocking_others(true, || {
            write.later_snapshot(&copy.city, copy.seq);
            drop(copy);
        });
        hall.0.store.commit(write).await
    }

    /// Forgets what a failed commit lost. The pages stay, and were never told of it.
    pub async fn reload(&mut self) -> Result<(), Failure> {
        let head = self.hall.0.store.head(&self.city.id, None).await?;
        (self.staged, self.sequel, self.rooms) = (Write::default(), None, Rooms::default());
        self.take_in(head).await
    }

    /// Catches up with other nodes. After a failure it must be reloaded.
    pub async fn follow(&mut self) -> Result<(), Failure> {
        let head = self.hall.0.store.head(&self.city.id, Some(self.seq)).await?;
        if head.seq < self.seq {
            // The database has been put back to an earlier state.
            return self.reload().await;
        }
        self.take_in(head).await
    }

    /// Views need the chat, and deadlines do not. Nothing may be staged at the time.
    pub async fn open_rooms(&mut self) -> Result<(), Failure> {
        self.rooms.open(&self.hall.0.store, &self.city.id).await
    }

    /// An old snapshot is replaced by the next commit, so that an earlier release never meets rows that it cannot read.
    fn stand_at(&mut self, head: &Head) {
        (self.seq, self.snapshot_seq, self.snapshot_due) = (head.snapshot_seq, head.snapshot_seq, head.is_old_format());
    }

    async fn take_in(&mut self, mut head: Head) -> Result<(), Failure> {
        let (hall, id) = (self.hall.clone(), self.id());
        // Or this node would undo, as out of date, what another did for an outage or for maintenance.
        hall.keep_up_with(head.site_downtime, head.bulletin).await?;
        let mut moved = head.seq != self.committed;
        if let Some(city) = head.snapshot()? {
            without_blocking_others(self.is_large(), || self.city = city);
            moved = true;
            self.stand_at(&head);
        }
        // Open pages also need what a snapshot has overtaken.
        let known = if self.is_watched() { self.committed.min(self.seq) } else { self.seq };
        let rows = hall.0.store.journal(&id, known, &head).await?;
        without_blocking_others(self.is_large() && !rows.is_empty(), || self.replay_rows(known, rows));
        self.rooms.follow(&hall.0.store, &id, head.last_line).await?;
        (self.seq, self.committed, self.code) = (head.seq, head.seq, head.code);
        (self.changed, self.downtime) = (head.changed, head.downtime);
        self.elsewhere =
            head.elsewhere.iter().flat_map(|ids| ids.split(' ')).map(|id| PersonId(id.to_owned())).collect();
        self.listed = Some(Listing { due: head.due, ..self.listing() });
        if moved {
            self.heralded = self.outlook();
            self.watchers.outdate(&self.city, None);
        }
        Ok(())
    }

    /// `rows` are those after `known`.
    fn replay_rows(&mut self, known: i64, rows: Vec<(Millis, Event)>) {
        for (seq, (at, event)) in (known + 1..).zip(rows) {
            if seq > self.seq && self.city.apply(&event, at).is_err() {
                tracing::warn!(seq, "the rules now refuse a row of a journal, which is skipped");
            }
            if seq > self.committed {
                self.heed(&event);
            }
        }
    }

    /// What an event means for open pages, on whichever node it happened.
    pub(super) fn heed(&mut self, event: &Event) {
        match *event {
            Event::PanelsShut(seat) => self.watchers.shut_panels(&self.city, seat),
            Event::HandedOver { seat, .. } => {
                self.watchers.shut_every_panel_of(seat);
                self.rooms.forget_notebooks(seat);
            }
            Event::Move(MoveEvent::Moved { ref to, .. }) => {
                if let Some(seat) = self.city.seat_of(to) {
                    self.watchers.shut_every_panel_of(seat);
                }
            }
            _ => {}
        }
    }
}
