//! An imagined night that ends in the same news as the real one.
//!
//! Each death, rescue, revival and notice is given a cause first. Everybody else then acts at random, and the resolver
//! runs. Only those whose actions made the news differ draw again. That is much quicker than drawing whole nights until
//! one fits.

use alibi_engine::{
    Terms,
    catalogue::{Ability, ChosenBy, Effect, Mark, Nights, Shield, Target, Uses, Who},
    clues::attacks_alone,
    history::Checkpoint,
    random::GameRng,
    resolver::{self, Action, Circumstances, GroupKill, Log, Participant, TriggerInput},
};
use alibi_protocol::{Choice, Entry, Half, KillNeeds, Seat, Ties, Turn};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::causes::hidden_odds;
use super::{facts::PublicFacts, sampler::BiasedSampler};

/// Runs of the resolver for one set of causes. In the second half of them, whoever makes the news differ does nothing.
const ROUNDS: usize = 64;
/// How often somebody uses an ability on a night: one without a limit, and one with.
const USE_RATE: f64 = 0.85;
const LIMITED_USE_RATE: f64 = 0.3;

pub struct Night<'n, 'a> {
    pub facts: &'n PublicFacts<'a>,
    pub participants: &'n [Participant<'a>],
    pub dawn: &'n Checkpoint,
    pub me: Seat,
    /// What the seat did.
    pub fixed: &'n [Action<'a>],
    /// The seat's abilities that it may have used, if the news calls for it.
    pub free: &'n [&'a Ability],
    /// Whether the seat is to be blocked, if anybody can do that.
    pub blocked: bool,
    /// If it is not empty, actions by and on these residents are preferred, however unlikely they are. Hints use this
    /// to find out whether a night is possible at all.
    pub focus: &'n [Seat],
    /// As a last resort, every death is put down to a cause that the night does not show.
    pub by_any_cause: bool,
}

/// One of the seat's own actions in an imagined trigger.
pub struct ImaginedAction<'a> {
    pub ability: &'a Ability,
    pub named: Choice,
    pub answer: Option<Entry>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PlanKind {
    Fixed,
    /// It brings about a piece of news, and keeps its target.
    Cause,
    /// It may be drawn again.
    Spare,
}

/// One resident's ability, and what they do with it.
struct Plan<'a> {
    seat: Seat,
    ability: &'a Ability,
    kind: PlanKind,
    choice: Option<Choice>,
    amount: u32,
}

fn use_rate(ability: &Ability) -> f64 {
    match ability.nights {
        Nights::First => USE_RATE,
        Nights::NotRunning => USE_RATE / 2.0,
        _ if matches!(ability.uses, Uses::Uncounted | Uses::Unlimited) && !ability.replaces_kill => USE_RATE,
        _ => LIMITED_USE_RATE,
    }
}

struct NightSearch<'t, 'n, 'a> {
    night: &'t Night<'n, 'a>,
    rng: &'t mut GameRng,
    living: Vec<Seat>,
    members: Vec<Seat>,
    plans: Vec<Plan<'a>>,
    victim: Option<Seat>,
    victim_kind: PlanKind,
    votes: Vec<Action<'a>>,
    /// Those of the night, with the hidden causes that they were given.
    participants: std::borrow::Cow<'n, [Participant<'a>]>,
}

impl<'a> Night<'_, 'a> {
    fn turn(&self) -> Turn {
        Turn(self.dawn.when.turn.0.saturating_sub(1))
    }

    /// What the seat did and was told. `None` if this try found no such night.
    pub fn imagine(&self, rng: &mut GameRng) -> Option<Vec<ImaginedAction<'a>>> {
        let those = |test: fn(&Participant) -> bool| {
            self.facts.config.seats().filter(|it| test(&self.participants[it.index()])).collect()
        };
        let (living, mut members): (_, Vec<Seat>) =
            (those(|it| it.grave.is_none()), those(|it| it.alive && it.role.is_in_team()));
        members.retain(|_| self.facts.config.allows_kill(self.turn()));
        let mut search = NightSearch {
            night: self,
            rng,
            living,
            members,
            plans: vec![],
            victim: None,
            victim_kind: PlanKind::Spare,
            votes: vec![],
            participants: self.participants.into(),
        };
        search.list_plans();
        search.give_causes();
        (0..search.plans.len()).for_each(|at| search.redraw(at, false));
        search.redraw_victim(false);
        search.settle()
    }
}

impl<'a> NightSearch<'_, '_, 'a> {
    fn list_plans(&mut self) {
        let Night { participants, me, fixed, free, .. } = *self.night;
        let spare = |seat, ability| Plan { seat, ability, kind: PlanKind::Spare, choice: None, amount: 1 };
        for &seat in &self.living {
            let terms = Terms { modifiers: participants[seat.index()].modifiers, ..Terms::default() };
            let by_night = |ability: &&Ability| {
                ability.chosen_by == ChosenBy::Holder
                    && ability.fires_after(Half::Night)
                    && terms.allow(ability, self.night.turn()).is_ok()
            };
            if seat == me {
                let own = |it: &Action<'a>| Plan {
                    kind: PlanKind::Fixed,
                    choice: Some(it.choice.clone()),
                    ..spare(seat, it.ability)
                };
                self.plans.extend(fixed.iter().map(own).chain(free.iter().map(|ability| spare(seat, ability))));
            } else {
                self.plans
                    .extend(participants[seat.index()].role.abilities().filter(by_night).map(|it| spare(seat, it)));
            }
        }
    }

    fn spare_plans(&self, test: impl Fn(&Plan) -> bool) -> Vec<usize> {
        (0..self.plans.len()).filter(|&at| self.plans[at].kind == PlanKind::Spare && test(&self.plans[at])).collect()
    }

    fn cause(&mut self, at: usize, target: Option<Seat>) {
        (self.plans[at].kind, self.plans[at].choice) = (PlanKind::Cause, Some(Choice::Targets(Vec::from_iter(target))));
    }

    fn cause_any(&mut self, target: Option<Seat>, test: impl Fn(&Plan) -> bool) -> Option<usize> {
        let at = *self.spare_plans(test).choose(self.rng)?;
        self.cause(at, target);
        Some(at)
    }

    fn give_causes(&mut self) {
        let Night { dawn, participants, me, .. } = *self.night;
        if let Some(rescued) = dawn.rescued {
            (self.victim, self.victim_kind) = (Some(rescued), PlanKind::Cause);
            self.cause_any(None, |plan| plan.ability.rescues() && plan.seat != rescued);
        }
        let mut graves: Vec<Seat> =
            self.night.facts.config.seats().filter(|it| !participants[it.index()].alive).collect();
        graves.shuffle(self.rng);
        graves.sort_by_key(|grave| !dawn.returned.contains(grave));
        for grave in graves.into_iter().take(dawn.rose) {
            if let Some(at) = self.cause_any(Some(grave), |plan| plan.ability.new_role_for(Who::Target).is_some()) {
                self.plans[at].amount = u32::from(!dawn.returned.contains(&grave));
            }
        }
        for _ in 0..dawn.notices {
            self.cause_any(None, |plan| plan.ability.publishes() && !dawn.died.contains(&plan.seat));
        }
        for (mark, marked) in [(Mark::Silenced, &dawn.silenced), (Mark::Cleaned, &dawn.cleaned)] {
            marked.iter().for_each(|&seat| _ = self.cause_any(Some(seat), |plan| plan.ability.has(Effect::Mark(mark))));
        }
        if self.night.blocked {
            self.cause_any(Some(me), |plan| plan.ability.has(Effect::Block) && plan.seat != me);
        }
        let mut dead = dawn.died.clone();
        dead.shuffle(self.rng);
        // Members of the team come first, so that other killers take them where there are any.
        dead.sort_by_key(|seat| self.night.focus.is_empty() && !participants[seat.index()].role.is_in_team());
        dead.into_iter().for_each(|seat| self.give_killer(seat));
    }

    /// Picks who killed `dead`. Each possible killer is weighted by their odds of attacking at all.
    fn give_killer(&mut self, dead: Seat) {
        let Night { participants, focus, facts, .. } = *self.night;
        let fits =
            |plan: &Plan| attacks_alone(plan.ability) && (plan.seat != dead || plan.ability.target == Target::Living);
        let odds = |&at: &usize| {
            let Plan { seat, ability, .. } = self.plans[at];
            match focus {
                [] => use_rate(ability) / (1.0 - use_rate(ability)) * if seat == dead { 0.01 } else { 1.0 },
                _ => 1.0 + f64::from(focus.contains(&seat)) * participants.len() as f64 / 8.0,
            }
        };
        let mut killers: Vec<(Option<usize>, f64)> =
            self.spare_plans(fits).iter().map(|at| (Some(*at), odds(at))).collect();
        if self.victim_kind == PlanKind::Spare && !self.members.is_empty() {
            let own = if participants[dead.index()].role.is_in_team() { 0.01 } else { 1.0 };
            let usual = own * (1.0 / self.no_kill_rate() - 1.0);
            killers.push((None, if focus.is_empty() { usual } else { 1.0 + participants.len() as f64 / 8.0 }));
        }
        if facts.has_hidden_causes && self.give_hidden_cause(dead, killers.iter().map(|&(_, odds)| odds).sum()) {
            return;
        }
        // A death may also follow from another, or from an attack that was meant for somebody else.
        let by_accident = facts
            .catalogue
            .roles()
            .iter()
            .any(|role| role.on_death.contains(&alibi_engine::catalogue::Reaction::KillsAttackers))
            || facts.catalogue.has(|effect| matches!(effect, Effect::Redirect(_)));
        if by_accident && self.rng.random_bool(0.2) {
            return;
        }
        match killers.choose_weighted(self.rng, |&(_, odds)| odds) {
            Ok(&(Some(at), _)) => self.cause(at, Some(dead)),
            Ok((None, _)) => (self.victim, self.victim_kind) = (Some(dead), PlanKind::Cause),
            Err(_) => {}
        }
    }

    /// Returns whether it gave one. `plain` is the odds of all the killers who could have done it.
    fn give_hidden_cause(&mut self, dead: Seat, plain: f64) -> bool {
        let Night { facts, participants, dawn, by_any_cause, .. } = *self.night;
        let odds = hidden_odds(facts, participants, dawn, dead);
        let roll = self.rng.random::<f64>() * (odds.curable + odds.incurable + plain);
        if by_any_cause || roll < odds.incurable || (plain == 0.0 && odds.curable == 0.0) {
            self.participants.to_mut()[dead.index()].doomed = true;
        } else if roll < odds.incurable + odds.curable {
            self.participants.to_mut()[dead.index()].status.dosed = true;
        } else {
            return false;
        }
        true
    }

    /// How often the team agrees on nobody, going by the nights so far. A team that needs no majority seldom fails to.
    fn no_kill_rate(&self) -> f64 {
        let nights = self.night.facts.history.dawns().filter(|dawn| dawn.when < self.night.dawn.when);
        let quiet = nights.clone().filter(|dawn| dawn.died.is_empty() && dawn.rescued.is_none()).count();
        let at_first = if self.night.facts.config.options().kill_needs == KillNeeds::Majority { 0.25 } else { 0.03 };
        (quiet as f64 + 8.0 * at_first) / (nights.count() as f64 + 8.0)
    }

    fn target(&mut self, fits: impl Fn(Seat) -> bool) -> Option<Seat> {
        let Night { focus, participants, .. } = *self.night;
        let among = if focus.is_empty() || self.rng.random_bool(0.2) { &self.living } else { focus };
        (0..8)
            .filter_map(|_| among.choose(self.rng).copied())
            .find(|&it| participants[it.index()].grave.is_none() && fits(it))
    }

    fn redraw(&mut self, at: usize, stays_home: bool) {
        let Plan { seat, ability, kind: PlanKind::Spare, .. } = self.plans[at] else { return };
        let Night { focus, participants, .. } = *self.night;
        let use_rate = match focus {
            // Any other public ability would either add to the news or have no visible effect.
            [] if (ability.is_public() && !attacks_alone(ability)) || ability.target == Target::Dead => 0.0,
            [] => use_rate(ability),
            _ if focus.contains(&seat) => 0.75,
            _ => 0.5,
        };
        self.plans[at].choice = None;
        if stays_home || !self.rng.random_bool(use_rate) {
            return;
        }
        let is_member = |seat: Seat| participants[seat.index()].role.is_in_team();
        let spares_team = focus.is_empty() && attacks_alone(ability) && is_member(seat);
        let may_name_self = !focus.is_empty() && !matches!(ability.target, Target::LivingOther | Target::TwoOthers);
        let fits = |other| (other != seat || may_name_self) && !(spares_team && is_member(other));
        // A question may be about somebody who has died since it was submitted.
        let names_anybody = ability.target == Target::Dead || (ability.only_asks() && self.rng.random_bool(0.3));
        let targets = match (ability.target, focus.choose(self.rng)) {
            (Target::Nobody, _) => Some(Vec::new()),
            (_, Some(&named)) if names_anybody => Some(vec![named]),
            (Target::TwoLiving | Target::TwoOthers, _) => self.target(fits).and_then(|one| {
                Some(vec![one, self.target(|it| it != one && (it != seat || ability.target == Target::TwoLiving))?])
            }),
            _ => self.target(fits).map(|target| vec![target]),
        };
        self.plans[at].choice = targets.map(Choice::Targets);
    }

    fn redraw_victim(&mut self, stays_home: bool) {
        let Night { facts, participants, focus, .. } = *self.night;
        self.votes.clear();
        let Some(ability) = facts.catalogue.kill().filter(|_| !self.members.is_empty()) else { return };
        let is_outsider = |seat: Seat| !focus.is_empty() || !participants[seat.index()].role.is_in_team();
        let options = facts.config.options();
        let by_majority = options.kill_needs == KillNeeds::Majority;
        if self.victim_kind == PlanKind::Spare {
            // With no majority to find, a night passes only if every member lets it.
            let all = if by_majority { 1 } else { self.members.len().min(3) as i32 };
            let rests = if focus.is_empty() { self.no_kill_rate().powi(all) } else { 0.4 };
            self.victim = if stays_home || self.rng.random_bool(rests) { None } else { self.target(is_outsider) };
        }
        let (needed, turnout) = match self.victim {
            _ if !focus.is_empty() => (usize::from(self.victim.is_some()), 0.5),
            Some(_) => (if by_majority { self.members.len() / 2 + 1 } else { 1 }, 0.86),
            None if self.members.len() > 1 && (by_majority || options.ties != Ties::Random) => (0, 0.7),
            None => (0, 0.0),
        };
        self.members.shuffle(self.rng);
        for at in 0..self.members.len() {
            if at < needed || self.rng.random_bool(turnout) {
                let dissents = at >= needed && !focus.is_empty() && self.rng.random_bool(0.3);
                let named = self.victim.filter(|_| !dissents).or_else(|| self.target(is_outsider));
                let vote = |named: Seat| Action { seat: self.members[at], ability, choice: named.into(), amount: 0 };
                self.votes.extend(named.map(vote));
            }
        }
    }

    fn settle(mut self) -> Option<Vec<ImaginedAction<'a>>> {
        let Night { facts, dawn, me, focus, .. } = *self.night;
        let participants = &*self.participants.clone();
        for round in 0..ROUNDS {
            let made: Vec<usize> = (0..self.plans.len()).filter(|&at| self.plans[at].choice.is_some()).collect();
            let action = |&at: &usize| {
                let Plan { seat, ability, ref choice, amount, .. } = self.plans[at];
                Some(Action { seat, ability, choice: choice.clone()?, amount })
            };
            let actions: Vec<Action> = made.iter().filter_map(action).chain(self.votes.iter().cloned()).collect();
            let (catalogue, options, kill) = (facts.catalogue, facts.config.options(), GroupKill::Locked(self.victim));
            let input = TriggerInput {
                catalogue,
                options,
                participants,
                actions: &actions,
                kill,
                dawn: true,
                circumstances: Circumstances::default(),
            };
            let favoured = focus.choose(self.rng).copied();
            let log = resolver::resolve(&input, &mut BiasedSampler { rng: self.rng, favoured });

            let notices = log.done(&input).filter(|(it, _)| it.ability.publishes() && !log.kills(it.seat)).count();
            let same_dead = log.deaths.len() == dawn.died.len() && dawn.died.iter().all(|&seat| log.kills(seat));
            let rescued = log.rescue.map(|(rescued, _)| rescued);
            if same_dead && (rescued, log.risen.len(), notices) == (dawn.rescued, dawn.rose, dawn.notices) {
                let own = made.iter().enumerate().filter(|&(at, _)| actions[at].seat == me && !log.attempts[at].idle);
                let played = |(at, &plan): (usize, &usize)| ImaginedAction {
                    ability: self.plans[plan].ability,
                    named: actions[at].choice.clone(),
                    answer: resolver::answer(&input, &log, at, dawn.when.turn),
                };
                return Some(own.map(played).collect());
            }
            // Others would draw again until one of them undid the seat's own protection, which they seldom truly do.
            let is_in_vain = |at: usize| {
                let saved = log.attempts[at].target.filter(|&it| dawn.died.contains(&it) && !log.kills(it));
                actions[at].seat == me && actions[at].ability.has(Effect::Shield(Shield::Target)) && saved.is_some()
            };
            if focus.is_empty() && (0..made.len()).any(is_in_vain) {
                return None;
            }
            let (spoilers, team_spoilt) = self.spoilers(&input, &log, &made, notices);
            if spoilers.is_empty() && !team_spoilt {
                return None;
            }
            spoilers.into_iter().for_each(|at| self.redraw(at, round >= ROUNDS / 2));
            if team_spoilt {
                self.redraw_victim(round >= ROUNDS / 2);
            }
        }
        None
    }

    /// The spare plans that may have made the news differ, and whether the team's kill may have.
    fn spoilers<'s>(
        &self,
        input: &TriggerInput<'s>,
        log: &Log<'s>,
        made: &[usize],
        notices: usize,
    ) -> (Vec<usize>, bool) {
        let dawn = self.night.dawn;
        let unwanted = |seat: Seat| log.kills(seat) && !dawn.died.contains(&seat);
        let rescued = log.rescue.map(|(rescued, _)| rescued);
        let missed: Vec<Seat> = dawn
            .died
            .iter()
            .copied()
            .filter(|&it| !log.kills(it))
            .chain(dawn.rescued.filter(|_| rescued.is_none()))
            .collect();
        let is_cause = |at: usize| {
            made.get(at).map_or(self.victim_kind == PlanKind::Cause, |&it| self.plans[it].kind == PlanKind::Cause)
        };
        let stopped =
            (0..input.actions.len()).filter(|&at| is_cause(at) && log.attempts[at].blocked && !log.attempts[at].idle);
        let stopped: Vec<Seat> = stopped.map(|at| input.actions[at].seat).collect();
        // Where a death has no cause yet, one of the attackers may come to give it one.
        let uncaused = |dead: &Seat| {
            self.victim != Some(*dead)
                && !input.participants[dead.index()].status.dosed
                && !self
                    .plans
                    .iter()
                    .any(|it| it.kind == PlanKind::Cause && it.choice.as_ref().and_then(Choice::target) == Some(*dead))
        };
        let needs_killer = missed.iter().any(uncaused);
        let too_much_news =
            notices > dawn.notices || log.risen.len() > dawn.rose || (rescued.is_some() && dawn.rescued.is_none());

        let spoils = |at: usize| {
            let (Action { seat, ability, .. }, target) = (&input.actions[at], log.attempts[at].target);
            let shields = ability.effects.iter().any(|effect| matches!(effect, Effect::Shield(_)));
            let lost_kill = !missed.is_empty() && (ability.replaces_kill || (shields && missed.contains(seat)));
            let brings_death = ability.has(Effect::Mark(Mark::Lovers)) && log.deaths.iter().any(|&it| unwanted(it));
            let is_rash = self.night.facts.has_hidden_causes && unwanted(*seat);
            ability.redirects()
                || lost_kill
                || brings_death
                || is_rash
                || (attacks_alone(ability) && (needs_killer || unwanted(*seat) || target.is_some_and(unwanted)))
                || (shields && target.is_some_and(|it| missed.contains(&it)))
                || (ability.has(Effect::Block) && target.is_some_and(|it| stopped.contains(&it)))
                || (too_much_news && ability.is_public() && !attacks_alone(ability))
        };
        let spare = (0..made.len()).filter(|&at| self.plans[made[at]].kind == PlanKind::Spare && spoils(at));
        let by_team = |&(on, by): &(Seat, Option<Seat>)| {
            by.is_none_or(|by| self.members.contains(&by)) && (unwanted(on) || by.is_some_and(unwanted))
        };
        let team_spoilt = log.attacks.iter().any(by_team) || (needs_killer && self.victim_kind == PlanKind::Spare);
        (spare.map(|at| made[at]).collect(), team_spoilt && !self.members.is_empty())
    }
}
