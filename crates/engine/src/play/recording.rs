//! Adding to the public results and to the record. A simulation keeps no record.

use alibi_protocol::{Entry, Seat};

use crate::{
    record::{Cause, StateChange},
    results::{ResultKind, insert_in_order},
    state::{State, StateEvent},
};

impl State {
    /// Gives a result to the whole city.
    pub(super) fn publish(&mut self, mut entry: Entry) {
        ResultKind::of(&entry).trim(&mut entry, self.config.options());
        self.events.extend((!self.config.simulated).then(|| StateEvent::Published(entry.clone())));
        insert_in_order(&mut self.news, entry);
    }

    pub(super) fn start_segment(&mut self, cause: impl FnOnce() -> Cause) {
        if !self.config.simulated {
            self.record.start_segment(self.clock.turn, cause());
        }
    }

    pub(super) fn record_change(&mut self, seat: Seat, alive: bool) {
        if !self.config.simulated {
            let role = self.resident(seat).slot.role;
            self.record.changes.push(StateChange { turn: self.clock.turn, seat, role, alive });
        }
    }
}
