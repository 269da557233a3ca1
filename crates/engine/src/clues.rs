//! What a result, public or private, says about who people are. It narrows the deals that could have given it.

use alibi_protocol::{Entry, Faction, Half, RoleId, Seat, Trigger};

use crate::{
    catalogue::{Ability, Attack, Catalogue, Effect, Question, Role, RoleSet, Target, Uses},
    history::{PublicHistory, When},
    results::{MAFIA, ROLE, ROLES, ResultKind, SAVED, SHOOTER, TARGET, TEAM, VICTIM, VISITED},
};

/// How often an answer is about somebody else, or is disguised, in a city where that can happen.
const MISLEADING_SHARE: f32 = 0.2;

/// At that time the resident held one of these roles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clue {
    pub seat: Seat,
    pub roles: RoleSet,
    pub when: When,
    /// How likely the result is with any other role, as a share of how likely it is with these. 0 is a proof.
    pub doubt: f32,
}

/// Whether an ability kills by night without the group.
pub fn attacks_alone(ability: &Ability) -> bool {
    !ability.is_ballot() && ability.has(Effect::Attack(Attack::Night))
}

fn visits(ability: &Ability) -> bool {
    ability.fires_after(Half::Night) && ability.target != Target::Nobody
}

/// The clues in one result. Where it gives two, the stronger comes last.
pub fn clues(catalogue: &Catalogue, history: &PublicHistory, entry: &Entry) -> Vec<Clue> {
    let when = When::of(entry);
    let sure = |seat, roles, when| Clue { seat, roles, when, doubt: 0.0 };
    let only = |id: RoleId| catalogue.those(|role| role.id == id);
    match (ResultKind::of(entry).question, entry.seat(TARGET)) {
        (Some(Question::Dead), _) => {
            let at_burial = |&(seat, role)| sure(seat, only(role), history.dead_since(seat, when).unwrap_or(when));
            entry.roles(ROLES).iter().map(at_burial).collect()
        }
        (Some(question), Some(seat)) => {
            let disguised = question == Question::SeemsMafia && catalogue.has(|it| matches!(it, Effect::Mark(_)));
            let least =
                if disguised || catalogue.has(|it| matches!(it, Effect::Redirect(_))) { MISLEADING_SHARE } else { 0.0 };
            let found = of_answer(catalogue, history, question, entry, seat).into_iter();
            found.map(|(roles, doubt)| Clue { seat, roles, when, doubt: f32::max(doubt, least) }).collect()
        }
        (Some(_), None) => Vec::new(),
        (None, target) => {
            let of_faction = |faction: Faction| catalogue.those(|role| role.faction == faction);
            let shown = entry.role(ROLE).map(only).or(entry.team(TEAM).map(of_faction));
            let dead = entry.seat(VICTIM).or(target).zip(shown);
            let shooters = || catalogue.those(|role| role.can(|ability| ability.trigger == Trigger::AtOnce));
            let shooter = entry.seat(SHOOTER).map(|seat| (seat, shooters()));
            dead.into_iter().chain(shooter).map(|(seat, roles)| sure(seat, roles, when)).collect()
        }
    }
}

fn of_answer(
    catalogue: &Catalogue,
    history: &PublicHistory,
    question: Question,
    entry: &Entry,
    seat: Seat,
) -> Vec<(RoleSet, f32)> {
    let (team, outsiders) = (catalogue.those(Role::is_in_team), catalogue.those(|role| !role.is_in_team()));
    let killers = catalogue.those(|role| role.can(attacks_alone));
    let victims = history.victims(entry.turn);
    let was_up = history.alive_before(seat, When::of(entry));
    match question {
        Question::SeemsMafia => {
            vec![(catalogue.those(|role| (role.seeming_faction() == Faction::MAFIA) == entry.flag(MAFIA)), 0.0)]
        }
        Question::Role => vec![(catalogue.those(|role| Some(role.id) == entry.role(ROLE)), 0.0)],
        Question::VotedToKill if entry.flag(MAFIA) => vec![(team, 0.0)],
        // A member may have stayed at home, and more so on a night with no kill.
        Question::VotedToKill if was_up => vec![(outsiders, if victims.is_empty() { 0.35 } else { 0.1 })],
        Question::Saved if entry.flag(SAVED) => vec![(outsiders, if killers.is_empty() { 0.02 } else { 0.4 })],
        Question::Visited => match entry.seats(VISITED).as_slice() {
            [] if was_up => {
                let nightly = |it: &Ability| {
                    visits(it) && !it.is_ballot() && matches!(it.uses, Uses::Uncounted | Uses::Unlimited)
                };
                vec![(catalogue.those(|role| !role.can(nightly)), 0.25)]
            }
            [] => Vec::new(),
            visited => {
                let likely = match visited.iter().any(|seat| victims.contains(seat)) {
                    true => (team | killers, 0.2),
                    false => {
                        let callers = catalogue.those(|role| role.can(|it| visits(it) && !it.is_ballot()));
                        (callers, if victims.is_empty() { 0.15 } else { 0.02 })
                    }
                };
                vec![(catalogue.those(|role| role.can(visits)), 0.0), likely]
            }
        },
        _ => Vec::new(),
    }
}
