//! Changing a city's host: for good, to a stand-in, and back again.

use alibi_protocol::{HOUR, Half, Millis, Refusal, Registration};
use alibi_store::PersonId;

use super::city::City;
use super::data::{AbsentHost, HostingClaim, StandInEvent};
use crate::error::Outcome;
use crate::limits::HOST_ANSWER_HOURS;

impl City {
    pub fn is_absent_host(&self, person: &PersonId) -> bool {
        self.stand_in.absent.as_ref().is_some_and(|absent| absent.person == *person)
    }

    /// Also unmutes the successor, since nobody could unmute a host.
    pub(super) fn make_host(&mut self, successor: &PersonId) -> Outcome<()> {
        self.host_name = self.name(self.seat_of(successor).ok_or(Refusal::NoSuchResident)?);
        self.access.admit(&self.host);
        self.muted.remove(successor);
        (self.host, self.stand_in.claim) = (successor.clone(), None);
        Ok(())
    }

    pub(super) fn apply_stand_in(&mut self, event: &StandInEvent, now: Millis) -> Outcome<()> {
        match event {
            StandInEvent::Claimed(by) => {
                let due = now + HOST_ANSWER_HOURS * HOUR;
                self.stand_in.claim = Some(HostingClaim { by: by.clone(), due, settled: false });
            }
            StandInEvent::Answered => self.stand_in.claim.iter_mut().for_each(|claim| claim.settled = true),
            StandInEvent::Began(successor) => {
                let absent = AbsentHost { person: self.host.clone(), name: self.host_name(), since: now };
                self.make_host(successor)?;
                self.stand_in.absent.get_or_insert(absent);
                self.stand_in.absent.take_if(|absent| absent.person == *successor);
            }
            StandInEvent::HostReturned => {
                if let Some(AbsentHost { person, name, .. }) = self.stand_in.absent.take() {
                    self.access.admit(&self.host);
                    self.muted.remove(&person);
                    (self.host, self.host_name, self.stand_in.claim) = (person, name, None);
                }
            }
            StandInEvent::HostDeleted => self.stand_in.absent = None,
        }
        Ok(())
    }

    /// Whether the game stands still until its host acts.
    pub fn waits_for_host(&self) -> bool {
        match self.running() {
            Some(_) => self.is_paused() && self.held_since.is_none(),
            None if self.is_over() => self.next.is_none(),
            None => !matches!(self.registration, Registration::Until(_)),
        }
    }

    /// Whether a night is running, during which nothing may show who is online.
    pub fn hides_presence(&self) -> bool {
        self.running().is_some_and(|game| game.half() == Half::Night) && !self.is_paused()
    }
}
