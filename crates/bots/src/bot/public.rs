//! What the whole city knows: the public results, and what has been said aloud. One serves all of a city's bots.

use std::{cmp::Reverse, sync::Arc};

use alibi_engine::{Catalogue, catalogue::Role, deal};
use alibi_protocol::{GameView, Goal, RoleId, Rulebook, Seat, Turn};

use super::{
    evidence::{Evidence, LikelihoodRatio},
    talk::{Remark, Saying},
    targeting::inquiry,
};

/// How the odds of being hostile change with each day spent going after somebody whose side is now known.
const ACCUSED_HOSTILE: f32 = 0.5;
const ACCUSED_TOWN: f32 = 1.2;
/// The same for each day on which a resident was accused by somebody who was then murdered.
const NAMED_BY_A_VICTIM: f32 = 1.15;
/// The same for being murdered, where the killers may have hit each other.
const MURDERED: f32 = 0.5;
/// Turns without a death, after which the game is going nowhere.
const DEADLOCK: u16 = 8;

pub struct PublicKnowledge {
    pub(super) rulebook: Arc<Rulebook>,
    pub(super) evidence: Evidence,
    pub(super) turn: Turn,
    pub(super) alive: Vec<bool>,
    /// How many are known to have been hostile to the town at some time, whoever they are.
    pub(super) hostile: usize,
    /// Whether those are not all on one side.
    pub(super) has_rivals: bool,
    pub(super) nights: usize,
    /// Who is proven to be hostile, or not to be.
    pub(super) known: Vec<Option<bool>>,
    /// Each seat's latest claim, or its published role.
    pub(super) claims: Vec<Option<RoleId>>,
    /// Each seat's latest claim alone.
    pub(super) own_claims: Vec<Option<RoleId>>,
    /// In the order in which they were said.
    pub(super) findings: Vec<Finding>,
    /// What each seat's past does to the odds that it is hostile.
    pub(super) track_record: Vec<f32>,
    /// Who is against whom today, in the order in which they said so.
    pub(super) stances: Vec<(Seat, Seat)>,
    /// What was said today, ballots aside.
    pub(super) today: Vec<Remark>,
    /// The seats that are not bots'.
    pub(super) humans: Vec<Seat>,
    /// Humans who have yet to speak or vote, on the first day.
    quiet: Vec<Seat>,
}

/// A result that somebody says they have.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub by: Seat,
    /// The role that they claimed then.
    pub role: RoleId,
    pub turn: Turn,
    pub report: Saying,
    pub target: Seat,
    pub guilty: bool,
    /// What it would be worth if it were true.
    pub weight: LikelihoodRatio,
}

impl PublicKnowledge {
    /// From the city's roles, a spectator's view, and all that was said in the city's chat.
    pub fn new(catalogue: Arc<Catalogue>, public: &GameView, city_chat: &[Remark]) -> Self {
        let (rulebook, players) = (public.rulebook.clone(), public.alive.len());
        let evidence = Evidence::new(catalogue, &rulebook.mix, players, &public.feed);
        let Evidence { catalogue, history, .. } = &evidence;
        let mut hostile = rulebook.mix.slots.iter().map(|slot| catalogue.role(slot.role)).filter(|it| it.is_hostile());
        let is_rival = |one: &Role, other: &Role| one.goal == Goal::LastStanding || one.faction != other.faction;
        let mut knowledge = Self {
            hostile: deal::count(catalogue, &rulebook.mix, Role::is_hostile) + history.returned().count(),
            has_rivals: hostile.next().is_some_and(|first| hostile.any(|other| is_rival(first, other))),
            nights: history.dawns().count(),
            turn: Turn(0),
            alive: public.alive.clone(),
            known: vec![None; players],
            claims: vec![None; players],
            own_claims: vec![None; players],
            findings: Vec::new(),
            track_record: vec![1.0; players],
            stances: Vec::new(),
            today: Vec::new(),
            humans: Vec::new(),
            quiet: Vec::new(),
            rulebook,
            evidence,
        };
        knowledge.read_news();
        city_chat.iter().for_each(|&remark| knowledge.hear(remark));
        knowledge.turn_to(public.clock.turn);
        knowledge.stances.retain(|&(by, target)| public.alive[by.index()] && public.alive[target.index()]);
        knowledge
    }

    fn read_news(&mut self) {
        let Evidence { catalogue, history, .. } = &self.evidence;
        for dawn in history.dawns() {
            match dawn.died.as_slice() {
                [victim] if !self.has_rivals => self.known[victim.index()] = Some(false),
                victims => victims.iter().for_each(|victim| self.track_record[victim.index()] *= MURDERED),
            }
        }
        for clue in history.entries.iter().flat_map(|entry| self.evidence.clues(entry)) {
            let (seat, mut roles) = (clue.seat.index(), catalogue.members(clue.roles));
            self.known[seat] = self.evidence.weigh(&[clue]).proves().or(self.known[seat]);
            if let (Some(only), None) = (roles.next(), roles.next()) {
                self.claims[seat] = Some(only.id);
            }
        }
        for seat in history.returned() {
            self.known[seat.index()] = catalogue.risen().map(Role::is_hostile);
        }
    }

    /// Marks these seats as played by humans, who may still be finding their way around on the first day.
    #[must_use]
    pub fn with_humans(mut self, humans: impl IntoIterator<Item = Seat>) -> Self {
        self.humans = humans.into_iter().collect();
        let joined_in = |seat: Seat| {
            self.today.iter().any(|remark| remark.seat == seat) || self.stances.iter().any(|&(by, _)| by == seat)
        };
        let quiet: Vec<Seat> =
            self.humans.iter().copied().filter(|&seat| self.alive[seat.index()] && !joined_in(seat)).collect();
        // Were half the city spared, a mafia bot might be left with only teammates to name, and show it by its silence.
        if self.turn.number() == 1 && 2 * quiet.len() < self.living().count() {
            self.quiet = quiet;
        }
        self
    }

    /// Whether the bots of every side avoid accusing a resident today. A reported result against them ends that.
    pub(super) fn spares(&self, seat: Seat) -> bool {
        self.quiet.contains(&seat) && self.exposer_of(seat).is_none()
    }

    pub fn hear(&mut self, remark: Remark) {
        let Remark { turn, seat, saying } = remark;
        self.turn_to(turn);
        if let Saying::Claim(role) = saying {
            (self.claims[seat.index()], self.own_claims[seat.index()]) = (Some(role), Some(role));
        }
        if let Some(finding) = self.finding(remark) {
            self.findings.retain(|other| (other.by, other.target) != (seat, finding.target));
            // Nobody learns more than one thing a night.
            if self.findings_by(seat).count() < self.nights {
                self.findings.push(finding);
            }
        }
        let against = saying.against().filter(|&target| target != seat);
        if let Some(target) = against.filter(|&target| !self.stances.contains(&(seat, target))) {
            self.stances.retain(|&(by, _)| by != seat);
            self.stances.push((seat, target));
        }
        if !matches!(saying, Saying::Voted(_)) {
            self.today.push(remark);
        }
    }

    /// A report counts only from somebody who claims a role that could have it.
    fn finding(&self, Remark { turn, seat: by, saying: report }: Remark) -> Option<Finding> {
        let (target, role, evidence) = (report.reports_on()?, self.claim(by)?, &self.evidence);
        let (_, question) = inquiry(role)?;
        let result = evidence.dawns_until(turn).find_map(|dawn| evidence.result_behind(question, report, dawn));
        let weight = result.map_or(LikelihoodRatio::NONE, |result| evidence.weigh(&evidence.clues(&result)));
        Some(Finding { by, role: role.id, turn, report, target, guilty: report.against().is_some(), weight })
    }

    /// Moves on to a turn. The accusations of a day that is over update the track records.
    fn turn_to(&mut self, turn: Turn) {
        if turn == self.turn {
            return;
        }
        let murdered = self.evidence.history.trigger(self.turn.next().next()).filter(|checkpoint| checkpoint.dawn);
        for (by, target) in self.stances.drain(..) {
            let weigh = |track_record: &mut f32, factor: f32| *track_record = (*track_record * factor).clamp(0.15, 3.0);
            match self.known[target.index()] {
                Some(true) => weigh(&mut self.track_record[by.index()], ACCUSED_HOSTILE),
                Some(false) => weigh(&mut self.track_record[by.index()], ACCUSED_TOWN),
                None if murdered.is_some_and(|dawn| dawn.died.contains(&by)) => {
                    weigh(&mut self.track_record[target.index()], NAMED_BY_A_VICTIM);
                }
                None => {}
            }
        }
        self.today.clear();
        self.turn = turn;
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        &self.evidence.catalogue
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.alive.len())
    }

    pub(super) fn living(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|seat| self.alive[seat.index()])
    }

    pub(super) fn is_deadlocked(&self) -> bool {
        let last_death = self.evidence.history.checkpoints.iter().rfind(|checkpoint| !checkpoint.died.is_empty());
        self.turn.0.saturating_sub(last_death.map_or(0, |checkpoint| checkpoint.when.turn.0)) >= DEADLOCK
    }

    pub(super) fn claim(&self, seat: Seat) -> Option<&Role> {
        self.catalogue().find(self.claims[seat.index()]?)
    }

    pub(super) fn findings_by(&self, seat: Seat) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.by == seat)
    }

    /// Who says that they found this resident guilty.
    pub(super) fn exposer_of(&self, seat: Seat) -> Option<Seat> {
        self.findings.iter().find(|finding| finding.target == seat && finding.guilty).map(|found| found.by)
    }

    pub(super) fn claimants(&self, role: RoleId) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |seat| self.claims[seat.index()] == Some(role))
    }

    /// The most seats that can have been dealt this role.
    pub(super) fn most_holders(&self, role: RoleId) -> usize {
        let mix = &self.rulebook.mix;
        mix.slots.iter().filter(|slot| slot.role == role).count()
            + mix.chances.iter().filter(|chance| chance.role == role).count()
    }

    /// The one whom most are against, and by how many. Of equals, the one who was named first.
    pub(super) fn most_accused(&self) -> Option<(Seat, usize)> {
        let mut counts = vec![0; self.alive.len()];
        self.stances.iter().for_each(|&(_, target)| counts[target.index()] += 1);
        let named = self.stances.iter().map(|&(_, target)| (target, counts[target.index()]));
        named.filter(|(target, _)| self.alive[target.index()]).min_by_key(|&(_, count)| Reverse(count))
    }
}
