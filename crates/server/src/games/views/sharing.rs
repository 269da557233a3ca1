//! What a viewer is told of shared phones and of the storyteller.

use alibi_protocol::{Seat, SharedPhone, SharedScreens, SharedSeat};
use alibi_store::PersonId;

use crate::games::state::City;

/// `None` in a city that has neither.
pub(super) fn sharing(city: &City, viewer: Option<&PersonId>, seat: Option<Seat>) -> Option<SharedScreens> {
    let phones = phones(city, viewer);
    let storyteller = city.sharing.storyteller.as_ref().map(|storyteller| storyteller.name.clone());
    if phones.is_empty() && storyteller.is_none() {
        return None;
    }
    let running = city.running();
    // Whoever holds a shut phone may be anybody.
    let known = viewer.filter(|viewer| running.is_some() && (seat.is_some() || !city.is_shut(viewer)));
    let asked = city.sharing.words.iter().filter(|(_, word)| word.asked.is_some()).map(|(&seat, _)| seat);
    let to_confirm = asked.filter(|&seat| known.is_some_and(|viewer| city.may_confirm_word(viewer, seat))).collect();
    let told = running.filter(|_| viewer.is_some_and(|viewer| city.is_storyteller(viewer)));
    Some(SharedScreens {
        phones,
        to_confirm,
        storyteller,
        secrets: told.map(|game| game.seat_secrets()).unwrap_or_default(),
    })
}

fn phones(city: &City, viewer: Option<&PersonId>) -> Vec<SharedPhone> {
    let mut owners = Vec::new();
    let owner_of = |person: &PersonId| {
        let own = || city.sharing.friends.values().find(|owner| owner.id == *person && city.shares_phone(person));
        city.sharing.friends.get(person).or_else(own)
    };
    for owner in city.residents.iter().filter_map(|occupant| owner_of(occupant.person()?)) {
        if !owners.iter().any(|&(id, _)| id == &owner.id) {
            owners.push((&owner.id, &owner.name));
        }
    }
    let shared_seat = |(seat, person)| {
        let word = city.sharing.words.get(&seat);
        let forgot = word.is_some_and(|word| word.asked.is_some());
        SharedSeat { seat, friend: city.is_friend(person), has_word: word.is_some(), forgot }
    };
    let phone = |(id, name): (_, &String)| SharedPhone {
        owner: name.clone(),
        yours: viewer.is_some_and(|viewer| city.phone_of(viewer) == id),
        seats: city.seats_on(id).map(shared_seat).collect(),
    };
    owners.into_iter().map(phone).collect()
}
