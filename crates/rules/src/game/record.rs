//! What is kept for the ending, when everything is shown.

use alibi_view::{Deed, Ending, Fate, Pose, RoleId, Seat, Tampering, Team, Trick};
use serde::{Deserialize, Serialize};

use super::Game;

/// Past this, a seat's forgeries still work but are not kept. A refusal would count them for an accuser.
const TAMPERINGS_PER_SEAT: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub deeds: Vec<Deed>,
    poses: Vec<Pose>,
    tamperings: Vec<Tampering>,
}

impl Game {
    pub(crate) fn note_pose(&mut self, seat: Seat, role: RoleId) {
        let pose = Pose { turn: self.clock.turn, seat, role };
        let mut this_turn = self.record.poses.iter().rev().take_while(|other| other.turn == pose.turn);
        if role != self.role(seat).id && !this_turn.any(|other| *other == pose) {
            self.record.poses.push(pose);
        }
    }

    pub(crate) fn note_trick(&mut self, seat: Seat, role: RoleId, trick: Trick) {
        let kept = &mut self.record.tamperings;
        if kept.iter().filter(|tampering| tampering.seat == seat).count() < TAMPERINGS_PER_SEAT {
            kept.push(Tampering { turn: self.clock.turn, seat, role, trick });
        }
    }

    pub(super) fn ending(&self, winner: Option<Team>) -> Ending {
        let fate = |seat| {
            let (resident, role) = (self.resident(seat), self.role(seat));
            Fate { dealt: resident.dealt, role: role.id, alive: resident.alive, won: Some(role.team) == winner }
        };
        Ending {
            winner,
            fates: self.seats().map(fate).collect(),
            chronicle: self.news.clone(),
            deeds: self.record.deeds.clone(),
            poses: self.record.poses.clone(),
            forgeries: self.record.tamperings.clone(),
        }
    }
}
