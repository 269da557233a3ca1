//! How likely each resident is to be hostile to the town, to somebody who knows what is public and a few things more.
//!
//! Evidence multiplies odds. First each speaker is judged, and then their findings count as far as they are trusted.

use alibi_protocol::{Goal, RoleId, Seat};

use super::{
    evidence::{LikelihoodRatio, PairEvidence},
    public::PublicKnowledge,
};

/// What each of these does to the odds of being hostile.
const CAUGHT_LYING: f32 = 60.0;
const UNCONTESTED_CLAIM: f32 = 0.2;
/// In a hidden mix a liar has many roles to choose from that nobody holds.
const CLAIM_IN_A_HIDDEN_MIX: f32 = 0.5;
const FOUND_A_TRUE_ENEMY: f32 = 0.15;
const CLEARED_A_TRUE_INNOCENT: f32 = 0.85;
/// A finding has turned out wrong, as a true one of its kind can.
const MISTAKEN: f32 = 3.0;

pub(super) struct Belief {
    chance: Vec<f32>,
    /// Whose claims cannot be true, or conflict with another's.
    doubted: Vec<bool>,
    known: Vec<Option<bool>>,
}

impl Belief {
    /// `own` is a seat with the role that it knows itself to hold. Its findings are among the `private` ones.
    pub fn new(public: &PublicKnowledge, private: &[(Seat, LikelihoodRatio)], own: Option<(Seat, RoleId)>) -> Self {
        let mut known = public.known.clone();
        for &(seat, weight) in private {
            // A revived resident is hostile, whatever they were found to be before.
            if known[seat.index()] != Some(true) {
                known[seat.index()] = weight.proves().or(known[seat.index()]);
            }
        }
        let mut belief = Self { chance: priors(public, &known), doubted: vec![false; known.len()], known };
        belief.weigh_claims(public, own);
        belief.check_findings(public);
        for &(seat, weight) in private.iter().filter(|(_, weight)| weight.proves().is_none()) {
            belief.chance[seat.index()] *= weight.0;
        }
        for (odds, known) in belief.chance.iter_mut().zip(&belief.known) {
            *odds = known.map_or(1.0 - 1.0 / (1.0 + *odds), f32::from);
        }
        belief.apply_findings(public, own.map(|(seat, _)| seat));
        belief
    }

    #[must_use]
    pub fn with_pairs(mut self, pairs: &[PairEvidence]) -> Self {
        for pair in pairs {
            let weigh = |(seat, other)| (seat, pair.given(self.chance(other)).applied_to(self.chance(seat)));
            for (seat, chance) in pair.each().map(weigh) {
                if !self.knows(seat) && !chance.is_nan() {
                    self.chance[seat.index()] = chance;
                }
            }
        }
        self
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

    fn weigh_claims(&mut self, public: &PublicKnowledge, own: Option<(Seat, RoleId)>) {
        for seat in public.seats() {
            let Some(role) = public.claim(seat) else { continue };
            // An office passes on, so any number may have held it.
            if self.knows(seat) || role.id == RoleId::CITIZEN || role.is_office() {
                continue;
            }
            // Nobody owns up to being hostile, but one who wants to be lynched.
            if role.is_hostile() && public.catalogue().roles().iter().any(|role| role.goal == Goal::Lynched) {
                continue;
            }
            let holder = own.filter(|&(_, held)| held == role.id).map(|(holder, _)| holder);
            let (mut proven, mut rivals) = (usize::from(holder.is_some()), 0);
            for claimant in public.claimants(role.id).filter(|&claimant| Some(claimant) != holder) {
                proven += usize::from(self.known[claimant.index()] == Some(false));
                rivals += usize::from(!self.knows(claimant));
            }
            let room = public.most_holders(role.id).saturating_sub(proven);
            if room == 0 || role.is_hostile() {
                self.catch(seat);
            } else if rivals > room {
                self.chance[seat.index()] = public.track_record[seat.index()] * (rivals - room) as f32 / room as f32;
                self.doubted[seat.index()] = true;
            } else if public.rulebook.mix.has_lots() && public.evidence.seats.expected[role.index] < 1.0 {
                self.chance[seat.index()] *= CLAIM_IN_A_HIDDEN_MIX;
            } else {
                self.chance[seat.index()] *= UNCONTESTED_CLAIM;
            }
        }
    }

    fn check_findings(&mut self, public: &PublicKnowledge) {
        // By speaker: those whom they say they proved guilty, and how many of these are dead.
        let mut named = vec![(0, 0); self.known.len()];
        for finding in &public.findings {
            if public.evidence.history.first_return(finding.target).is_some() {
                continue;
            }
            let (by, proves) = (finding.by.index(), finding.weight.proves());
            match (self.known[finding.target.index()], finding.guilty) {
                (Some(true), true) => self.chance[by] *= FOUND_A_TRUE_ENEMY,
                (Some(false), false) => self.chance[by] *= CLEARED_A_TRUE_INNOCENT,
                (Some(_), _) if proves.is_some() => self.catch(finding.by),
                (Some(_), _) => self.chance[by] *= MISTAKEN,
                (None, _) => {}
            }
            if proves == Some(true) && public.evidence.seats.further_hostile.is_none() {
                let (all, dead) = &mut named[by];
                (*all, *dead) = (*all + 1, *dead + usize::from(!public.alive[finding.target.index()]));
                // Too many, or so many dead that the game would be over.
                if *all > public.hostile || *dead >= public.hostile {
                    self.catch(finding.by);
                }
            }
        }
    }

    fn apply_findings(&mut self, public: &PublicKnowledge, own: Option<Seat>) {
        if public.findings.is_empty() {
            return;
        }
        let speakers = self.chance.clone();
        for finding in public.findings.iter().filter(|it| Some(it.by) != own && self.known[it.target.index()].is_none())
        {
            let (trust, chance) = (1.0 - speakers[finding.by.index()], &mut self.chance[finding.target.index()]);
            let if_true = finding.weight.applied_to(*chance);
            *chance = if !finding.guilty {
                *chance + 0.95 * trust * (if_true - *chance)
            } else if public.claims[finding.target.index()] == public.claims[finding.by.index()] {
                chance.max(trust * if_true)
            } else {
                // A liar seldom names one of their own.
                trust * if_true + (1.0 - trust) * *chance * 0.3
            };
        }
    }
}

/// The odds from the head count and each seat's track record alone.
fn priors(public: &PublicKnowledge, known: &[Option<bool>]) -> Vec<f32> {
    let unknown = public.track_record.iter().zip(known).filter(|(_, known)| known.is_none());
    let (seats, weight) =
        unknown.fold((0.0, 0.0), |(seats, weight), (track_record, _)| (seats + 1.0, weight + track_record));
    let found = known.iter().filter(|&&hostile| hostile == Some(true)).count();
    let left = (public.expected_hostile() - found as f32).max(0.1);
    let odds = left / f32::max(seats - left, 0.5) * seats / f32::max(weight, 0.1);
    public.track_record.iter().map(|track_record| odds * track_record).collect()
}
