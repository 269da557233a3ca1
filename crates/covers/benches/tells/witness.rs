//! An onlooker who is a resident, and so also knows their own role, group and visits.

use std::collections::BTreeMap;

use alibi_protocol::*;

use crate::{
    city::City,
    phone::{PublicResults, Screen, field},
};

pub struct Witness {
    pub seat: Seat,
    role: RoleCard,
    list: Vec<Seat>,
    /// Whom they named by night, by the turn that the dawn opened. They are not told of a block or a redirection.
    visits: BTreeMap<Turn, Vec<Seat>>,
}

impl Witness {
    pub fn of(city: &City, seat: Seat) -> Self {
        let (game, role) = (&city.game, city.players[seat.index()].role);
        let mut visits: BTreeMap<Turn, Vec<Seat>> = BTreeMap::new();
        for action in game.state().record().actions.iter().filter(|it| it.seat == seat && it.class == Class::Valid) {
            if game.catalogue().ability(action.ability).is_some_and(|it| it.is_own_by_night()) {
                visits.entry(action.turn.next()).or_default().extend(action.choice.targets());
            }
        }
        let list = game.view_under(seat, role).hand.and_then(|hand| hand.team).unwrap_or_default();
        Self { seat, role: game.rulebook().role(role).expect("a role of the city").clone(), list, visits }
    }

    /// How often a screen goes against each thing that they know.
    pub fn faults(&self, facts: &PublicResults, screen: &Screen) -> Vec<usize> {
        let is_mafia = self.role.team == Faction::MAFIA;
        let known_side = |seat: Seat| {
            (seat == self.seat || is_mafia).then(|| is_mafia && (seat == self.seat || self.list.contains(&seat)))
        };
        let count = |broken: &dyn Fn(&Entry) -> bool| screen.results.iter().filter(|entry| broken(entry)).count();
        let went = |entry: &Entry| self.visits.get(&entry.turn).cloned().unwrap_or_default();
        let is_about_them = |entry: &Entry| entry.seat(field("target")) == Some(self.seat);
        let is_single = facts.view.rulebook.mix.slots.iter().filter(|slot| slot.role == self.role.id).count() == 1;
        let shares_group = facts
            .view
            .rulebook
            .role(screen.hand.role)
            .is_some_and(|it| !it.groups.is_empty() && it.groups == self.role.groups);
        vec![
            usize::from(is_single && screen.hand.role == self.role.id),
            facts
                .claims(screen)
                .iter()
                .filter(|&&(seat, mafia)| known_side(seat).is_some_and(|side| side != mafia))
                .count(),
            count(&|entry| {
                entry.role(field("role")).is_some_and(|role| {
                    if is_about_them(entry) { role != self.role.id } else { is_single && role == self.role.id }
                })
            }),
            count(&|entry| {
                let seen = entry.seats(field("visited"));
                entry.kind.as_str() == "tracking"
                    && is_about_them(entry)
                    && !is_mafia
                    && (seen.len() != went(entry).len() || seen.iter().any(|it| !went(entry).contains(it)))
            }),
            count(&|entry| {
                let came = entry.seat(field("target")).is_some_and(|target| went(entry).contains(&target));
                entry.kind.as_str() == "watching"
                    && !is_mafia
                    && entry.seats(field("visitors")).contains(&self.seat) != came
            }),
            usize::from(screen.hand.team.as_ref().is_some_and(|list| {
                if shares_group { *list != self.list } else { !is_mafia && list.contains(&self.seat) }
            })),
        ]
    }
}
