//! Taking a seat in a lobby, and giving it up.

use alibi_protocol::limits::{BOTS, SEATS};
use alibi_protocol::{Face, MINUTE, Message, Problem, Rank, RoleId};
use alibi_store::{NameKeys, Person, PersonId};

use super::friends;
use crate::error::{Outcome, refuse};
use crate::games::hosting;
use crate::games::loaded::LoadedCity;
use crate::games::state::{Controller, Event};
use crate::input::names;

/// Plants, so that they seldom take the name that a person wants.
const BOT_NAMES: [&str; 16] = [
    "Basil", "Clover", "Dahlia", "Fennel", "Ginger", "Juniper", "Laurel", "Maple", "Nettle", "Pepper", "Quince",
    "Saffron", "Thistle", "Willow", "Yarrow", "Zinnia",
];

/// What lets somebody into a private city.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Credential {
    None,
    /// The host's invitation or approval, or the city's password.
    Invitation,
}

/// Seats bots until the city has this many residents. If that would pass a limit, it seats none.
pub(crate) fn fill_with_bots(city: &mut LoadedCity, residents: usize) -> Outcome<()> {
    city.check_lobby()?;
    let wanted = residents.saturating_sub(city.residents.len());
    if residents > SEATS {
        return Err(Message::new("problem.city_full").with("most", SEATS).into());
    }
    if city.bots() + wanted > BOTS {
        return Err(Message::new("problem.too_many_bots").with("most", BOTS).into());
    }
    (0..wanted).try_for_each(|_| add_bot(city))
}

/// Checks that this person may take a seat now. Every way into a lobby calls it.
pub(super) fn check_may_sit(city: &LoadedCity, person: &Person, credential: Credential) -> Outcome<()> {
    city.env().guests.check(person.rank)?;
    if credential == Credential::None {
        city.check_inside(Some(&person.id))?;
    }
    check_vacancy(city)?;
    check_unbarred(city, &person.id)?;
    // A guest can pick another name. An account cannot, so it is told apart by a number.
    let keys = NameKeys::of(&person.name);
    let mut names = other_names(city, Some(&person.id)).into_iter();
    match names.find(|name| person.rank == Rank::Guest && keys.clash(&NameKeys::of(name))) {
        Some(name) => Err(Problem::at("name", Message::new("problem.name_seated").with("name", name))),
        None => Ok(()),
    }
}

pub(super) fn seat_person(city: &mut LoadedCity, person: &Person, credential: Credential) -> Outcome<()> {
    if city.seat_of(&person.id).is_some() {
        return Ok(());
    }
    check_may_sit(city, person, credential)?;
    add_resident(city, &person.id, &person.name, person.face)
}

pub(crate) fn join(city: &mut LoadedCity, person: &Person) -> Outcome<()> {
    seat_person(city, person, Credential::None)
}

pub(crate) fn add_resident(city: &mut LoadedCity, person: &PersonId, name: &str, face: Option<Face>) -> Outcome<()> {
    check_vacancy(city)?;
    if city.is_storyteller(person) {
        return refuse("problem.storyteller.no_seat");
    }
    hosting::note_host_visit(city, person)?;
    let name = names::first_free(&[name], &names_taken(city, Some(person)));
    let face = face.or_else(|| Some(unused_face(city, &name)));
    city.record(Event::Seated { name: name.clone(), controller: Controller::Person(person.clone()), face })?;
    city.note_presence(person);
    announce_join_or_leave(city, Some(person), "notice.joined", name);
    Ok(())
}

/// Seats somebody who plays on the phone of `owner`.
pub(crate) fn add_friend(city: &mut LoadedCity, owner: &Person, name: &str) -> Outcome<()> {
    check_vacancy(city)?;
    friends::add(city, owner, name, &names_taken(city, None))
}

pub(super) fn add_bot(city: &mut LoadedCity) -> Outcome<()> {
    check_vacancy(city)?;
    let name = names::first_free(&BOT_NAMES, &names_taken(city, None));
    let face = Some(unused_face(city, &name));
    city.record(Event::Seated { name: name.clone(), controller: Controller::new_bot(), face })?;
    announce_join_or_leave(city, None, "notice.joined", name);
    Ok(())
}

/// A host who leaves is the host no longer.
pub(crate) fn leave(city: &mut LoadedCity, person: &PersonId) -> Outcome<()> {
    if city.game.is_none() && city.is_member(person) {
        friends::remove_friends_of(city, person)?;
    }
    let hosts = *person == city.host;
    let seat = match city.seat_of(person) {
        _ if city.game.is_some() && city.is_member(person) => return refuse("problem.too_late_to_leave"),
        Some(seat) => seat,
        None if hosts => return hosting::give_up_hosting(city),
        None => return refuse("problem.not_a_resident"),
    };
    let name = city.name(seat);
    city.record(Event::Unseated { seat, barred: false })?;
    announce_join_or_leave(city, Some(person), "notice.left", name);
    if hosts { hosting::give_up_hosting(city) } else { Ok(()) }
}

pub(crate) fn wish(city: &mut LoadedCity, person: &Person, role: Option<RoleId>) -> Outcome<()> {
    let seat = city.seat(person)?;
    city.check_lobby()?;
    if !city.settings.wishes {
        return refuse("problem.no_wishes");
    }
    if role.is_some_and(|role| alibi_engine::catalogue(&city.settings.setup).find(role).is_none()) {
        return refuse("refusal.no_such_role");
    }
    city.record(Event::Wished { seat, role })
}

pub(crate) fn choose_face(city: &mut LoadedCity, person: &Person, face: Face) -> Outcome<()> {
    let seat = city.seat(person)?;
    city.check_lobby()?;
    city.rate_limit(&city.env().limits.faces, &person.id)?;
    city.record(Event::FaceChosen { seat, face })?;
    city.stage(|write, _| write.choose_face(&person.id, face));
    Ok(())
}

fn unused_face(city: &LoadedCity, name: &str) -> Face {
    Face::unlike(name, &city.residents.iter().map(|occupant| occupant.face()).collect::<Vec<_>>())
}

/// Announces a join or a departure. Past a few it stays silent, so that nobody can flood the chat that way.
fn announce_join_or_leave(city: &mut LoadedCity, person: Option<&PersonId>, key: &str, name: String) {
    let joins_and_leaves = &city.env().limits.joins_and_leaves;
    if person.is_some_and(|person| city.muted.contains(person) || city.rate_limit(joins_and_leaves, person).is_err()) {
        return;
    }
    let message = Message::new(key).with("name", name).with("number", city.residents.len());
    city.narrate(message.with("min", city.settings.setup.options.fewest_players));
}

fn check_vacancy(city: &LoadedCity) -> Outcome<()> {
    city.check_lobby()?;
    if city.residents.len() >= SEATS {
        return Err(Message::new("problem.city_full").with("most", SEATS).into());
    }
    Ok(())
}

pub(crate) fn check_unbarred(city: &LoadedCity, person: &PersonId) -> Outcome<()> {
    let Some(until) = city.barred.get(person).filter(|&&until| until > city.now()) else { return Ok(()) };
    Err(Message::new("problem.barred").with("count", (until - city.now() + MINUTE - 1) / MINUTE).into())
}

/// The residents' names, and that of a host who has no seat, unless the host is the `newcomer`.
fn other_names(city: &LoadedCity, newcomer: Option<&PersonId>) -> Vec<String> {
    let host = (newcomer != Some(&city.host)).then(|| city.host_name());
    city.names().into_iter().chain(host).collect()
}

pub(super) fn names_taken(city: &LoadedCity, newcomer: Option<&PersonId>) -> Vec<NameKeys> {
    other_names(city, newcomer).iter().map(|name| NameKeys::of(name)).collect()
}
