//! What the whole city knows: the public results, and what has been said aloud. One serves all of a city's bots.

use std::{cmp::Reverse, sync::Arc};

use alibi_engine::{
    Catalogue,
    catalogue::{Ability, Effect, Mark, Role, Shield},
};
use alibi_protocol::{DayEnds, GameView, RoleId, Rulebook, Seat, Stage, Turn};

use super::{
    evidence::{Evidence, LikelihoodRatio},
    talk::{Remark, Saying},
    targeting::{deduces, inquiry},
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
/// The same where a stalemate would soon end the game in a draw.
const DEADLOCK_BEFORE_STALEMATE: u16 = 5;
/// What a report is worth that was worked out from results about two residents at a time.
const DEDUCED_GUILT: LikelihoodRatio = LikelihoodRatio(12.0);
const DEDUCED_INNOCENCE: LikelihoodRatio = LikelihoodRatio(0.15);

pub struct PublicKnowledge {
    pub(super) rulebook: Arc<Rulebook>,
    pub(super) evidence: Evidence,
    pub(super) turn: Turn,
    pub(super) stage: Stage,
    pub(super) alive: Vec<bool>,
    /// How many are known to have been hostile to the town at some time, whoever they are.
    pub(super) hostile: usize,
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
    /// Whether a living human has yet to speak or vote today.
    awaits_a_human: bool,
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
        let history = &evidence.history;
        let mut knowledge = Self {
            hostile: evidence.seats.hostile + history.returned().count(),
            nights: history.dawns().count(),
            turn: Turn(0),
            stage: public.clock.stage,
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
            awaits_a_human: false,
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
        let risks_a_life = |it: &Ability| {
            (it.kills() && !it.is_ballot() && !it.has_fuse() && !it.is_shot_or_blast())
                || it.redirects()
                || it.has(Effect::Shield(Shield::Lodge))
                || it.has(Effect::Mark(Mark::Lovers))
        };
        let only_enemies_kill = catalogue.roles().iter().all(|role| role.is_hostile() || !role.can(risks_a_life));
        let is_murder = only_enemies_kill && !self.evidence.seats.has_rivals;
        for dawn in history.dawns() {
            match dawn.died.as_slice() {
                [victim] if is_murder => self.known[victim.index()] = Some(false),
                victims => victims.iter().for_each(|victim| self.track_record[victim.index()] *= MURDERED),
            }
        }
        for clue in history.entries.iter().flat_map(|entry| self.evidence.clues(entry)) {
            let (seat, mut roles) = (clue.seat.index(), catalogue.members(clue.roles));
            let weight = self.evidence.weigh(&[clue]);
            self.known[seat] = weight.proves().or(self.known[seat]);
            // One who was shown to be of the town may have changed sides since.
            if weight.proves().is_none() && self.alive[seat] && weight.0 < 1.0 {
                self.track_record[seat] *= weight.0;
            }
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
        self.awaits_a_human = !quiet.is_empty();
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

    /// Whether a bot holds its vote back, lest bots alone end the day by a majority before a human has had a say. Who
    /// waits follows from the seats and the turn alone.
    pub(super) fn waits_for_humans(&self, seat: Seat) -> bool {
        if !self.awaits_a_human || self.rulebook.options.day_ends != DayEnds::Majority {
            return false;
        }
        let place = |seat: Seat| (seat.index() + usize::from(self.turn.0)) % self.alive.len();
        let bots = self.living().filter(|other| !self.humans.contains(other));
        2 * bots.filter(|&other| place(other) <= place(seat)).count() >= self.living().count()
    }

    /// Whether the city would hear a resident today.
    pub(super) fn may_speak(&self, seat: Seat) -> bool {
        let is_silenced = self.evidence.history.trigger(self.turn).is_some_and(|dawn| dawn.silenced.contains(&seat));
        let has_the_floor = self.stage.speaker().is_none_or(|speaker| speaker == seat);
        self.alive[seat.index()] && has_the_floor && !is_silenced
    }

    /// Whether a resident can still be lynched today.
    pub(super) fn is_on_ballot(&self, seat: Seat) -> bool {
        match self.stage {
            Stage::News | Stage::Talk | Stage::Open => true,
            Stage::Runoff => {
                let runoff = self.evidence.history.checkpoints.iter().rfind(|it| !it.candidates.is_empty());
                runoff.is_some_and(|runoff| runoff.candidates.contains(&seat))
            }
            Stage::Defence(accused) | Stage::Verdict(accused) | Stage::LastWords(accused) => accused == seat,
        }
    }

    /// Whether a resident would be lynched as things stand, or is in a runoff.
    pub(super) fn is_cornered(&self, seat: Seat) -> bool {
        match self.stage {
            Stage::News | Stage::Talk | Stage::Open => {
                self.most_accused().is_some_and(|(most_accused, by)| most_accused == seat && by > 1)
            }
            _ => self.is_on_ballot(seat),
        }
    }

    /// How many may be expected to have been hostile at some time.
    pub(super) fn expected_hostile(&self) -> f32 {
        self.hostile as f32 + self.evidence.seats.further_hostile.unwrap_or(0.0)
    }

    /// How many of those are not known to be dead.
    pub(super) fn hostile_left(&self) -> f32 {
        let is_gone = |seat: &Seat| !self.alive[seat.index()] && self.known[seat.index()] == Some(true);
        (self.expected_hostile() - self.seats().filter(is_gone).count() as f32).max(1.0)
    }

    pub fn hear(&mut self, remark: Remark) {
        let Remark { turn, seat, saying } = remark;
        self.turn_to(turn);
        if let Saying::Claim(role) = saying {
            (self.claims[seat.index()], self.own_claims[seat.index()]) = (Some(role), Some(role));
        }
        if let Some(finding) = self.finding(remark) {
            self.findings.retain(|other| (other.by, other.target) != (seat, finding.target));
            // Nobody learns more than one thing a night, though that may be about two.
            let a_night = 1 + usize::from(self.claim(seat).is_some_and(deduces));
            if self.findings_by(seat).count() < a_night * self.nights {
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
        let guilty = report.against().is_some();
        let weight = match inquiry(role) {
            Some((_, question)) => {
                let result = evidence.dawns_until(turn).find_map(|dawn| evidence.result_behind(question, report, dawn));
                result.map_or(LikelihoodRatio::NONE, |result| evidence.weigh(&evidence.clues(&result)))
            }
            None => deduces(role).then_some(if guilty { DEDUCED_GUILT } else { DEDUCED_INNOCENCE })?,
        };
        Some(Finding { by, role: role.id, turn, report, target, guilty, weight })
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
        let patience = if self.rulebook.options.stalemate { DEADLOCK_BEFORE_STALEMATE } else { DEADLOCK };
        self.turn.0.saturating_sub(last_death.map_or(0, |checkpoint| checkpoint.when.turn.0)) >= patience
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

    /// The most seats that can truly claim this role.
    pub(super) fn most_holders(&self, role: RoleId) -> usize {
        self.catalogue().find(role).map_or(0, |role| self.evidence.seats.most[role.index])
    }

    /// The one whom most are against, and by how many. Of equals, the one who was named first.
    pub(super) fn most_accused(&self) -> Option<(Seat, usize)> {
        let mut counts = vec![0; self.alive.len()];
        self.stances.iter().for_each(|&(_, target)| counts[target.index()] += 1);
        let named = self.stances.iter().map(|&(_, target)| (target, counts[target.index()]));
        named.filter(|(target, _)| self.alive[target.index()]).min_by_key(|&(_, count)| Reverse(count))
    }
}
