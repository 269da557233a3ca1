//! Where a forgery would contradict the rest of its feed. Only what the phone shows is consulted: a hint that knew the
//! truth would hand it to whoever holds the phone. A hint is given for what is impossible, never for what is unlikely.

use alibi_engine::{
    GameConfig,
    catalogue::{Ability, Effect, Grant, Mark, Modifiers, Question, Role, RoleSet, Target},
    clues::Clue,
    history::{PublicHistory, When},
    random::GameRng,
    resolver::Action,
    results::{Audience, NO_RESULT, RETURN, ROLES, ResultKind, SAVED, TARGET, VICTORY, VOTES, insert_in_order},
    votes::VoteCount,
};
use alibi_protocol::{Choice, Entry, Forgery, Half, KindId, Message, Moment, Seat, Turn, Votes};
use rand::RngExt;

use crate::imagine::{Constraints, Effort, ImaginedDeal, Night, PublicFacts, Viewpoint, weight};

/// The budget of the search for one night: the number of deals tried, times their seats.
const SEATS_SEARCHED: usize = 8000;
const NIGHTS_PER_DEAL: usize = 6;

/// The seat and role under which a forgery is made.
pub struct HintContext<'a> {
    pub config: &'a GameConfig,
    pub seat: Seat,
    pub role: &'a Role,
    /// When it took on that role, if it was not dealt.
    pub since: Option<When>,
    /// The kinds of result that could arrive under it.
    pub kinds: Vec<KindId>,
    pub modifiers: Modifiers,
}

impl<'a> HintContext<'a> {
    pub fn hints(&self, mut rest: Vec<Entry>, forgery: &Forgery, rng: &mut GameRng) -> Vec<Message> {
        if let Forgery::Edit { old, .. } | Forgery::Delete(old) = forgery
            && let Some(at) = rest.iter().position(|entry| entry == old)
        {
            rest.remove(at);
        }
        let history = PublicHistory::read(self.config.players, &rest);
        match forgery {
            Forgery::Add(entry) | Forgery::Edit { new: entry, .. } => self.of_entry(entry, &rest, &history, rng),
            Forgery::Delete(entry) => {
                let expected = !ResultKind::of(entry).repeats && ResultKind::of(entry).audience == Audience::City;
                expected.then(|| Message::new("hint.always_announced")).into_iter().collect()
            }
            Forgery::Team(members) if self.role.is_in_team() || self.role.known_group().is_none() => {
                self.of_team(members, &history, rng)
            }
            Forgery::Team(members) => {
                let lacks_owner =
                    !self.role.groups.is_empty() && !members.contains(&self.seat) && !self.role.never_dealt;
                lacks_owner.then(|| Message::new("hint.team_without_you")).into_iter().collect()
            }
            &Forgery::Lover(Some(lover)) if history.alive()[lover.index()] != history.alive()[self.seat.index()] => {
                vec![Message::new("hint.lovers_die_together")]
            }
            &Forgery::Alive { seat, alive } if alive != history.alive()[seat.index()] => {
                let hint =
                    if alive { Message::new("hint.feed_says_dead") } else { Message::new("hint.no_death_in_feed") };
                vec![hint.with("target", seat)]
            }
            Forgery::Alive { .. } | Forgery::Uses { .. } | Forgery::Lover(_) => Vec::new(),
        }
    }

    fn of_entry(&self, entry: &Entry, rest: &[Entry], before: &PublicHistory, rng: &mut GameRng) -> Vec<Message> {
        let kind = ResultKind::of(entry);
        let mut whole = rest.to_vec();
        insert_in_order(&mut whole, entry.clone());
        let history = PublicHistory::read(self.config.players, &whole);
        let facts = PublicFacts::new(self.config, &history);
        let twice = !kind.repeats && rest.iter().any(|other| (other.kind, other.turn) == (entry.kind, entry.turn));

        let mut hints = Vec::new();
        hints.extend(
            (!self.kinds.contains(&entry.kind)).then(|| Message::new("hint.foreign").with("role", self.role.id)),
        );
        hints.extend(self.untimely(entry, &history));
        hints.extend(twice.then(|| Message::new("hint.twice")));
        hints.extend(self.objection(entry, &history));
        hints.extend(self.misfits(entry, rest, &facts, rng));
        if hints.is_empty() && !self.some_night_gives(entry, &facts, rng) {
            hints.push(why_no_night(entry, &history));
        }
        if kind.audience == Audience::City {
            hints.extend(self.undone(entry, rest, &PublicFacts::new(self.config, before), &facts, rng));
        }
        hints
    }

    /// Why no result of this kind could have come at that time.
    fn untimely(&self, entry: &Entry, history: &PublicHistory) -> Option<Message> {
        let kind = ResultKind::of(entry);
        let opens = |half| entry.turn.0 > 0 && self.config.half(entry.turn) == half;
        let key = match kind.moment {
            Moment::Dawn if !opens(Half::Day) => "hint.only_at_dawn",
            Moment::Dusk if !opens(Half::Night) => "hint.only_at_dusk",
            _ if kind.audience != Audience::City && !history.alive_at(self.seat, When::of(entry)) => "hint.you_died",
            _ => return None,
        };
        Some(Message::new(key))
    }

    fn asking(&self, entry: &Entry) -> impl Iterator<Item = &'a Ability> + use<'a> {
        let (question, blocked) = (ResultKind::of(entry).question, entry.kind == NO_RESULT.id);
        let gives_it = move |it: &&Ability| {
            it.question().is_some() && (it.question() == question || (blocked && it.fires_after(Half::Night)))
        };
        self.role.abilities().filter(gives_it)
    }

    /// What is wrong with the residents that a result names, whoever they may be.
    fn objection(&self, entry: &Entry, history: &PublicHistory) -> Option<Message> {
        let when = When::of(entry);
        let about = |key, target: Seat| Message::new(key).with("target", target);
        let dead_before = |seats: Vec<Seat>, when| {
            seats
                .into_iter()
                .find(|&seat| !history.alive_before(seat, when))
                .map(|dead| about("hint.already_dead", dead))
        };
        match ResultKind::of(entry).question {
            None if entry.kind == VICTORY.id => Some(Message::new("hint.game_goes_on")),
            None if entry.kind == RETURN.id => named(entry)
                .into_iter()
                .find(|&it| history.alive_before(it, when))
                .map(|it| about("hint.not_dead_yet", it)),
            None => dead_before(named(entry), when),
            Some(Question::Tally) => self.against_tally(entry, history).or_else(|| dead_before(named(entry), when)),
            Some(Question::Dead) => {
                against_list_of_dead(entry, history, self.config.catalogue.has(|it| it == Effect::Mark(Mark::Cleaned)))
            }
            Some(_) => {
                let (ability, target) = self.asking(entry).next().zip(entry.seat(TARGET))?;
                // A question stays pending when its target dies, from as early as it can be submitted.
                let turns_early = if self.config.options().early_actions { 2 } else { 1 };
                let chosen = When::during(Turn(entry.turn.0.saturating_sub(turns_early)));
                match ability.target {
                    Target::LivingOther if target == self.seat && !self.modifiers.self_target => {
                        Some(Message::new("hint.not_yourself"))
                    }
                    Target::Anyone => None,
                    _ if ability.only_asks() && history.alive_before(target, chosen) => None,
                    _ => dead_before(vec![target], when),
                }
            }
        }
    }

    /// With no lynch any tally will do, since abstentions are not in it and may have led.
    fn against_tally(&self, entry: &Entry, history: &PublicHistory) -> Option<Message> {
        let count = VoteCount { votes: entry.counts(VOTES).iter().copied().collect(), abstentions: 0 };
        let living = history.living_before(When::of(entry)).len();
        let voters = if self.config.catalogue.has(|it| it == Effect::Grant(Grant::Vote)) { 2 * living } else { living };
        let votes = count.votes.values().map(|&votes| usize::from(votes));
        let many_votes = self.config.catalogue.roles().iter().any(|role| role.votes == Votes::Many);
        let needed = if many_votes { votes.max() } else { Some(votes.sum()) };
        match history.lynched(entry.turn).filter(|it| !count.condemned(self.config.options().ties).contains(it)) {
            Some(lynched) => Some(Message::new("hint.tally_disagrees").with("target", lynched)),
            None => (needed.unwrap_or(0) > voters).then(|| Message::new("hint.too_many_votes").with("most", living)),
        }
    }

    /// A hint for each resident about whom this result, with the rest of the feed, fits no possible deal.
    fn misfits(&self, entry: &Entry, rest: &[Entry], facts: &PublicFacts<'_>, rng: &mut GameRng) -> Vec<Message> {
        let own = RoleSet::of(self.role);
        let mut constraints = match facts.history.entries.iter().position(|other| other == entry) {
            Some(at) => facts.around_with_suspect_result(at, self.seat, own),
            None => facts.around(self.seat, own, When::of(entry)),
        };
        let is_private = |entry: &Entry| ResultKind::of(entry).audience == Audience::Role;
        for other in rest.iter().filter(|other| is_private(other) && Some(When::of(other)) > self.since) {
            facts.add_result(&mut constraints, other, false, weight::RESULT, None);
        }
        if is_private(entry) {
            facts.add_result(&mut constraints, entry, false, weight::FORGERY, Some(0));
        }
        does_not_fit(facts, &constraints, rng)
    }

    /// Whether a night that fits the news gives this result. Some answers follow from the deal alone, and need no
    /// search.
    fn some_night_gives(&self, entry: &Entry, facts: &PublicFacts<'a>, rng: &mut GameRng) -> bool {
        let question = ResultKind::of(entry).question;
        let by_night = matches!(question, Some(Question::Saved | Question::VotedToKill | Question::Visited));
        let abilities: Vec<&Ability> = self.asking(entry).filter(|_| by_night || entry.kind == NO_RESULT.id).collect();
        // Where a night has causes that the search only guesses at, finding none would prove nothing.
        let can_tell = !abilities.is_empty() && !facts.has_hidden_causes;
        let Some(dawn) = facts.history.trigger(entry.turn).filter(|it| it.dawn && can_tell) else {
            return true;
        };
        let mut constraints = facts.around(self.seat, RoleSet::of(self.role), dawn.when);
        facts.add_result(&mut constraints, entry, false, weight::FORGERY, None);
        let focus: Vec<Seat> =
            named(entry).into_iter().chain(facts.history.victims(entry.turn)).chain([self.seat]).collect();
        let me = Viewpoint { seat: self.seat, role: self.role, since: self.since, modifiers: self.modifiers };
        let free: Vec<&Ability> =
            self.role.abilities().filter(|it| !it.is_ballot() && it.fires_after(Half::Night)).collect();

        (0..SEATS_SEARCHED / self.config.players.max(10)).any(|attempt| {
            let participants =
                ImaginedDeal::draw(facts, &constraints, Effort::Quick, rng).participants(facts, me, dawn, rng);
            let ability = abilities[attempt % abilities.len()];
            let free: Vec<&Ability> = free.iter().copied().filter(|other| other.id != ability.id).collect();
            (0..NIGHTS_PER_DEAL).any(|_| {
                let target = entry.seat(TARGET).unwrap_or_else(|| focus[rng.random_range(0..focus.len())]);
                let choice = Choice::Targets(Vec::from_iter((ability.target != Target::Nobody).then_some(target)));
                let (fixed, blocked) =
                    (&[Action { seat: self.seat, ability, choice, amount: 0 }], entry.kind == NO_RESULT.id);
                let night = Night {
                    facts,
                    participants: &participants,
                    dawn,
                    me: self.seat,
                    fixed,
                    free: &free,
                    blocked,
                    focus: &focus,
                    by_any_cause: false,
                };
                night.imagine(rng).into_iter().flatten().any(|played| played.answer.as_ref() == Some(entry))
            })
        })
    }

    /// A forged public result can contradict another result that was consistent before.
    fn undone(
        &self,
        entry: &Entry,
        rest: &[Entry],
        before: &PublicFacts<'a>,
        after: &PublicFacts<'a>,
        rng: &mut GameRng,
    ) -> Option<Message> {
        let is_private = |other: &&Entry| ResultKind::of(other).audience == Audience::Role;
        let binding = rest.iter().filter(|other| !is_private(other) || Some(When::of(other)) > self.since);
        let objects = |other: &Entry, facts: &PublicFacts<'a>| self.objection(other, facts.history).is_some();
        // Only the first of that night, so that a feed full of forgeries cannot multiply the search.
        let that_night = binding.clone().filter(is_private).find(|it| it.turn == entry.turn);
        let undone = binding.clone().find(|other| objects(other, after) && !objects(other, before)).or_else(|| {
            that_night
                .filter(|other| !self.some_night_gives(other, after, rng) && self.some_night_gives(other, before, rng))
        })?;
        let turn = self.config.rulebook.told_in(undone);
        let key = if self.config.half(turn) == Half::Day { "hint.undoes_by_day" } else { "hint.undoes_by_night" };
        Some(Message::new(key).with("kind", undone.kind).with("number", turn.number()))
    }

    fn of_team(&self, members: &[Seat], history: &PublicHistory, rng: &mut GameRng) -> Vec<Message> {
        let (catalogue, size) = (&self.config.catalogue, self.config.dealt(Role::is_in_team));
        // A revived resident is on the list, however they were dealt.
        let dealt: Vec<Seat> = members.iter().copied().filter(|&seat| history.first_return(seat).is_none()).collect();
        let mut hints = Vec::new();
        hints.extend((!members.contains(&self.seat)).then(|| Message::new("hint.team_without_you")));
        let may_have_grown = catalogue.changes_sides() && members.len() >= size;
        if !(dealt.len()..=members.len()).contains(&size) && !may_have_grown {
            hints.push(Message::new("hint.team_size").with("count", size));
        } else if hints.is_empty() {
            let (facts, team) = (PublicFacts::new(self.config, history), catalogue.those(Role::is_in_team));
            let mut constraints = facts.around(self.seat, team, When::END);
            let member = |seat| {
                facts.constraint(
                    Clue { seat, roles: team, when: When::default(), doubt: 0.0 },
                    weight::FORGERY,
                    Some(0),
                )
            };
            constraints.on_seats.extend(dealt.into_iter().filter_map(member));
            hints.extend(does_not_fit(&facts, &constraints, rng));
        }
        let disarms = catalogue.roles().iter().any(|role| role.can(|ability| ability.needs_true_team));
        hints.extend(disarms.then(|| Message::new("hint.disarms")));
        hints
    }
}

fn named(entry: &Entry) -> Vec<Seat> {
    entry.fields.values().flat_map(|value| value.seats()).collect()
}

fn does_not_fit(facts: &PublicFacts<'_>, constraints: &Constraints, rng: &mut GameRng) -> Vec<Message> {
    // The search tries only some of the ways in which a hidden mix can have fallen.
    if facts.config.rulebook.mix.has_lots() {
        return Vec::new();
    }
    let mut seats: Vec<Seat> =
        ImaginedDeal::draw(facts, constraints, Effort::Check, rng).broken.iter().filter_map(|it| it.1).collect();
    seats.sort();
    seats.dedup();
    seats.into_iter().map(|seat| Message::new("hint.does_not_fit").with("target", seat)).collect()
}

/// The search only says that there is no such night. This puts the two usual reasons into words.
fn why_no_night(entry: &Entry, history: &PublicHistory) -> Message {
    let victims = history.victims(entry.turn);
    match entry.seat(TARGET).filter(|_| entry.fields.contains_key(&SAVED)) {
        Some(target) if victims.contains(&target) => Message::new("hint.protected_victim").with("target", target),
        Some(_) if entry.flag(SAVED) && !victims.is_empty() => Message::new("hint.save_on_a_deadly_night"),
        _ => Message::new("hint.no_such_night"),
    }
}

/// A list of the dead names nobody living, and leaves out nobody who died after one that it names.
fn against_list_of_dead(entry: &Entry, history: &PublicHistory, may_be_cleaned: bool) -> Option<Message> {
    let (named, now) = (entry.seats(ROLES), When::of(entry));
    if let Some(&living) = named.iter().find(|&&seat| history.alive_at(seat, now)) {
        return Some(Message::new("hint.not_dead_yet").with("target", living));
    }
    let earliest = named.iter().filter_map(|&seat| history.dead_since(seat, now)).min().unwrap_or(now);
    let due = |seat| history.dead_since(seat, now).is_some_and(|died| died > earliest || died == now);
    let missing = history.seats().find(|&seat| due(seat) && !named.contains(&seat) && !may_be_cleaned)?;
    Some(Message::new("hint.left_out").with("target", missing))
}
