//! Nudging absent players, and giving their seats to others.
//!
//! Only seats that are publicly alive are handled, since wanting to replace somebody dead would point to a Zombie.

use alibi_protocol::{Absence, Attendee, Half, Message, Occasion, Presence, Seat, Vacancy};
use alibi_store::{Person, PersonId, tokens};

use crate::error::{Outcome, refuse};
use crate::games::hosting;
use crate::games::loaded::LoadedCity;
use crate::games::state::{Controller, Event, Occupant, SeatEvent, SeatOffer};

pub(crate) fn absence(city: &mut LoadedCity, person: &Person, absence: Absence) -> Outcome<()> {
    match absence {
        Absence::Ask(wants_out) => ask_for_substitute(city, person, wants_out),
        Absence::Nudge(seat) => nudge(city, seat),
        Absence::Offer(seat) => offer_seat(city, seat),
        Absence::Withdraw(seat) => {
            city.living_seat(seat)?;
            city.record(Event::Seat(seat, SeatEvent::Offered(None)))
        }
        Absence::GiveToBot(seat) => {
            check_movable(city, seat)?;
            if city.living_seat(seat)?.0.person().is_none() {
                return refuse("problem.absence.is_a_bot");
            }
            give_to_bot(city, seat)
        }
    }
}

pub(super) fn give_to_bot(city: &mut LoadedCity, seat: Seat) -> Outcome<()> {
    pass_seat(city, seat, Controller::new_bot())?;
    city.narrate(Message::new("notice.absence.bot").with("name", seat));
    Ok(())
}

/// Whether moving this seat needs no absence: its holder asked for it, is the host, or is a bot that stands in.
fn is_free_to_move(city: &LoadedCity, occupant: &Occupant) -> bool {
    let stands_in = occupant.person().is_none() && !occupant.former.is_empty();
    occupant.attendance.wants_out || stands_in || occupant.person() == Some(&city.host)
}

/// Checks that the host may replace this seat's holder. This is strict because a substitute learns the role, and may be
/// the host's second account. By night, any answer but a refusal would show who is online, or replace somebody who has
/// come back.
fn check_movable(city: &LoadedCity, seat: Seat) -> Outcome<()> {
    let (occupant, turn) = city.living_seat(seat)?;
    let key = match occupant.person() {
        _ if is_free_to_move(city, occupant) => return Ok(()),
        None => "problem.absence.bot_plays",
        Some(_) if city.game()?.half() == Half::Night => "problem.absence.by_day",
        Some(_) if hosting::is_absent(city, seat, turn) => return Ok(()),
        Some(_) if city.is_slow() => "problem.absence.not_away",
        Some(_) => "problem.absence.connected",
    };
    Err(Message::new(key).with("name", city.name(seat)).into())
}

/// As [`check_movable`], but the search for a substitute may begin by night for somebody who was away at dusk.
fn check_offerable(city: &LoadedCity, seat: Seat) -> Outcome<()> {
    match hosting::presence(city, seat, city.living_seat(seat)?.1, city.game()?.half()) {
        Presence::Visited { away: true, .. } => Ok(()),
        _ => check_movable(city, seat),
    }
}

/// A removal reveals no role, so a host who does not play may remove anybody. A bot that stands in may give way to
/// a substitute, but removing it would be a free kill for a host who plays.
pub(crate) fn check_removable(city: &LoadedCity, seat: Seat) -> Outcome<()> {
    match city.living_seat(seat)?.0.person() {
        _ if !city.has_played(&city.host) => Ok(()),
        None => Err(Message::new("problem.absence.bot_plays").with("name", city.name(seat)).into()),
        Some(_) => check_movable(city, seat),
    }
}

pub(crate) fn attendance(city: &LoadedCity, person: &Person) -> Outcome<Vec<Attendee>> {
    city.check_host(person)?;
    let half = city.game()?.half();
    let attendee = |(seat, _)| {
        let (occupant, turn) = city.living_seat(seat).ok()?;
        let link = |offer: &SeatOffer| format!("{}/seat/{}", city.invite_url(), offer.token);
        Some(Attendee {
            seat,
            presence: hosting::presence(city, seat, turn, half),
            movable: check_offerable(city, seat).is_ok(),
            removable: check_removable(city, seat).is_ok(),
            nudged: occupant.attendance.nudged == Some(turn),
            link: occupant.attendance.offer.as_ref().map(link),
        })
    };
    Ok(city.seats().filter_map(attendee).collect())
}

fn ask_for_substitute(city: &mut LoadedCity, person: &Person, wants_out: bool) -> Outcome<()> {
    let seat = city.seat(person)?;
    let (occupant, turn) = city.living_seat(seat)?;
    if occupant.attendance.wants_out == wants_out {
        return Ok(());
    }
    // Changing one's mind over and over must not flood the chat, or the host's mailbox.
    if wants_out && occupant.attendance.asked == Some(turn) {
        return refuse("problem.absence.asked_already");
    }
    city.record(Event::Seat(seat, SeatEvent::Asked(wants_out)))?;
    let key = if wants_out { "notice.absence.asks" } else { "notice.absence.stays" };
    city.narrate(Message::new(key).with("name", seat));
    if wants_out && person.id != city.host {
        let text = Message::new("ui.absence.tidings.asks").with("name", city.name(seat));
        city.notify(&city.host.clone(), Occasion::Hosting, Message::new("ui.absence.tidings.asks_title"), text);
    }
    Ok(())
}

fn nudge(city: &mut LoadedCity, seat: Seat) -> Outcome<()> {
    let (occupant, turn) = city.living_seat(seat)?;
    let Some(person) = occupant.person().cloned() else { return refuse("problem.absence.is_a_bot") };
    if occupant.attendance.nudged == Some(turn) {
        return refuse("problem.absence.nudged_already");
    }
    city.record(Event::Seat(seat, SeatEvent::Nudged))?;
    city.narrate(Message::new("notice.absence.nudged").with("name", seat));
    let [title, text] = ["ui.absence.tidings.nudge_title", "ui.absence.tidings.nudge"].map(Message::new);
    city.notify(&person, Occasion::Seat, title, text);
    Ok(())
}

fn offer_seat(city: &mut LoadedCity, seat: Seat) -> Outcome<()> {
    if city.living_seat(seat)?.0.attendance.offer.is_none() {
        check_offerable(city, seat)?;
        let offer = SeatOffer { token: tokens::token(), by: city.host.clone() };
        city.record(Event::Seat(seat, SeatEvent::Offered(Some(offer))))?;
        city.narrate(Message::new("notice.absence.offered").with("name", seat));
    }
    Ok(())
}

/// The seat that a link leads to, if `person` could take it.
fn offered_seat(city: &LoadedCity, person: Option<&PersonId>, token: &str) -> Outcome<Seat> {
    // Digests are compared, so that the time taken says nothing of a token.
    let wanted = tokens::digest(token);
    let offers = city.seats().filter_map(|(seat, occupant)| Some((seat, occupant.attendance.offer.as_ref()?)));
    let mut offers = offers.filter(|&(seat, _)| city.living_seat(seat).is_ok());
    let Some((seat, offer)) = offers.find(|(_, offer)| tokens::digest(&offer.token) == wanted) else {
        return refuse("problem.absence.link_gone");
    };
    match person {
        Some(person) if *person == city.host || *person == offer.by => refuse("problem.absence.not_the_host"),
        Some(person) if city.is_absent_host(person) => refuse("problem.absence.not_the_host"),
        Some(person) if city.has_played(person) => refuse("problem.absence.has_played"),
        Some(person) if city.has_seen_secrets(person) => refuse("problem.seen_secrets"),
        _ => Ok(seat),
    }
}

/// It does not say whether the holder has come back, or the host could watch for them by night.
pub(crate) fn vacancy(city: &LoadedCity, person: Option<&PersonId>, token: &str) -> Outcome<Vacancy> {
    let seat = offered_seat(city, person, token)?;
    Ok(Vacancy {
        city: city.settings.name.clone(),
        host: city.host_name(),
        resident: city.name(seat),
        face: city.residents[seat.index()].face(),
        alive: city.seats().filter(|&(seat, _)| city.living_seat(seat).is_ok()).count(),
        slow: city.is_slow(),
    })
}

pub(crate) fn take_seat(city: &mut LoadedCity, person: &Person, token: &str) -> Outcome<()> {
    city.env().guests.check(person.rank)?;
    let seat = offered_seat(city, Some(&person.id), token)?;
    if check_movable(city, seat).is_err() {
        let key = match city.game()?.half() {
            Half::Day => "problem.absence.came_back",
            Half::Night => "problem.absence.take_by_day",
        };
        return Err(Message::new(key).with("name", city.name(seat)).into());
    }
    hosting::end_rest(city)?;
    pass_seat(city, seat, Controller::Person(person.id.clone()))?;
    city.stage(|write, id| write.move_in(&person.id, id));
    city.note_presence(&person.id);
    let notice = Message::new("notice.absence.substitute").with("name", seat);
    city.narrate(notice.with("substitute", person.name.as_str()));
    Ok(())
}

fn pass_seat(city: &mut LoadedCity, seat: Seat, controller: Controller) -> Outcome<()> {
    let leaver = city.residents[seat.index()].person().cloned();
    city.record(Event::HandedOver { seat, controller, line: city.chat().last() })?;
    city.stage(|write, id| write.drop_notebooks(id, seat));
    if let Some(leaver) = leaver.filter(|leaver| !city.is_friend(leaver)) {
        city.stage(|write, id| write.keep_former_resident(&leaver, id));
        city.stage(|write, id| write.move_out(&leaver, id));
        let [title, text] = ["ui.absence.tidings.replaced_title", "ui.absence.tidings.replaced"].map(Message::new);
        city.notify(&leaver, Occasion::Seat, title, text);
    }
    Ok(())
}
