//! An imagined night that ends in the same news as the real one.
//!
//! Each death, rescue, rising and notice is given a cause first. Everybody else then acts at random, and the resolver
//! runs. Whoever spoilt the news draws again, and nobody else, so the work does not grow with the odds against a whole
//! night coming right at once.

use alibi_engine::{
    catalogue::{Ability, ChosenBy, Effect, Target, Uses, Who},
    chance::Dice,
    clues::attacks_alone,
    history::Checkpoint,
    resolver::{self, Action, Kill, Log, Person, Scene},
};
use alibi_protocol::{Choice, Entry, Half, KillNeeds, Seat, Ties};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{facts::PublicFacts, lots::LoadedLots};

/// Runs of the resolver for one set of causes. In the second half, whoever spoils the news stays at home.
const ROUNDS: usize = 64;
/// How often somebody uses an ability on a night: one without a limit, and one with.
const ZEAL: f64 = 0.85;
const THRIFTY_ZEAL: f64 = 0.3;

pub struct Night<'n, 'a> {
    pub facts: &'n PublicFacts<'a>,
    pub people: &'n [Person<'a>],
    pub dawn: &'n Checkpoint,
    pub me: Seat,
    /// What the seat did.
    pub fixed: &'n [Action<'a>],
    /// The seat's abilities that it may have used, if the news calls for it.
    pub free: &'n [&'a Ability],
    /// Somebody who could is to block the seat.
    pub blocked: bool,
    /// When it is not empty, what these residents do and suffer is sought out, be it ever so unlikely.
    pub focus: &'n [Seat],
}

/// One of the seat's own actions in an imagined trigger.
pub struct Played<'a> {
    pub ability: &'a Ability,
    pub answer: Option<Entry>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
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
    part: Part,
    choice: Option<Choice>,
    amount: u32,
}

fn zeal(ability: &Ability) -> f64 {
    if matches!(ability.uses, Uses::Uncounted | Uses::Unlimited) { ZEAL } else { THRIFTY_ZEAL }
}

struct Attempt<'t, 'n, 'a> {
    night: &'t Night<'n, 'a>,
    dice: &'t mut Dice,
    living: Vec<Seat>,
    members: Vec<Seat>,
    plans: Vec<Plan<'a>>,
    victim: Option<Seat>,
    victim_part: Part,
    votes: Vec<Action<'a>>,
}

impl<'a> Night<'_, 'a> {
    /// What the seat did and was told. `None` if this try found no such night.
    pub fn imagine(&self, dice: &mut Dice) -> Option<Vec<Played<'a>>> {
        let those =
            |test: fn(&Person) -> bool| self.facts.config.seats().filter(|it| test(&self.people[it.index()])).collect();
        let (living, members) = (those(|it| it.grave.is_none()), those(|it| it.alive && it.role.is_in_team()));
        let mut attempt = Attempt {
            night: self,
            dice,
            living,
            members,
            plans: vec![],
            victim: None,
            victim_part: Part::Spare,
            votes: vec![],
        };
        attempt.list_plans();
        attempt.give_causes();
        (0..attempt.plans.len()).for_each(|at| attempt.redraw(at, false));
        attempt.redraw_victim(false);
        attempt.settle()
    }
}

impl<'a> Attempt<'_, '_, 'a> {
    fn list_plans(&mut self) {
        let Night { people, me, fixed, free, .. } = *self.night;
        let spare = |seat, ability| Plan { seat, ability, part: Part::Spare, choice: None, amount: 1 };
        for &seat in &self.living {
            let by_night =
                |ability: &&Ability| ability.chosen_by == ChosenBy::Holder && ability.fires_after(Half::Night);
            if seat == me {
                let own = |it: &Action<'a>| Plan {
                    part: Part::Fixed,
                    choice: Some(it.choice.clone()),
                    ..spare(seat, it.ability)
                };
                self.plans.extend(fixed.iter().map(own).chain(free.iter().map(|ability| spare(seat, ability))));
            } else {
                self.plans.extend(people[seat.index()].role.abilities().filter(by_night).map(|it| spare(seat, it)));
            }
        }
    }

    fn spare_plans(&self, test: impl Fn(&Plan) -> bool) -> Vec<usize> {
        (0..self.plans.len()).filter(|&at| self.plans[at].part == Part::Spare && test(&self.plans[at])).collect()
    }

    fn cause(&mut self, at: usize, target: Option<Seat>) {
        (self.plans[at].part, self.plans[at].choice) = (Part::Cause, Some(Choice::Targets(Vec::from_iter(target))));
    }

    fn cause_any(&mut self, target: Option<Seat>, test: impl Fn(&Plan) -> bool) -> Option<usize> {
        let at = *self.spare_plans(test).choose(self.dice)?;
        self.cause(at, target);
        Some(at)
    }

    fn give_causes(&mut self) {
        let Night { dawn, people, me, .. } = *self.night;
        if let Some(rescued) = dawn.rescued {
            (self.victim, self.victim_part) = (Some(rescued), Part::Cause);
            self.cause_any(None, |plan| plan.ability.rescues() && plan.seat != rescued);
        }
        let mut graves: Vec<Seat> = self.night.facts.config.seats().filter(|it| !people[it.index()].alive).collect();
        graves.shuffle(self.dice);
        graves.sort_by_key(|grave| !dawn.returned.contains(grave));
        for grave in graves.into_iter().take(dawn.rose) {
            if let Some(at) = self.cause_any(Some(grave), |plan| plan.ability.turns(Who::Target).is_some()) {
                self.plans[at].amount = u32::from(!dawn.returned.contains(&grave));
            }
        }
        for _ in 0..dawn.notices {
            self.cause_any(None, |plan| plan.ability.publishes() && !dawn.died.contains(&plan.seat));
        }
        if self.night.blocked {
            self.cause_any(Some(me), |plan| plan.ability.has(Effect::Block) && plan.seat != me);
        }
        let mut dead = dawn.died.clone();
        dead.shuffle(self.dice);
        // The team's own are left to the others, where there are any.
        dead.sort_by_key(|seat| self.night.focus.is_empty() && !people[seat.index()].role.is_in_team());
        dead.into_iter().for_each(|seat| self.give_killer(seat));
    }

    /// Each who could have killed is as likely to have done so as their odds of killing at all.
    fn give_killer(&mut self, dead: Seat) {
        let Night { people, focus, facts, .. } = *self.night;
        let fits =
            |plan: &Plan| attacks_alone(plan.ability) && (plan.seat != dead || plan.ability.target == Target::Living);
        let odds = |&at: &usize| {
            let Plan { seat, ability, .. } = self.plans[at];
            match focus {
                [] => zeal(ability) / (1.0 - zeal(ability)) * if seat == dead { 0.01 } else { 1.0 },
                _ => 1.0 + f64::from(focus.contains(&seat)) * people.len() as f64 / 8.0,
            }
        };
        let mut killers: Vec<(Option<usize>, f64)> =
            self.spare_plans(fits).iter().map(|at| (Some(*at), odds(at))).collect();
        if self.victim_part == Part::Spare && !self.members.is_empty() {
            let own = if people[dead.index()].role.is_in_team() { 0.01 } else { 1.0 };
            let usual = own * (1.0 / self.team_rests() - 1.0);
            killers.push((None, if focus.is_empty() { usual } else { 1.0 + people.len() as f64 / 8.0 }));
        }
        // A death may also follow from another, or from an attack that was meant for somebody else.
        let by_accident = facts.catalogue.roles().iter().any(|role| !role.on_death.is_empty() && !role.is_office())
            || facts.catalogue.has(|effect| matches!(effect, Effect::Redirect(_)));
        if by_accident && self.dice.random_bool(0.2) {
            return;
        }
        match killers.choose_weighted(self.dice, |&(_, odds)| odds) {
            Ok(&(Some(at), _)) => self.cause(at, Some(dead)),
            Ok((None, _)) => (self.victim, self.victim_part) = (Some(dead), Part::Cause),
            Err(_) => {}
        }
    }

    /// How often the team agrees on nobody, going by the nights so far. A team that needs no majority seldom fails to.
    fn team_rests(&self) -> f64 {
        let nights = self.night.facts.history.dawns().filter(|dawn| dawn.when < self.night.dawn.when);
        let quiet = nights.clone().filter(|dawn| dawn.died.is_empty() && dawn.rescued.is_none()).count();
        let at_first = if self.night.facts.config.options().kill_needs == KillNeeds::Majority { 0.25 } else { 0.03 };
        (quiet as f64 + 8.0 * at_first) / (nights.count() as f64 + 8.0)
    }

    fn target(&mut self, fits: impl Fn(Seat) -> bool) -> Option<Seat> {
        let Night { focus, people, .. } = *self.night;
        let among = if focus.is_empty() || self.dice.random_bool(0.2) { &self.living } else { focus };
        (0..8)
            .filter_map(|_| among.choose(self.dice).copied())
            .find(|&it| people[it.index()].grave.is_none() && fits(it))
    }

    fn redraw(&mut self, at: usize, stays_home: bool) {
        let Plan { seat, ability, part: Part::Spare, .. } = self.plans[at] else { return };
        let Night { focus, people, .. } = *self.night;
        let zeal = match focus {
            // These would be news, or else do nothing that anybody could tell.
            [] if ability.is_public() && !attacks_alone(ability) => 0.0,
            [] => zeal(ability),
            _ if focus.contains(&seat) => 0.75,
            _ => 0.5,
        };
        self.plans[at].choice = None;
        if stays_home || !self.dice.random_bool(zeal) {
            return;
        }
        let is_member = |seat: Seat| people[seat.index()].role.is_in_team();
        let spares_team = focus.is_empty() && attacks_alone(ability) && is_member(seat);
        let may_name_self = !focus.is_empty() && ability.target != Target::LivingOther;
        let fits = |other| (other != seat || may_name_self) && !(spares_team && is_member(other));
        // A question may be about somebody who has died since it was handed in.
        let names_anybody = ability.target == Target::Dead || (ability.only_asks() && self.dice.random_bool(0.3));
        let targets = match (ability.target, focus.choose(self.dice)) {
            (Target::Nobody, _) => Some(Vec::new()),
            (_, Some(&named)) if names_anybody => Some(vec![named]),
            (Target::TwoLiving, _) => self.target(fits).and_then(|one| Some(vec![one, self.target(|it| it != one)?])),
            _ => self.target(fits).map(|target| vec![target]),
        };
        self.plans[at].choice = targets.map(Choice::Targets);
    }

    fn redraw_victim(&mut self, stays_home: bool) {
        let Night { facts, people, focus, .. } = *self.night;
        self.votes.clear();
        let Some(ability) = facts.catalogue.kill().filter(|_| !self.members.is_empty()) else { return };
        let is_outsider = |seat: Seat| !focus.is_empty() || !people[seat.index()].role.is_in_team();
        if self.victim_part == Part::Spare {
            let rests = if focus.is_empty() { self.team_rests() } else { 0.4 };
            self.victim = if stays_home || self.dice.random_bool(rests) { None } else { self.target(is_outsider) };
        }
        let options = facts.config.options();
        let by_majority = options.kill_needs == KillNeeds::Majority;
        let (needed, turnout) = match self.victim {
            _ if !focus.is_empty() => (usize::from(self.victim.is_some()), 0.5),
            Some(_) => (if by_majority { self.members.len() / 2 + 1 } else { 1 }, 0.86),
            None if self.members.len() > 1 && (by_majority || options.ties == Ties::Nobody) => (0, 0.7),
            None => (0, 0.0),
        };
        self.members.shuffle(self.dice);
        for at in 0..self.members.len() {
            if at < needed || self.dice.random_bool(turnout) {
                let dissents = at >= needed && !focus.is_empty() && self.dice.random_bool(0.3);
                let named = self.victim.filter(|_| !dissents).or_else(|| self.target(is_outsider));
                let vote = |named: Seat| Action { seat: self.members[at], ability, choice: named.into(), amount: 0 };
                self.votes.extend(named.map(vote));
            }
        }
    }

    fn settle(mut self) -> Option<Vec<Played<'a>>> {
        let Night { facts, people, dawn, me, focus, .. } = *self.night;
        for round in 0..ROUNDS {
            let made: Vec<usize> = (0..self.plans.len()).filter(|&at| self.plans[at].choice.is_some()).collect();
            let action = |&at: &usize| {
                let Plan { seat, ability, ref choice, amount, .. } = self.plans[at];
                Some(Action { seat, ability, choice: choice.clone()?, amount })
            };
            let actions: Vec<Action> = made.iter().filter_map(action).chain(self.votes.iter().cloned()).collect();
            let (catalogue, options, kill) = (facts.catalogue, facts.config.options(), Kill::Locked(self.victim));
            let scene = Scene { catalogue, options, people, actions: &actions, kill, dawn: true };
            let favoured = focus.choose(self.dice).copied();
            let log = resolver::resolve(&scene, &mut LoadedLots { dice: self.dice, favoured });

            let notices = log.done(&scene).filter(|(it, _)| it.ability.publishes() && !log.kills(it.seat)).count();
            let same_dead = log.deaths.len() == dawn.died.len() && dawn.died.iter().all(|&seat| log.kills(seat));
            let rescued = log.rescue.map(|(rescued, _)| rescued);
            if same_dead && (rescued, log.risen.len(), notices) == (dawn.rescued, dawn.rose, dawn.notices) {
                let own = made.iter().enumerate().filter(|&(at, _)| actions[at].seat == me && !log.attempts[at].idle);
                let played = |(at, &plan): (usize, &usize)| Played {
                    ability: self.plans[plan].ability,
                    answer: resolver::answer(&scene, &log, at, dawn.when.turn),
                };
                return Some(own.map(played).collect());
            }
            let (spoilers, team_spoilt) = self.spoilers(&scene, &log, &made, notices);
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
    fn spoilers<'s>(&self, scene: &Scene<'s>, log: &Log<'s>, made: &[usize], notices: usize) -> (Vec<usize>, bool) {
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
        let is_cause =
            |at: usize| made.get(at).map_or(self.victim_part == Part::Cause, |&it| self.plans[it].part == Part::Cause);
        let stopped =
            (0..scene.actions.len()).filter(|&at| is_cause(at) && log.attempts[at].blocked && !log.attempts[at].idle);
        let stopped: Vec<Seat> = stopped.map(|at| scene.actions[at].seat).collect();
        // Where a death has no cause yet, one of the attackers may come to give it one.
        let uncaused = |dead: &Seat| {
            self.victim != Some(*dead)
                && !self
                    .plans
                    .iter()
                    .any(|it| it.part == Part::Cause && it.choice.as_ref().and_then(Choice::target) == Some(*dead))
        };
        let wants_luck = missed.iter().any(uncaused);
        let too_much_news =
            notices > dawn.notices || log.risen.len() > dawn.rose || (rescued.is_some() && dawn.rescued.is_none());

        let spoils = |at: usize| {
            let (Action { seat, ability, .. }, target) = (&scene.actions[at], log.attempts[at].target);
            let shields = ability.effects.iter().any(|effect| matches!(effect, Effect::Shield(_)));
            ability.redirects()
                || (attacks_alone(ability) && (wants_luck || unwanted(*seat) || target.is_some_and(unwanted)))
                || (shields && target.is_some_and(|it| missed.contains(&it)))
                || (ability.has(Effect::Block) && target.is_some_and(|it| stopped.contains(&it)))
                || (too_much_news && ability.is_public() && !attacks_alone(ability))
        };
        let spare = (0..made.len()).filter(|&at| self.plans[made[at]].part == Part::Spare && spoils(at));
        let by_team = |&(on, by): &(Seat, Option<Seat>)| {
            by.is_none_or(|by| self.members.contains(&by)) && (unwanted(on) || by.is_some_and(unwanted))
        };
        let team_spoilt = log.attacks.iter().any(by_team) || (wants_luck && self.victim_part == Part::Spare);
        (spare.map(|at| made[at]).collect(), team_spoilt && !self.members.is_empty())
    }
}
