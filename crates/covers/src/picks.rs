//! The picks of every night in one room.

use alibi_protocol::{Phase, Seat, Suspicion, Turn};
use serde::{Deserialize, Serialize};

/// In the order of their nights. A pick that is changed is replaced.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picks(Vec<MadePick>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MadePick {
    pub place: Place,
    pub target: Option<Seat>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub turn: Turn,
    pub phase: Phase,
    pub seat: Seat,
    pub number: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// It answered an ability's question.
    Answer,
    /// A spare pick that named no suspect.
    Blank,
    Wrong,
    Right,
}

impl Picks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those of the latest night, which must be `turn`.
    fn of_night(&self, turn: Turn) -> impl Iterator<Item = &MadePick> {
        self.0.iter().rev().take_while(move |pick| pick.place.turn == turn)
    }

    pub fn at(&self, place: Place) -> Option<&MadePick> {
        self.of_night(place.turn).find(|pick| pick.place == place)
    }

    pub fn put(&mut self, pick: MadePick) {
        self.0.retain(|other| other.place != pick.place);
        self.0.push(pick);
    }

    /// Whether a seat did more with its picks than leave them blank.
    pub fn took_part(&self, seat: Seat, night: Turn) -> bool {
        self.of_night(night).any(|pick| pick.place.seat == seat && pick.verdict != Verdict::Blank)
    }

    /// By night and seat. Naming somebody twice in a night is naming them once.
    pub fn suspicions(&self) -> Vec<Suspicion> {
        let named = |&MadePick { place: Place { turn, seat, .. }, target, verdict }: &MadePick| {
            let suspect = target.filter(|_| matches!(verdict, Verdict::Wrong | Verdict::Right))?;
            Some(Suspicion { turn, seat, suspect, right: verdict == Verdict::Right })
        };
        let mut all: Vec<Suspicion> = self.0.iter().filter_map(named).collect();
        all.sort_by_key(|it| (it.turn, it.seat, it.suspect, !it.right));
        all.dedup_by_key(|it| (it.turn, it.seat, it.suspect));
        all
    }

    /// By seat.
    pub fn points(&self, players: usize) -> Vec<u32> {
        let mut points = vec![0; players];
        self.suspicions().iter().filter(|it| it.right).for_each(|it| points[it.seat.index()] += 1);
        points
    }
}
