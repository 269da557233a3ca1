//! "I am Bob", from a browser that has no code. The seat moves once its holder or two others have confirmed that.

use std::collections::BTreeSet;

use alibi_protocol::limits::{NOTICE_MINUTES, NOTICE_SECONDS};
use alibi_protocol::{Half, Message, Millis, Occasion, OwnClaim, Problem, SeatClaim, SeatOptions, SeatRequest};
use serde::{Deserialize, Serialize};

use super::{City, Desk, Event};
use crate::accounts::{Person, PersonId};
use crate::limits::{SEAT_CLAIM_DAYS, SEAT_CLAIMS};
use crate::time::{HOUR, SECOND};
use crate::typed::codes;
use crate::typed::names::{self, Keys};
use crate::{Outcome, refuse};

/// One alone could confirm their own second browser, and so read anybody's role.
const CONFIRMATIONS: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub by: PersonId,
    /// `None` when somebody outside a private city named no guest in it. They are not told, or they could probe for names.
    pub holder: Option<PersonId>,
    pub confirmed_by: Vec<PersonId>,
    /// As it was typed.
    name: String,
    letters: String,
    made: Millis,
    rejected: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClaimEvent {
    Made(Claim),
    Confirmed { claimant: PersonId, by: PersonId },
    Rejected(PersonId),
    Dropped(PersonId),
}

impl City {
    pub(super) fn apply_claim(&mut self, event: &ClaimEvent) {
        let claims = &mut self.moves.claims;
        match event {
            ClaimEvent::Made(claim) => {
                claims.retain(|other| other.by != claim.by);
                // A crowd of strangers pushes out nothing that has been confirmed.
                if claims.len() >= SEAT_CLAIMS {
                    let worth =
                        |other: &Claim| (!other.confirmed_by.is_empty(), other.holder.is_some() && !other.rejected);
                    claims.remove((0..claims.len()).min_by_key(|&at| worth(&claims[at])).unwrap_or(0));
                }
                claims.push(claim.clone());
            }
            ClaimEvent::Confirmed { claimant, by } => {
                claims.iter_mut().filter(|it| it.by == *claimant).for_each(|it| it.confirmed_by.push(by.clone()));
            }
            ClaimEvent::Rejected(claimant) => {
                claims.iter_mut().filter(|it| it.by == *claimant).for_each(|it| it.rejected = true);
            }
            ClaimEvent::Dropped(claimant) => claims.retain(|claim| claim.by != *claimant),
        }
    }

    fn claim_by(&self, person: &PersonId) -> Option<&Claim> {
        self.moves.claims.iter().find(|claim| claim.by == *person)
    }

    /// Each with the holder of the seat that it is for.
    fn open_claims(&self) -> impl Iterator<Item = (&Claim, &PersonId)> {
        let open = self.moves.claims.iter().filter(|claim| !claim.rejected);
        open.filter_map(|claim| Some((claim, claim.holder.as_ref().filter(|holder| self.is_member(holder))?)))
    }

    fn may_confirm(&self, person: &PersonId) -> bool {
        *person == self.host || self.may_host(person)
    }

    fn claims_before<'a>(&'a self, viewer: &'a PersonId) -> impl Iterator<Item = (&'a Claim, &'a PersonId)> {
        self.open_claims().filter(move |&(_, holder)| holder == viewer || self.may_confirm(viewer))
    }

    /// What their pages say of seats. It must not depend on the time, or a hidden act could bring the change.
    pub(super) fn seat_notice(&self, viewer: &PersonId) -> Option<Message> {
        let unanswered = self.claims_before(viewer).filter(|(claim, _)| !claim.confirmed_by.contains(viewer));
        match unanswered.map(|(_, holder)| holder).min_by_key(|&holder| holder != viewer) {
            Some(holder) if holder == viewer => Some(Message::new("ui.moves.claimed.yours")),
            Some(holder) => Some(Message::new("ui.moves.claimed.theirs").with("name", self.member_name(holder))),
            None => self.why_unseated(viewer),
        }
    }
}

impl Desk {
    /// `guest` is whom a claim names, if they have no account. One who has can sign in instead.
    pub fn seat_request(&mut self, person: &Person, request: SeatRequest, guest: Option<PersonId>) -> Outcome<()> {
        match request {
            SeatRequest::UseCode(code) => self.use_move_code(person, &code),
            SeatRequest::TakeBack => self.take_seat_back(person),
            SeatRequest::Claim(name) => self.claim_seat(person, &name, guest),
            SeatRequest::WithdrawClaim if self.city.claim_by(&person.id).is_none() => Ok(()),
            SeatRequest::WithdrawClaim => self.record(Event::Claim(ClaimEvent::Dropped(person.id.clone()))),
            SeatRequest::Answer { letters, confirm } => {
                self.visit(Some(&person.id)).and_then(|()| self.answer_claim(&person.id, &letters, confirm))
            }
            SeatRequest::ClaimHosting => self.visit(Some(&person.id)).and_then(|()| self.claim_hosting(person)),
        }
    }

    /// The resident, or the host, who goes by this name.
    pub fn member_named(&self, name: &str) -> Option<PersonId> {
        let keys = Keys::of(name);
        let seated = self.city.residents.iter().filter_map(|dweller| Some((&dweller.name, dweller.person()?)));
        let mut members = seated.chain([(&self.city.host_name, &self.city.host)]);
        members.find(|(name, _)| keys.clash(&Keys::of(name))).map(|(_, person)| person.clone())
    }

    /// Only somebody who can see the residents is told that a name is of no use.
    pub fn check_claimable(&self, asker: Option<&PersonId>, name: &str, guest: Option<&PersonId>) -> Outcome<()> {
        let key = match self.member_named(name) {
            _ if guest.is_some() || !self.city.is_inside(asker) => return Ok(()),
            Some(_) => "problem.moves.has_account",
            None => "problem.moves.no_such_player",
        };
        Err(Problem::at("name", Message::new(key).with("name", name)))
    }

    fn claim_seat(&mut self, person: &Person, name: &str, guest: Option<PersonId>) -> Outcome<()> {
        let name = names::check(name)?;
        self.check_may_receive(person, None)?;
        self.check_claimable(Some(&person.id), &name, guest.as_ref())?;
        if let Some(claim) = self.city.claim_by(&person.id).filter(|claim| claim.name == name).cloned() {
            return match guest.filter(|guest| claim.holder.as_ref() == Some(guest) && self.is_ready(&claim)) {
                Some(holder) => self.move_seat(&holder, person, self.move_notice(&claim, &holder)),
                None => Ok(()),
            };
        }
        self.pass(&self.hall.0.throttles.comings, &person.id)?;
        let news = guest.clone().filter(|guest| self.city.open_claims().all(|(_, holder)| holder != guest));
        let mut letters = codes::draw();
        while self.city.moves.claims.iter().any(|claim| claim.letters == letters) {
            letters = codes::draw();
        }
        let (by, made) = (person.id.clone(), self.now);
        let claim = Claim { by, holder: guest, confirmed_by: Vec::new(), name, letters, made, rejected: false };
        self.record(Event::Claim(ClaimEvent::Made(claim)))?;
        // Neither holds anything that the stranger typed.
        if let Some(holder) = news.filter(|holder| self.pass(&self.hall.0.throttles.seat_claims, holder).is_ok()) {
            self.narrate(Message::new("notice.moves.claimed").with("name", self.city.member_name(&holder)));
            self.send_news(&holder, Occasion::Seat, "claimed");
            if self.city.is_slow() && holder != self.city.host {
                self.send_news(&self.city.host.clone(), Occasion::Hosting, "claimed");
            }
        }
        Ok(())
    }

    fn move_notice(&self, claim: &Claim, holder: &PersonId) -> Message {
        let names: Vec<_> = self.confirmers(claim).map(|person| self.city.member_name(person)).collect();
        let notice = Message::new("notice.moves.confirmed").with("name", self.city.member_name(holder));
        notice.with("names", names.join(", "))
    }

    fn confirmers<'a>(&'a self, claim: &'a Claim) -> impl Iterator<Item = &'a PersonId> {
        claim.confirmed_by.iter().filter(|person| self.city.is_member(person))
    }

    fn answer_claim(&mut self, person: &PersonId, letters: &str, confirm: bool) -> Outcome<()> {
        if !self.city.is_member(person) {
            return refuse("problem.not_a_resident");
        }
        let Some((claim, holder)) = self.city.claims_before(person).find(|(claim, _)| claim.letters == letters) else {
            return refuse("problem.moves.claim_gone");
        };
        let event = match confirm {
            true if claim.confirmed_by.contains(person) => return Ok(()),
            true => ClaimEvent::Confirmed { claimant: claim.by.clone(), by: person.clone() },
            false if holder == person || *person == self.city.host => ClaimEvent::Rejected(claim.by.clone()),
            false => return Err(Message::new("problem.host_only").with("host", self.city.host_name()).into()),
        };
        self.record(Event::Claim(event))
    }

    fn is_ready(&self, claim: &Claim) -> bool {
        self.ready_at(claim).is_some_and(|at| at <= self.now)
    }

    /// When the seat may move, if enough people have confirmed the claim.
    fn ready_at(&self, claim: &Claim) -> Option<Millis> {
        let city = &self.city;
        let holder = claim.holder.as_ref().filter(|holder| !claim.rejected && city.is_member(holder))?;
        // One seat may have confirmed it from two browsers.
        let confirmers: BTreeSet<_> = self.confirmers(claim).collect();
        let by_host = confirmers.contains(&city.host);
        // In a lobby a seat has no secrets.
        if confirmers.contains(holder) || (by_host && city.game.is_none() && !city.is_absent_host(holder)) {
            return Some(claim.made);
        }
        let by_all = !confirmers.is_empty() && city.members().all(|it| it == holder || confirmers.contains(it));
        let by_two = confirmers.len() >= CONFIRMATIONS;
        // Two wolves must not be able to take the seat of somebody who is playing.
        let holds = match (city.running(), city.seat_of(holder)) {
            // A visit by one of the dead could show that they have risen.
            (Some(game), Some(seat)) if !game.publicly_alive(seat) => by_two,
            // By night nothing depends on who is there.
            (Some(game), _) if game.half() == Half::Night => false,
            // The host could give this seat to anybody.
            (Some(game), Some(seat)) => (by_two || by_host || by_all) && self.is_absent(seat, game.clock().turn),
            _ => (by_two || by_all) && !self.is_present(holder),
        };
        let notice = if city.is_slow() { NOTICE_MINUTES * 60 } else { NOTICE_SECONDS };
        holds.then(|| claim.made + Millis::from(notice) * SECOND)
    }

    /// Without the notes, which are not kept in a city.
    pub fn seat_options(&mut self, viewer: Option<&PersonId>) -> Outcome<SeatOptions> {
        let member = viewer.filter(|viewer| self.city.is_member(viewer) || self.city.is_absent_host(viewer));
        if member.is_some() {
            self.visit(member)?;
        }
        let city = &self.city;
        let own_claim = viewer.and_then(|viewer| city.claim_by(viewer)).map(|claim| OwnClaim {
            name: claim.name.clone(),
            letters: claim.letters.clone(),
            rejected: claim.rejected,
            ready: self.is_ready(claim),
            ready_at: self.ready_at(claim),
        });
        let claims = member.into_iter().flat_map(|viewer| {
            city.claims_before(viewer).map(move |(claim, holder)| SeatClaim {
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
            lost: viewer.and_then(|viewer| city.why_unseated(viewer)),
            may_take_back: member.is_none() && viewer.is_some_and(|viewer| city.moved_to(viewer).is_some()),
            notes: String::new(),
            own_claim,
            claims: claims.collect(),
            hosting: member.and_then(|viewer| self.hosting_option(viewer)),
        })
    }

    /// Once a minute, while anybody has the city open.
    pub fn review_seats(&mut self) -> Outcome<()> {
        let old = self.city.moves.claims.iter().filter(|claim| self.now - claim.made >= SEAT_CLAIM_DAYS * 24 * HOUR);
        for claimant in old.map(|claim| claim.by.clone()).collect::<Vec<_>>() {
            self.record(Event::Claim(ClaimEvent::Dropped(claimant)))?;
        }
        self.review_hosting()
    }
}
