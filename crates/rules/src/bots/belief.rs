//! How likely each resident is to be mafia, to somebody who knows the square and a few things more.
//!
//! Evidence multiplies odds. First each speaker is judged, and then their findings count as far as they are trusted.

use alibi_view::{RoleId, Seat, Team};

use super::Square;
use crate::role::{Role, Tag};

/// What each of these does to the odds of being mafia.
const CAUGHT_LYING: f32 = 60.0;
const UNCONTESTED_CLAIM: f32 = 0.2;
const FOUND_A_TRUE_MAFIOSO: f32 = 0.15;
const CLEARED_A_TRUE_INNOCENT: f32 = 0.85;

pub(super) struct Belief {
    chance: Vec<f32>,
    /// Whose story cannot be true, or is at odds with another's.
    doubted: Vec<bool>,
    known: Vec<Option<Team>>,
}

impl Belief {
    /// `own` is a seat with the role that it knows itself to hold.
    pub fn new(square: &Square, private: &[(Seat, Team)], own: Option<(Seat, RoleId)>) -> Self {
        let mut known = square.known.clone();
        for &(seat, team) in private {
            // One who rose is mafia, whatever they were found to be before.
            if known[seat.index()] != Some(Team::Mafia) {
                known[seat.index()] = Some(team);
            }
        }
        let mut belief = Self { chance: priors(square, &known), doubted: vec![false; known.len()], known };
        belief.weigh_claims(square, own);
        belief.check_findings(square);
        for (odds, known) in belief.chance.iter_mut().zip(&belief.known) {
            *odds = known.map_or(*odds / (1.0 + *odds), |team| f32::from(team == Team::Mafia));
        }
        belief.heed_findings(square);
        belief
    }

    pub fn chance(&self, seat: Seat) -> f32 {
        self.chance[seat.index()]
    }

    pub fn doubts(&self, seat: Seat) -> bool {
        self.doubted[seat.index()]
    }

    pub fn knows(&self, seat: Seat) -> bool {
        self.known[seat.index()].is_some()
    }

    fn catch(&mut self, liar: Seat) {
        self.chance[liar.index()] = self.chance[liar.index()].clamp(0.2, 1.0) * CAUGHT_LYING;
        self.doubted[liar.index()] = true;
    }

    fn weigh_claims(&mut self, square: &Square, own: Option<(Seat, RoleId)>) {
        for seat in square.seats() {
            let Some(role) = square.claims[seat.index()].and_then(Role::find) else { continue };
            // An office passes on, so any number may have held it.
            if self.knows(seat) || role.id == RoleId::CITIZEN || role.has(Tag::Office) {
                continue;
            }
            let holder = own.filter(|&(_, held)| held == role.id).map(|(holder, _)| holder);
            let (mut proven, mut rivals) = (usize::from(holder.is_some()), 0);
            for claimant in square.claimants(role.id).filter(|&claimant| Some(claimant) != holder) {
                proven += usize::from(self.known[claimant.index()] == Some(Team::Town));
                rivals += usize::from(!self.knows(claimant));
            }
            let room = square.room_for(role.id).saturating_sub(proven);
            if room == 0 || role.team == Team::Mafia {
                self.catch(seat);
            } else if rivals > room {
                self.chance[seat.index()] = square.record[seat.index()] * (rivals - room) as f32 / room as f32;
                self.doubted[seat.index()] = true;
            } else {
                self.chance[seat.index()] *= UNCONTESTED_CLAIM;
            }
        }
    }

    fn check_findings(&mut self, square: &Square) {
        // By speaker: those whom they called mafia, and how many of these are dead.
        let mut named = vec![(0, 0); self.known.len()];
        for finding in &square.findings {
            if square.chronicle.returned().any(|zombie| zombie == finding.target) {
                continue;
            }
            match (self.known[finding.target.index()], finding.team) {
                (Some(Team::Mafia), Team::Mafia) => self.chance[finding.by.index()] *= FOUND_A_TRUE_MAFIOSO,
                (Some(Team::Town), Team::Town) => self.chance[finding.by.index()] *= CLEARED_A_TRUE_INNOCENT,
                (Some(_), _) => self.catch(finding.by),
                (None, _) => {}
            }
            if finding.team == Team::Mafia {
                let (all, dead) = &mut named[finding.by.index()];
                (*all, *dead) = (*all + 1, *dead + usize::from(!square.alive[finding.target.index()]));
                // Too many, or so many dead that the game would be over.
                if *all > square.mafia || *dead >= square.mafia {
                    self.catch(finding.by);
                }
            }
        }
    }

    fn heed_findings(&mut self, square: &Square) {
        if square.findings.is_empty() {
            return;
        }
        let speakers = self.chance.clone();
        for finding in square.findings.iter().filter(|finding| self.known[finding.target.index()].is_none()) {
            let (trust, chance) = (1.0 - speakers[finding.by.index()], &mut self.chance[finding.target.index()]);
            *chance = match finding.team {
                // A liar seldom names one of their own.
                Team::Mafia if square.claims[finding.target.index()] == square.claims[finding.by.index()] => {
                    chance.max(trust)
                }
                Team::Mafia => trust + (1.0 - trust) * *chance * 0.3,
                Team::Town => *chance * (1.0 - 0.95 * trust),
            };
        }
    }
}

/// The odds from head count and record alone.
fn priors(square: &Square, known: &[Option<Team>]) -> Vec<f32> {
    let unknown = square.record.iter().zip(known).filter(|(_, known)| known.is_none());
    let (seats, weight) = unknown.fold((0.0, 0.0), |(seats, weight), (record, _)| (seats + 1.0, weight + record));
    let found = known.iter().filter(|&&team| team == Some(Team::Mafia)).count();
    let left = (square.mafia.saturating_sub(found) as f32).max(0.1);
    let odds = left / f32::max(seats - left, 0.5) * seats / f32::max(weight, 0.1);
    square.record.iter().map(|record| odds * record).collect()
}
