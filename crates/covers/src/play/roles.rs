//! Showing a role, envelopes, words, and handing a seat over.

use alibi_engine::{Applied, require};
use alibi_protocol::{Pose, Refusal, RoleId, Seat, Tampering, TamperingKind, Turn, WordRequest};

use crate::{
    game::Game,
    phone::{Envelopes, Words},
};

impl Game {
    pub(super) fn assume(&mut self, seat: Seat, role: RoleId) -> Result<(), Refusal> {
        self.phone_mut(seat).team_seen |= self.cover(role)?.is_in_team();
        let (turn, phone) = (self.clock().turn, self.phone_mut(seat));
        phone.assumed = role;
        phone.persona_mut(role).mark_seen(turn);
        self.record.note_pose(Pose { turn, seat, role }, role != self.state.known_role(seat).id);
        Ok(())
    }

    pub(super) fn reseal(&mut self, seat: Seat, role: RoleId) -> Result<(), Refusal> {
        let is_in_team = self.cover(role)?.is_in_team();
        self.phone_mut(seat).envelopes.reseal(role)?;
        // Its word will show the list.
        self.phone_mut(seat).team_seen |= is_in_team;
        self.phone_mut(seat).persona_mut(role).mark_seen(Turn(0));
        self.record.note_tampering(Tampering { turn: self.state.clock().turn, seat, role, trick: TamperingKind::Seal });
        Ok(())
    }

    pub(super) fn close_envelope(&mut self, seat: Seat, play: bool, word: Option<&str>) -> Result<(), Refusal> {
        let (covers, phone) = (self.has_covers(), self.phone_mut(seat));
        let envelope = phone.envelopes.put_away()?;
        match word.filter(|word| covers && !word.is_empty()) {
            Some(word) if envelope.genuine => phone.words.take(word),
            Some(word) => phone.words.take_resealed(word, envelope.role),
            None if !envelope.genuine => phone.words.owed_for = Some(envelope.role),
            None => {}
        }
        if play && covers { self.assume(seat, envelope.role) } else { Ok(()) }
    }

    pub(super) fn take_word(&mut self, seat: Seat, word: &str) -> Result<(), Refusal> {
        self.check_word(word)?;
        require(self.needs_word(seat), Refusal::HasWord)?;
        self.phone_mut(seat).words.take_owed(word);
        Ok(())
    }

    /// Every seat may ask. Only one with teammates can ever be answered.
    pub(super) fn ask_for_word(&mut self, seat: Seat, word: &str) -> Result<(), Refusal> {
        self.check_word(word)?;
        self.phone_mut(seat).words.asked = Some(word.to_owned());
        Ok(())
    }

    /// It is answered alike whether or not `word` opens that request.
    pub(super) fn approve_word(&mut self, seat: Seat, word: &str, request: WordRequest) -> Result<Applied, Refusal> {
        self.check_word(word)?;
        if self.word_requests(seat, word).contains(&request) {
            self.phone_mut(request.seat).words.approve();
        }
        Ok(Applied::PUBLIC)
    }

    fn check_word(&self, word: &str) -> Result<(), Refusal> {
        require(self.has_covers(), Refusal::CoversOff)?;
        require(!word.is_empty(), Refusal::NeedsWord)
    }

    /// A substitute or a bot gets all that the game gave the seat, and nothing that its holder forged. This is the same
    /// for the dead and for somebody who was revived in secret.
    pub(super) fn hand_over(&mut self, seat: Seat) -> Applied {
        self.state.hand_over(seat);
        let (covers, phone) = (self.has_covers(), &mut self.phones[seat.index()]);
        if covers {
            phone.drop_forgeries(self.state.news());
            phone.assumed = RoleId::CITIZEN;
        }
        (phone.words, phone.envelopes) = (Words::default(), Envelopes::with_true(self.state.known_role(seat).id));
        Applied::SNAPSHOT
    }
}
