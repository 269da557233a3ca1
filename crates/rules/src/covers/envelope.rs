//! Envelopes, and assuming a role.

use alibi_view::{Envelope, Refusal, RoleId, Seat, Team, Trick, limits};
use serde::{Deserialize, Serialize};

use super::Phone;
use crate::{
    game::{Effect, Game, require},
    role::Role,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Letter {
    role: RoleId,
    genuine: bool,
    /// It stays open until it is put away, so that a lost reply cannot cost a player their role.
    open: bool,
}

impl Letter {
    fn needs_word(self, covers: bool) -> bool {
        covers && Role::of(self.role).team == Team::Mafia
    }
}

impl Phone {
    /// Envelopes pile up. If a resealed one replaced only its like, what lay beneath would prove itself true.
    pub(super) fn deliver(&mut self, role: RoleId, genuine: bool) {
        self.letters.retain(|letter| !(genuine && letter.genuine));
        self.letters.iter_mut().for_each(|letter| letter.open = false);
        if self.letters.len() >= limits::ENVELOPES {
            self.letters.remove(0);
        }
        self.letters.push(Letter { role, genuine, open: false });
    }

    pub fn envelope(&self, covers: bool) -> Option<Envelope> {
        let letter = self.letters.last()?;
        let open = Envelope::Open { role: letter.role, needs_word: letter.needs_word(covers) };
        Some(if letter.open { open } else { Envelope::Sealed })
    }
}

impl Game {
    /// A role of the city that can serve as a cover.
    pub(crate) fn cover(&self, role: RoleId) -> Result<&'static Role, Refusal> {
        require(self.options().covers, Refusal::CoversOff)?;
        self.charter.role(role).ok_or(Refusal::NoSuchRole)
    }

    pub(crate) fn assume(&mut self, seat: Seat, role: RoleId) -> Result<Effect, Refusal> {
        self.phones[seat.index()].assumed = self.cover(role)?.id;
        self.note_pose(seat, role);
        Ok(Effect::private(seat))
    }

    pub(crate) fn seal(&mut self, seat: Seat, role: RoleId) -> Result<Effect, Refusal> {
        self.cover(role)?;
        // All count towards the limit, or the size of a full pile would show a true one in it.
        require(self.phones[seat.index()].letters.len() < limits::ENVELOPES, Refusal::TooManyEnvelopes)?;
        self.phones[seat.index()].deliver(role, false);
        self.note_trick(seat, role, Trick::Seal);
        Ok(Effect::private(seat))
    }

    pub(crate) fn open_envelope(&mut self, seat: Seat) -> Result<Effect, Refusal> {
        self.phones[seat.index()].letters.last_mut().ok_or(Refusal::NoEnvelope)?.open = true;
        Ok(Effect::private(seat))
    }

    pub(crate) fn close_envelope(&mut self, seat: Seat, play: bool, word: Option<&str>) -> Result<Effect, Refusal> {
        let covers = self.options().covers;
        let letters = &mut self.phones[seat.index()].letters;
        let letter = *letters.last().filter(|letter| letter.open).ok_or(Refusal::NoEnvelope)?;
        let word = word.filter(|word| !word.is_empty() && letter.needs_word(covers));
        require(word.is_some() == letter.needs_word(covers), Refusal::NeedsWord)?;
        letters.pop();
        if letter.genuine {
            self.resident_mut(seat).words.extend(word.map(str::to_owned));
        }
        if play && covers { self.assume(seat, letter.role) } else { Ok(Effect::private(seat)) }
    }
}
