//! Moving a guest's seat to another browser, which to the server is another person.
//!
//! The game itself is not touched, so the seat keeps its word and its phone, and gets no new envelope.

use alibi_protocol::{Message, MoveCode, Occasion, Problem, Rank};
use alibi_store::{Person, PersonId, tokens};

use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::state::{Event, MoveEvent};
use crate::games::{hosting, lobby};
use crate::input::codes;
use crate::limits::{MOVE_CODE_MINUTES, SEAT_MOVES};

/// Stores a code that moves the caller's seat, in place of any earlier one. Nobody else sees that it was made.
pub(crate) fn make_move_code(city: &mut LoadedCity, person: &Person, code: &str) -> Outcome<MoveCode> {
    // A friend's seat moves only with the phone.
    if !city.is_member(&person.id) || city.is_friend(&person.id) {
        return refuse("problem.not_a_resident");
    }
    if person.rank != Rank::Guest {
        return refuse("problem.moves.own_account");
    }
    city.record(Event::Move(MoveEvent::CodeMade { holder: person.id.clone(), digest: tokens::digest(code) }))?;
    let link = format!("{}/move/{code}", city.invite_url());
    Ok(MoveCode { code: code.to_owned(), link, minutes: MOVE_CODE_MINUTES })
}

/// Who made this code, and their name here.
pub(crate) fn code_holder(city: &LoadedCity, typed: &str) -> Outcome<(PersonId, String)> {
    let wanted = tokens::digest(&codes::read(codes::last_of_link(typed)));
    let mut codes = city.moves.codes.iter().filter(|(holder, _)| city.is_member(holder));
    match codes.find(|(_, (digest, expires))| *digest == wanted && *expires > city.now()) {
        Some((holder, _)) => Ok((holder.clone(), city.member_name(holder))),
        None => Err(Problem::at("code", Message::new("problem.moves.no_such_code"))),
    }
}

pub(super) fn use_move_code(city: &mut LoadedCity, person: &Person, typed: &str) -> Outcome<()> {
    let (holder, name) = code_holder(city, typed)?;
    move_seat(city, &holder, person, Message::new("notice.moves.moved").with("name", name))
}

pub(super) fn take_seat_back(city: &mut LoadedCity, person: &Person) -> Outcome<()> {
    let Some(holder) = city.moved_to(&person.id).cloned() else { return refuse("problem.moves.not_yours") };
    check_unseated(city, person)?;
    let notice = Message::new("notice.moves.taken_back").with("name", city.member_name(&holder));
    complete_move(city, &holder, &person.id, true, notice)
}

fn check_unseated(city: &LoadedCity, person: &Person) -> Outcome<()> {
    if city.is_member(&person.id) || city.is_absent_host(&person.id) {
        return refuse("problem.moves.seated_here");
    }
    if city.has_seen_secrets(&person.id) { refuse("problem.seen_secrets") } else { Ok(()) }
}

/// Whether this person could be given a seat, which is `holder`'s if that is known.
pub(super) fn check_may_receive(city: &LoadedCity, person: &Person, holder: Option<&PersonId>) -> Outcome<()> {
    city.env().guests.check(person.rank)?;
    check_unseated(city, person)?;
    let same_seat = city.successors(&person.id).any(|other| holder.is_none_or(|holder| holder == other));
    if city.game.is_some() && city.has_played(&person.id) && !same_seat {
        return refuse("problem.absence.has_played");
    }
    lobby::check_unbarred(city, &person.id)
}

pub(super) fn move_seat(city: &mut LoadedCity, holder: &PersonId, to: &Person, notice: Message) -> Outcome<()> {
    check_may_receive(city, to, Some(holder))?;
    if city.predecessors(holder).count() >= SEAT_MOVES {
        return Err(Message::new("problem.moves.too_many").with("most", SEAT_MOVES).into());
    }
    // Two browsers must not flood the chat by passing a seat to and fro.
    city.rate_limit(&city.env().limits.joins_and_leaves, &to.id)?;
    complete_move(city, holder, &to.id, false, notice)
}

fn complete_move(city: &mut LoadedCity, from: &PersonId, to: &PersonId, back: bool, notice: Message) -> Outcome<()> {
    city.record(Event::Move(MoveEvent::Moved { from: from.clone(), to: to.clone(), back }))?;
    city.stage(|write, id| write.move_seat(from, to, id));
    city.narrate(notice);
    if !back {
        city.send_news(from, Occasion::Seat, "moved");
    }
    hosting::visit(city, Some(to))
}
