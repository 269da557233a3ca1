//! What a result says about whether somebody is hostile, and how results and reports of them match.

use std::sync::Arc;

use alibi_engine::{
    Catalogue,
    catalogue::{Question, Role},
    clues::{Clue, clues},
    history::PublicHistory,
    results::{ResultKind, TARGET, VISITED},
};
use alibi_protocol::{Entry, Faction, Mix, RoleId, Seat, Turn, Value};

use super::talk::Saying;

/// The expected number of seats of a role that is not dealt, but may arise.
const RARE: f32 = 0.05;
/// The weights from which a result is worth reporting.
const GUILTY: f32 = 3.0;
const INNOCENT: f32 = 0.5;

/// The factor by which a result multiplies the odds that a resident is hostile. 0 and infinity are proofs.
#[derive(Clone, Copy)]
pub(super) struct LikelihoodRatio(pub f32);

impl LikelihoodRatio {
    pub const NONE: Self = Self(1.0);
    pub const PROVES_TOWN: Self = Self(0.0);

    /// `Some(true)` is a proof that they are hostile.
    pub fn proves(self) -> Option<bool> {
        (self.0 == 0.0 || self.0.is_infinite()).then_some(self.0 > 0.0)
    }

    pub fn applied_to(self, chance: f32) -> f32 {
        self.proves().map_or_else(|| chance * self.0 / (chance * self.0 + 1.0 - chance), f32::from)
    }
}

/// The roles of a city and its public results, against which every other result is read.
pub(super) struct Evidence {
    pub catalogue: Arc<Catalogue>,
    pub history: PublicHistory,
    /// How many seats each role is expected to have, in the catalogue's order.
    seats: Vec<f32>,
}

impl Evidence {
    pub fn new(catalogue: Arc<Catalogue>, mix: &Mix, players: usize, news: &[Entry]) -> Self {
        let expected = |role: &Role| {
            let certain = match role.id {
                RoleId::CITIZEN => players - mix.slots.len(),
                id => mix.slots.iter().filter(|slot| slot.role == id).count(),
            };
            let percent: u32 = mix.chances.iter().filter(|it| it.role == role.id).map(|it| it.percent).sum();
            (certain as f32 + percent as f32 / 100.0).max(RARE)
        };
        let seats = catalogue.roles().iter().map(expected).collect();
        Self { catalogue, history: PublicHistory::read(players, news), seats }
    }

    pub fn clues(&self, entry: &Entry) -> Vec<Clue> {
        clues(&self.catalogue, &self.history, entry)
    }

    /// The weight of clues that are all about one resident.
    pub fn weigh(&self, clues: &[Clue]) -> LikelihoodRatio {
        let (mut fitting, mut all) = ([0.0; 2], [0.0; 2]);
        for (role, seats) in self.catalogue.roles().iter().zip(&self.seats) {
            let fit: f32 = clues.iter().filter(|clue| !clue.roles.contains(role)).map(|clue| clue.doubt).product();
            fitting[usize::from(role.is_hostile())] += seats * fit;
            all[usize::from(role.is_hostile())] += seats;
        }
        let ratio = (fitting[1] / all[1]) / (fitting[0] / all[0]);
        // A result that no role could have given says nothing.
        if ratio.is_nan() { LikelihoodRatio::NONE } else { LikelihoodRatio(ratio) }
    }

    /// Everybody whom a result tells something about.
    pub fn read(&self, entry: &Entry) -> Vec<(Seat, LikelihoodRatio)> {
        self.clues(entry).chunk_by(|a, b| a.seat == b.seat).map(|about| (about[0].seat, self.weigh(about))).collect()
    }

    /// How a result is told to the city, if it is worth telling.
    pub fn reports(&self, entry: &Entry) -> Vec<Saying> {
        if ResultKind::of(entry).question == Some(Question::Visited) {
            let victims = self.history.victims(entry.turn);
            let victim = entry.seats(VISITED).into_iter().find(|seat| victims.contains(seat));
            return entry.seat(TARGET).zip(victim).map(|(seat, to)| Saying::Followed(seat, to)).into_iter().collect();
        }
        let verdict = |(seat, LikelihoodRatio(weight))| match weight {
            GUILTY.. => Some(Saying::Found(seat, Faction::MAFIA)),
            ..=INNOCENT => Some(Saying::Found(seat, Faction::TOWN)),
            _ => None,
        };
        self.read(entry).into_iter().filter_map(verdict).collect()
    }

    /// The answer to this question that would support a report, if one was possible at that dawn.
    pub fn result_behind(&self, question: Question, report: Saying, dawn: Turn) -> Option<Entry> {
        let (target, guilty) = (report.reports_on()?, report.against().is_some());
        let found = match (question, report) {
            (Question::Visited, Saying::Followed(_, victim)) => {
                self.history.victims(dawn).contains(&victim).then(|| Value::Seats(vec![victim]))?
            }
            (_, Saying::Followed(..)) => return None,
            (Question::Visited, _) if guilty => {
                Value::Seats(vec![self.history.victims(dawn).into_iter().find(|&victim| victim != target)?])
            }
            (Question::Visited, _) => Value::Seats(Vec::new()),
            (Question::Role, _) => {
                let fitting = self.catalogue.roles().iter().filter(|role| role.is_hostile() == guilty);
                let commonest = fitting.max_by(|a, b| self.seats[a.index].total_cmp(&self.seats[b.index]))?;
                Value::Role(Some(commonest.id))
            }
            _ => Value::Flag(guilty),
        };
        Some(ResultKind::answering(question).entry(dawn, [Value::Seat(Some(target)), found]))
    }

    /// The dawns up to this turn, the latest first.
    pub fn dawns_until(&self, turn: Turn) -> impl Iterator<Item = Turn> + Clone {
        let dawns = self.history.checkpoints.iter().rev().filter(|checkpoint| checkpoint.dawn);
        dawns.map(|dawn| dawn.when.turn).filter(move |&dawn| dawn <= turn)
    }
}
