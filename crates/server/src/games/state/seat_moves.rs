//! Moving a seat from one person to another.

use std::collections::BTreeSet;

use alibi_protocol::{MINUTE, Message, Millis};
use alibi_store::PersonId;

use super::city::City;
use super::data::{LeftBrowser, MoveEvent};
use crate::limits::MOVE_CODE_MINUTES;

impl City {
    /// The current holders of the seats that have moved away from this person's browser.
    pub fn successors<'a>(&'a self, person: &'a PersonId) -> impl Iterator<Item = &'a PersonId> {
        self.moves.left.iter().filter(move |left| left.person == *person).map(|left| &left.holder)
    }

    /// The browsers in which `holder`'s seat has been.
    pub fn predecessors<'a>(&'a self, holder: &'a PersonId) -> impl Iterator<Item = &'a PersonId> {
        self.moves.left.iter().filter(move |left| left.holder == *holder).map(|left| &left.person)
    }

    /// From whom this person could take a seat back.
    pub fn moved_to(&self, person: &PersonId) -> Option<&PersonId> {
        let own = |left: &&LeftBrowser| left.person == *person && left.may_take_back && self.is_member(&left.holder);
        self.moves.left.iter().rfind(own).map(|left| &left.holder)
    }

    /// Why somebody who had a seat has none.
    pub fn lost_seat_notice(&self, person: &PersonId) -> Option<Message> {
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
    pub fn member_name(&self, member: &PersonId) -> String {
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

    /// Records the browser that a seat has left. Taking a seat back ends that right for every later browser.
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
        self.residents.iter_mut().flat_map(|occupant| occupant.people_mut()).for_each(replace);
        replace(&mut self.host);
        // The friends move with the phone. A storyteller's sight moves nowhere.
        self.sharing.friends.values_mut().for_each(|owner| replace(&mut owner.id));
        // An IRC player keeps a seat that they have opened in a browser, and gets none that the browser had before.
        if let Some(link) = &mut self.irc {
            link.players.retain(|(person, _)| person != to);
            link.players.iter_mut().for_each(|(person, _)| replace(person));
        }
        self.stand_in.absent.iter_mut().for_each(|absent| replace(&mut absent.person));
        self.stand_in.claim.iter_mut().for_each(|claim| replace(&mut claim.by));
        if self.muted.remove(from) && *to != self.host {
            self.muted.insert(to.clone());
        }
        self.evening.replace_person(from, to);
        self.access.revoke(from);
        self.access.admit(to);
        self.expected.retain(|(person, _)| person != to);
        self.moves.codes.remove(from);
        self.moves.claims.retain(|claim| claim.by != *to && claim.holder.as_ref() != Some(from));
        self.moves.claims.iter_mut().flat_map(|claim| &mut claim.confirmed_by).for_each(replace);
    }
}
