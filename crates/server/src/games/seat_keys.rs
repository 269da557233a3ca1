//! The key with which one page plays one seat of a shared phone.
//!
//! It is a signature, so opening and shutting a seat store nothing and work on every node. It holds only with the
//! session of the phone's owner, and only until the phase or the seat's word changes.

use alibi_protocol::Seat;
use alibi_store::PersonId;

use super::state::City;
use crate::links::Links;

const PURPOSE: &str = "seat key";

pub(crate) fn issue(city: &City, links: &Links, seat: Seat) -> Option<String> {
    Some(format!("{}.{}", seat.0, links.sign(PURPOSE, &signed_text(city, seat)?)))
}

/// The player whose seat `key` opens on the phone of `owner`.
pub(crate) fn player<'a>(city: &'a City, links: &Links, owner: &PersonId, key: &str) -> Option<&'a PersonId> {
    let (seat, signature) = key.split_once('.')?;
    let seat = Seat(seat.parse().ok()?);
    let player = city.residents.get(seat.index())?.person().filter(|player| city.phone_of(player) == owner)?;
    links.is_signed(PURPOSE, &signed_text(city, seat)?, signature).then_some(player)
}

fn signed_text(city: &City, seat: Seat) -> Option<String> {
    let (clock, word) = (city.running()?.clock(), city.sharing.words.get(&seat)?);
    Some(format!("{} {} {} {} {}", city.id, seat.0, clock.turn.0, clock.phase as u8, word.digest))
}
