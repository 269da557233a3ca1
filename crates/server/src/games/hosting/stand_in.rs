//! A resident stands in for an absent host, until the host is back.
//!
//! This happens on a timer or on request. It never happens with a game command, since it would reveal that command's
//! time.

use alibi_protocol::{HOUR, HostingOption, MINUTE, Message, Occasion, SECOND};
use alibi_store::{Person, PersonId};

use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::{Event, HostingClaim, StandInEvent};
use crate::limits::{GRACE_SECONDS, HOST_ANSWER_HOURS, HOST_AWAY_MINUTES, HOST_RESERVED_DAYS};

/// Guards what a stand-in may not do, since a stand-in may be anybody who found the lobby.
pub(crate) fn check_real_host(city: &LoadedCity, person: &Person) -> Outcome<()> {
    city.check_host(person)?;
    match &city.stand_in.absent {
        Some(absent) if city.is_over() || city.now() - absent.since < HOST_RESERVED_DAYS * 24 * HOUR => {
            Err(Message::new("problem.stand_in.reserved").with("host", absent.name.as_str()).into())
        }
        _ => Ok(()),
    }
}

/// Settles a claim or ends a stand-in, if the visitor is the host. It runs after every visit.
pub(crate) fn note_host_visit(city: &mut LoadedCity, person: &PersonId) -> Outcome<()> {
    if *person == city.host && open_hosting_claim(city).is_some() {
        city.record(Event::StandIn(StandInEvent::Answered))?;
    }
    if city.is_absent_host(person) && (city.running().is_none() || city.is_paused()) {
        return_hosting(city)?;
    }
    Ok(())
}

/// Appoints a stand-in, or gives the city back to its host. It runs once a minute while anybody has the city open.
pub(crate) fn review_hosting(city: &mut LoadedCity) -> Outcome<()> {
    let host = city.host.clone();
    if city.is_present(&host) {
        note_host_visit(city, &host)?;
    }
    if city.hides_presence() {
        return Ok(());
    }
    if city.stand_in.absent.as_ref().is_some_and(|absent| city.is_present(&absent.person)) {
        return return_hosting(city);
    }
    if city.is_slow() {
        return grant_hosting_claim(city);
    }
    let vacant = city.waits_for_host() && !city.is_present(&host);
    let Some(successor) = vacant.then(|| city.next_host(|person| city.has_page(person))).flatten() else {
        city.unhosted_since = None;
        return Ok(());
    };
    let waited = city.now() - *city.unhosted_since.get_or_insert(city.now());
    if waited + GRACE_SECONDS * SECOND >= HOST_AWAY_MINUTES * MINUTE { stand_in(city, successor) } else { Ok(()) }
}

fn open_hosting_claim(city: &LoadedCity) -> Option<&HostingClaim> {
    city.stand_in.claim.as_ref().filter(|claim| !claim.settled && city.may_host(&claim.by))
}

fn grant_hosting_claim(city: &mut LoadedCity) -> Outcome<()> {
    let successor = open_hosting_claim(city).filter(|claim| claim.due <= city.now()).map(|claim| claim.by.clone());
    successor.map_or(Ok(()), |successor| stand_in(city, successor))
}

/// Whether a resident could claim hosting now. By night the answer is always the same.
fn check_hosting_claim(city: &LoadedCity) -> Result<(), Message> {
    let says = |key| Message::new(key).with("host", city.host_name());
    if !city.is_slow() {
        return Err(says("problem.stand_in.live").with("minutes", HOST_AWAY_MINUTES));
    }
    if city.hides_presence() {
        return Err(says("problem.stand_in.by_day"));
    }
    if city.game.is_none() && !city.waits_for_host() {
        return Err(says("problem.stand_in.starts_anyway"));
    }
    match city.stand_in.claim.as_ref().filter(|claim| claim.due > city.now()) {
        // Even if the host has settled the claim, since that visit may have been at night.
        Some(claim) => Err(says("problem.stand_in.claimed").with("count", (claim.due - city.now() - 1) / HOUR + 1)),
        None => Ok(()),
    }
}

pub(crate) fn hosting_option(city: &LoadedCity, person: &PersonId) -> Option<HostingOption> {
    let key = match open_hosting_claim(city) {
        _ if !city.may_host(person) => return None,
        Some(_) => "ui.stand_in.unanswered",
        None => "ui.stand_in.about",
    };
    let about = Message::new(key).with("host", city.host_name()).with("hours", HOST_ANSWER_HOURS);
    let refusal = check_hosting_claim(city).err();
    Some(HostingOption { may_claim: refusal.is_none(), about: refusal.unwrap_or(about) })
}

pub(crate) fn claim_hosting(city: &mut LoadedCity, person: &Person) -> Outcome<()> {
    let seat = city.seat(person)?;
    if !city.may_host(&person.id) {
        return refuse("problem.stand_in.not_you");
    }
    check_hosting_claim(city)?;
    if open_hosting_claim(city).is_some() {
        return stand_in(city, person.id.clone());
    }
    city.record(Event::StandIn(StandInEvent::Claimed(person.id.clone())))?;
    let [notice, title, text] = ["notice.stand_in.claimed", "ui.stand_in.claimed.title", "ui.stand_in.claimed.text"]
        .map(|key| Message::new(key).with("name", city.name(seat)).with("hours", HOST_ANSWER_HOURS));
    city.narrate(notice.with("host", city.host_name()));
    city.notify(&city.host.clone(), Occasion::Hosting, title, text);
    Ok(())
}

fn stand_in(city: &mut LoadedCity, successor: PersonId) -> Outcome<()> {
    let (old, name) = (city.host.clone(), city.host_name());
    if city.is_absent_host(&successor) {
        return return_hosting(city);
    }
    if city.stand_in.absent.is_none() && city.seat_of(&old).is_none() {
        city.stage(|write, id| write.keep_absent_host(&old, id));
    }
    city.record(Event::StandIn(StandInEvent::Began(successor.clone())))?;
    city.unhosted_since = None;
    city.narrate(Message::new("notice.stand_in.began").with("host", name).with("name", city.host_name()));
    if city.rate_limit(&city.env().limits.joins_and_leaves, &old).is_ok() {
        city.send_news(&old, Occasion::Hosting, "stood_in");
    }
    if city.is_slow() {
        city.send_news(&successor, Occasion::Hosting, "crowned");
    }
    Ok(())
}

pub(super) fn return_hosting(city: &mut LoadedCity) -> Outcome<()> {
    release_absent_host(city, StandInEvent::HostReturned)?;
    city.narrate(Message::new("notice.stand_in.ended").with("host", city.host_name()));
    Ok(())
}

pub(crate) fn release_absent_host(city: &mut LoadedCity, event: StandInEvent) -> Outcome<()> {
    let absent = city.stand_in.absent.as_ref().map(|absent| absent.person.clone());
    if let Some(seatless) = absent.filter(|person| city.seat_of(person).is_none()) {
        city.stage(|write, id| write.move_out(&seatless, id));
    }
    city.unhosted_since = None;
    city.record(Event::StandIn(event))
}
