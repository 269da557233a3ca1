//! A resident stands in for a host who has vanished, until the host is back.
//!
//! It happens on a timer or on a request for it, and never with a command, whose time it would give away.

use alibi_protocol::{Half, HostingOption, Message, Millis, Occasion, Registration};
use serde::{Deserialize, Serialize};

use super::{City, Desk, Event};
use crate::accounts::{Person, PersonId};
use crate::limits::{GRACE_SECONDS, HOST_ANSWER_HOURS, HOST_AWAY_MINUTES, HOST_RESERVED_DAYS};
use crate::time::{HOUR, MINUTE, SECOND};
use crate::{Outcome, refuse};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct StandIn {
    pub absent: Option<AbsentHost>,
    pub claim: Option<HostingClaim>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct AbsentHost {
    pub person: PersonId,
    name: String,
    since: Millis,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct HostingClaim {
    pub by: PersonId,
    /// When the host's time to answer is up.
    due: Millis,
    settled: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StandInEvent {
    Claimed(PersonId),
    /// The host has come by.
    Answered,
    Began(PersonId),
    HostReturned,
    HostDeleted,
}

impl City {
    pub(super) fn is_absent_host(&self, person: &PersonId) -> bool {
        self.stand_in.absent.as_ref().is_some_and(|absent| absent.person == *person)
    }

    pub(super) fn apply_stand_in(&mut self, event: &StandInEvent, now: Millis) -> Outcome<()> {
        match event {
            StandInEvent::Claimed(by) => {
                let due = now + HOST_ANSWER_HOURS * HOUR;
                self.stand_in.claim = Some(HostingClaim { by: by.clone(), due, settled: false });
            }
            StandInEvent::Answered => self.stand_in.claim.iter_mut().for_each(|claim| claim.settled = true),
            StandInEvent::Began(heir) => {
                let absent = AbsentHost { person: self.host.clone(), name: self.host_name(), since: now };
                self.crown(heir)?;
                self.stand_in.absent.get_or_insert(absent);
                self.stand_in.absent.take_if(|absent| absent.person == *heir);
            }
            StandInEvent::HostReturned => {
                if let Some(AbsentHost { person, name, .. }) = self.stand_in.absent.take() {
                    self.doorway.admit(&self.host);
                    self.muted.remove(&person);
                    (self.host, self.host_name, self.stand_in.claim) = (person, name, None);
                }
            }
            StandInEvent::HostDeleted => self.stand_in.absent = None,
        }
        Ok(())
    }

    /// Whether the game stands still until its host acts.
    fn waits_for_host(&self) -> bool {
        match self.running() {
            Some(_) => self.is_paused() && self.held_since.is_none(),
            None if self.is_over() => self.next.is_none(),
            None => !matches!(self.registration, Registration::Until(_)),
        }
    }

    /// While a night runs, nothing may show who is online.
    fn hides_presence(&self) -> bool {
        self.running().is_some_and(|game| game.half() == Half::Night) && !self.is_paused()
    }
}

impl Desk {
    /// What only the real host may do: a stand-in may be anybody who found the lobby.
    pub fn check_real_host(&self, person: &Person) -> Outcome<()> {
        self.check_host(person)?;
        match &self.city.stand_in.absent {
            Some(absent) if self.city.is_over() || self.now - absent.since < HOST_RESERVED_DAYS * 24 * HOUR => {
                Err(Message::new("problem.stand_in.reserved").with("host", absent.name.as_str()).into())
            }
            _ => Ok(()),
        }
    }

    /// Follows every visit.
    pub(super) fn notice_host(&mut self, person: &PersonId) -> Outcome<()> {
        if *person == self.city.host && self.open_hosting_claim().is_some() {
            self.record(Event::StandIn(StandInEvent::Answered))?;
        }
        if self.city.is_absent_host(person) && (self.city.running().is_none() || self.city.is_paused()) {
            self.return_hosting()?;
        }
        Ok(())
    }

    /// Once a minute, while anybody has the city open.
    pub(super) fn review_hosting(&mut self) -> Outcome<()> {
        let host = self.city.host.clone();
        if self.is_present(&host) {
            self.notice_host(&host)?;
        }
        if self.city.hides_presence() {
            return Ok(());
        }
        if self.city.stand_in.absent.as_ref().is_some_and(|absent| self.is_present(&absent.person)) {
            return self.return_hosting();
        }
        if self.city.is_slow() {
            return self.grant_hosting_claim();
        }
        let vacant = self.city.waits_for_host() && !self.is_present(&host);
        let Some(heir) = vacant.then(|| self.heir(|person| self.has_page(person))).flatten() else {
            self.unhosted_since = None;
            return Ok(());
        };
        let waited = self.now - *self.unhosted_since.get_or_insert(self.now);
        if waited + GRACE_SECONDS * SECOND >= HOST_AWAY_MINUTES * MINUTE { self.stand_in(heir) } else { Ok(()) }
    }

    fn open_hosting_claim(&self) -> Option<&HostingClaim> {
        self.city.stand_in.claim.as_ref().filter(|claim| !claim.settled && self.city.may_host(&claim.by))
    }

    fn grant_hosting_claim(&mut self) -> Outcome<()> {
        let heir = self.open_hosting_claim().filter(|claim| claim.due <= self.now).map(|claim| claim.by.clone());
        heir.map_or(Ok(()), |heir| self.stand_in(heir))
    }

    /// Whether a resident could claim hosting now. By night the answer is always the same.
    fn check_hosting_claim(&self) -> Result<(), Message> {
        let says = |key| Message::new(key).with("host", self.city.host_name());
        if !self.city.is_slow() {
            return Err(says("problem.stand_in.live").with("minutes", HOST_AWAY_MINUTES));
        }
        if self.city.hides_presence() {
            return Err(says("problem.stand_in.by_day"));
        }
        if self.city.game.is_none() && !self.city.waits_for_host() {
            return Err(says("problem.stand_in.starts_anyway"));
        }
        match self.city.stand_in.claim.as_ref().filter(|claim| claim.due > self.now) {
            // Also once the host has come by, which may have been at night.
            Some(claim) => Err(says("problem.stand_in.claimed").with("count", (claim.due - self.now - 1) / HOUR + 1)),
            None => Ok(()),
        }
    }

    pub(super) fn hosting_option(&self, person: &PersonId) -> Option<HostingOption> {
        let key = match self.open_hosting_claim() {
            _ if !self.city.may_host(person) => return None,
            Some(_) => "ui.stand_in.unanswered",
            None => "ui.stand_in.about",
        };
        let about = Message::new(key).with("host", self.city.host_name()).with("hours", HOST_ANSWER_HOURS);
        let refusal = self.check_hosting_claim().err();
        Some(HostingOption { may_claim: refusal.is_none(), about: refusal.unwrap_or(about) })
    }

    pub(super) fn claim_hosting(&mut self, person: &Person) -> Outcome<()> {
        let seat = self.seat(person)?;
        if !self.city.may_host(&person.id) {
            return refuse("problem.stand_in.not_you");
        }
        self.check_hosting_claim()?;
        if self.open_hosting_claim().is_some() {
            return self.stand_in(person.id.clone());
        }
        self.record(Event::StandIn(StandInEvent::Claimed(person.id.clone())))?;
        let [notice, title, text] =
            ["notice.stand_in.claimed", "ui.stand_in.claimed.title", "ui.stand_in.claimed.text"]
                .map(|key| Message::new(key).with("name", self.city.name(seat)).with("hours", HOST_ANSWER_HOURS));
        self.narrate(notice.with("host", self.city.host_name()));
        self.tell(&self.city.host.clone(), Occasion::Hosting, title, text);
        Ok(())
    }

    fn stand_in(&mut self, heir: PersonId) -> Outcome<()> {
        let (old, name) = (self.city.host.clone(), self.city.host_name());
        if self.city.is_absent_host(&heir) {
            return self.return_hosting();
        }
        if self.city.stand_in.absent.is_none() && self.city.seat_of(&old).is_none() {
            self.staged.keep_absent_host(&old, &self.city.id);
        }
        self.record(Event::StandIn(StandInEvent::Began(heir.clone())))?;
        self.unhosted_since = None;
        self.narrate(Message::new("notice.stand_in.began").with("host", name).with("name", self.city.host_name()));
        if self.pass(&self.hall.0.throttles.comings, &old).is_ok() {
            self.send_news(&old, Occasion::Hosting, "stood_in");
        }
        if self.city.is_slow() {
            self.send_news(&heir, Occasion::Hosting, "crowned");
        }
        Ok(())
    }

    pub(super) fn return_hosting(&mut self) -> Outcome<()> {
        self.release_absent_host(StandInEvent::HostReturned)?;
        self.narrate(Message::new("notice.stand_in.ended").with("host", self.city.host_name()));
        Ok(())
    }

    pub(super) fn release_absent_host(&mut self, event: StandInEvent) -> Outcome<()> {
        let absent = self.city.stand_in.absent.as_ref().map(|absent| &absent.person);
        if let Some(seatless) = absent.filter(|person| self.city.seat_of(person).is_none()) {
            self.staged.move_out(seatless, &self.city.id);
        }
        self.unhosted_since = None;
        self.record(Event::StandIn(event))
    }
}
