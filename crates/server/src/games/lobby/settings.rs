//! Changing a lobby's settings and its countdown.

use std::collections::BTreeSet;

use alibi_protocol::{Deal, MINUTE, Message, Millis, Permission, Problem, Registration, SECOND, Settings, Setup};
use alibi_store::Person;

use super::{room, setups};
use crate::calendar::Calendar;
use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::Event;
use crate::input::{role_names, text};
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
    room::fit(city, &mut settings)?;
    let old = &city.settings;
    if settings.listed && !old.listed && !host.rank.may(Permission::TakePart) {
        return refuse("problem.guest_cannot_list");
    }
    let scheduled = settings.setup.schedule.is_some() && old.setup.schedule.is_none();
    let outgrows = scheduled || (settings.listed && !old.listed);
    if outgrows && !city.entitled && !host.rank.may(Permission::CreateCities) {
        return refuse("problem.stays_quick");
    }
    if city.irc.is_some() {
        // A preset brings its own options, which the host did not pick one by one.
        if settings.setup.preset != old.setup.preset {
            setups::fit_to_irc(&mut settings.setup);
        }
        setups::check_for_irc(&settings.setup)?;
    }
    let (renamed, repacked) = (settings.name != old.name, settings.pack != old.pack);
    // Between games the pack may change, and nothing else.
    if !city.is_over() || settings != (Settings { pack: settings.pack.clone(), ..old.clone() }) {
        city.check_lobby()?;
    }
    if repacked && city.env().library.table(&settings.pack).is_none() {
        return Err(Problem::at("pack", Message::new("problem.no_such_pack")));
    }
    role_names::check(&mut settings.setup.custom, &old.setup.custom, &city.env().library)?;
    setups::check(&settings.setup, city.residents.len())?;
    super::storyteller::check_settings(city, &settings)?;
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

/// Gives a lobby the roles and rules of `setup`. `language` is the pack in which the host reads the site.
pub(crate) fn adopt(city: &mut LoadedCity, host: &Person, setup: Setup, language: &str) -> Outcome<()> {
    city.check_host(host)?;
    city.check_lobby()?;
    let (library, old) = (&city.env().library, &city.settings);
    let mut settings = Settings { setup: setups::fitted(setup, &old.setup), ..old.clone() };
    if city.irc.is_some() {
        setups::fit_to_irc(&mut settings.setup);
    }
    // The theme follows the game, unless the host has picked one.
    let usual = library.pack_for(old.setup.preset, language);
    let is_usual = |versions: &[String]| versions.contains(&usual) && versions.contains(&old.pack);
    if settings.setup.preset != old.setup.preset && library.themes(language).iter().any(|it| is_usual(&it.versions)) {
        settings.pack = library.pack_for(settings.setup.preset, language);
    }
    configure(city, host, settings)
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
