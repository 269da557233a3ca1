//! A seat's words, as the salted digests that the server makes of them.

use alibi_view::{Emblem, RoleId, limits};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Words {
    /// One, unless the game began when only the mafia had a word.
    own: Vec<String>,
    /// Whether the seat has had its turn to choose one.
    pub taken: bool,
    /// Those of resealed envelopes, each with the role that was in it. Without them, a word that opened one role
    /// whichever was on show would prove that role.
    resealed: Vec<(String, RoleId)>,
    /// The one that waits for a teammate's approval.
    pub asked: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    True,
    Resealed(RoleId),
    /// The role on show.
    Other,
}

impl Words {
    pub fn opens(&self, word: &str) -> Opening {
        let resealed = self.resealed.iter().find(|(other, _)| other == word).map(|&(_, role)| Opening::Resealed(role));
        if self.own.iter().any(|own| own == word) { Opening::True } else { resealed.unwrap_or(Opening::Other) }
    }

    pub fn take(&mut self, word: &str) {
        self.own.push(word.to_owned());
        self.taken = true;
    }

    pub fn take_resealed(&mut self, word: &str, role: RoleId) {
        self.resealed.retain(|(other, _)| other != word);
        if self.resealed.len() == limits::RESEALED_WORDS {
            self.resealed.remove(0);
        }
        self.resealed.push((word.to_owned(), role));
    }

    /// The word that was asked for replaces the seat's own.
    pub fn approve(&mut self) {
        if let Some(word) = self.asked.take() {
            self.own.clear();
            self.take(&word);
        }
    }
}

/// A digest is as good as random, so any mixing of its bytes will do.
pub fn emblem(digest: &str) -> Emblem {
    Emblem(digest.bytes().fold(0, |sum: u8, byte| sum.wrapping_mul(31).wrapping_add(byte)))
}
