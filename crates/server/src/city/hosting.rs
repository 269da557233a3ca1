//! Who hosts a city, and how it comes to an end.

use alibi_protocol::{Message, Millis, Occasion, Registration};

use super::state::{Closure, Event};
use super::{City, Desk};
use crate::accounts::{Person, PersonId};
use crate::limits::{CODE_KEPT_DAYS, LAPSED_LOBBY_DAYS, LOBBY_DAYS};
use crate::time::HOUR;
use crate::{Outcome, refuse, typed};

impl City {
    /// The host or a resident.
    pub fn is_member(&self, person: &PersonId) -> bool {
        *person == self.host || self.seat_of(person).is_some()
    }

    /// The host may come twice.
    pub(super) fn members(&self) -> impl Iterator<Item = &PersonId> {
        self.residents.iter().filter(|dweller| !dweller.expelled).filter_map(|it| it.person()).chain([&self.host])
    }

    /// Whether this is a resident who could become the host.
    pub(super) fn may_host(&self, person: &PersonId) -> bool {
        *person != self.host && self.members().any(|member| member == person)
    }

    /// A host who gave their seat to a substitute still knows its secrets, and so is not one of these.
    pub(super) fn only_hosts(&self, person: &PersonId) -> bool {
        *person == self.host && !self.has_played(person)
    }
}

impl Desk {
    pub fn check_host(&self, person: &Person) -> Outcome<()> {
        if person.id == self.city.host {
            return Ok(());
        }
        Err(Message::new("problem.host_only").with("host", self.city.host_name()).into())
    }

    /// A closed city may linger in memory, and nothing must bring its rows back.
    pub fn check_standing(&self) -> Outcome<()> {
        if self.city.is_closed() { refuse("problem.no_such_city") } else { Ok(()) }
    }

    pub(super) fn stand_aside(&mut self) -> Outcome<()> {
        self.check_lobby()?;
        if let Some(seat) = self.city.seat_of(&self.city.host) {
            self.record(Event::Unseated { seat, barred: false })?;
            self.narrate(Message::new("notice.stood_aside").with("name", self.city.host_name()));
        }
        Ok(())
    }

    pub(super) fn hand_over_city(&mut self, name: &str) -> Outcome<()> {
        let heir = &self.city.residents[self.other_resident(name)?.index()];
        match heir.person().filter(|_| !heir.expelled) {
            Some(person) => self.crown(person.clone()),
            None => refuse("problem.cannot_host"),
        }
    }

    /// The first other person who `fits`, and if possible one who is not muted.
    pub(super) fn heir(&self, fits: impl Fn(&PersonId) -> bool) -> Option<PersonId> {
        let others = self.city.members().filter(|&person| *person != self.city.host && fits(person));
        others.min_by_key(|&person| self.city.muted.contains(person)).cloned()
    }

    /// A stand-in gives way to the host, and a host to the first other person. With none, the city closes.
    pub fn abdicate(&mut self) -> Outcome<()> {
        match self.heir(|_| true) {
            _ if self.city.stand_in.absent.is_some() => self.return_hosting(),
            Some(heir) => self.crown(heir),
            None => self.record(Event::Closed(Closure::Abandoned)),
        }
    }

    fn crown(&mut self, heir: PersonId) -> Outcome<()> {
        if self.city.is_absent_host(&heir) {
            return self.return_hosting();
        }
        self.record(Event::Crowned(heir.clone()))?;
        if self.pass(&self.hall.0.throttles.comings, &heir).is_ok() {
            self.send_news(&heir, Occasion::Hosting, "crowned");
        }
        self.narrate(Message::new("notice.new_host").with("name", self.city.host_name()));
        Ok(())
    }

    /// `news` names a title and a text under `ui.city_news`.
    pub(super) fn send_news(&mut self, person: &PersonId, occasion: Occasion, news: &str) {
        let [title, text] = ["title", "text"].map(|part| Message::new(&format!("ui.city_news.{news}.{part}")));
        self.tell(person, occasion, title, text.with("host", self.city.host_name()));
    }

    /// The host confirms it by typing the city's name.
    pub fn delete(&mut self, host: &Person, name: &str) -> Outcome<()> {
        self.check_real_host(host)?;
        typed::confirms(name, &self.city.settings.name, "problem.not_its_name")?;
        self.demolish()
    }

    /// The next commit deletes the city and all that refers to it.
    pub fn demolish(&mut self) -> Outcome<()> {
        self.record(Event::Closed(Closure::Deleted))
    }

    /// When a forgotten lobby is to be deleted, or a finished or resting game is to give up its code.
    pub(super) fn expires(&self) -> Option<Millis> {
        let city = &self.city;
        let (since, days) = match (city.ended.or(city.resting_since), city.registration) {
            (Some(_), _) if self.code == city.id.0 => return None,
            (Some(since), _) => (since, CODE_KEPT_DAYS),
            _ if city.game.is_some() || city.due().is_some() => return None,
            (None, Registration::Lapsed) if city.schedule().is_none() => (self.changed, LAPSED_LOBBY_DAYS),
            (None, _) => (self.changed, LOBBY_DAYS),
        };
        Some(since + days * 24 * HOUR)
    }

    pub fn expire(&mut self) -> Outcome<()> {
        match self.expires() {
            Some(expires) if expires <= self.now && self.city.game.is_none() => {
                return self.record(Event::Closed(Closure::Abandoned));
            }
            // Its id finds a city wherever a code does.
            Some(expires) if expires <= self.now => {
                self.code.clone_from(&self.city.id.0);
                self.staged.release_code(&self.city.id);
            }
            // Its row names too early a time, and would be found again and again.
            _ => {
                self.listed = None;
                self.record(Event::Noted)?;
            }
        }
        Ok(())
    }

    /// The lobby for playing again has closed, so the host may open another.
    pub(super) fn forget_sequel(&mut self) -> Outcome<()> {
        self.record(Event::Discontinued)
    }
}
