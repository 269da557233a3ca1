//! A running or finished game, as one seat or a spectator sees it.

use std::{cmp::Reverse, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{Ending, Entry, KindId, Millis, Params, Phase, Prompt, RoleId, Rulebook, Seat, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub rulebook: Arc<Rulebook>,
    pub clock: Clock,
    /// Who appears alive, by seat. A resident's own forgeries show here.
    pub alive: Vec<bool>,
    /// Who has pressed Ready. Empty by night.
    pub ready: Vec<Seat>,
    /// The day's running count, most votes first. Empty under secret ballots.
    pub ballots: Vec<Ballot>,
    /// Oldest first.
    pub feed: Vec<Entry>,
    /// `None` for a spectator.
    pub hand: Option<Hand>,
    pub ending: Option<Arc<Ending>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub turn: Turn,
    pub phase: Phase,
    pub began: Millis,
    pub deadline: Millis,
    /// Since when the clock and the fuses have stood still.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused: Option<Millis>,
    #[serde(default, skip_serializing_if = "crate::Stage::is_open")]
    pub stage: crate::Stage,
}

impl Clock {
    /// Whether the first phase of a live game still waits for its residents to read their roles.
    pub fn is_reading_time(self, now: Millis) -> bool {
        self.turn.0 == 0 && (self.reading(now) + 1..self.deadline).contains(&self.began)
    }

    /// The moment to count down from.
    pub fn reading(self, now: Millis) -> Millis {
        self.paused.unwrap_or(now)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ballot {
    /// `None` for those who abstain.
    pub target: Option<Seat>,
    pub voters: Vec<Seat>,
    /// Further votes that everybody knows of, such as a Mayor's second.
    pub extra: usize,
    pub leading: bool,
}

impl Ballot {
    /// Most votes first, then by seat, and those who abstain last.
    pub fn place(&self) -> impl Ord + use<> {
        (Reverse(self.votes()), self.target.is_none(), self.target)
    }

    pub fn votes(&self) -> usize {
        self.voters.len() + self.extra
    }
}

/// What a resident holds under their assumed role. Nothing in it says whether that role is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub seat: Seat,
    pub role: RoleId,
    /// Every parameter of the role and the seat's modifiers, with `uses` as what is displayed to be left.
    pub params: Params,
    pub envelope: Option<Envelope>,
    /// An envelope was put away with no word, as in a game that began before every seat had one.
    pub needs_word: bool,
    /// The one that is most pressing comes first.
    pub prompts: Vec<Prompt>,
    /// Set when the role knows a group: its own, or for a Traitor the mafia.
    pub team: Option<Vec<Seat>>,
    /// `None` when this resident has no say in ending the phase.
    pub ready: Option<bool>,
    /// The kinds of result that could arrive under this role in this city. Empty with covers off.
    pub forgeable: Vec<KindId>,
    /// Set during a night in one room. Unlike the rest, it is the true role's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub night: Option<crate::Deferred<crate::NightScreen>>,
}

impl GameView {
    /// Who was of the mafia, once the game has been decided.
    pub fn unmasked_mafia(&self) -> Option<Vec<Seat>> {
        let fates = &self.ending.as_ref().filter(|ending| ending.winner.is_some())?.fates;
        let is_mafia = |role| self.rulebook.role(role).is_some_and(|card| card.team == crate::Faction::MAFIA);
        Some(Seat::all(fates.len()).zip(fates).filter(|(_, fate)| is_mafia(fate.role)).map(|(seat, _)| seat).collect())
    }

    /// The present turn, or the one in which the game was decided. The clock of a finished game may stand at the next.
    pub fn last_turn(&self) -> Turn {
        self.ending.as_ref().map_or(self.clock.turn, |ending| ending.last_turn)
    }

    /// The day or night that a result is filed under, wherever it is shown.
    pub fn told_in(&self, entry: &Entry) -> Turn {
        self.rulebook.told_in(entry).min(self.last_turn())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Envelope {
    Sealed,
    Open { role: RoleId, needs_word: bool, params: Params },
}
