//! What a result, public or private, says about who people are. It narrows the deals that could have given it.

use alibi_protocol::{Entry, Faction, Half, RoleId, Seat};

use crate::{
    catalogue::{Ability, Attack, Catalogue, Effect, Mark, Passive, Question, Role, RoleSet, Target, Uses},
    history::{PublicHistory, When},
    results::{
        LYNCH, MAFIA, QUARRY, ROLE, ROLES, ResultKind, SAME, SAVED, SEAT, SHOOTER, TARGET, TARGETS, TEAM, VICTIM,
        VISITED, VISITORS,
    },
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

/// What a result says about two residents together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PairClue {
    pub seats: [Seat; 2],
    relation: Relation,
    /// As for a [`Clue`].
    pub doubt: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Relation {
    SameFaction(bool),
    OneSeemsMafia,
}

impl PairClue {
    pub fn holds(&self, roles: [&Role; 2]) -> bool {
        let [one, other] = roles.map(Role::seeming_faction);
        match self.relation {
            Relation::SameFaction(same) => (one == other) == same,
            Relation::OneSeemsMafia => one == Faction::MAFIA || other == Faction::MAFIA,
        }
    }
}

pub fn pair_clue(catalogue: &Catalogue, entry: &Entry) -> Option<PairClue> {
    let question = ResultKind::of(entry).question?;
    let relation = match question {
        Question::SameFaction => Relation::SameFaction(entry.flag(SAME)),
        Question::Neighbours if entry.flag(MAFIA) => Relation::OneSeemsMafia,
        _ => return None,
    };
    let named = entry.seats(TARGETS);
    let doubt = if catalogue.changes_sides() { MISLEADING_SHARE } else { least_doubt(catalogue, question) };
    Some(PairClue { seats: [*named.first()?, *named.last()?], relation, doubt })
}

/// How often an answer to this question misleads, whatever it says.
fn least_doubt(catalogue: &Catalogue, question: Question) -> f32 {
    let goes_by_looks = matches!(question, Question::SeemsMafia | Question::SameFaction | Question::Neighbours);
    let disguised = goes_by_looks && catalogue.has(|it| matches!(it, Effect::Mark(Mark::Seems(_))));
    let duped = question == Question::SeemsMafia && catalogue.roles().iter().any(|role| role.dealt_as.is_some());
    let redirected = question != Question::Neighbours && catalogue.has(|it| matches!(it, Effect::Redirect(_)));
    if disguised || duped || redirected { MISLEADING_SHARE } else { 0.0 }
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
        (Some(Question::Visitors), _) => {
            let (victims, callers) = (history.victims(entry.turn), catalogue.those(|role| role.can(visits)));
            let was_attacked = entry.seat(TARGET).is_some_and(|target| victims.contains(&target));
            let killers = catalogue.those(|role| role.is_in_team() || role.can(attacks_alone));
            let visitors = entry.seats(VISITORS);
            let doubt = if visitors.len() == 1 { 0.1 } else { 0.4 };
            let about = |&seat: &Seat| {
                [sure(seat, callers, when)].into_iter().chain(was_attacked.then_some(Clue {
                    seat,
                    roles: killers,
                    when,
                    doubt,
                }))
            };
            visitors.iter().flat_map(about).collect()
        }
        (Some(Question::Neighbours), _) if !entry.flag(MAFIA) => {
            let roles = catalogue.those(|role| role.seeming_faction() != Faction::MAFIA);
            let doubt = least_doubt(catalogue, Question::Neighbours);
            entry.seats(TARGETS).into_iter().map(|seat| Clue { seat, roles, when, doubt }).collect()
        }
        (Some(question), Some(seat)) => {
            let least = least_doubt(catalogue, question);
            let found = of_answer(catalogue, history, question, entry, seat).into_iter();
            found.map(|(roles, doubt)| Clue { seat, roles, when, doubt: f32::max(doubt, least) }).collect()
        }
        (Some(_), None) => Vec::new(),
        (None, Some(seat)) if entry.kind == QUARRY.id => {
            vec![sure(seat, catalogue.those(|role| role.faction == Faction::TOWN), when)]
        }
        (None, target) => {
            let of_faction = |faction: Faction| catalogue.those(|role| role.faction == faction);
            let shown = entry.role(ROLE).map(only).or(entry.team(TEAM).map(of_faction));
            let dead = entry.seat(VICTIM).or(target).or(entry.seat(SEAT)).zip(shown);
            let survivors = catalogue.those(|role| role.has(Passive::SurvivesLynch));
            let was_spared = |seat: &Seat| history.checkpoints.iter().any(|it| it.spared == Some(*seat));
            let hanged =
                entry.seat(VICTIM).filter(|it| entry.kind == LYNCH.id && !survivors.is_empty() && !was_spared(it));
            let mortal = hanged.map(|seat| (seat, catalogue.those(|_| true).without(survivors)));
            let shooters = || catalogue.those(|role| role.can(|ability| ability.has(Effect::Attack(Attack::Shot))));
            let shooter = entry.seat(SHOOTER).map(|seat| (seat, shooters()));
            mortal.into_iter().chain(dead).chain(shooter).map(|(seat, roles)| sure(seat, roles, when)).collect()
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
        Question::Remains if entry.role(ROLE).is_none() => Vec::new(),
        Question::Role | Question::Remains => vec![(catalogue.those(|role| Some(role.id) == entry.role(ROLE)), 0.0)],
        Question::VotedToKill if entry.flag(MAFIA) => vec![(team, 0.0)],
        // A member may have stayed at home, and more so on a night with no kill.
        Question::VotedToKill if was_up => vec![(outsiders, if victims.is_empty() { 0.25 } else { 0.1 })],
        Question::Saved if entry.flag(SAVED) => vec![(outsiders, if killers.is_empty() { 0.02 } else { 0.4 })],
        Question::Visited => match entry.seats(VISITED).as_slice() {
            [] if was_up => {
                let nightly = |it: &Ability| {
                    visits(it) && !it.is_ballot() && matches!(it.uses, Uses::Uncounted | Uses::Unlimited)
                };
                vec![(catalogue.those(|role| !role.can(nightly) || role.has(Passive::Unseen)), 0.25)]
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
