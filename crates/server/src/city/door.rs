//! Who may see a private city, and how they are let in.

use alibi_protocol::{AccessStatus, JoinPolicy, Knock, Message, Occasion, Problem, PublicPreview, Rank};

use super::doorway::DoorEvent;
use super::{City, Desk, Event, Pass};
use crate::accounts::{Person, PersonId};
use crate::limits::{ADMITTED, KNOCKS};
use crate::typed::names::{self, Keys};
use crate::{Outcome, refuse};

impl City {
    pub fn is_inside(&self, person: Option<&PersonId>) -> bool {
        let belongs =
            |person| self.doorway.admitted.contains(person) || self.is_member(person) || self.is_absent_host(person);
        // Whoever was replaced may see how it ended.
        let belonged = |person| self.is_over() && self.was_replaced(person);
        self.doorway.door == JoinPolicy::Open || person.is_some_and(|person| belongs(person) || belonged(person))
    }
}

impl Desk {
    /// It guards all that shows more of a city than its doorstep.
    pub fn check_inside(&self, person: Option<&PersonId>) -> Outcome<()> {
        if self.city.is_inside(person) { Ok(()) } else { refuse("problem.private_city") }
    }

    /// Somebody who is left outside does not wake a resting game.
    pub fn visit(&mut self, person: Option<&PersonId>) -> Outcome<()> {
        self.check_inside(person).and_then(|()| self.attend()).and_then(|()| self.greet(person))
    }

    pub fn doorstep(&self, person: Option<&PersonId>) -> PublicPreview {
        let city = &self.city;
        let welcome = match person {
            _ if city.is_inside(person) => AccessStatus::Inside,
            Some(person) if city.doorway.is_waiting(person) => AccessStatus::Waiting,
            Some(person) if self.check_unbarred(person).is_err() => AccessStatus::TurnedAway,
            _ => AccessStatus::Stranger,
        };
        PublicPreview {
            name: city.settings.name.clone(),
            description: city.settings.description.clone(),
            host: city.host_name(),
            preset: city.settings.setup.preset,
            residents: city.residents.len(),
            started: city.game.is_some(),
            door: city.doorway.door,
            welcome,
            seat_notice: person.and_then(|person| city.why_unseated(person)),
        }
    }

    /// Residents stay inside, and so do those expected from the game before. Spectators have to come in again.
    pub fn hang_door(&mut self, host: &Person, door: JoinPolicy, password_hash: Option<String>) -> Outcome<()> {
        self.check_real_host(host)?;
        let changed = door != self.city.doorway.door;
        if !changed && door != JoinPolicy::Password {
            return Ok(());
        }
        let residents = self.city.residents.iter().filter_map(|dweller| dweller.person());
        let known = residents.chain(self.city.expected.iter().map(|(person, _)| person));
        let admitted = known.filter(|_| door != JoinPolicy::Open).cloned().collect();
        self.record(Event::Door(DoorEvent::Hung { door, password_hash, admitted }))?;
        if changed {
            self.narrate(Message::new(&format!("notice.door.{}", door.as_str())));
        }
        Ok(())
    }

    /// What this person's password has to match, if they need one.
    pub fn password_hash(&self, person: &PersonId) -> Option<String> {
        self.city.doorway.password_hash.clone().filter(|_| !self.city.is_inside(Some(person)))
    }

    /// `matched` is the hash that their password fitted. The host may have changed it since.
    pub fn knock(&mut self, person: &Person, matched: Option<&str>, wants_seat: bool) -> Outcome<AccessStatus> {
        let wants_seat = wants_seat && self.city.game.is_none();
        if !self.city.is_inside(Some(&person.id)) {
            self.check_unbarred(&person.id)?;
            match self.city.doorway.password_hash.as_deref() {
                None => return self.ask_the_host(person, wants_seat).map(|()| AccessStatus::Waiting),
                hash if hash != matched => {
                    return Err(Problem::at("password", Message::new("problem.wrong_city_password")));
                }
                Some(_) if !wants_seat => self.let_in(&person.id)?,
                Some(_) => {}
            }
        }
        if wants_seat {
            self.seat_person(person, Pass::Invitation)?;
        }
        Ok(AccessStatus::Inside)
    }

    fn let_in(&mut self, person: &PersonId) -> Outcome<()> {
        if self.city.doorway.admitted.len() >= ADMITTED {
            return Err(Message::new("problem.too_many_admitted").with("most", ADMITTED).into());
        }
        self.record(Event::Door(DoorEvent::Admitted(person.clone())))
    }

    fn ask_the_host(&mut self, person: &Person, wants_seat: bool) -> Outcome<()> {
        if self.city.doorway.is_waiting(&person.id) {
            return Ok(());
        }
        if wants_seat {
            self.may_sit(person, Pass::Invitation)?;
        }
        let knocks = &self.city.doorway.knocks;
        if knocks.len() >= KNOCKS {
            return Err(Message::new("problem.too_many_knocks").with("most", KNOCKS).into());
        }
        self.pass(&self.hall.0.throttles.comings, &person.id)?;
        let mut taken = self.names_taken(Some(&person.id));
        taken.extend(knocks.iter().map(|(_, knock)| Keys::of(&knock.name)));
        let name = names::first_free(&[&person.name], &taken);
        let knock = Knock { name, guest: person.rank == Rank::Guest, wants_seat };
        self.record(Event::Door(DoorEvent::Knocked(person.id.clone(), knock)))?;
        // It names nobody, so that a stranger cannot write to the host.
        if self.pass(&self.hall.0.throttles.doorbells, &self.city.id).is_ok() {
            self.send_news(&self.city.host.clone(), Occasion::Hosting, "knocked");
        }
        Ok(())
    }

    pub fn knockers(&self, host: &Person) -> Outcome<Vec<PersonId>> {
        self.check_host(host)?;
        Ok(self.city.doorway.knocks.iter().map(|(person, _)| person.clone()).collect())
    }

    pub fn withdraw(&mut self, person: &PersonId) -> Outcome<()> {
        if self.city.doorway.is_waiting(person) {
            self.record(Event::Door(DoorEvent::Withdrew(person.clone())))?;
        }
        Ok(())
    }

    /// A name that is no longer waiting is passed over. After the start, whoever is let in can only watch.
    pub(super) fn answer_knocks(&mut self, names: &[String], admit: bool) -> Outcome<()> {
        let named = self.city.doorway.knocks.iter().filter(|(_, knock)| names.contains(&knock.name));
        for (person, knock) in named.cloned().collect::<Vec<_>>() {
            if !admit {
                self.record(Event::Door(DoorEvent::TurnedAway(person)))?;
                continue;
            }
            if knock.wants_seat && self.city.game.is_none() {
                self.take_in_person(&person, &knock.name)?;
            } else {
                self.let_in(&person)?;
            }
            self.send_news(&person, Occasion::Seat, "admitted");
        }
        Ok(())
    }
}
