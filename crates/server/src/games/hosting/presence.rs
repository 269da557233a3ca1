//! Who is in a city now. An open page counts just as an action does, so nothing here shows who has acted.

use alibi_protocol::{Half, Presence, Seat, Turn};

use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::state::Event;

/// Counts a visit for everybody who has the city open. It is called as a turn opens.
pub(crate) fn count_connected(city: &mut LoadedCity) -> Outcome<()> {
    count_visits(city, city.seats().map(|(seat, _)| seat).filter(|&seat| city.is_connected(seat)).collect())
}

pub(super) fn count_visits(city: &mut LoadedCity, mut seats: Vec<Seat>) -> Outcome<()> {
    let Some(game) = city.running().filter(|_| city.is_slow()) else { return Ok(()) };
    seats.retain(|seat| city.residents[seat.index()].attendance.seen != Some(game.clock().turn));
    if seats.is_empty() { Ok(()) } else { city.record(Event::Seen(seats)) }
}

/// Whether the seat's holder is really absent. This may be shown only by day.
pub(crate) fn is_absent(city: &LoadedCity, seat: Seat, turn: Turn) -> bool {
    let occupant = &city.residents[seat.index()];
    match city.is_slow() {
        true => !city.is_connected(seat) && occupant.attendance.is_away(turn),
        false => !occupant.person().is_some_and(|person| city.is_present(person)),
    }
}

/// What the host may be shown of a seat's presence. By night it never depends on who is online.
pub(crate) fn presence(city: &LoadedCity, seat: Seat, turn: Turn, half: Half) -> Presence {
    let occupant = &city.residents[seat.index()];
    let (day, was_away) = (occupant.attendance.seen_by_day, occupant.attendance.was_away);
    match (half, city.is_slow()) {
        _ if occupant.person().is_none() => Presence::Unknown,
        (Half::Day, true) => Presence::Visited { day, away: is_absent(city, seat, turn) },
        (Half::Night, true) if turn > Turn(0) => Presence::Visited { day, away: was_away },
        (Half::Night, _) => Presence::Unknown,
        (Half::Day, false) if is_absent(city, seat, turn) => Presence::Disconnected,
        (Half::Day, false) => Presence::Connected,
    }
}
