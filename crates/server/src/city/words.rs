//! Words as they come in: their digests, and the limit on guessing them.

use std::collections::{BTreeMap, VecDeque};

use alibi_protocol::Seat;

use super::Desk;
use crate::limits::RECENT_WORDS;
use crate::{Outcome, secrets, typed};

/// The digests that each seat has given last, the latest at the back.
#[derive(Default)]
pub(super) struct RecentWords(BTreeMap<Seat, VecDeque<String>>);

impl Desk {
    pub(super) fn has_covers(&self) -> bool {
        self.city.game.as_ref().is_some_and(|game| game.rulebook().options.covers)
    }

    /// All that the game, the journal and the chat table ever see of a word. A blank is no word.
    pub(super) fn digest_word(&self, seat: Seat, word: Option<&str>) -> Outcome<Option<String>> {
        let word = typed::word(word.unwrap_or_default())?;
        Ok(word.map(|word| secrets::digest(&format!("{} {} {word}", self.city.salt, seat.0))))
    }

    /// The digest of a word that a person gives. Every way of giving one comes here first, and nothing here knows what
    /// a word opens. With covers off there are no words.
    pub(super) fn try_word(&mut self, seat: Seat, word: Option<&str>) -> Outcome<Option<String>> {
        let Some(digest) = self.digest_word(seat, word.filter(|_| self.has_covers()))? else { return Ok(None) };
        // A refusal forgets them all. Otherwise the one word that still got through could be searched for at no cost.
        let mut recent = self.recent_words.0.remove(&seat).unwrap_or_default();
        if !recent.contains(&digest) {
            self.pass(&self.hall.0.throttles.words, &(self.id(), seat))?;
        }
        recent.retain(|other| *other != digest);
        recent.push_back(digest.clone());
        if recent.len() > RECENT_WORDS {
            recent.pop_front();
        }
        self.recent_words.0.insert(seat, recent);
        Ok(Some(digest))
    }
}
