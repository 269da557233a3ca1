//! Seats for friends who have no phone.

use alibi_protocol::limits::SEATS_ON_A_PHONE;
use alibi_protocol::{Face, Message, Problem, Seat};
use alibi_store::{NameKeys, Person, PersonId, tokens};

use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::{Event, NamedPerson, Occupant, SharingEvent};
use crate::input::names;

/// `taken` are the names in use. The caller has checked that the lobby has room.
pub(super) fn add(city: &mut LoadedCity, owner: &Person, name: &str, taken: &[NameKeys]) -> Outcome<()> {
    if !city.is_member(&owner.id) {
        return refuse("problem.not_a_resident");
    }
    if !city.one_room() {
        return refuse("problem.sharing.one_room_only");
    }
    if city.is_storyteller(&owner.id) {
        return refuse("problem.storyteller.no_friends");
    }
    if city.muted.contains(&owner.id) {
        return refuse("problem.muted");
    }
    if !city.env().guests.allowed {
        return refuse("problem.no_guests");
    }
    // The owner's own seat always counts, since a host who stands aside may sit down again.
    if seats_of_friends(city, &owner.id).len() + 1 >= SEATS_ON_A_PHONE {
        return Err(Message::new("problem.sharing.phone_full").with("most", SEATS_ON_A_PHONE - 1).into());
    }
    let name = names::check(name)?;
    let keys = NameKeys::of(&name);
    if taken.iter().any(|other| keys.clash(other)) {
        return Err(Problem::at("name", Message::new("problem.sharing.name_taken").with("name", name)));
    }
    city.rate_limit(&city.env().limits.friends, &owner.id)?;
    let face = Some(Face::unlike(&name, &city.residents.iter().map(Occupant::face).collect::<Vec<_>>()));
    let owner = NamedPerson { id: owner.id.clone(), name: city.member_name(&owner.id) };
    let notice = Message::new("notice.sharing.friend_joined").with("name", name.as_str());
    let notice = notice.with("owner", owner.name.as_str());
    city.record(Event::Sharing(SharingEvent::FriendSeated { name, face, friend: PersonId(tokens::id()), owner }))?;
    city.narrate(notice);
    Ok(())
}

pub(crate) fn remove_friend(city: &mut LoadedCity, owner: &Person, name: &str) -> Outcome<()> {
    unseat(city, own_friend(city, owner, name)?)
}

pub(crate) fn choose_friends_face(city: &mut LoadedCity, owner: &Person, name: &str, face: Face) -> Outcome<()> {
    let seat = own_friend(city, owner, name)?;
    city.rate_limit(&city.env().limits.faces, &owner.id)?;
    city.record(Event::FaceChosen { seat, face })
}

/// The seat, in a lobby, of the friend with this name on the phone of `owner`.
fn own_friend(city: &LoadedCity, owner: &Person, name: &str) -> Outcome<Seat> {
    city.check_lobby()?;
    let seat = seats_of_friends(city, &owner.id).into_iter().find(|&seat| city.name(seat) == name);
    seat.map_or_else(|| refuse("problem.sharing.not_on_your_phone"), Ok)
}

/// The friends on a phone leave the lobby with its owner.
pub(crate) fn remove_friends_of(city: &mut LoadedCity, owner: &PersonId) -> Outcome<()> {
    seats_of_friends(city, owner).into_iter().rev().try_for_each(|seat| unseat(city, seat))
}

fn seats_of_friends(city: &LoadedCity, owner: &PersonId) -> Vec<Seat> {
    city.seats_on(owner).filter(|&(_, person)| person != owner).map(|(seat, _)| seat).collect()
}

fn unseat(city: &mut LoadedCity, seat: Seat) -> Outcome<()> {
    let notice = Message::new("notice.sharing.friend_left").with("name", city.name(seat));
    city.record(Event::Unseated { seat, barred: false })?;
    city.narrate(notice);
    Ok(())
}

/// Seats a friend of the last game in the next, unless they or their phone have left.
pub(super) fn seat_again(
    last: &LoadedCity,
    next: &mut LoadedCity,
    friend: &PersonId,
    occupant: &Occupant,
) -> Outcome<()> {
    let (name, face) = (occupant.name.clone(), occupant.face);
    let sits_out = |person: &PersonId| *person != last.host && last.evening.sitting_out.contains_key(person);
    let stays =
        |owner: &&NamedPerson| last.members().any(|it| *it == owner.id) && !sits_out(&owner.id) && !sits_out(friend);
    let Some(owner) = last.sharing.friends.get(friend).filter(stays).cloned() else { return Ok(()) };
    next.record(Event::Sharing(SharingEvent::FriendSeated { name, face, friend: friend.clone(), owner }))
}
