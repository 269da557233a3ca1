//! What invitations need of a lobby.

use std::collections::BTreeSet;

use alibi_protocol::{Millis, Progress, PublicPreview, Registration, Schedule};

use super::{City, Desk, Pass};
use crate::accounts::{Person, PersonId};
use crate::{Outcome, refuse};

/// A lobby, as its host invites people to it.
pub(crate) struct Gathering {
    pub doorstep: PublicPreview,
    pub pack: String,
    pub schedule: Option<Schedule>,
    pub start: Option<Millis>,
    pub seated: BTreeSet<PersonId>,
}

impl City {
    /// When a scheduled lobby starts by itself.
    pub(super) fn set_start(&self) -> Option<Millis> {
        match self.registration {
            Registration::Until(start) if self.game.is_none() && self.schedule().is_some() => Some(start),
            _ => None,
        }
    }
}

impl Desk {
    pub fn gathering(&self, host: &Person) -> Outcome<Gathering> {
        self.check_real_host(host)?;
        let seated = self.city.residents.iter().filter_map(|dweller| dweller.person().cloned()).collect();
        let (schedule, start) = (self.city.schedule().cloned(), self.city.set_start());
        Ok(Gathering { doorstep: self.doorstep(None), pack: self.lobby_pack()?, schedule, start, seated })
    }

    pub fn lobby_pack(&self) -> Outcome<String> {
        self.check_lobby().map(|()| self.city.settings.pack.clone())
    }

    /// With the set start, and whether the visitor hosts or has a seat already.
    pub fn receive(&self, visitor: Option<&PersonId>) -> (PublicPreview, Option<Schedule>, Option<Millis>, bool) {
        let is_member = visitor.is_some_and(|visitor| self.city.is_member(visitor));
        (self.doorstep(visitor), self.city.schedule().cloned(), self.city.set_start(), is_member)
    }

    /// An invitation opens the door once, or it would bring back somebody whom the host has removed.
    pub fn seat_invitee(&mut self, person: &Person, invitation: &str, used: bool) -> Outcome<()> {
        match (used, self.city.seat_of(&person.id)) {
            (true, Some(_)) => return Ok(()),
            (true, None) => return refuse("problem.invitation_answered"),
            (false, _) => self.seat_person(person, Pass::Invitation)?,
        }
        self.staged.settle_invitation(invitation, Progress::Accepted, Some(&person.id));
        Ok(())
    }
}
