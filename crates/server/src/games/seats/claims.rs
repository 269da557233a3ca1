//! Claiming a seat by name, from a browser with no move code. It moves once its holder or enough others have confirmed.

use std::collections::BTreeSet;

use alibi_protocol::limits::{NOTICE_MINUTES, NOTICE_SECONDS};
use alibi_protocol::{
    HOUR, Half, Message, Millis, Occasion, OwnClaim, Problem, SECOND, SeatClaim, SeatOptions, SeatRequest,
};
use alibi_store::{NameKeys, Person, PersonId};

use super::moves;
use crate::error::{Outcome, refuse};
use crate::games::hosting;
use crate::games::loaded::LoadedCity;
use crate::games::state::{ClaimEvent, Event, PendingClaim};
use crate::input::{codes, names};
use crate::limits::SEAT_CLAIM_DAYS;

/// With fewer, a player could confirm their own second browser, and so read anybody's role.
const CONFIRMATIONS: usize = 2;

/// `guest` is the member whom a claim names, if they are a guest. Somebody with an account can sign in instead.
pub(crate) fn seat_request(
    city: &mut LoadedCity,
    person: &Person,
    request: SeatRequest,
    guest: Option<PersonId>,
) -> Outcome<()> {
    match request {
        SeatRequest::UseCode(code) => moves::use_move_code(city, person, &code),
        SeatRequest::TakeBack => moves::take_seat_back(city, person),
        SeatRequest::Claim(name) => claim_seat(city, person, &name, guest),
        SeatRequest::WithdrawClaim if city.claim_by(&person.id).is_none() => Ok(()),
        SeatRequest::WithdrawClaim => city.record(Event::Claim(ClaimEvent::Dropped(person.id.clone()))),
        SeatRequest::Answer { letters, confirm } => {
            hosting::visit(city, Some(&person.id)).and_then(|()| answer_claim(city, &person.id, &letters, confirm))
        }
        SeatRequest::ClaimHosting => {
            hosting::visit(city, Some(&person.id)).and_then(|()| hosting::claim_hosting(city, person))
        }
    }
}

/// The resident, or the host, who goes by this name.
pub(crate) fn member_named(city: &LoadedCity, name: &str) -> Option<PersonId> {
    let keys = NameKeys::of(name);
    let seated = city.residents.iter().filter_map(|occupant| Some((&occupant.name, occupant.person()?)));
    let mut members = seated.filter(|(_, person)| !city.is_friend(person)).chain([(&city.host_name, &city.host)]);
    members.find(|(name, _)| keys.clash(&NameKeys::of(name))).map(|(_, person)| person.clone())
}

/// Refuses a name that is not a guest's, but only to somebody inside. An outsider could use that to probe for names.
pub(crate) fn check_claimable(
    city: &LoadedCity,
    asker: Option<&PersonId>,
    name: &str,
    guest: Option<&PersonId>,
) -> Outcome<()> {
    let key = match member_named(city, name) {
        _ if guest.is_some() || !city.is_inside(asker) => return Ok(()),
        Some(_) => "problem.moves.has_account",
        None => "problem.moves.no_such_player",
    };
    Err(Problem::at("name", Message::new(key).with("name", name)))
}

fn claim_seat(city: &mut LoadedCity, person: &Person, name: &str, guest: Option<PersonId>) -> Outcome<()> {
    let name = names::check(name)?;
    moves::check_may_receive(city, person, None)?;
    check_claimable(city, Some(&person.id), &name, guest.as_ref())?;
    if let Some(claim) = city.claim_by(&person.id).filter(|claim| claim.name == name).cloned() {
        return match guest.filter(|guest| claim.holder.as_ref() == Some(guest) && is_ready(city, &claim)) {
            Some(holder) => moves::move_seat(city, &holder, person, move_notice(city, &claim, &holder)),
            None => Ok(()),
        };
    }
    city.rate_limit(&city.env().limits.joins_and_leaves, &person.id)?;
    let news = guest.clone().filter(|guest| city.open_claims().all(|(_, holder)| holder != guest));
    let mut letters = codes::draw();
    while city.moves.claims.iter().any(|claim| claim.letters == letters) {
        letters = codes::draw();
    }
    let (by, made) = (person.id.clone(), city.now());
    let claim = PendingClaim { by, holder: guest, confirmed_by: Vec::new(), name, letters, made, rejected: false };
    city.record(Event::Claim(ClaimEvent::Made(claim)))?;
    // Neither the line nor the notification holds anything that the claimant typed.
    if let Some(holder) = news.filter(|holder| city.rate_limit(&city.env().limits.seat_claims, holder).is_ok()) {
        city.narrate(Message::new("notice.moves.claimed").with("name", city.member_name(&holder)));
        city.send_news(&holder, Occasion::Seat, "claimed");
        if city.is_slow() && holder != city.host {
            city.send_news(&city.host.clone(), Occasion::Hosting, "claimed");
        }
    }
    Ok(())
}

fn move_notice(city: &LoadedCity, claim: &PendingClaim, holder: &PersonId) -> Message {
    let names: Vec<_> = confirmers(city, claim).map(|person| city.member_name(person)).collect();
    let notice = Message::new("notice.moves.confirmed").with("name", city.member_name(holder));
    notice.with("names", names.join(", "))
}

fn confirmers<'a>(city: &'a LoadedCity, claim: &'a PendingClaim) -> impl Iterator<Item = &'a PersonId> {
    claim.confirmed_by.iter().filter(|person| city.is_member(person))
}

fn answer_claim(city: &mut LoadedCity, person: &PersonId, letters: &str, confirm: bool) -> Outcome<()> {
    if !city.is_member(person) {
        return refuse("problem.not_a_resident");
    }
    let Some((claim, holder)) = city.claims_shown_to(person).find(|(claim, _)| claim.letters == letters) else {
        return refuse("problem.moves.claim_gone");
    };
    let event = match confirm {
        true if claim.confirmed_by.contains(person) => return Ok(()),
        true => ClaimEvent::Confirmed { claimant: claim.by.clone(), by: person.clone() },
        false if holder == person || *person == city.host => ClaimEvent::Rejected(claim.by.clone()),
        false => return Err(Message::new("problem.host_only").with("host", city.host_name()).into()),
    };
    city.record(Event::Claim(event))
}

fn is_ready(city: &LoadedCity, claim: &PendingClaim) -> bool {
    ready_at(city, claim).is_some_and(|at| at <= city.now())
}

/// When the seat may move, if enough people have confirmed the claim.
fn ready_at(city: &LoadedCity, claim: &PendingClaim) -> Option<Millis> {
    let holder = claim.holder.as_ref().filter(|holder| !claim.rejected && city.is_member(holder))?;
    // One seat may have confirmed it from two browsers.
    let confirmers: BTreeSet<_> = confirmers(city, claim).collect();
    let by_host = confirmers.contains(&city.host);
    // In a lobby a seat has no secrets.
    if confirmers.contains(holder) || (by_host && city.game.is_none() && !city.is_absent_host(holder)) {
        return Some(claim.made);
    }
    let by_all = !confirmers.is_empty() && city.members().all(|it| it == holder || confirmers.contains(it));
    let by_two = confirmers.len() >= CONFIRMATIONS;
    // Two wolves must not be able to take the seat of somebody who is playing.
    let holds = match (city.running(), city.seat_of(holder)) {
        // Presence is ignored, since a visit by somebody dead could show that they have risen.
        (Some(game), Some(seat)) if !game.publicly_alive(seat) => by_two,
        // By night nothing depends on who is there.
        (Some(game), _) if game.half() == Half::Night => false,
        // The host could give this seat to anybody.
        (Some(game), Some(seat)) => (by_two || by_host || by_all) && hosting::is_absent(city, seat, game.clock().turn),
        _ => (by_two || by_all) && !city.is_present(holder),
    };
    let notice = if city.is_slow() { NOTICE_MINUTES * 60 } else { NOTICE_SECONDS };
    holds.then(|| claim.made + Millis::from(notice) * SECOND)
}

/// Leaves `notes` empty, since they are not stored in the city.
pub(crate) fn seat_options(city: &mut LoadedCity, viewer: Option<&PersonId>) -> Outcome<SeatOptions> {
    let member = viewer.filter(|viewer| city.is_member(viewer) || city.is_absent_host(viewer));
    if member.is_some() {
        hosting::visit(city, member)?;
    }
    let city = &*city;
    let own_claim = viewer.and_then(|viewer| city.claim_by(viewer)).map(|claim| OwnClaim {
        name: claim.name.clone(),
        letters: claim.letters.clone(),
        rejected: claim.rejected,
        ready: is_ready(city, claim),
        ready_at: ready_at(city, claim),
    });
    let claims = member.into_iter().flat_map(|viewer| {
        city.claims_shown_to(viewer).map(move |(claim, holder)| SeatClaim {
            name: city.member_name(holder),
            letters: claim.letters.clone(),
            yours: holder == viewer,
            confirmed: claim.confirmed_by.contains(viewer),
            may_reject: holder == viewer || *viewer == city.host,
        })
    });
    Ok(SeatOptions {
        city: city.settings.name.clone(),
        member: member.is_some(),
        lost: viewer.and_then(|viewer| city.lost_seat_notice(viewer)),
        may_take_back: member.is_none() && viewer.is_some_and(|viewer| city.moved_to(viewer).is_some()),
        notes: String::new(),
        own_claim,
        claims: claims.collect(),
        hosting: member.and_then(|viewer| hosting::hosting_option(city, viewer)),
    })
}

/// Drops expired claims, and checks on the host. It runs once a minute while anybody has the city open.
pub(crate) fn review_seats(city: &mut LoadedCity) -> Outcome<()> {
    let old = city.moves.claims.iter().filter(|claim| city.now() - claim.made >= SEAT_CLAIM_DAYS * 24 * HOUR);
    for claimant in old.map(|claim| claim.by.clone()).collect::<Vec<_>>() {
        city.record(Event::Claim(ClaimEvent::Dropped(claimant)))?;
    }
    hosting::review_hosting(city)
}
