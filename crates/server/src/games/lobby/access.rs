//! Who may see a private city, and how they are let in.

use alibi_protocol::{AccessStatus, JoinPolicy, Knock, Message, Occasion, Problem, PublicPreview, Rank};
use alibi_store::{NameKeys, Person, PersonId};

use super::seating;
use super::seating::Credential;
use crate::error::{Outcome, refuse};
use crate::games::hosting;
use crate::games::loaded::LoadedCity;
use crate::games::state::{AccessEvent, Event};
use crate::input::names;
use crate::limits::{ADMITTED, KNOCKS};

pub(crate) fn public_preview(city: &LoadedCity, person: Option<&PersonId>) -> PublicPreview {
    let welcome = match person {
        _ if city.is_inside(person) => AccessStatus::Inside,
        Some(person) if city.access.is_waiting(person) => AccessStatus::Waiting,
        Some(person) if seating::check_unbarred(city, person).is_err() => AccessStatus::TurnedAway,
        _ => AccessStatus::Stranger,
    };
    PublicPreview {
        name: city.settings.name.clone(),
        description: city.settings.description.clone(),
        host: city.host_name(),
        preset: city.settings.setup.preset,
        residents: city.residents.len(),
        started: city.game.is_some(),
        door: city.access.door,
        welcome,
        seat_notice: person.and_then(|person| city.lost_seat_notice(person)),
    }
}

/// Residents stay inside, and so do those expected from the game before. Spectators have to come in again.
pub(crate) fn set_join_policy(
    city: &mut LoadedCity,
    host: &Person,
    policy: JoinPolicy,
    password_hash: Option<String>,
) -> Outcome<()> {
    hosting::check_real_host(city, host)?;
    if city.irc.is_some() && policy != JoinPolicy::Open {
        return refuse("problem.irc.stays_open");
    }
    let changed = policy != city.access.door;
    if !changed && policy != JoinPolicy::Password {
        return Ok(());
    }
    let residents = city.residents.iter().filter_map(|occupant| occupant.person());
    let known = residents.chain(city.expected.iter().map(|(person, _)| person));
    let admitted = known.filter(|_| policy != JoinPolicy::Open).cloned().collect();
    city.record(Event::Access(AccessEvent::PolicyChanged { door: policy, password_hash, admitted }))?;
    if changed {
        city.narrate(Message::new(&format!("notice.door.{}", policy.as_str())));
    }
    Ok(())
}

/// The hash that this person's password must match, if they need one.
pub(crate) fn password_hash(city: &LoadedCity, person: &PersonId) -> Option<String> {
    city.access.password_hash.clone().filter(|_| !city.is_inside(Some(person)))
}

/// Enters by password, or asks the host. `matched` is the hash that the password matched, which the host may have
/// changed since.
pub(crate) fn knock(
    city: &mut LoadedCity,
    person: &Person,
    matched: Option<&str>,
    wants_seat: bool,
) -> Outcome<AccessStatus> {
    let wants_seat = wants_seat && city.game.is_none();
    if !city.is_inside(Some(&person.id)) {
        seating::check_unbarred(city, &person.id)?;
        match city.access.password_hash.as_deref() {
            None => return ask_the_host(city, person, wants_seat).map(|()| AccessStatus::Waiting),
            hash if hash != matched => {
                return Err(Problem::at("password", Message::new("problem.wrong_city_password")));
            }
            Some(_) if !wants_seat => let_in(city, &person.id)?,
            Some(_) => {}
        }
    }
    if wants_seat {
        seating::seat_person(city, person, Credential::Invitation)?;
    }
    Ok(AccessStatus::Inside)
}

fn let_in(city: &mut LoadedCity, person: &PersonId) -> Outcome<()> {
    if city.access.admitted.len() >= ADMITTED {
        return Err(Message::new("problem.too_many_admitted").with("most", ADMITTED).into());
    }
    city.record(Event::Access(AccessEvent::Admitted(person.clone())))
}

fn ask_the_host(city: &mut LoadedCity, person: &Person, wants_seat: bool) -> Outcome<()> {
    if city.access.is_waiting(&person.id) {
        return Ok(());
    }
    if wants_seat {
        seating::check_may_sit(city, person, Credential::Invitation)?;
    }
    let knocks = &city.access.knocks;
    if knocks.len() >= KNOCKS {
        return Err(Message::new("problem.too_many_knocks").with("most", KNOCKS).into());
    }
    city.rate_limit(&city.env().limits.joins_and_leaves, &person.id)?;
    let mut taken = seating::names_taken(city, Some(&person.id));
    taken.extend(knocks.iter().map(|(_, knock)| NameKeys::of(&knock.name)));
    let name = names::first_free(&[&person.name], &taken);
    let knock = Knock { name, guest: person.rank == Rank::Guest, wants_seat, face: person.face };
    city.record(Event::Access(AccessEvent::Knocked(person.id.clone(), knock)))?;
    // The notification names nobody, so that a stranger cannot use a name to write to the host.
    if city.rate_limit(&city.env().limits.knock_notices, &city.id).is_ok() {
        city.send_news(&city.host.clone(), Occasion::Hosting, "knocked");
    }
    Ok(())
}

pub(crate) fn knockers(city: &LoadedCity, host: &Person) -> Outcome<Vec<PersonId>> {
    city.check_host(host)?;
    Ok(city.access.knocks.iter().map(|(person, _)| person.clone()).collect())
}

pub(crate) fn withdraw(city: &mut LoadedCity, person: &PersonId) -> Outcome<()> {
    if city.access.is_waiting(person) {
        city.record(Event::Access(AccessEvent::Withdrew(person.clone())))?;
    }
    Ok(())
}

/// Admits or turns away those named, skipping any who no longer wait. After the start, they can only watch.
pub(crate) fn answer_knocks(city: &mut LoadedCity, names: &[String], admit: bool) -> Outcome<()> {
    let named = city.access.knocks.iter().filter(|(_, knock)| names.contains(&knock.name));
    for (person, knock) in named.cloned().collect::<Vec<_>>() {
        if !admit {
            city.record(Event::Access(AccessEvent::TurnedAway(person)))?;
            continue;
        }
        if knock.wants_seat && city.game.is_none() {
            seating::add_resident(city, &person, &knock.name, knock.face)?;
        } else {
            let_in(city, &person)?;
        }
        city.send_news(&person, Occasion::Seat, "admitted");
    }
    Ok(())
}
