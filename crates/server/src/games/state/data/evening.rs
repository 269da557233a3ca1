//! What the games of an evening in one room hand on to the next.

use std::collections::BTreeMap;

use alibi_protocol::EveningScore;
use alibi_store::PersonId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct EveningState {
    /// The games before this one.
    pub games: u32,
    /// Over those games. Whoever sits one out keeps their score.
    pub scores: BTreeMap<PersonId, EveningScore>,
    /// Who is left out of the next game, and whether that was their own choice.
    pub sitting_out: BTreeMap<PersonId, bool>,
}

impl EveningState {
    pub fn replace_person(&mut self, from: &PersonId, to: &PersonId) {
        if let Some(score) = self.scores.remove(from) {
            self.scores.insert(to.clone(), score);
        }
        if let Some(own_choice) = self.sitting_out.remove(from) {
            self.sitting_out.insert(to.clone(), own_choice);
        }
    }
}
