//! Who is who in a city, and the checks that many requests share.

use alibi_covers::Game;
use alibi_protocol::{JoinPolicy, Message, ProblemKind, Seat};
use alibi_store::{Person, PersonId};

use super::city::City;
use crate::error::{Outcome, refuse};

impl City {
    /// Who gets the city's notifications. That includes the dead, since one of them may be a hidden Zombie.
    pub fn audience(&self) -> Vec<PersonId> {
        let residents = self.residents.iter().filter(|occupant| !occupant.expelled);
        let mut people: Vec<_> = residents.filter_map(|occupant| occupant.person().cloned()).collect();
        people.retain(|person| !self.is_friend(person));
        if !people.contains(&self.host) {
            people.push(self.host.clone());
        }
        people
    }

    /// Whether this is the host or a resident.
    pub fn is_member(&self, person: &PersonId) -> bool {
        *person == self.host || self.seat_of(person).is_some()
    }

    /// The residents who have not been expelled, then the host. A host with a seat appears twice, and a friend
    /// on another's phone not at all.
    pub fn members(&self) -> impl Iterator<Item = &PersonId> {
        self.residents
            .iter()
            .filter(|occupant| !occupant.expelled)
            .filter_map(|it| it.person())
            .filter(|person| !self.is_friend(person))
            .chain([&self.host])
    }

    /// Whether this is a resident who could become the host.
    pub fn may_host(&self, person: &PersonId) -> bool {
        *person != self.host && self.members().any(|member| member == person)
    }

    /// Whether this is a host who has never played in the game. One who gave up their seat still knows its secrets.
    pub fn is_non_playing_host(&self, person: &PersonId) -> bool {
        *person == self.host && !self.has_played(person)
    }

    pub fn check_host(&self, person: &Person) -> Outcome<()> {
        if person.id == self.host {
            return Ok(());
        }
        Err(Message::new("problem.host_only").with("host", self.host_name()).into())
    }

    /// A closed city may still be in memory, and no commit may bring its rows back.
    pub fn check_not_closed(&self) -> Outcome<()> {
        if self.is_closed() { Err(ProblemKind::NoSuchCity.into()) } else { Ok(()) }
    }

    /// The first other person who `fits`, and if possible one who is not muted.
    pub fn next_host(&self, fits: impl Fn(&PersonId) -> bool) -> Option<PersonId> {
        let others = self.members().filter(|&person| *person != self.host && fits(person));
        others.min_by_key(|&person| self.muted.contains(person)).cloned()
    }

    pub fn check_lobby(&self) -> Outcome<()> {
        if self.game.is_some() { refuse("problem.already_started") } else { Ok(()) }
    }

    /// The seat with this name, which must not be the host's.
    pub fn other_resident(&self, name: &str) -> Outcome<Seat> {
        match self.seats().find(|(_, occupant)| occupant.name == name) {
            Some((_, occupant)) if occupant.person() == Some(&self.host) => refuse("problem.not_the_host"),
            Some((seat, _)) => Ok(seat),
            None => refuse("problem.no_such_resident"),
        }
    }

    pub fn seat(&self, person: &Person) -> Outcome<Seat> {
        self.seat_of(&person.id).map_or_else(|| refuse("problem.not_a_resident"), Ok)
    }

    pub fn game(&self) -> Outcome<&Game> {
        self.game.as_ref().map_or_else(|| refuse("problem.not_started"), Ok)
    }

    /// Whether the join policy lets this person see the city.
    pub fn is_inside(&self, person: Option<&PersonId>) -> bool {
        let belongs = |person| {
            self.access.admitted.contains(person)
                || self.is_member(person)
                || self.is_absent_host(person)
                || self.shares_phone(person)
        };
        // Whoever was replaced may see how it ended.
        let belonged = |person| self.is_over() && self.was_replaced(person);
        self.access.door == JoinPolicy::Open || person.is_some_and(|person| belongs(person) || belonged(person))
    }

    /// Must be called before showing more of a city than its `PublicPreview`.
    pub fn check_inside(&self, person: Option<&PersonId>) -> Outcome<()> {
        if self.is_inside(person) { Ok(()) } else { Err(ProblemKind::PrivateCity.into()) }
    }
}
