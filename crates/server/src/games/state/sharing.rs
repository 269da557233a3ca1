//! Paired TVs, phones with several seats, and the storyteller.

use alibi_protocol::{Clock, Millis, Phase, SECOND, Seat};
use alibi_store::PersonId;

use super::city::City;
use super::data::{Controller, NamedPerson, SharingEvent};
use crate::limits::PASSING_SECONDS;

impl City {
    pub fn is_paired(&self, tv: Option<&String>) -> bool {
        tv.is_some_and(|tv| self.sharing.tvs.contains(tv))
    }

    /// Whether this is somebody who plays on another's phone.
    pub fn is_friend(&self, person: &PersonId) -> bool {
        self.sharing.friends.contains_key(person)
    }

    /// Whose phone this person plays on. For all but a friend that is their own.
    pub fn phone_of<'a>(&'a self, person: &'a PersonId) -> &'a PersonId {
        self.sharing.friends.get(person).map_or(person, |owner| &owner.id)
    }

    /// The seats that are played on this person's phone.
    pub fn seats_on<'a>(&'a self, owner: &'a PersonId) -> impl Iterator<Item = (Seat, &'a PersonId)> {
        let people = self.seats().filter_map(|(seat, occupant)| Some((seat, occupant.person()?)));
        people.filter(move |(_, person)| self.phone_of(person) == owner)
    }

    /// Whether a friend has a seat on this person's phone. One whose seat has gone to somebody else may still be holding
    /// it, so a seat that has a word keeps it for the whole game.
    pub fn shares_phone(&self, owner: &PersonId) -> bool {
        let has_word = || self.seat_of(owner).is_some_and(|seat| self.sharing.words.contains_key(&seat));
        self.sharing
            .friends
            .iter()
            .any(|(friend, it)| it.id == *owner && (self.seat_of(friend).is_some() || has_word()))
    }

    /// Whether this person's own seat opens only by its word, since others handle their phone.
    pub fn is_shut(&self, person: &PersonId) -> bool {
        self.shares_phone(person) && self.running().is_some() && self.seat_of(person).is_some()
    }

    /// The time that the fullest phone needs to go round. It follows from the count of its seats, which is public.
    pub fn passing_seconds(&self) -> u32 {
        let counts = self.sharing.friends.values().map(|owner| self.seats_on(&owner.id).count());
        u32::try_from(counts.max().unwrap_or(0).saturating_sub(1)).unwrap_or(0) * PASSING_SECONDS
    }

    /// Adds that time to a vote or a window that has begun since `before`. A night has it from the set-up.
    pub(super) fn allow_time_to_pass(&mut self, before: Clock) {
        let extra = Millis::from(self.passing_seconds()) * SECOND;
        let Some(game) = self.game.as_mut().filter(|_| extra > 0) else { return };
        let begins = match game.clock() {
            Clock { phase: Phase::Day, stage, .. } => stage.is_vote() && stage != before.stage,
            Clock { phase, .. } => phase == Phase::Window && before.phase == Phase::Night,
        };
        if begins {
            game.lengthen(extra);
        }
    }

    /// The dying on a shared phone must be handed it and give their word, so a time to aim that has begun since `before`
    /// waits for them. Who is dying is public.
    pub(super) fn allow_time_to_aim(&mut self, before: Clock) {
        let Some(game) = self.game.as_ref().filter(|game| game.clock().phase == Phase::Aim) else { return };
        // A parting shot opens another, and the end of a pause moves this one.
        let begins = before.phase != Phase::Aim || (before.paused.is_none() && before.began != game.clock().began);
        let dying_on = |owner| self.seats_on(owner).filter(|&(seat, _)| game.state().is_dying(seat)).count();
        let owners = self.sharing.friends.values().map(|owner| &owner.id);
        let most = owners.filter(|owner| begins && self.shares_phone(owner)).map(dying_on).max().unwrap_or(0);
        if let Some(game) = &mut self.game {
            game.lengthen(Millis::from(u32::try_from(most).unwrap_or(0) * PASSING_SECONDS) * SECOND);
        }
    }

    pub fn is_storyteller(&self, person: &PersonId) -> bool {
        self.sharing.storyteller.as_ref().is_some_and(|storyteller| storyteller.id == *person)
    }

    /// Whether this person may confirm that whoever asks for a new word for `seat` is its player. That takes somebody
    /// with another phone, unless the whole city plays on one.
    pub fn may_confirm_word(&self, person: &PersonId, seat: Seat) -> bool {
        let Some(asker) = self.residents.get(seat.index()).and_then(|occupant| occupant.person()) else { return false };
        let is_elsewhere = |other| self.phone_of(other) != self.phone_of(asker);
        let is_there = self.is_friend(person) || self.members().any(|member| member == person);
        is_there && person != asker && (is_elsewhere(person) || !self.members().any(is_elsewhere))
    }

    pub(super) fn apply_sharing(&mut self, event: &SharingEvent) {
        match event {
            SharingEvent::TvPaired(tv) => {
                self.sharing.tvs.retain(|other| other != tv);
                self.sharing.tvs.push(tv.clone());
            }
            SharingEvent::TvsUnpaired => self.sharing.tvs.clear(),
            SharingEvent::FriendSeated { name, face, friend, owner } => {
                let residents = &self.residents;
                self.sharing.friends.retain(|other, _| residents.iter().any(|it| it.person() == Some(other)));
                self.sharing.friends.insert(friend.clone(), owner.clone());
                self.add_occupant(name, &Controller::Person(friend.clone()), *face);
                self.access.revoke(friend);
            }
            SharingEvent::Word(seat, word) => _ = self.sharing.words.insert(*seat, word.clone()),
            SharingEvent::Storyteller(on) => {
                self.sharing.storyteller = on.then(|| NamedPerson { id: self.host.clone(), name: self.host_name() });
            }
        }
    }

    /// Before the deal the storyteller must be the host. After it they stay who they are, and can never take a seat.
    pub(super) fn settle_storyteller(&mut self) {
        if self.game.is_none() {
            self.sharing.storyteller.take_if(|storyteller| storyteller.id != self.host);
        }
    }

    /// Whether this person has been shown the secrets of the game, as an admin or as its storyteller.
    pub fn has_seen_secrets(&self, person: &PersonId) -> bool {
        self.witnesses.contains_key(person) || (self.has_begun() && self.is_storyteller(person))
    }
}
