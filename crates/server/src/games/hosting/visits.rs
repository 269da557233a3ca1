//! What happens when somebody opens a city or acts in it.

use alibi_store::PersonId;

use super::{presence, stand_in};
use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::state::Event;

/// Resets the count of unvisited turns. A resting game goes on from where it stopped.
pub(crate) fn end_rest(city: &mut LoadedCity) -> Outcome<()> {
    if city.unvisited > 0 && !city.is_over() { city.record(Event::Visited) } else { Ok(()) }
}

/// Checks that `person` is inside, and counts their visit. Somebody who is refused does not wake a resting game.
pub(crate) fn visit(city: &mut LoadedCity, person: Option<&PersonId>) -> Outcome<()> {
    city.check_inside(person).and_then(|()| end_rest(city)).and_then(|()| note_visit(city, person))
}

fn note_visit(city: &mut LoadedCity, person: Option<&PersonId>) -> Outcome<()> {
    let Some(person) = person else { return Ok(()) };
    let seat = city.seat_of(person);
    if seat.is_some() || *person == city.host || city.is_absent_host(person) {
        city.note_presence(person);
        stand_in::note_host_visit(city, person)?;
    }
    presence::count_visits(city, seat.into_iter().collect())
}
