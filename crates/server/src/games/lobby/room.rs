//! What a city in one room may be set to, and who stays for its next game.

use alibi_protocol::{DayEnds, Preset, Settings, Setup};
use alibi_store::{Person, PersonId};

use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::{City, Event};

/// The Werewolf that people know from a pack of cards. It follows the head count, and every death shows its card.
pub(super) fn party_setup() -> Setup {
    let mut setup = alibi_engine::setups::find("classic-12").map_or_else(|| Preset::Werewolf.into(), |it| it.setup);
    setup.options.day_ends = DayEnds::Trial;
    setup
}

/// Gives a city in one room its trial, whichever set-up the host has picked.
pub(super) fn fit(city: &City, settings: &mut Settings) -> Outcome<()> {
    // The start of the game sets this one.
    settings.setup.options.one_room = false;
    match settings.one_room {
        true if settings.setup.schedule.is_some() => return refuse("problem.room.is_live"),
        true if city.irc.is_some() => return refuse("problem.room.no_irc"),
        true => settings.setup.options.day_ends = DayEnds::Trial,
        false => {}
    }
    Ok(())
}

/// The people whom the next game could seat unasked.
pub(crate) fn kept_seats(city: &LoadedCity, host: &Person) -> Outcome<Vec<PersonId>> {
    city.check_host(host)?;
    let is_due = city.one_room() && city.is_over() && city.next.is_none();
    Ok(city.members().filter(|_| is_due).cloned().collect())
}

/// For somebody who is gone for good.
pub(crate) fn leave_out(city: &mut LoadedCity, person: PersonId) -> Outcome<()> {
    city.record(Event::SatOut { person, own_choice: true })
}

/// Leaves a resident out of the next game, or takes that back. The host cannot overrule somebody who has left.
pub(crate) fn sit_out(city: &mut LoadedCity, asker: &Person, name: &str, out: bool) -> Outcome<()> {
    let named = city.residents.iter().find(|occupant| occupant.name == name).and_then(|it| it.person()).cloned();
    let own_choice = named.as_ref() == Some(&asker.id);
    if !own_choice {
        city.check_host(asker)?;
    }
    let Some(person) = named else { return refuse("refusal.no_such_resident") };
    let earlier = city.evening.sitting_out.get(&person).copied();
    match (out, earlier) {
        _ if !city.one_room() => refuse("problem.room.only"),
        _ if !city.is_over() => refuse("problem.not_over"),
        _ if city.next.is_some() => refuse("problem.room.next_is_open"),
        (false, Some(true)) if !own_choice => refuse("problem.room.has_left"),
        (true, Some(true)) | (false, None) => Ok(()),
        (true, _) => city.record(Event::SatOut { person, own_choice }),
        (false, Some(_)) => city.record(Event::SatIn(person)),
    }
}
