//! An imagined day's vote that ends as the real one did.

use alibi_engine::{
    catalogue::Ability,
    history::Checkpoint,
    random::GameRng,
    resolver::{self, Action, Circumstances, GroupKill, Participant, TriggerInput},
    votes::VoteCount,
};
use alibi_protocol::{Choice, Entry, Seat, Ties, Votes};
use rand::{
    RngExt,
    distr::weighted::WeightedIndex,
    seq::{IndexedRandom, SliceRandom},
};

use super::{facts::PublicFacts, sampler::BiasedSampler};

/// Ballots cast in all tries together, before the last try is forced to the real outcome.
const BALLOTS_TRIED: usize = 800;
/// A city talks of only so many names in a day, however large it is.
const SUSPECTS: usize = 16;
/// How often a voter who draws themselves draws again, before they give up.
const REDRAWS: usize = 8;

type CastBallots = Vec<(Seat, Choice)>;

pub struct Election<'e, 'a> {
    pub facts: &'e PublicFacts<'a>,
    pub participants: &'e [Participant<'a>],
    pub dusk: &'e Checkpoint,
    pub me: Seat,
    /// The seat's own ballot.
    pub own: Option<&'e Choice>,
    /// The first target on everybody's ballot, where ballots are open.
    pub open: Option<&'e [(Seat, Choice)]>,
}

/// How an imagined city votes. Real ones differ widely, so imagined ones must too.
#[derive(Clone, Copy)]
struct VotingStyle {
    turnout: f64,
    /// The chance that a voter follows an earlier one.
    following: f64,
    abstaining: f64,
}

impl<'a> Election<'_, 'a> {
    /// The result that `ability` gets from this vote. `habits` gives the same numbers every day, for what should not
    /// change.
    pub fn imagine(&self, ability: &'a Ability, mut habits: GameRng, rng: &mut GameRng) -> Option<Entry> {
        let usual = VotingStyle {
            turnout: habits.random_range(0.35..0.95),
            following: habits.random_range(0.0..0.7_f64).powi(2),
            abstaining: habits.random_range(0.0..0.12),
        };
        // Suspicion outlasts a day, so the same names come up again.
        let suspicion = self.facts.config.seats().map(|seat| (seat, habits.random_range(0.0..3.0_f64).exp()));
        let mut suspects: Vec<(Seat, f64)> =
            suspicion.filter(|(seat, _)| self.participants[seat.index()].grave.is_none()).collect();
        let mut voters: Vec<(Seat, Votes)> =
            suspects.iter().map(|&(it, _)| (it, self.participants[it.index()].role.votes)).collect();
        suspects.retain(|(seat, _)| self.dusk.candidates.is_empty() || self.dusk.candidates.contains(seat));
        suspects.sort_by(|one, other| other.1.total_cmp(&one.1));
        suspects.truncate(SUSPECTS);
        let own_votes = voters.iter().position(|&(seat, _)| seat == self.me).map(|at| voters.remove(at).1)?;
        let weighed = |own: &Choice| if own_votes == Votes::Many { own.clone() } else { own.first_name() };
        let own = self.own.filter(|_| own_votes != Votes::None).map(|own| (self.me, weighed(own)));

        let mut ballots = Vec::new();
        for _ in 0..=BALLOTS_TRIED / (voters.len() + 1) {
            ballots = Vec::from_iter(own.clone());
            if self.open.is_some() {
                self.copy_open_ballots(&mut voters, &suspects, &mut ballots, rng);
            } else {
                let style = VotingStyle { turnout: (usual.turnout + rng.random_range(-0.15..0.15)).min(1.0), ..usual };
                self.cast(&voters, &suspects, style, &mut ballots, rng);
            }
            if self.agrees(&ballots) {
                break;
            }
        }
        self.force_outcome(&mut ballots, &voters);
        self.tally(ballots, ability, rng)
    }

    fn lynched(&self) -> Option<Seat> {
        self.dusk.died.first().copied().or(self.dusk.spared)
    }

    fn condemned(&self, ballots: &CastBallots) -> Vec<Seat> {
        count(ballots).condemned(self.facts.config.options().ties)
    }

    fn agrees(&self, ballots: &CastBallots) -> bool {
        let condemned = self.condemned(ballots);
        self.lynched().map_or(condemned.is_empty(), |lynched| condemned.contains(&lynched))
    }

    /// Under open ballots only the weights are hidden.
    fn copy_open_ballots(
        &self,
        voters: &mut [(Seat, Votes)],
        suspects: &[(Seat, f64)],
        ballots: &mut CastBallots,
        rng: &mut GameRng,
    ) {
        for (seat, choice) in self.open.unwrap_or_default() {
            let mut choice = choice.clone();
            match (voters.iter().find(|(voter, _)| voter == seat), &mut choice) {
                (None | Some((_, Votes::None)), _) => continue,
                (Some((_, Votes::Many)), Choice::Targets(names)) => {
                    let further = (0..rng.random_range(0..3)).filter_map(|_| suspects.choose(rng).map(|&(it, _)| it));
                    names.extend(further.filter(|other| other != seat));
                    names.sort();
                    names.dedup();
                }
                _ => {}
            }
            ballots.extend(std::iter::repeat_n(
                (*seat, choice),
                1 + usize::from(self.participants[seat.index()].status.extra_votes),
            ));
        }
        let mut weights: Vec<Votes> = voters.iter().map(|&(_, votes)| votes).collect();
        weights.shuffle(rng);
        voters.iter_mut().zip(weights).for_each(|((_, votes), next)| *votes = next);
    }

    fn cast(
        &self,
        voters: &[(Seat, Votes)],
        suspects: &[(Seat, f64)],
        style: VotingStyle,
        ballots: &mut CastBallots,
        rng: &mut GameRng,
    ) {
        let Ok(suspicion) = WeightedIndex::new(suspects.iter().map(|&(_, weight)| weight)) else { return };
        let own = ballots.len();
        let mut named: Vec<Seat> = ballots.iter().flat_map(|(_, choice)| choice.targets()).copied().collect();
        for &(voter, votes) in voters {
            if votes == Votes::None || !rng.random_bool(style.turnout) {
                continue;
            }
            if rng.random_bool(style.abstaining) {
                ballots.push((voter, Choice::Abstain));
                continue;
            }
            let mut targets = Vec::new();
            for _ in 0..if votes == Votes::Many { rng.random_range(1..=3) } else { 1 } {
                let follows = !named.is_empty() && rng.random_bool(style.following);
                let draw = |_| {
                    if follows { named[rng.random_range(0..named.len())] } else { suspects[rng.sample(&suspicion)].0 }
                };
                targets.extend((0..REDRAWS).map(draw).find(|&seat| seat != voter));
            }
            targets.sort();
            targets.dedup();
            named.extend(&targets);
            ballots.push((voter, Choice::Targets(targets)));
        }
        // Whoever leads and whoever was lynched change places.
        let Some((lynched, &leader)) = self.lynched().zip(self.condemned(ballots).choose(rng)) else { return };
        let may_name_self = self.facts.config.options().self_votes;
        for (voter, choice) in &mut ballots[own..] {
            if let Choice::Targets(targets) = choice {
                let traded = |&it: &Seat| {
                    if it == leader {
                        lynched
                    } else if it == lynched {
                        leader
                    } else {
                        it
                    }
                };
                *targets = targets.iter().map(traded).filter(|it| may_name_self || it != voter).collect();
            }
        }
    }

    /// Changes one ballot at a time until the outcome is the real one. The seat's own is the last to go.
    fn force_outcome(&self, ballots: &mut CastBallots, voters: &[(Seat, Votes)]) {
        let options = self.facts.config.options();
        let able = voters.iter().filter(|(_, votes)| *votes != Votes::None).map(|&(seat, _)| seat);
        let mut able: Vec<Seat> = able.collect();
        while !self.agrees(ballots) {
            let count = count(ballots);
            let leaders = count.leaders();
            let ballot_of = |seat: Seat| ballots.iter().position(|(voter, _)| *voter == seat);
            let is_in_the_way = |choice: &Choice| match choice {
                Choice::Abstain => leaders.is_empty(),
                Choice::Targets(names) => {
                    names.iter().any(|name| leaders.contains(name) && Some(*name) != self.lynched())
                }
            };
            let in_the_way = ballots.iter().rev().find(|(seat, it)| is_in_the_way(it) && able.contains(seat));
            let Some(voter) = in_the_way.map(|&(seat, _)| seat).or(able.last().copied()) else {
                *ballots = Vec::from_iter(self.lynched().map(|lynched| (self.me, lynched.into())));
                return;
            };
            let most = count.votes.values().copied().max().unwrap_or(0);
            let runner_up = count.votes.iter().filter(|&(_, &votes)| votes < most).max_by_key(|&(_, &votes)| votes);
            let level = runner_up
                .filter(|&(_, &votes)| options.ties != Ties::Random && votes + 2 <= most)
                .map(|(&seat, _)| seat);
            let named = self.lynched().or(level).filter(|&seat| seat != voter || options.self_votes);
            ballot_of(voter).into_iter().for_each(|at| _ = ballots.remove(at));
            ballots.extend(
                named.map(Choice::from).or(self.lynched().is_none().then_some(Choice::Abstain)).map(|it| (voter, it)),
            );
            able.retain(|&seat| seat != voter);
        }
    }

    fn tally(&self, ballots: CastBallots, ability: &'a Ability, rng: &mut GameRng) -> Option<Entry> {
        let (catalogue, options) = (self.facts.catalogue, self.facts.config.options());
        let asking = Action { seat: self.me, ability, choice: Choice::Targets(Vec::new()), amount: 0 };
        let votes =
            ballots.into_iter().map(|(seat, choice)| Action { seat, ability: catalogue.vote(), choice, amount: 0 });
        let actions: Vec<Action> = [asking].into_iter().chain(votes).collect();
        let input = TriggerInput {
            catalogue,
            options,
            participants: self.participants,
            actions: &actions,
            kill: GroupKill::Open,
            dawn: false,
            circumstances: Circumstances::default(),
        };
        let log = resolver::resolve(&input, &mut BiasedSampler { rng, favoured: self.lynched() });
        resolver::answer(&input, &log, 0, self.dusk.when.turn)
    }
}

fn count(ballots: &CastBallots) -> VoteCount {
    ballots.iter().map(|(_, choice)| choice).collect()
}
