//! Making up the results of one role on one phone, where that is not the seat's true role.

use alibi_engine::{
    catalogue::{Ability, ChosenBy, Effect, Nights, Question, Role, RoleSet},
    clues::{Clue, clues, pair_clue},
    dupe,
    history::{Checkpoint, When},
    random::{GameRng, Stream},
    resolver::Action,
    results::{NO_RESULT, QUARRY, ROLES, ResultKind, TARGET, TARGETS},
};
use alibi_protocol::{AbilityId, Channel, Choice, Entry, Half, Seat, Turn};
use rand::RngExt;

use super::{assumptions::Assumptions, habits::Habits};
use crate::{
    imagine::{Constraints, Effort, Election, ImaginedAction, ImaginedDeal, Night, Viewpoint, weight},
    phone::Persona,
};

/// Nights imagined for one result, before the role is taken to have skipped it.
const TRIES: usize = 36;
/// The first tries keep to the target that was named.
const TRIES_AS_NAMED: usize = 5;
const TRIES_PER_DEAL: usize = 3;
/// From this try on, deaths need no cause among that night's actions, in a city where they can have others.
const TRIES_WITH_CAUSES: usize = 24;
/// How often a dawn brings a role that is only ever come by in play. One that is dealt too comes far more seldom.
const COME_BY: f64 = 0.5;
/// How often a result stays that only a change of role can explain.
const CHANGED: f64 = 0.35;
/// Makes a made-up succession rarer, since a real office stays empty when no Citizen is left.
const SUCCESSOR_ODDS: f64 = 1.17;

/// What a seat did for one trigger, as its own phone knows.
pub struct SeatActivity<'t> {
    pub trigger: &'t Checkpoint,
    /// Whether the roles that it did not play by hand play by themselves.
    pub attended: bool,
    /// Whether the role is on show, and so leaves its scarce uses to the player.
    pub on_show: bool,
    pub ballot: Option<&'t Choice>,
    /// The first target on everybody's ballot, where ballots are open.
    pub open_ballots: Option<&'t [(Seat, Choice)]>,
}

pub struct Pretender<'p, 'a> {
    pub assumptions: &'p Assumptions<'p, 'a>,
    pub role: &'a Role,
    pub persona: &'p mut Persona,
    /// The team list that the game gives this phone.
    pub team: &'p [Seat],
}

/// An ability in use, and whom the player named with it.
type Intent<'a> = (&'a Ability, Option<Choice>);

impl<'a> Pretender<'_, 'a> {
    /// Plays a dusk or a dawn that the seat has lived through. Returns its results.
    pub fn play(&mut self, activity: &SeatActivity<'_>, by_hand: &[(AbilityId, &Choice)]) -> Vec<Entry> {
        let turn = activity.trigger.when.turn;
        let night = Turn(turn.0.saturating_sub(1));
        let half = if activity.trigger.dawn { Half::Night } else { Half::Day };
        let matters = |it: &&Ability| {
            it.chosen_by == ChosenBy::Holder
                && it.fires_after(half)
                && (it.question().is_some()
                    || it.limit(&self.persona.params).is_some()
                    || self.persona.remembers(self.role, it))
        };
        let abilities: Vec<&Ability> = self.role.abilities().filter(matters).collect();
        if abilities.is_empty() {
            return Vec::new();
        }
        let (habits, rng) = (self.habits(), &mut self.assumptions.rng(self.role.id, Stream::Result, turn.0.into()));
        let (mut intents, mut free): (Vec<Intent>, Vec<&Ability>) = Default::default();
        for ability in abilities {
            let left = self.persona.uses.get(&ability.id).copied();
            let is_closed = self.persona.terms(self.role, ability.id).allow(ability, night).is_err()
                || (ability.replaces_kill && !self.assumptions.team_gave_up_kill(activity.trigger));
            match by_hand.iter().find(|(id, _)| *id == ability.id) {
                Some(_) if ability.question().is_none() => {}
                Some(&(_, choice)) => intents.push((ability, Some(choice.clone()))),
                None if is_closed => {}
                None if self.persona.is_automatic(ability) => intents.push((ability, None)),
                None if left == Some(0) => {}
                None if ability.is_public() => free.push(ability),
                None if !activity.attended => {}
                // Whoever has truly used it has another role by now, and few residents have.
                None if ability.has(Effect::Inherit)
                    && !rng.random_ratio(1, 3 * self.assumptions.facts.config.players as u32) => {}
                None if left.is_none()
                    || (!activity.on_show
                        && (ability.nights == Nights::First
                            || ability.replaces_kill
                            || habits.spends(self.assumptions.facts.config.options(), rng))) =>
                {
                    intents.push((ability, None))
                }
                None => {}
            }
        }
        // With no news of it, a public ability has not been used, short of an attack that was stopped.
        let Checkpoint { died, rescued, rose, notices, .. } = activity.trigger;
        if intents.is_empty() && (free.is_empty() || (died.is_empty() && rescued.is_none() && rose + notices == 0)) {
            return Vec::new();
        }
        let mut results = Vec::new();
        for ImaginedAction { ability, named, answer } in
            self.imagine(activity, &intents, &free, &self.constraints(None), rng)
        {
            let answer = answer.map(|entry| self.as_told(entry));
            let asked = by_hand.iter().any(|(id, _)| *id == ability.id);
            if asked {
                self.persona.mark_seen(turn);
            } else {
                self.persona.spend(ability.id);
                self.persona.note_use(self.role, ability, night, &named);
            }
            answer.iter().for_each(|entry| self.persona.receive(entry.clone()));
            results.extend(answer);
        }
        results
    }

    /// Gives a new answer in place of each result that the news has contradicted, and of no other.
    /// An office passes on after a trigger's actions, so the trigger `to_play` is left to [`Self::take_office`].
    pub fn repair(&mut self, to_play: Option<When>) {
        let moved = self.update_role_start(|when| Some(when) != to_play);
        self.repair_bonds();
        self.repair_results(moved);
    }

    /// Decides whether the seat pretends to have come by this role at the trigger just played.
    pub fn take_office(&mut self, played: When) {
        let may_come_by_it = self.role.is_office() || self.assumptions.facts.catalogue.is_reached_in_secret(self.role);
        if may_come_by_it && self.update_role_start(|when| when <= played) {
            self.repair_results(true);
        }
    }

    /// Some who are told that they have this role get made-up answers that nobody mends. So some pretenders do too.
    fn is_duped(&self) -> bool {
        let facts = self.assumptions.facts;
        if facts.catalogue.roles().iter().all(|role| role.dealt_as != Some(self.role.id)) {
            return false;
        }
        let seats = |test: &dyn Fn(&Role) -> bool| {
            facts.config.rulebook.mix.roles().filter(|&it| test(facts.catalogue.role(it))).count()
        };
        let (duped, sound) =
            (seats(&|role| role.dealt_as == Some(self.role.id)), seats(&|role| role.id == self.role.id));
        self.assumptions.rng(self.role.id, Stream::Dupe, u32::MAX).random_range(0..(duped + sound).max(1)) < duped
    }

    fn repair_results(&mut self, moved: bool) {
        let is_made_up = |entry: &Entry| Some(When::of(entry)) > self.persona.since.max(self.persona.true_until);
        if !self.persona.told.iter().any(|it| is_made_up(it) && ResultKind::of(it).question != Some(Question::Tally)) {
            return;
        }
        let rng = &mut self.assumptions.fresh_rng(self.role.id, Stream::Repair);
        let deal = ImaginedDeal::draw(self.assumptions.facts, &self.constraints(None), Effort::Check, rng);
        let is_wrong = |&(at, entry): &(usize, &Entry)| {
            is_made_up(entry)
                && (deal.broken.iter().any(|&(source, _)| source == at)
                    || (moved && self.lists_other_dead(entry))
                    || self.needs_unlikely_change(entry))
        };
        let mut wrong: Vec<Entry> =
            self.persona.told.iter().enumerate().filter(is_wrong).map(|(_, it)| it.clone()).collect();
        while let Some(old) = wrong.first().cloned() {
            let pair = Some(old.seats(TARGETS))
                .filter(|_| self.role.can(|it| it.target.is_pair() && it.question() == ResultKind::of(&old).question));
            let (named, constraints) =
                (old.seat(TARGET).map(Choice::from).or(pair.map(Choice::Targets)), self.constraints(Some(&wrong)));
            let new = if old.kind == QUARRY.id {
                self.quarry(&constraints, rng)
            } else {
                // An answer has had its chance of being excused when it was first given.
                let named = named.filter(|it| it.target().is_some());
                let mut answer = || self.answer_again(&old, named.clone(), &constraints, rng);
                answer().filter(|new| *new != old).or_else(answer)
            };
            self.persona.replace(&old, new);
            wrong.remove(0);
        }
    }

    /// Whether a result differs from what was shown at a resident's death. A change of role can explain that, but true
    /// results seldom need one, and a list of the dead never does.
    fn needs_unlikely_change(&self, entry: &Entry) -> bool {
        let facts = self.assumptions.facts;
        let is_strict = !self.persona.excused.contains(&entry.turn);
        let differs = |clue: &Clue| {
            (is_strict || clue.doubt == 0.0)
                && facts.history.first_return(clue.seat).is_none()
                && Some(clue.when) <= facts.history.first_death(clue.seat)
                && facts.published(clue.seat).is_some_and(|shown| !shown.meets(clue.roles))
                && facts.constraint(*clue, weight::RESULT, None).is_some()
        };
        let is_excused = || {
            ResultKind::of(entry).question != Some(Question::Dead)
                && self.assumptions.rng(self.role.id, Stream::Changed, entry.turn.0.into()).random_bool(CHANGED)
        };
        !self.is_duped() && clues(facts.catalogue, facts.history, entry).iter().any(differs) && !is_excused()
    }

    fn habits(&self) -> Habits {
        Habits::draw(self.assumptions.rng(self.role.id, Stream::Habits, 0))
    }

    fn viewpoint(&self) -> Viewpoint<'a> {
        Viewpoint {
            seat: self.assumptions.seat,
            role: self.role,
            since: self.persona.since,
            modifiers: self.role.modifiers(&self.persona.params),
        }
    }

    /// All that a deal has to fit for this role. A result's source is its place among those told.
    pub(super) fn constraints(&self, except: Option<&[Entry]>) -> Constraints {
        let mut constraints =
            self.assumptions.constraints(|role| role.id == self.role.id, self.persona.since.unwrap_or_default());
        if self.role.is_in_team() && self.role.can(|ability| ability.question().is_some()) {
            let members = self.assumptions.membership(Channel::Team, self.team, weight::TEAMMATE, None);
            constraints.on_seats.extend(members.into_iter().filter(|it| it.seat != self.assumptions.seat));
        }
        let is_duped = self.is_duped();
        for (at, entry) in self.persona.told.iter().enumerate().filter(|_| !is_duped) {
            if Some(When::of(entry)) > self.persona.since && except.is_none_or(|except| !except.contains(entry)) {
                let strict = !self.persona.excused.contains(&entry.turn);
                // Of two results that conflict, the newer is replaced, since the older is more likely to have been
                // shown.
                let weight = weight::RESULT + 8.0 / (at + 1) as f32;
                self.assumptions.facts.add_result(&mut constraints, entry, strict, weight, Some(at));
            }
        }
        constraints
    }

    pub(super) fn answer_again(
        &mut self,
        old: &Entry,
        named: Option<Choice>,
        constraints: &Constraints,
        rng: &mut GameRng,
    ) -> Option<Entry> {
        let question = ResultKind::of(old).question;
        let gave_it = |it: &&Ability| {
            it.fires_after(Half::Night) && it.question().is_some_and(|own| question.is_none_or(|it| it == own))
        };
        let ability = self.role.abilities().find(gave_it)?;
        let trigger = self.assumptions.facts.history.trigger(old.turn)?;
        let activity = SeatActivity { trigger, attended: true, on_show: false, ballot: None, open_ballots: None };
        let intents = [(ability, named)];
        let mut answer =
            || self.imagine(&activity, &intents, &[], constraints, rng).into_iter().find_map(|it| it.answer);
        // No news contradicts a block, so blocks would pile up if a new answer were as likely to be one as the first.
        answer().filter(|new| new.kind != NO_RESULT.id).or_else(answer).map(|new| self.as_told(new))
    }

    fn as_told(&self, mut answer: Entry) -> Entry {
        if self.is_duped() {
            let Assumptions { facts, seed, seat, .. } = *self.assumptions;
            dupe::mislead(facts.config, seed, seat, self.role.id, &mut answer);
        }
        answer
    }

    /// What the role did and was told in a city that would have given the same news.
    fn imagine(
        &mut self,
        activity: &SeatActivity<'_>,
        intents: &[Intent<'a>],
        free: &[&'a Ability],
        constraints: &Constraints,
        rng: &mut GameRng,
    ) -> Vec<ImaginedAction<'a>> {
        let (facts, me, trigger, habits) =
            (self.assumptions.facts, self.assumptions.seat, activity.trigger, self.habits());
        let mut participants = Vec::new();
        for attempt in 0..TRIES {
            if attempt % TRIES_PER_DEAL == 0 {
                let deal = ImaginedDeal::draw(facts, constraints, Effort::Thorough, rng);
                participants = deal.participants(facts, self.viewpoint(), trigger, rng);
            }
            if trigger.dusk {
                let election = Election {
                    facts,
                    participants: &participants,
                    dusk: trigger,
                    me,
                    own: activity.ballot,
                    open: activity.open_ballots,
                };
                let style = self.assumptions.rng(self.role.id, Stream::Habits, 1);
                let count = |&(ability, _): &Intent<'a>| ImaginedAction {
                    ability,
                    named: Choice::Targets(Vec::new()),
                    answer: election.imagine(ability, style.clone(), rng),
                };
                return intents.iter().map(count).collect();
            }
            let action = |&(ability, ref named): &Intent<'a>| {
                let named = named.clone().filter(|_| attempt < TRIES_AS_NAMED);
                let terms = self.persona.terms(self.role, ability.id);
                let choice = named
                    .or_else(|| habits.aim(facts, me, (ability, terms), &self.persona.told, trigger.when.turn, rng))?;
                Some(Action { seat: me, ability, choice, amount: 0 })
            };
            let fixed: Vec<Action> = intents.iter().filter_map(action).collect();
            // A player who named somebody aloud would rather have been blocked than have named another.
            let blocked = (TRIES_PER_DEAL..TRIES_AS_NAMED).contains(&attempt)
                && intents.iter().any(|(ability, named)| named.is_some() && !ability.only_asks());
            let night = Night {
                facts,
                participants: &participants,
                dawn: trigger,
                me,
                fixed: &fixed,
                free,
                blocked,
                focus: &[],
                by_any_cause: attempt >= TRIES_WITH_CAUSES,
            };
            let Some(played) = night.imagine(rng) else { continue };

            // What an answer only suggests constrains later answers as often as it would be right for a true holder.
            let mut suggested =
                played.iter().flat_map(|it| &it.answer).flat_map(|it| clues(facts.catalogue, facts.history, it));
            let excused = suggested.any(|clue| {
                clue.doubt > 0.0
                    && (!clue.roles.contains(participants[clue.seat.index()].role) || rng.random::<f32>() < clue.doubt)
            });
            let mut pairs = played.iter().flat_map(|it| &it.answer).filter_map(|it| pair_clue(facts.catalogue, it));
            let excused = excused
                || pairs.any(|clue| {
                    clue.doubt > 0.0 && !clue.holds(clue.seats.map(|seat| participants[seat.index()].role))
                });
            self.persona.excused.retain(|&turn| turn != trigger.when.turn);
            self.persona.excused.extend(excused.then_some(trigger.when.turn));
            return played;
        }
        Vec::new()
    }

    /// True holders sometimes gain a role during play, so pretended ones do too. Returns whether the time of that has
    /// changed.
    fn update_role_start(&mut self, is_past: impl Fn(When) -> bool) -> bool {
        let (facts, seat) = (self.assumptions.facts, self.assumptions.seat);
        let mut checkpoints = facts.history.checkpoints.iter();
        let since = if self.persona.true_until.is_some() {
            return false;
        } else if facts.catalogue.risen().is_some_and(|risen| risen.id == self.role.id) {
            checkpoints.find(|it| it.rose > 0 && !facts.history.alive_before(seat, it.when))
        } else if self.role.is_office() {
            checkpoints.rfind(|it| is_past(it.when) && facts.history.alive_at(seat, it.when) && self.succeeds_at(it))
        } else if facts.catalogue.is_reached_in_secret(self.role) {
            checkpoints.find(|it| {
                it.dawn && is_past(it.when) && facts.history.alive_at(seat, it.when) && self.comes_by_it_at(it)
            })
        } else {
            return false;
        };
        let since = since.map(|checkpoint| checkpoint.when);
        if since == self.persona.since {
            return false;
        }
        self.persona.since = since;
        let forged_uses = std::mem::take(&mut self.persona.forged_uses);
        self.persona.renew_uses(self.role);
        for ability in self.role.abilities().filter(|ability| ability.question().is_some()) {
            let gave =
                |entry: &&Entry| ResultKind::of(entry).question == ability.question() || entry.kind == NO_RESULT.id;
            let spent = self.persona.told.iter().filter(|entry| Some(When::of(entry)) > since).filter(gave).count();
            (0..spent).for_each(|_| self.persona.spend(ability.id));
        }
        self.persona.forged_uses = forged_uses;
        true
    }

    fn comes_by_it_at(&self, dawn: &Checkpoint) -> bool {
        let facts = self.assumptions.facts;
        let holders = facts.config.rulebook.mix.roles().filter(|&role| role == self.role.id).count();
        let rate = if holders == 0 { COME_BY } else { COME_BY / (facts.config.players * holders) as f64 };
        self.assumptions.rng(self.role.id, Stream::Joiners, u32::from(dawn.when.turn.0) << 16).random_bool(rate)
    }

    fn succeeds_at(&self, checkpoint: &Checkpoint) -> bool {
        let (facts, own) = (self.assumptions.facts, RoleSet::of(self.role));
        let holders = facts.config.dealt(|role| role.id == self.role.id).max(1);
        checkpoint.died.iter().any(|&dead| {
            // The team seldom kills its own.
            let by_default = facts.catalogue.those(|role| !(checkpoint.dawn && role.is_in_team()));
            let among = match facts.published(dead).unwrap_or(by_default) {
                roles if roles == own => holders as f64,
                roles if !roles.meets(own) => return false,
                roles => {
                    let share = facts.certain_roles.iter().filter(|role| roles.contains(role)).count() as f64
                        / facts.certain_roles.len() as f64;
                    share * facts.history.living_before(checkpoint.when).len() as f64 * SUCCESSOR_ODDS
                }
            };
            self.assumptions.rng(self.role.id, Stream::Succession, dead.0.into()).random::<f64>() * among < 1.0
        })
    }

    /// Whether it is a list of the dead that starts at another time than the seat took office.
    fn lists_other_dead(&self, entry: &Entry) -> bool {
        let (history, when) = (self.assumptions.facts.history, When::of(entry));
        let due = history.seats().filter(|&seat| {
            history.dead_since(seat, when).is_some_and(|died| Some(died) > self.persona.since)
                && history.checkpoints.iter().all(|it| !it.cleaned.contains(&seat))
        });
        ResultKind::of(entry).question == Some(Question::Dead) && !due.eq(entry.seats(ROLES))
    }
}
