//! The lobby of a channel's city. Anybody in the channel may do what a host does in another lobby.

use std::sync::Arc;

use alibi_protocol::{CityId, Fault, Message, Millis, Rank, Registration, SECOND, Settings, Setup};
use alibi_store::{Person, PersonId};

use crate::error::Outcome;
use crate::games::env::CityEnv;
use crate::games::loaded::LoadedCity;
use crate::games::lobby;
use crate::games::state::{City, Closure, Event, IrcEvent, IrcLink};
use crate::input::text;

/// Somebody in the channel who asks for a seat. They become a guest, for this city alone.
#[derive(Clone)]
pub(crate) struct Newcomer {
    pub person: PersonId,
    pub name: String,
    pub identity: String,
}

pub(crate) struct Opening {
    pub channel: String,
    pub pack: String,
    pub setup: Setup,
    pub seconds: u32,
    /// The channel's last city.
    pub previous: Option<CityId>,
}

/// Builds a new city, which the caller must save.
pub(crate) fn found(env: &Arc<CityEnv>, founder: &Newcomer, opening: Opening) -> Outcome<LoadedCity> {
    let Opening { channel, pack, setup, seconds, previous } = opening;
    let name = text::city_name(&channel).unwrap_or_else(|_| founder.name.clone());
    let settings =
        Settings { name, description: String::new(), pack, listed: false, wishes: false, one_room: false, setup };
    let mut state = City::new(founder.person.clone(), settings);
    state.irc = Some(IrcLink { channel: channel.clone(), players: Vec::new(), away_since: None });
    state.previous = previous;
    let mut city = LoadedCity::new(env, state);
    city.record(Event::Registration(Registration::Until(city.now() + Millis::from(seconds) * SECOND)))?;
    city.narrate(Message::new("notice.irc.opened").with("name", founder.name.as_str()).with("channel", channel));
    join(&mut city, founder.clone())?;
    Ok(city)
}

/// Shows the browsers of a finished game the way to the channel's next.
pub(crate) fn continue_in(city: &mut LoadedCity, next: CityId) -> Outcome<()> {
    city.record(Event::Continued(next))
}

pub(crate) fn join(city: &mut LoadedCity, Newcomer { person, name, identity }: Newcomer) -> Outcome<()> {
    if city.seat_of(&person).is_some() {
        return Ok(());
    }
    city.check_lobby()?;
    lobby::check_unbarred(city, &person)?;
    let now = city.now();
    city.stage(|write, _| write.name_guest(&person, &name, now));
    lobby::add_resident(city, &person, &name, None)?;
    city.record(Event::Irc(IrcEvent::Identified { person, identity }))
}

/// `nick` is given if that has changed. Returns every player, with their identity.
pub(crate) fn identify(
    city: &mut LoadedCity,
    person: PersonId,
    identity: String,
    nick: Option<String>,
) -> Outcome<Vec<(PersonId, String)>> {
    if let Some((seat, nick)) = city.seat_of(&person).zip(nick)
        && city.rate_limit(&city.env().limits.joins_and_leaves, &person).is_ok()
    {
        city.narrate(Message::new("notice.irc.renamed").with("name", city.name(seat)).with("nick", nick));
    }
    city.record(Event::Irc(IrcEvent::Identified { person, identity }))?;
    Ok(city.irc.iter().flat_map(|link| link.players.clone()).collect())
}

/// Starts the game. With too few players, or once its time has run out, a lobby that cannot start is closed instead,
/// and the reason is returned.
pub(crate) fn close_registration(city: &mut LoadedCity) -> Outcome<Option<Fault>> {
    city.check_lobby()?;
    let fault = alibi_engine::faults(&city.settings.setup, city.residents.len()).first().copied();
    match fault {
        Some(fault) if matches!(fault, Fault::TooFewPlayers { .. }) || city.registration == Registration::Lapsed => {
            city.record(Event::Closed(Closure::Abandoned)).map(|()| Some(fault))
        }
        _ => city.env().site.check_no_maintenance().and_then(|()| lobby::start(city)).map(|()| None),
    }
}

/// With no `count`, as many as the game lacks, and at least one.
pub(crate) fn add_bots(city: &mut LoadedCity, count: Option<usize>) -> Outcome<()> {
    let seated = city.residents.len();
    let lacking = usize::from(city.settings.setup.options.fewest_players).saturating_sub(seated).max(1);
    lobby::fill_with_bots(city, seated.saturating_add(count.unwrap_or(lacking)))
}

pub(crate) fn change_settings(city: &mut LoadedCity, pack: Option<String>, setup: Option<Setup>) -> Outcome<()> {
    city.check_lobby()?;
    let old = city.settings.clone();
    let settings = Settings { pack: pack.unwrap_or(old.pack), setup: setup.unwrap_or(old.setup), ..old };
    let host = Person { id: city.host.clone(), name: city.host_name(), rank: Rank::Guest, credits: 0, face: None };
    lobby::configure(city, &host, settings)
}
