//! Changing the host, and deleting a city.

use alibi_protocol::{Message, Occasion};
use alibi_store::{Person, PersonId};

use super::stand_in;
use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::{Closure, Event};
use crate::input::text;

/// The host gives up their seat in the lobby, and goes on hosting.
pub(crate) fn stand_aside(city: &mut LoadedCity) -> Outcome<()> {
    city.check_lobby()?;
    if let Some(seat) = city.seat_of(&city.host) {
        city.record(Event::Unseated { seat, barred: false })?;
        city.narrate(Message::new("notice.stood_aside").with("name", city.host_name()));
    }
    Ok(())
}

pub(crate) fn transfer_hosting(city: &mut LoadedCity, name: &str) -> Outcome<()> {
    let successor = &city.residents[city.other_resident(name)?.index()];
    match successor.person().filter(|person| !successor.expelled && !city.is_friend(person)) {
        Some(person) => make_host(city, person.clone()),
        None => refuse("problem.cannot_host"),
    }
}

/// A stand-in gives way to the host, and a host to the first other person. With none, the city closes.
pub(crate) fn give_up_hosting(city: &mut LoadedCity) -> Outcome<()> {
    match city.next_host(|_| true) {
        _ if city.stand_in.absent.is_some() => stand_in::return_hosting(city),
        Some(successor) => make_host(city, successor),
        None => city.record(Event::Closed(Closure::Abandoned)),
    }
}

fn make_host(city: &mut LoadedCity, successor: PersonId) -> Outcome<()> {
    if city.is_absent_host(&successor) {
        return stand_in::return_hosting(city);
    }
    city.record(Event::HostChanged(successor.clone()))?;
    if city.rate_limit(&city.env().limits.joins_and_leaves, &successor).is_ok() {
        city.send_news(&successor, Occasion::Hosting, "crowned");
    }
    city.narrate(Message::new("notice.new_host").with("name", city.host_name()));
    Ok(())
}

/// Deletes the city. The host confirms that by typing its `name`.
pub(crate) fn delete(city: &mut LoadedCity, host: &Person, name: &str) -> Outcome<()> {
    stand_in::check_real_host(city, host)?;
    text::confirms(name, &city.settings.name, "problem.not_its_name")?;
    mark_deleted(city)
}

/// The next commit deletes the city and all that refers to it.
pub(crate) fn mark_deleted(city: &mut LoadedCity) -> Outcome<()> {
    city.record(Event::Closed(Closure::Deleted))
}

/// The lobby for playing again has closed, so the host may open another.
pub(crate) fn forget_rematch(city: &mut LoadedCity) -> Outcome<()> {
    city.record(Event::Discontinued)
}
