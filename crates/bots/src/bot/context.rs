//! What a smart bot knows, and whose side it is on.

use std::cell::OnceCell;

use alibi_engine::{
    catalogue::{Question, Role},
    results::{ROLE, ResultKind, TARGET},
};
use alibi_protocol::{Entry, Goal, Hand, RoleId, Seat};

use super::{
    belief::Belief,
    evidence::{LikelihoodRatio, PairEvidence},
    public::PublicKnowledge,
    rng::TurnRng,
    screen::BotScreen,
    talk::Remark,
    targeting::{guards, investigates},
};

/// The chance of being hostile at which a townsperson will take a life, and at which a team gives a member up.
pub(super) const SURE: f32 = 0.75;
/// A lover may be of any side, but is given the benefit of the doubt.
const BELOVED: LikelihoodRatio = LikelihoodRatio(0.2);
/// Somebody claims to be of the bot's group, and is not.
const IMPOSTOR: LikelihoodRatio = LikelihoodRatio(300.0);

/// All that a smart bot is given.
#[derive(Clone, Copy)]
pub struct BotInput<'a> {
    pub screen: &'a BotScreen,
    pub public: &'a PublicKnowledge,
    /// What was said in the team's chat, for one who can read it.
    pub team_chat: Option<&'a [Remark]>,
}

pub(super) struct BotContext<'a> {
    pub screen: &'a BotScreen,
    pub public: &'a PublicKnowledge,
    pub team_chat: Option<&'a [Remark]>,
    pub hand: &'a Hand,
    pub me: Seat,
    pub role: &'a Role,
    pub rng: TurnRng,
    /// The group that it stands by.
    group: &'a [Seat],
    belief: OnceCell<Belief>,
}

impl<'a> BotContext<'a> {
    /// `None` for one who no longer plays.
    pub fn new(BotInput { screen, public, team_chat }: BotInput<'a>, seed: u64) -> Option<Self> {
        let hand = screen.playing_hand()?;
        let (role, rng) = (public.catalogue().find(hand.role)?, TurnRng::new(seed, screen.view.clock.turn));
        let group = hand.team.as_deref().unwrap_or_default();
        // Lovers of two sides win only alone, so a killer turns on the group once few others are left.
        let is_divided = |lover: Seat| role.is_hostile() && public.alive[lover.index()] && !group.contains(&lover);
        let outsiders = || public.living().filter(|seat| !group.contains(seat)).count();
        let group = if screen.lover.is_some_and(is_divided) && outsiders() <= 2 { &[][..] } else { group };
        Some(Self { screen, public, team_chat, hand, me: hand.seat, role, rng, group, belief: OnceCell::new() })
    }

    pub fn is_ally(&self, seat: Seat) -> bool {
        seat == self.me || self.group.contains(&seat) || self.screen.lover == Some(seat)
    }

    /// Itself among them.
    pub fn living_allies(&self) -> usize {
        self.public.living().filter(|&seat| self.is_ally(seat)).count()
    }

    /// Whether it uses its powers against the town.
    pub fn opposes_town(&self) -> bool {
        self.role.is_hostile() || self.role.goal == Goal::TownLoses
    }

    /// Whether it claims roles that it lacks, and invents their results.
    pub fn bluffs(&self) -> bool {
        self.opposes_town() || self.role.goal == Goal::Lynched || self.quarry().is_some()
    }

    /// Whether it gains nothing by being noticed.
    pub fn lies_low(&self) -> bool {
        self.role.goal != Goal::Survive && !self.bluffs()
    }

    /// The living resident whose lynch it plays for.
    pub fn quarry(&self) -> Option<Seat> {
        let quarry = (self.role.goal == Goal::QuarryLynched).then(|| self.screen.quarry())?;
        quarry.filter(|quarry| self.public.alive[quarry.index()])
    }

    /// Whether the killers have a reason to single it out.
    pub fn stands_out(&self) -> bool {
        claim_value(self.public, self.me) > 0.0 || self.public.known[self.me.index()].is_some()
    }

    /// What a resident is worth to the town: by the role that it has seen, or else by their claim.
    pub fn value_of(&self, seat: Seat) -> f32 {
        let is_vision = |entry: &&Entry| ResultKind::of(entry).question == Some(Question::Role);
        let seen = self.screen.results().filter(is_vision).filter(|entry| entry.seat(TARGET) == Some(seat)).last();
        let seen = seen.and_then(|entry| self.public.catalogue().find(entry.role(ROLE)?));
        seen.map_or_else(|| claim_value(self.public, seat), role_value)
    }

    /// What it has learnt of two residents together, each pair once.
    pub fn pairs(&self) -> Vec<PairEvidence> {
        let mut pairs: Vec<PairEvidence> = Vec::new();
        for pair in self.screen.results().filter_map(|entry| self.public.evidence.read_pair(entry)) {
            pairs.retain(|earlier| earlier.seats != pair.seats);
            pairs.push(pair);
        }
        pairs
    }

    /// A bot that bluffs believes what an innocent in its seat would, so that it argues and votes like one.
    pub fn belief(&self) -> &Belief {
        self.belief.get_or_init(|| {
            let (public, me) = (self.public, self.me);
            let (mut private, pairs, posing): (Vec<_>, _, _) = if self.bluffs() {
                let said = public.findings_by(me).map(|finding| (finding.target, finding.weight));
                (said.collect(), Vec::new(), public.claims[me.index()].unwrap_or(RoleId::CITIZEN))
            } else {
                let found = self.screen.results().flat_map(|entry| public.evidence.read(entry));
                (found.chain(self.loyalties()).collect(), self.pairs(), self.role.id)
            };
            private.push((me, LikelihoodRatio::PROVES_TOWN));
            Belief::new(public, &private, Some((me, posing))).with_pairs(&pairs)
        })
    }

    /// What a group of the town, or a love, tells it of others.
    fn loyalties(&self) -> impl Iterator<Item = (Seat, LikelihoodRatio)> {
        let (public, own) = (self.public, self.role.known_group());
        let is_impostor = move |seat: &Seat| {
            own.is_some() && !self.group.contains(seat) && public.claim(*seat).is_some_and(|it| it.known_group() == own)
        };
        let members = self.group.iter().map(move |&seat| (seat, public.evidence.once_held(self.role)));
        let impostors = public.seats().filter(is_impostor).map(|seat| (seat, IMPOSTOR));
        members.chain(impostors).chain(self.screen.lover.map(|lover| (lover, BELOVED)))
    }
}

/// What a resident's claim makes them worth to the town.
pub(super) fn claim_value(public: &PublicKnowledge, seat: Seat) -> f32 {
    public.claim(seat).map_or(0.0, role_value)
}

fn role_value(role: &Role) -> f32 {
    match role {
        _ if investigates(role) => 2.0,
        _ if guards(role) => 1.5,
        _ if role.id != RoleId::CITIZEN => 0.5,
        _ => 0.0,
    }
}
