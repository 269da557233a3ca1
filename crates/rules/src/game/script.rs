//! What set each resolution off, and how its lots fell. With the deeds, that is enough to play a game again.

use alibi_view::{Choice, Half, Seat, Turn};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Game;
use crate::ability::Act;

/// The deeds, lots and twists that follow these many are its own, up to the next cue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cue {
    pub turn: Turn,
    pub cause: Cause,
    pub deeds: usize,
    pub lots: usize,
    pub twists: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    EndOf(Half),
    /// With the kill votes as they locked. A voter may be gone by dawn, and then leaves no deed.
    Window(Vec<(Seat, Choice)>),
    /// A shot, or a fuse.
    Meanwhile,
    Departure(Seat),
}

impl Game {
    pub(super) fn note_cue(&mut self, cause: Cause) {
        if self.charter.unseen {
            return;
        }
        let record = &mut self.record;
        let (deeds, lots, twists) = (record.deeds.len(), record.lots.len(), record.twists.len());
        record.cues.push(Cue { turn: self.clock.turn, cause, deeds, lots, twists });
    }

    pub(super) fn note_window(&mut self, votes: &[Act]) {
        self.note_cue(Cause::Window(votes.iter().map(|vote| (vote.seat, vote.choice.clone())).collect()));
    }

    /// The dead may leave as often as they like, to no effect.
    pub(super) fn note_departure(&mut self, seat: Seat) {
        if self.resident(seat).alive {
            self.note_cue(Cause::Departure(seat));
            self.note_twist(seat, false);
        }
    }

    /// `count` of these residents, by chance, unless a scenario has fixed the lots.
    pub(crate) fn draw_lots(&mut self, mut among: Vec<Seat>, count: usize) -> Vec<Seat> {
        among.shuffle(&mut self.dice());
        if self.fixed_lots.get(..count).is_some_and(|fixed| fixed.iter().all(|seat| among.contains(seat))) {
            among = self.fixed_lots.drain(..count).collect();
        }
        among.truncate(count);
        self.record.lots.extend(&among);
        among
    }
}
