//! What an admin may see of a city and do to it.

use alibi_protocol::{CityCard, Ending, GameView, MINUTE, Message, Millis, PrivateResult, RoleId, Settings};
use alibi_store::{Named, Person, PersonId};

use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::Event;
use crate::limits::SECRETS_OPEN_MINUTES;

#[derive(Clone, Debug)]
pub struct CityDetails {
    pub card: CityCard,
    pub settings: Settings,
    pub host: Named,
    /// In seat order.
    pub residents: Vec<SeatHolder>,
    /// As a spectator sees it.
    pub game: Option<GameView>,
    pub clearance: Clearance,
    /// Only with a clearance that [allows](Clearance::allows) it.
    pub secrets: Option<CitySecrets>,
}

#[derive(Clone, Debug)]
pub struct SeatHolder {
    pub name: String,
    /// `None` for a bot.
    pub person: Option<String>,
    pub muted: bool,
}

/// Whether an admin may see a city's secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clearance {
    /// No game is running, so nothing is secret.
    Unneeded,
    /// They have or had a seat in it, or host it.
    Barred,
    NeedsReason,
    Until(Millis),
}

impl Clearance {
    pub fn allows(self) -> bool {
        matches!(self, Self::Unneeded | Self::Until(_))
    }
}

#[derive(Clone, Debug)]
pub struct CitySecrets {
    /// The ending as it would read if the game ended now.
    pub truth: Ending,
    /// The role that each seat shows.
    pub assumed: Vec<RoleId>,
    pub whispers: Vec<PrivateResult>,
}

#[derive(Clone, Debug)]
pub struct CityEdit {
    pub name: String,
    pub description: String,
    pub listed: bool,
}

pub(crate) fn clearance(city: &LoadedCity, admin: &PersonId) -> Clearance {
    let until = city.witnesses.get(admin).map(|since| since + Millis::from(SECRETS_OPEN_MINUTES) * MINUTE);
    match until {
        _ if city.running().is_none() => Clearance::Unneeded,
        _ if city.is_member(admin) || city.has_played(admin) || city.shares_phone(admin) => Clearance::Barred,
        Some(until) if until > city.now() => Clearance::Until(until),
        _ => Clearance::NeedsReason,
    }
}

pub(crate) fn show_secrets(city: &mut LoadedCity, admin: &Person, reason: &str) -> Outcome<()> {
    match clearance(city, &admin.id) {
        Clearance::Unneeded => return refuse("problem.admin.no_secrets"),
        Clearance::Barred => return refuse("problem.admin.plays_here"),
        Clearance::NeedsReason | Clearance::Until(_) => {}
    }
    city.record(Event::Witnessed(admin.id.clone()))?;
    city.narrate(Message::new("notice.secrets_opened").with("name", admin.name.as_str()).with("reason", reason));
    Ok(())
}

pub(crate) fn city_details(city: &LoadedCity, admin: &PersonId) -> CityDetails {
    let clearance = clearance(city, admin);
    let residents = city.seats().map(|(seat, occupant)| SeatHolder {
        name: occupant.name.clone(),
        person: occupant.person().map(|person| city.phone_of(person).0.clone()),
        muted: city.is_muted(seat),
    });
    let secrets = city.game.as_ref().filter(|_| clearance.allows()).map(|game| {
        let (truth, whispers) = game.secrets();
        CitySecrets { truth, whispers, assumed: city.seats().map(|(seat, _)| game.assumed(seat)).collect() }
    });
    CityDetails {
        card: city.views().card(None),
        settings: city.settings.clone(),
        host: Named { id: city.host.0.clone(), name: city.host_name() },
        residents: residents.collect(),
        game: city.game.as_ref().map(|game| game.view(None)),
        clearance,
        secrets,
    }
}

pub(crate) fn edit(city: &mut LoadedCity, CityEdit { name, description, listed }: CityEdit) -> Outcome<()> {
    city.record(Event::Configured(Settings { name, description, listed, ..city.settings.clone() }))?;
    city.narrate(Message::new("notice.edited_by_admin"));
    Ok(())
}
