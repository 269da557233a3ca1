//! What a smart bot knows, and whom it suspects.

use std::cell::OnceCell;

use alibi_engine::catalogue::Role;
use alibi_protocol::{Hand, RoleId, Seat};

use super::{
    belief::Belief,
    evidence::LikelihoodRatio,
    public::PublicKnowledge,
    rng::{Topic, TurnRng, best},
    screen::BotScreen,
    talk::{Remark, Saying},
    timing::BotStep,
};

/// The chance of being hostile at which a townsperson will take a life, and at which a team gives a member up.
pub(super) const SURE: f32 = 0.75;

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
    belief: OnceCell<Belief>,
}

impl<'a> BotContext<'a> {
    /// `None` for one who no longer plays.
    pub fn new(BotInput { screen, public, team_chat }: BotInput<'a>, seed: u64) -> Option<Self> {
        let hand = screen.living_hand()?;
        let (role, rng) = (public.catalogue().find(hand.role)?, TurnRng::new(seed, screen.view.clock.turn));
        Some(Self { screen, public, team_chat, hand, me: hand.seat, role, rng, belief: OnceCell::new() })
    }

    pub fn is_ally(&self, seat: Seat) -> bool {
        seat == self.me || self.hand.team.as_ref().is_some_and(|team| team.contains(&seat))
    }

    /// Itself among them.
    pub fn living_allies(&self) -> usize {
        self.public.living().filter(|&seat| self.is_ally(seat)).count()
    }

    /// A hostile bot believes what an innocent in its seat would, so that it argues and votes like one.
    pub fn belief(&self) -> &Belief {
        self.belief.get_or_init(|| {
            let (public, me) = (self.public, self.me);
            let (mut private, posing): (Vec<_>, _) = if self.role.is_hostile() {
                let said = public.findings_by(me).map(|finding| (finding.target, finding.weight));
                (said.collect(), public.claims[me.index()].unwrap_or(RoleId::CITIZEN))
            } else {
                (self.screen.results().flat_map(|entry| public.evidence.read(entry)).collect(), self.role.id)
            };
            private.push((me, LikelihoodRatio::PROVES_TOWN));
            Belief::new(public, &private, Some((me, posing)))
        })
    }

    /// Whom it wants lynched. Early in the day it follows its own belief, and later it joins a majority.
    pub fn suspect(&self, step: BotStep) -> Option<Seat> {
        let (public, belief) = (self.public, self.belief());
        let mut support = vec![0.0; public.alive.len()];
        for &(by, target) in public.stances.iter().filter(|&&(by, _)| by != self.me) {
            support[target.index()] += if self.is_ally(by) { 1.0 } else { 1.0 - belief.chance(by) };
        }
        for remark in &public.today {
            if let Saying::Vouch(target) = remark.saying {
                support[target.index()] *= 0.5 + 0.5 * belief.chance(remark.seat);
            }
        }
        let most_accused = public.most_accused();
        let (herd, lead) = if step == BotStep::Speak { (1.0, 1.0) } else { (4.0, 1.6) };
        let score = |seat: Seat| {
            let (chance, support) = (belief.chance(seat).max(0.01), support[seat.index()]);
            let leads = most_accused.is_some_and(|(most_accused, _)| most_accused == seat);
            let crowd = (1.0 + herd * support / (support + 2.0)) * if leads { lead } else { 1.0 };
            chance * chance * crowd * (1.0 + 0.8 * self.rng.draw(Topic::Vote, seat))
        };
        let lost = |seat| most_accused.is_some_and(|(most_accused, by)| most_accused == seat && by > 2);
        let gives_up = |seat| (belief.chance(seat) > SURE && lost(seat)) || public.is_deadlocked();
        let fair_game = |&seat: &Seat| !self.is_ally(seat) || (seat != self.me && gives_up(seat));
        best(public.living().filter(|&seat| !public.spares(seat)).filter(fair_game), score)
    }
}
