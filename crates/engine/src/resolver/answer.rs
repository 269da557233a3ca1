//! Reading private and public results from the log of a trigger.

use alibi_protocol::{Entry, Faction, Seat, Turn, Value};

use super::{input::TriggerInput, log::Log};
use crate::{
    catalogue::{Attack, ChosenBy, Effect, Question},
    results::{BOMBING, IDENTITIES, LYNCH, NIGHT, NO_RESULT, RESCUE, RETURN, REVIVAL, ResultKind, SHOT},
};

/// The private result of the action at index `at`. Whoever dies at a trigger gets no result from it.
pub fn answer<'a>(input: &TriggerInput<'a>, log: &Log<'a>, at: usize, turn: Turn) -> Option<Entry> {
    let (action, attempt) = (&input.actions[at], log.attempts[at]);
    let question = action.ability.question().filter(|_| !log.kills(action.seat))?;
    if attempt.blocked {
        return Some(NO_RESULT.entry(turn, []));
    }
    let kind = ResultKind::answering(question);
    let found = match (question, attempt.target) {
        (Question::Tally, _) => return Some(kind.entry(turn, [Value::Counts(log.votes.by_seat())])),
        (Question::Dead, _) => return Some(kind.entry(turn, [dead_in_office(input, log, action.seat)])),
        (_, None) => return None,
        (Question::Saved, Some(target)) => Value::Flag(log.attacks.iter().any(|&(on, _)| on == target)),
        (Question::SeemsMafia, Some(target)) => {
            let mut disguises = log.disguises.iter().filter(|(seat, _)| *seat == target).map(|&(_, faction)| faction);
            let seems_mafia = |faction| faction == Faction::MAFIA;
            Value::Flag(match disguises.next() {
                Some(first) => seems_mafia(first) || disguises.any(seems_mafia),
                None => seems_mafia(log.role(input, target).seeming_faction()),
            })
        }
        (Question::VotedToKill, Some(target)) => Value::Flag(input.actions.iter().any(|other| {
            (other.seat, other.ability.chosen_by) == (target, ChosenBy::Group) && other.choice.target().is_some()
        })),
        // Somebody who was revived in secret shows the role that they died with.
        (Question::Role, Some(target)) => {
            let grave = input.participants[target.index()].grave.filter(|_| !log.returned.contains(&target));
            Value::Role(Some(grave.map_or(log.role(input, target).id, |grave| grave.role)))
        }
        (Question::Visited, Some(target)) => Value::Seats(visited_by(input, log, target)),
    };
    // The holder is not told of a redirection.
    Some(kind.entry(turn, [Value::Seat(action.choice.target()), found]))
}

fn visited_by<'a>(input: &TriggerInput<'a>, log: &Log<'a>, visitor: Seat) -> Vec<Seat> {
    let own = log.done(input).filter(|(action, _)| action.seat == visitor);
    let mut visited: Vec<Seat> =
        own.flat_map(|(action, first)| first.into_iter().chain(action.choice.targets().get(1).copied())).collect();
    visited.retain(|&seat| seat != visitor);
    visited.sort();
    visited.dedup();
    visited
}

/// Who has publicly died since `holder` took on their role, and with which role.
fn dead_in_office<'a>(input: &TriggerInput<'a>, log: &Log<'a>, holder: Seat) -> Value {
    let since = input.participants[holder.index()].took_office;
    let buried_as = |seat: Seat| match input.participants[seat.index()].grave {
        _ if log.kills(seat) => Some(log.role(input, seat).id),
        grave => grave.filter(|grave| grave.burial >= since && !log.returned.contains(&seat)).map(|grave| grave.role),
    };
    Value::Roles(Seat::all(input.participants.len()).filter_map(|seat| Some((seat, buried_as(seat)?))).collect())
}

/// What the city is told. `dusk` is whether the trigger ended a day.
pub fn news<'a>(input: &TriggerInput<'a>, log: &Log<'a>, dusk: bool, turn: Turn) -> Vec<Entry> {
    let (mut news, mut notices) = (Vec::new(), Vec::new());
    let deaths = || Value::Seats(log.deaths.clone());
    if dusk {
        let role = log.lynched.map(|victim| input.participants[victim.index()].role);
        let (team, role) = (Value::Team(role.map(|role| role.faction)), Value::Role(role.map(|role| role.id)));
        news.push(LYNCH.entry(turn, [Value::Seat(log.lynched), team, role]));
    }
    news.extend(input.dawn.then(|| NIGHT.entry(turn, [deaths()])));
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
                Effect::Attack(Attack::Blast) => news.push(BOMBING.entry(turn, [deaths()])),
                Effect::Publish(_) if !log.kills(action.seat) => notices.push(dead_in_office(input, log, action.seat)),
                _ => {}
            }
        }
    }
    // They are sorted by content, since the order of their authors would show who wrote which.
    notices.sort_by_cached_key(|notice| if let Value::Roles(roles) = notice { roles.clone() } else { Vec::new() });
    news.extend(notices.into_iter().map(|roles| IDENTITIES.entry(turn, [roles])));
    news
}
