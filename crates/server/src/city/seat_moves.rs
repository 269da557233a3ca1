//! Moving a guest's seat to another browser, which to the hall is another person. The game itself is not touched, so
//! the seat keeps its word and its phone, and gets no new envelope.

use std::collections::{BTreeMap, BTreeSet};

use alibi_protocol::{Message, Millis, MoveCode, Occasion, Problem, Rank};
use serde::{Deserialize, Serialize};

use super::seat_claims::Claim;
use super::{City, Desk, Event};
use crate::accounts::{Person, PersonId};
use crate::limits::{MOVE_CODE_MINUTES, SEAT_MOVES};
use crate::time::MINUTE;
use crate::typed::codes;
use crate::{Outcome, refuse, secrets};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SeatMoves {
    /// The digest of each holder's code, and when it expires.
    codes: BTreeMap<PersonId, (String, Millis)>,
    /// Oldest first.
    pub claims: Vec<Claim>,
    /// The browsers that a seat has left, oldest first.
    left: Vec<LeftBrowser>,
}

#[derive(Serialize, Deserialize)]
struct LeftBrowser {
    person: PersonId,
    /// Who has the seat now.
    holder: PersonId,
    /// False for one from which an earlier browser took it back.
    may_take_back: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MoveEvent {
    CodeMade { holder: PersonId, digest: String },
    Moved { from: PersonId, to: PersonId, back: bool },
}

impl City {
    /// Those whose seats this person has held in another browser.
    pub(super) fn successors<'a>(&'a self, person: &'a PersonId) -> impl Iterator<Item = &'a PersonId> {
        self.moves.left.iter().filter(move |left| left.person == *person).map(|left| &left.holder)
    }

    /// The browsers in which `holder`'s seat has been.
    pub(super) fn predecessors<'a>(&'a self, holder: &'a PersonId) -> impl Iterator<Item = &'a PersonId> {
        self.moves.left.iter().filter(move |left| left.holder == *holder).map(|left| &left.person)
    }

    /// From whom this person could take a seat back.
    pub(super) fn moved_to(&self, person: &PersonId) -> Option<&PersonId> {
        let own = |left: &&LeftBrowser| left.person == *person && left.may_take_back && self.is_member(&left.holder);
        self.moves.left.iter().rfind(own).map(|left| &left.holder)
    }

    /// Why somebody who had a seat has none.
    pub(super) fn why_unseated(&self, person: &PersonId) -> Option<Message> {
        let key = match self.successors(person).find(|holder| self.is_member(holder)) {
            _ if self.is_member(person) => return None,
            Some(_) if self.moved_to(person).is_some() => "ui.moves.lost.moved",
            Some(_) => "ui.moves.lost.taken_back",
            None if self.has_played(person) => "ui.moves.lost.replaced",
            None => return None,
        };
        Some(Message::new(key))
    }

    /// Their seat's name, or the host's.
    pub(super) fn member_name(&self, member: &PersonId) -> String {
        self.seat_of(member).map_or_else(|| self.host_name(), |seat| self.name(seat))
    }

    pub(super) fn apply_move(&mut self, event: &MoveEvent, now: Millis) {
        match event {
            MoveEvent::CodeMade { holder, digest } => {
                let expires = now + Millis::from(MOVE_CODE_MINUTES) * MINUTE;
                self.moves.codes.retain(|_, (_, expires)| *expires > now);
                self.moves.codes.insert(holder.clone(), (digest.clone(), expires));
            }
            MoveEvent::Moved { from, to, back } => {
                self.remember_browser(from, to, *back);
                self.replace_person(from, to);
            }
        }
    }

    /// The earliest browser has the last word: one that takes the seat back cuts off all that came after it.
    fn remember_browser(&mut self, from: &PersonId, to: &PersonId, back: bool) {
        if self.game.is_none() {
            let members: BTreeSet<_> = self.members().cloned().collect();
            self.moves.left.retain(|left| members.contains(&left.holder));
        }
        let left = &mut self.moves.left;
        left.push(LeftBrowser { person: from.clone(), holder: from.clone(), may_take_back: true });
        let mut cut_off = false;
        for browser in left.iter_mut().filter(|browser| browser.holder == *from) {
            cut_off |= back && browser.person == *to;
            browser.may_take_back &= !cut_off;
            browser.holder = to.clone();
        }
        left.retain(|browser| browser.person != browser.holder);
    }

    fn replace_person(&mut self, from: &PersonId, to: &PersonId) {
        let replace = |person: &mut PersonId| {
            if person == from {
                person.clone_from(to);
            }
        };
        self.residents.iter_mut().flat_map(|dweller| dweller.people_mut()).for_each(replace);
        replace(&mut self.host);
        self.stand_in.absent.iter_mut().for_each(|absent| replace(&mut absent.person));
        self.stand_in.claim.iter_mut().for_each(|claim| replace(&mut claim.by));
        if self.muted.remove(from) && *to != self.host {
            self.muted.insert(to.clone());
        }
        self.doorway.shut_out(from);
        self.doorway.admit(to);
        self.expected.retain(|(person, _)| person != to);
        self.moves.codes.remove(from);
        self.moves.claims.retain(|claim| claim.by != *to && claim.holder.as_ref() != Some(from));
        self.moves.claims.iter_mut().flat_map(|claim| &mut claim.confirmed_by).for_each(replace);
    }
}

impl Desk {
    /// Nothing shows that it was made. Any earlier one stops working.
    pub fn make_move_code(&mut self, person: &Person, code: &str) -> Outcome<MoveCode> {
        if !self.city.is_member(&person.id) {
            return refuse("problem.not_a_resident");
        }
        if person.rank != Rank::Guest {
            return refuse("problem.moves.own_account");
        }
        self.record(Event::Move(MoveEvent::CodeMade { holder: person.id.clone(), digest: secrets::digest(code) }))?;
        let link = format!("{}/move/{code}", self.hall.invite_url(&self.city.id));
        Ok(MoveCode { code: code.to_owned(), link, minutes: MOVE_CODE_MINUTES })
    }

    /// Who made this code, and their name here.
    pub fn code_holder(&self, typed: &str) -> Outcome<(PersonId, String)> {
        let wanted = secrets::digest(&codes::read(codes::last_of_link(typed)));
        let mut codes = self.city.moves.codes.iter().filter(|(holder, _)| self.city.is_member(holder));
        match codes.find(|(_, (digest, expires))| *digest == wanted && *expires > self.now) {
            Some((holder, _)) => Ok((holder.clone(), self.city.member_name(holder))),
            None => Err(Problem::at("code", Message::new("problem.moves.no_such_code"))),
        }
    }

    pub(super) fn use_move_code(&mut self, person: &Person, typed: &str) -> Outcome<()> {
        let (holder, name) = self.code_holder(typed)?;
        self.move_seat(&holder, person, Message::new("notice.moves.moved").with("name", name))
    }

    pub(super) fn take_seat_back(&mut self, person: &Person) -> Outcome<()> {
        let Some(holder) = self.city.moved_to(&person.id).cloned() else { return refuse("problem.moves.not_yours") };
        self.check_unseated(person)?;
        let notice = Message::new("notice.moves.taken_back").with("name", self.city.member_name(&holder));
        self.complete_move(&holder, &person.id, true, notice)
    }

    fn check_unseated(&self, person: &Person) -> Outcome<()> {
        if self.city.is_member(&person.id) || self.city.is_absent_host(&person.id) {
            return refuse("problem.moves.seated_here");
        }
        if self.city.witnesses.contains_key(&person.id) { refuse("problem.seen_secrets") } else { Ok(()) }
    }

    /// Whether this person could be given a seat, which is `holder`'s if that is known.
    pub(super) fn check_may_receive(&self, person: &Person, holder: Option<&PersonId>) -> Outcome<()> {
        self.hall.check_welcome(person.rank)?;
        self.check_unseated(person)?;
        let same_seat = self.city.successors(&person.id).any(|other| holder.is_none_or(|holder| holder == other));
        if self.city.game.is_some() && self.city.has_played(&person.id) && !same_seat {
            return refuse("problem.absence.has_played");
        }
        self.check_unbarred(&person.id)
    }

    pub(super) fn move_seat(&mut self, holder: &PersonId, to: &Person, notice: Message) -> Outcome<()> {
        self.check_may_receive(to, Some(holder))?;
        if self.city.predecessors(holder).count() >= SEAT_MOVES {
            return Err(Message::new("problem.moves.too_many").with("most", SEAT_MOVES).into());
        }
        // Two browsers must not flood the chat by passing a seat to and fro.
        self.pass(&self.hall.0.throttles.comings, &to.id)?;
        self.complete_move(holder, &to.id, false, notice)
    }

    fn complete_move(&mut self, from: &PersonId, to: &PersonId, back: bool, notice: Message) -> Outcome<()> {
        self.record(Event::Move(MoveEvent::Moved { from: from.clone(), to: to.clone(), back }))?;
        self.staged.move_seat(from, to, &self.city.id);
        self.narrate(notice);
        if !back {
            self.send_news(from, Occasion::Seat, "moved");
        }
        self.visit(Some(to))
    }
}
