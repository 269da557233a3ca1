//! Taking a seat in a lobby, and giving it up.

use alibi_protocol::limits::SEATS;
use alibi_protocol::{Message, Problem, Rank, RoleId};

use super::Desk;
use super::state::{Event, Mind};
use crate::accounts::{Person, PersonId};
use crate::time::MINUTE;
use crate::typed::names::{self, Keys};
use crate::{Outcome, refuse};

/// Plants, so that they seldom take the name that a person wants.
const BOT_NAMES: [&str; 16] = [
    "Basil", "Clover", "Dahlia", "Fennel", "Ginger", "Juniper", "Laurel", "Maple", "Nettle", "Pepper", "Quince",
    "Saffron", "Thistle", "Willow", "Yarrow", "Zinnia",
];

/// What somebody has to show at a private city's door.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pass {
    None,
    /// The host's own, or the password that the host gave out.
    Invitation,
}

impl Desk {
    /// Whether this person may take a seat now. Every way into a lobby asks it.
    pub fn may_sit(&self, person: &Person, pass: Pass) -> Outcome<()> {
        self.hall.check_welcome(person.rank)?;
        if pass == Pass::None {
            self.check_inside(Some(&person.id))?;
        }
        self.check_vacancy()?;
        self.check_unbarred(&person.id)?;
        // A guest can pick another name. An account cannot, so it is told apart by a number.
        let keys = Keys::of(&person.name);
        let mut names = self.names_but(Some(&person.id)).into_iter();
        match names.find(|name| person.rank == Rank::Guest && keys.clash(&Keys::of(name))) {
            Some(name) => Err(Problem::at("name", Message::new("problem.name_seated").with("name", name))),
            None => Ok(()),
        }
    }

    pub fn seat_person(&mut self, person: &Person, pass: Pass) -> Outcome<()> {
        if self.city.seat_of(&person.id).is_some() {
            return Ok(());
        }
        self.may_sit(person, pass)?;
        self.take_in_person(&person.id, &person.name)
    }

    pub(super) fn join(&mut self, person: &Person) -> Outcome<()> {
        self.seat_person(person, Pass::None)
    }

    pub(super) fn take_in_person(&mut self, person: &PersonId, name: &str) -> Outcome<()> {
        self.check_vacancy()?;
        self.notice_host(person)?;
        let name = names::first_free(&[name], &self.names_taken(Some(person)));
        self.record(Event::Seated { name: name.clone(), mind: Mind::Person(person.clone()) })?;
        self.note_presence(person);
        self.announce_move(Some(person), "notice.joined", name);
        Ok(())
    }

    pub(super) fn add_bot(&mut self) -> Outcome<()> {
        self.check_vacancy()?;
        let name = names::first_free(&BOT_NAMES, &self.names_taken(None));
        self.record(Event::Seated { name: name.clone(), mind: Mind::new_bot() })?;
        self.announce_move(None, "notice.joined", name);
        Ok(())
    }

    /// A host who leaves is the host no longer.
    pub fn leave(&mut self, person: &PersonId) -> Outcome<()> {
        let hosts = *person == self.city.host;
        let seat = match self.city.seat_of(person) {
            _ if self.city.game.is_some() && self.city.is_member(person) => return refuse("problem.too_late_to_leave"),
            Some(seat) => seat,
            None if hosts => return self.abdicate(),
            None => return refuse("problem.not_a_resident"),
        };
        let name = self.city.name(seat);
        self.record(Event::Unseated { seat, barred: false })?;
        self.announce_move(Some(person), "notice.left", name);
        if hosts { self.abdicate() } else { Ok(()) }
    }

    pub(super) fn wish(&mut self, person: &Person, role: Option<RoleId>) -> Outcome<()> {
        let seat = self.seat(person)?;
        self.check_lobby()?;
        if !self.city.settings.wishes {
            return refuse("problem.no_wishes");
        }
        if role.is_some_and(|role| alibi_engine::cards().iter().all(|card| card.id != role)) {
            return refuse("refusal.no_such_role");
        }
        self.record(Event::Wished { seat, role })
    }

    /// Going out and in must not be a way to flood the chat, so past a few times it goes unannounced.
    fn announce_move(&mut self, person: Option<&PersonId>, key: &str, name: String) {
        let comings = &self.hall.0.throttles.comings;
        if person.is_some_and(|person| self.city.muted.contains(person) || self.pass(comings, person).is_err()) {
            return;
        }
        let message = Message::new(key).with("name", name).with("number", self.city.residents.len());
        self.narrate(message.with("min", self.city.settings.setup.options.fewest_players));
    }

    fn check_vacancy(&self) -> Outcome<()> {
        self.check_lobby()?;
        if self.city.residents.len() >= SEATS {
            return Err(Message::new("problem.city_full").with("most", SEATS).into());
        }
        Ok(())
    }

    pub(super) fn check_unbarred(&self, person: &PersonId) -> Outcome<()> {
        let Some(until) = self.city.barred.get(person).filter(|&&until| until > self.now) else { return Ok(()) };
        Err(Message::new("problem.barred").with("count", (until - self.now + MINUTE - 1) / MINUTE).into())
    }

    /// The residents' names, and that of a host who has no seat, unless the host is the `newcomer`.
    fn names_but(&self, newcomer: Option<&PersonId>) -> Vec<String> {
        let host = (newcomer != Some(&self.city.host)).then(|| self.city.host_name());
        self.city.names().into_iter().chain(host).collect()
    }

    pub(super) fn names_taken(&self, newcomer: Option<&PersonId>) -> Vec<Keys> {
        self.names_but(newcomer).iter().map(|name| Keys::of(name)).collect()
    }
}
