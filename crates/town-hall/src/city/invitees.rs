//! What invitations need of a lobby.

use std::collections::BTreeSet;

use alibi_view::{Doorstep, Progress, Schedule};

use super::{Desk, Pass};
use crate::accounts::{Person, PersonId};
use crate::store::Write;
use crate::{Outcome, refuse};

/// A lobby, as its host invites people to it.
pub(crate) struct Gathering {
    pub doorstep: Doorstep,
    pub pack: String,
    pub scheduled: bool,
    pub seated: BTreeSet<PersonId>,
}

impl Desk {
    pub fn gathering(&self, host: &Person) -> Outcome<Gathering> {
        self.check_host(host)?;
        let seated = self.city.residents.iter().filter_map(|dweller| dweller.person().cloned()).collect();
        let scheduled = self.city.settings.setup.schedule.is_some();
        Ok(Gathering { doorstep: self.doorstep(None), pack: self.lobby_pack()?, scheduled, seated })
    }

    pub fn lobby_pack(&self) -> Outcome<String> {
        self.check_lobby().map(|()| self.city.settings.pack.clone())
    }

    /// With whether the visitor hosts or has a seat already.
    pub fn receive(&self, visitor: Option<&PersonId>) -> (Doorstep, Option<Schedule>, bool) {
        let schedule = self.city.settings.setup.schedule.clone();
        (self.doorstep(visitor), schedule, visitor.is_some_and(|visitor| self.city.is_member(visitor)))
    }

    /// `willing` are the invitations of those who have asked to be seated at once. One who cannot be stays invited.
    pub fn send_invitations(&mut self, host: &Person, write: Write, willing: Vec<(String, Person)>) -> Outcome<()> {
        self.check_host(host)?;
        self.check_lobby()?;
        self.stage(write);
        for (invitation, person) in willing {
            self.seat_invitee(&person, &invitation, false).ok();
        }
        Ok(())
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
