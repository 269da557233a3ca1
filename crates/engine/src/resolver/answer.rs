//! Reading private and public results from the log of a trigger.

use alibi_protocol::{Entry, Faction, Reveal, Seat, Turn, Value};

use super::{input::TriggerInput, log::Log};
use crate::{
    catalogue::{Attack, Effect, Mark, Question},
    results::{
        AFTERMATH, BODY, BOMBING, FURTHER_DEATH, IDENTITIES, LYNCH, NIGHT, NO_RESULT, RESCUE, RETURN, REVIVAL,
        ResultKind, SHOT, SILENCE, SPARED, UNMASKING,
    },
};

/// The private result of the action at index `at`. Whoever dies at a trigger gets no result from it.
pub fn answer<'a>(input: &TriggerInput<'a>, log: &Log<'a>, at: usize, turn: Turn) -> Option<Entry> {
    let (action, attempt) = (&input.actions[at], log.attempts[at]);
    let question = action.ability.question().filter(|_| !log.kills(action.seat))?;
    if attempt.blocked || attempt.missed.is_some() {
        return Some(NO_RESULT.entry(turn, []));
    }
    let kind = ResultKind::answering(question);
    let named = || in_order(action.choice.targets().iter().copied());
    let found = match (question, attempt.target) {
        (Question::Tally, _) => return Some(kind.entry(turn, [Value::Counts(log.votes.by_seat())])),
        (Question::Dead, _) => return Some(kind.entry(turn, [dead_in_office(input, log, action.seat)])),
        (Question::Neighbours, _) => {
            let neighbours = neighbours(input, log, action.seat);
            let is_mafia = neighbours.iter().any(|&seat| log.seeming_faction(input, seat) == Faction::MAFIA);
            return Some(kind.entry(turn, [Value::Seats(neighbours), Value::Flag(is_mafia)]));
        }
        (Question::Done, _) => return Some(kind.entry(turn, [named()])),
        (_, None) => return None,
        (Question::SameFaction, Some(target)) => {
            let same = log.seeming_faction(input, target) == log.seeming_faction(input, attempt.second?);
            return Some(kind.entry(turn, [named(), Value::Flag(same)]));
        }
        (Question::Remains, Some(target)) => Value::Role(log.kills(target).then(|| log.role(input, target).id)),
        (Question::Visitors, Some(target)) => {
            in_order(seen_visits(input, log).filter(|&(by, on)| on == target && by != action.seat).map(|(by, _)| by))
        }
        (Question::Saved, Some(target)) => {
            let mut attackers = log.attacks.iter().filter(|&&(on, _)| on == target).map(|&(_, by)| by).peekable();
            let was_in_danger = attackers.peek().is_some() || log.cured.contains(&target);
            let got_through = attackers.flatten().any(|by| input.participants[by.index()].modifiers.unstoppable);
            Value::Flag(was_in_danger && !got_through)
        }
        (Question::SeemsMafia, Some(target)) => Value::Flag(log.seeming_faction(input, target) == Faction::MAFIA),
        (Question::VotedToKill, Some(target)) => Value::Flag(input.actions.iter().any(|other| {
            other.seat == target
                && other.ability.is_ballot()
                && other.ability.has(Effect::Attack(Attack::Night))
                && other.choice.target().is_some()
        })),
        // Somebody who was revived in secret shows the role that they died with.
        (Question::Role, Some(target)) => {
            let grave = input.participants[target.index()].grave.filter(|_| !log.returned.contains(&target));
            Value::Role(Some(grave.map_or(log.role(input, target).id, |grave| grave.role)))
        }
        (Question::Visited, Some(target)) => {
            in_order(seen_visits(input, log).filter(|&(by, _)| by == target).map(|(_, on)| on))
        }
    };
    // The holder is not told of a redirection.
    Some(kind.entry(turn, [Value::Seat(action.choice.target()), found]))
}

fn in_order(seats: impl Iterator<Item = Seat>) -> Value {
    let mut seats: Vec<Seat> = seats.collect();
    seats.sort();
    seats.dedup();
    Value::Seats(seats)
}

fn seen_visits<'a>(input: &TriggerInput<'a>, log: &Log<'a>) -> impl Iterator<Item = (Seat, Seat)> {
    log.visits(input).filter(|(by, _)| !input.participants[by.index()].modifiers.unseen)
}

/// The nearest on each side whom the city takes to be alive once the dawn has come. The seats form a ring.
fn neighbours(input: &TriggerInput<'_>, log: &Log<'_>, holder: Seat) -> Vec<Seat> {
    let lives = |seat: &Seat| {
        (input.participants[seat.index()].grave.is_none() || log.returned.contains(seat)) && !log.kills(*seat)
    };
    let all = || Seat::all(input.participants.len()).filter(lives);
    let ring: Vec<Seat> = all().filter(|&seat| seat > holder).chain(all().filter(|&seat| seat < holder)).collect();
    let mut ends: Vec<Seat> = ring.first().into_iter().chain(ring.last()).copied().collect();
    ends.sort();
    ends.dedup();
    ends
}

/// Who has publicly died since `holder` took on their role, and with which role.
fn dead_in_office<'a>(input: &TriggerInput<'a>, log: &Log<'a>, holder: Seat) -> Value {
    let since = input.participants[holder.index()].took_office;
    let buried_as = |seat: Seat| match input.participants[seat.index()].grave {
        _ if log.kills(seat) => (!log.is_cleaned(seat)).then(|| log.role(input, seat).id),
        grave => grave
            .filter(|grave| grave.burial >= since && !grave.cleaned && !log.returned.contains(&seat))
            .map(|grave| grave.role),
    };
    Value::Roles(Seat::all(input.participants.len()).filter_map(|seat| Some((seat, buried_as(seat)?))).collect())
}

/// What the city is told. `dusk` is whether the trigger ended a day.
pub fn news<'a>(input: &TriggerInput<'a>, log: &Log<'a>, dusk: bool, turn: Turn) -> Vec<Entry> {
    let (mut news, mut notices) = (Vec::new(), Vec::new());
    let death = |kind: &ResultKind, seat: Seat| {
        let role = (!log.is_cleaned(seat)).then(|| log.role(input, seat));
        kind.entry(
            turn,
            [Value::Seat(Some(seat)), Value::Team(role.map(|it| it.faction)), Value::Role(role.map(|it| it.id))],
        )
    };
    let shown = |kind: &ResultKind, seat: Seat| {
        kind.entry(turn, [Value::Seat(Some(seat)), Value::Role(Some(input.participants[seat.index()].role.id))])
    };
    if dusk {
        let role = log.lynched.map(|victim| input.participants[victim.index()].role);
        let (team, role) = (Value::Team(role.map(|role| role.faction)), Value::Role(role.map(|role| role.id)));
        news.push(LYNCH.entry(turn, [Value::Seat(log.lynched), team, role]));
    }
    news.extend(log.spared.map(|seat| shown(&SPARED, seat)));
    news.extend(input.dawn.then(|| NIGHT.entry(turn, [Value::Seats(log.deaths.clone())])));
    let bodies = log.deaths.iter().filter(|_| input.dawn && input.options.night_reveal != Reveal::None);
    news.extend(bodies.map(|&seat| death(&BODY, seat)));
    let silenced = in_order(log.marked(Mark::Silenced).filter(|&seat| !log.kills(seat))).seats();
    news.extend(silenced.into_iter().map(|seat| SILENCE.entry(turn, [Value::Seat(Some(seat))])));
    news.extend(log.rescue.map(|(rescued, _)| RESCUE.entry(turn, [Value::Seat(Some(rescued))])));
    news.extend(log.risen.iter().map(|_| REVIVAL.entry(turn, [])));
    news.extend(log.returned.iter().map(|&seat| RETURN.entry(turn, [Value::Seat(Some(seat))])));
    for (action, target) in log.done(input) {
        for effect in &action.ability.effects {
            match effect {
                Effect::Attack(Attack::Shot) => {
                    let role = target.filter(|&it| log.kills(it)).map(|it| input.participants[it.index()].role.id);
                    news.push(
                        SHOT.entry(turn, [Value::Seat(Some(action.seat)), Value::Seat(target), Value::Role(role)]),
                    );
                }
                // In seat order, since any other would point at the bomber.
                Effect::Attack(Attack::Blast) => {
                    news.push(
                        BOMBING.entry(
                            turn,
                            [in_order(log.deaths.iter().copied().filter(|it| !log.followers.contains(it)))],
                        ),
                    );
                }
                Effect::Unmask => news.push(shown(&UNMASKING, action.seat)),
                Effect::Publish(_) if !log.kills(action.seat) => notices.push(dead_in_office(input, log, action.seat)),
                _ => {}
            }
        }
    }
    let followed = if dusk { &AFTERMATH } else { &FURTHER_DEATH };
    news.extend(log.followers.iter().filter(|_| !input.dawn).map(|&seat| death(followed, seat)));
    // They are sorted by content, since the order of their authors would show who wrote which.
    notices.sort_by_cached_key(|notice| if let Value::Roles(roles) = notice { roles.clone() } else { Vec::new() });
    news.extend(notices.into_iter().map(|roles| IDENTITIES.entry(turn, [roles])));
    news
}
