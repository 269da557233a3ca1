//! What was shown and made up, kept for the ending and the replay.

use alibi_protocol::{Pose, PrivateResult, Tampering};
use serde::{Deserialize, Serialize};

/// Past this, a seat's forgeries still work but are not recorded. Refusing them would let an accuser count them.
const TAMPERINGS_PER_SEAT: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CoverRecord {
    /// Each false role that a seat showed in a turn.
    pub poses: Vec<Pose>,
    /// The last role, true or false, that a seat assumed in a turn.
    #[serde(rename = "masks")]
    pub last_shown: Vec<Pose>,
    pub tamperings: Vec<Tampering>,
    /// True results, and those made up for a role that was on show or played by hand.
    #[serde(rename = "whispers")]
    pub results: Vec<PrivateResult>,
}

impl CoverRecord {
    pub fn note_pose(&mut self, pose: Pose, is_false: bool) {
        let mut this_turn = self.poses.iter().rev().take_while(|other| other.turn == pose.turn);
        if is_false && !this_turn.any(|other| *other == pose) {
            self.poses.push(pose);
        }
        let mut last_shown = self.last_shown.iter_mut().rev().take_while(|last| last.turn == pose.turn);
        match last_shown.find(|last| last.seat == pose.seat) {
            Some(last) => *last = pose,
            None => self.last_shown.push(pose),
        }
    }

    pub fn note_tampering(&mut self, tampering: Tampering) {
        if self.tamperings.iter().filter(|other| other.seat == tampering.seat).count() < TAMPERINGS_PER_SEAT {
            self.tamperings.push(tampering);
        }
    }
}
