//! A host who sees every secret.

use alibi_protocol::{Message, Settings};
use alibi_store::Person;

use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::{Event, SharingEvent};

pub(crate) fn set_storyteller(city: &mut LoadedCity, host: &Person, on: bool) -> Outcome<()> {
    city.check_host(host)?;
    if city.has_begun() {
        return refuse("problem.storyteller.too_late");
    }
    if on == city.is_storyteller(&host.id) {
        return Ok(());
    }
    if on {
        check_may_tell(city)?;
        city.rate_limit(&city.env().limits.joins_and_leaves, &host.id)?;
    }
    city.record(Event::Sharing(SharingEvent::Storyteller(on)))?;
    let key = if on { "notice.storyteller.on" } else { "notice.storyteller.off" };
    city.narrate(Message::new(key).with("name", city.host_name()));
    Ok(())
}

fn check_may_tell(city: &LoadedCity) -> Outcome<()> {
    match &city.host {
        _ if !city.one_room() => refuse("problem.sharing.one_room_only"),
        _ if city.settings.setup.options.covers => refuse("problem.storyteller.covers"),
        host if city.seat_of(host).is_some() => refuse("problem.storyteller.plays"),
        host if city.shares_phone(host) => refuse("problem.storyteller.no_friends"),
        _ => Ok(()),
    }
}

/// Refuses settings that a storyteller or a shared phone cannot have.
pub(super) fn check_settings(city: &LoadedCity, settings: &Settings) -> Outcome<()> {
    let is_told = city.sharing.storyteller.is_some();
    let has_friends = city.sharing.friends.keys().any(|friend| city.seat_of(friend).is_some());
    if is_told && settings.setup.options.covers {
        return refuse("problem.storyteller.covers");
    }
    if (is_told || has_friends) && (!settings.one_room || settings.setup.schedule.is_some()) {
        return refuse("problem.sharing.stays_in_one_room");
    }
    Ok(())
}
