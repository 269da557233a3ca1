//! Seeing a deleted account out of a city, which goes on without it.

use super::Desk;
use super::stand_in::StandInEvent;
use crate::Outcome;
use crate::accounts::PersonId;

impl Desk {
    /// It may be done twice. A finished game stays as it is.
    pub fn see_out(&mut self, person: &PersonId) -> Outcome<()> {
        if self.city.is_absent_host(person) {
            self.release_absent_host(StandInEvent::HostDeleted)?;
        }
        if self.city.is_over() || !self.city.is_member(person) {
            return Ok(());
        }
        if !self.has_begun() {
            return self.leave(person);
        }
        if *person == self.city.host {
            self.abdicate()?;
        }
        let Some(seat) = self.city.seat_of(person).filter(|_| !self.city.is_closed()) else { return Ok(()) };
        // A dead seat too, since it may be a hidden Zombie's, or rise later.
        if self.city.residents[seat.index()].expelled { Ok(()) } else { self.give_to_bot(seat) }
    }
}
