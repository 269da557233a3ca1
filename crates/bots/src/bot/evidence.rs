//! What a result says about whether somebody is hostile, and how results and reports of them match.

use std::sync::Arc;

use alibi_engine::{
    Catalogue,
    catalogue::{Question, Role, RoleSet},
    clues::{Clue, clues, pair_clue},
    history::PublicHistory,
    results::{ResultKind, TARGET, VISITED, VISITORS},
};
use alibi_protocol::{Entry, Faction, Mix, Seat, Turn, Value};

use super::{mix::SeatCounts, talk::Saying};

/// The most that a result can say for a living resident, in a city where they may change sides afterwards.
const MAY_HAVE_TURNED: f32 = 0.2;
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

    /// How a result of this weight is told to the city, if it is worth telling.
    pub fn report(self, seat: Seat) -> Option<Saying> {
        match self.0 {
            GUILTY.. => Some(Saying::Found(seat, Faction::MAFIA)),
            ..=INNOCENT => Some(Saying::Found(seat, Faction::TOWN)),
            _ => None,
        }
    }
}

/// What a result says of two residents together.
pub(super) struct PairEvidence {
    pub seats: [Seat; 2],
    /// How likely the result is if none, one or both of them are hostile.
    likelihoods: [f32; 3],
}

impl PairEvidence {
    /// Its weight for either of them, given the chance that the other is hostile.
    pub fn given(&self, other: f32) -> LikelihoodRatio {
        let [none, one, both] = self.likelihoods;
        let ratio = (other * both + (1.0 - other) * one) / (other * one + (1.0 - other) * none);
        if ratio.is_nan() { LikelihoodRatio::NONE } else { LikelihoodRatio(ratio) }
    }

    /// Each of the two, with the other.
    pub fn each(&self) -> [(Seat, Seat); 2] {
        [(self.seats[0], self.seats[1]), (self.seats[1], self.seats[0])]
    }
}

/// The roles of a city and its public results, against which every other result is read.
pub(super) struct Evidence {
    pub catalogue: Arc<Catalogue>,
    pub history: PublicHistory,
    pub seats: SeatCounts,
    /// The roles that can become hostile with no news of it.
    may_turn: RoleSet,
}

impl Evidence {
    pub fn new(catalogue: Arc<Catalogue>, mix: &Mix, players: usize, news: &[Entry]) -> Self {
        let history = PublicHistory::read(players, news);
        let seats = SeatCounts::new(&catalogue, mix, players, history.dawns().count());
        let turns = |role: &Role| catalogue.members(catalogue.secret_changes(role)).any(Role::is_hostile);
        let may_turn = catalogue.those(|role| catalogue.changes_sides() && !role.is_hostile() && turns(role));
        Self { catalogue, history, seats, may_turn }
    }

    pub fn clues(&self, entry: &Entry) -> Vec<Clue> {
        clues(&self.catalogue, &self.history, entry)
    }

    /// The weight of clues that are all about one resident.
    pub fn weigh(&self, clues: &[Clue]) -> LikelihoodRatio {
        let (mut fitting, mut all, mut least) = ([0.0; 2], [0.0; 2], 0.0_f32);
        for (role, seats) in self.catalogue.roles().iter().zip(&self.seats.expected) {
            let fit: f32 = clues.iter().filter(|clue| !clue.roles.contains(role)).map(|clue| clue.doubt).product();
            fitting[usize::from(role.is_hostile())] += seats * fit;
            all[usize::from(role.is_hostile())] += seats;
            least = least.max(fit * self.once_held(role).0);
        }
        let ratio = (fitting[1] / all[1]) / (fitting[0] / all[0]);
        match clues.first() {
            // A result that no role could have given says nothing.
            _ if ratio.is_nan() => LikelihoodRatio::NONE,
            Some(clue) if self.history.alive_at(clue.seat, clue.when) => LikelihoodRatio(ratio.max(least)),
            _ => LikelihoodRatio(ratio),
        }
    }

    /// The weight of knowing that a living resident once had this role, if it is not hostile.
    pub fn once_held(&self, role: &Role) -> LikelihoodRatio {
        if self.may_turn.contains(role) { LikelihoodRatio(MAY_HAVE_TURNED) } else { LikelihoodRatio::PROVES_TOWN }
    }

    pub fn read_pair(&self, entry: &Entry) -> Option<PairEvidence> {
        let clue = pair_clue(&self.catalogue, entry)?;
        // One role stands for all that look alike and are alike hostile or not.
        let mut kinds: Vec<(&Role, f32)> = Vec::new();
        for (role, &seats) in self.catalogue.roles().iter().zip(&self.seats.expected) {
            let looks = |role: &Role| (role.is_hostile(), role.seeming_faction());
            match kinds.iter().position(|&(other, _)| looks(other) == looks(role)) {
                Some(at) => kinds[at].1 += seats,
                None => kinds.push((role, seats)),
            }
        }
        let likelihood = |hostile: [bool; 2]| {
            let (mut fitting, mut all) = (0.0, f32::MIN_POSITIVE);
            for &(one, ones) in kinds.iter().filter(|(role, _)| role.is_hostile() == hostile[0]) {
                for &(other, others) in kinds.iter().filter(|(role, _)| role.is_hostile() == hostile[1]) {
                    fitting += ones * others * if clue.holds([one, other]) { 1.0 } else { clue.doubt };
                    all += ones * others;
                }
            }
            fitting / all
        };
        let likelihoods = [[false, false], [false, true], [true, true]].map(likelihood);
        Some(PairEvidence { seats: clue.seats, likelihoods })
    }

    /// Everybody whom a result tells something about.
    pub fn read(&self, entry: &Entry) -> Vec<(Seat, LikelihoodRatio)> {
        self.clues(entry).chunk_by(|a, b| a.seat == b.seat).map(|about| (about[0].seat, self.weigh(about))).collect()
    }

    /// How a result is told to the city, if it is worth telling.
    pub fn reports(&self, entry: &Entry) -> Vec<Saying> {
        let was_attacked = |seat: &Seat| self.history.victims(entry.turn).contains(seat);
        let visit = match ResultKind::of(entry).question {
            Some(Question::Visited) => entry.seat(TARGET).zip(entry.seats(VISITED).into_iter().find(was_attacked)),
            // Of several visitors, any may have come to help.
            Some(Question::Visitors) => match entry.seats(VISITORS)[..] {
                [visitor] => Some(visitor).zip(entry.seat(TARGET).filter(was_attacked)),
                _ => None,
            },
            _ => return self.read(entry).into_iter().filter_map(|(seat, weight)| weight.report(seat)).collect(),
        };
        visit.map(|(seat, victim)| Saying::Followed(seat, victim)).into_iter().collect()
    }

    /// The answer to this question that would support a report, if one was possible at that dawn.
    pub fn result_behind(&self, question: Question, report: Saying, dawn: Turn) -> Option<Entry> {
        let (target, guilty) = (report.reports_on()?, report.against().is_some());
        let found = match (question, report) {
            (Question::Visitors, Saying::Followed(_, victim)) => return self.sighting(target, victim, dawn),
            (Question::Visitors, _) => {
                let victim = self.history.victims(dawn).into_iter().find(|&victim| guilty && victim != target)?;
                return self.sighting(target, victim, dawn);
            }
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
                let seats = |role: &Role| self.seats.expected[role.index];
                let commonest = fitting.max_by(|a, b| seats(a).total_cmp(&seats(b)))?;
                Value::Role(Some(commonest.id))
            }
            _ => Value::Flag(guilty),
        };
        Some(ResultKind::answering(question).entry(dawn, [Value::Seat(Some(target)), found]))
    }

    /// What a watcher saw of one who came to that dawn's victim.
    fn sighting(&self, visitor: Seat, victim: Seat, dawn: Turn) -> Option<Entry> {
        let values = [Value::Seat(Some(victim)), Value::Seats(vec![visitor])];
        let kind = ResultKind::answering(Question::Visitors);
        self.history.victims(dawn).contains(&victim).then(|| kind.entry(dawn, values))
    }

    /// The dawns up to this turn, the latest first.
    pub fn dawns_until(&self, turn: Turn) -> impl Iterator<Item = Turn> + Clone {
        let dawns = self.history.checkpoints.iter().rev().filter(|checkpoint| checkpoint.dawn);
        dawns.map(|dawn| dawn.when.turn).filter(move |&dawn| dawn <= turn)
    }
}
