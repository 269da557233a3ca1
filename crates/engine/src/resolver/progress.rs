//! A trigger while it is being resolved.

use alibi_protocol::Seat;

use super::{
    input::{Action, Participant, TriggerInput},
    log::{Attempt, Log},
};
use crate::catalogue::Effect;

/// An attack by night.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    pub on: Seat,
    /// `None` for a kill of the team's that has no carrier.
    pub by: Option<Seat>,
    pub by_team: bool,
    pub unstoppable: bool,
}

pub(super) struct Resolver<'s, 'a> {
    pub input: &'s TriggerInput<'a>,
    pub log: Log<'a>,
    /// The team's victims, where a kill has no carrier: no member who carries it out.
    pub uncarried: Vec<Seat>,
    pub away: Vec<Seat>,
    /// Each lodger with their host.
    pub lodgings: Vec<(Seat, Seat)>,
    /// The places of the blocks that landed. In a circle they do so though their holders are blocked.
    pub landed: Vec<usize>,
    /// The attacks that nothing has stopped so far.
    pub strikes: Vec<Strike>,
    /// Changes of side, which only those who survive the trigger make.
    pub joins: Vec<(Seat, &'a crate::catalogue::Role)>,
}

impl<'s, 'a> Resolver<'s, 'a> {
    pub fn new(input: &'s TriggerInput<'a>) -> Self {
        let attempt = |action: &Action| Attempt {
            target: action.choice.target(),
            second: action.choice.targets().get(1).copied().filter(|_| action.ability.target.is_pair()),
            idle: action.ability.is_ballot(),
            ..Attempt::default()
        };
        let log = Log { attempts: input.actions.iter().map(attempt).collect(), ..Log::default() };
        Self {
            input,
            log,
            uncarried: vec![],
            away: vec![],
            lodgings: vec![],
            landed: vec![],
            strikes: vec![],
            joins: vec![],
        }
    }

    pub fn of(&self, seat: Seat) -> &'a Participant<'a> {
        &self.input.participants[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.input.participants.len())
    }

    /// The places of the actions with this effect that are being carried out.
    pub fn places(&self, effect: Effect) -> Vec<usize> {
        if !self.input.catalogue.has(|other| other == effect) {
            return Vec::new();
        }
        let all = self.input.actions.iter().zip(&self.log.attempts).enumerate();
        all.filter(|(_, (action, attempt))| attempt.is_done() && action.ability.has(effect)).map(|(at, _)| at).collect()
    }

    /// Their holders.
    pub fn holders(&self, effect: Effect) -> Vec<Seat> {
        self.places(effect).into_iter().map(|at| self.input.actions[at].seat).collect()
    }

    /// Those of them that have a target: their place, their holder and that target.
    pub fn doing(&self, effect: Effect) -> Vec<(usize, Seat, Seat)> {
        let with_target = |at: usize| Some((at, self.input.actions[at].seat, self.log.attempts[at].target?));
        self.places(effect).into_iter().filter_map(with_target).collect()
    }
}
