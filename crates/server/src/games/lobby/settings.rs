//! Changing a lobby's settings and its countdown.

use std::collections::BTreeSet;

use alibi_protocol::limits::SEATS;
use alibi_protocol::{Deal, Fault, MINUTE, Message, Millis, Permission, Problem, Registration, SECOND, Settings};
use alibi_store::Person;

use crate::calendar::Calendar;
use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::Event;
use crate::input::text;
use crate::limits::REGISTRATION_MINUTES;

pub(crate) fn more_time(city: &mut LoadedCity, seconds: u32) -> Outcome<()> {
    city.check_lobby()?;
    let end = match city.registration {
        Registration::Open => return refuse("problem.no_countdown"),
        Registration::Until(end) => end,
        Registration::Lapsed => city.now(),
    };
    let end = end + Millis::from(seconds) * SECOND;
    if seconds == 0 || end - city.now() > Millis::from(REGISTRATION_MINUTES) * MINUTE {
        return Err(Message::new("problem.more_time").with("most", REGISTRATION_MINUTES).into());
    }
    city.record(Event::Registration(Registration::Until(end)))?;
    city.narrate(Message::new("notice.more_time").with("count", seconds));
    Ok(())
}

pub(crate) fn configure(city: &mut LoadedCity, host: &Person, mut settings: Settings) -> Outcome<()> {
    settings.name = text::city_name(&settings.name)?;
    settings.description = text::description(&settings.description)?;
    if let Deal::Automatic(roles) = &mut settings.setup.deal {
        // Repeats mean nothing, and would be sent to everybody in the lobby.
        let mut seen = BTreeSet::new();
        roles.retain(|&role| seen.insert(role));
    }
    let old = &city.settings;
    if settings.listed && !old.listed && !host.rank.may(Permission::TakePart) {
        return refuse("problem.guest_cannot_list");
    }
    let scheduled = settings.setup.schedule.is_some() && old.setup.schedule.is_none();
    let outgrows = scheduled || (settings.listed && !old.listed);
    if outgrows && !city.entitled && !host.rank.may(Permission::CreateCities) {
        return refuse("problem.stays_quick");
    }
    let (renamed, repacked) = (settings.name != old.name, settings.pack != old.pack);
    // Between games the pack may change, and nothing else.
    if !city.is_over() || settings != (Settings { pack: settings.pack.clone(), ..old.clone() }) {
        city.check_lobby()?;
    }
    if repacked && city.env().library.table(&settings.pack).is_none() {
        return Err(Problem::at("pack", Message::new("problem.no_such_pack")));
    }
    if matches!(&settings.setup.deal, Deal::List(slots) if slots.len() > SEATS) {
        return Err(Fault::TooManyPlayers.into());
    }
    let faults = alibi_engine::faults(&settings.setup, city.residents.len());
    if let Some(fault) = faults.into_iter().find(|fault| !fault.depends_on_head_count()) {
        return Err(fault.into());
    }
    change_pace(city, &settings)?;
    city.record(Event::Configured(settings.clone()))?;
    if renamed {
        city.narrate(Message::new("notice.renamed").with("name", settings.name));
    }
    if repacked {
        city.narrate(Message::new("notice.pack_changed").with("pack", settings.pack));
    }
    Ok(())
}

/// Refuses a faulty schedule, and records a switch between live and scheduled play.
fn change_pace(city: &mut LoadedCity, settings: &Settings) -> Outcome<()> {
    let schedule = settings.setup.schedule.as_ref();
    schedule.map(Calendar::new).transpose()?;
    if schedule.is_some() != city.schedule().is_some() {
        city.record(Event::PaceChanged)?;
    }
    Ok(())
}
