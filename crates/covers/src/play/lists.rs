//! Who a phone's groups hold: true where the seat is truly in one, and otherwise made up.

use alibi_engine::{
    State,
    catalogue::Role,
    history::{Checkpoint, PublicHistory},
};
use alibi_protocol::{Channel, Goal, Seat};

use crate::{
    game::Game,
    imagine::PublicFacts,
    phone::Phone,
    pretend::{Assumptions, Pretender},
};

/// One who has risen is in the team, but is never told who else is.
pub(super) fn has_true_team(state: &State, seat: Seat) -> bool {
    let role = state.role(seat);
    state.catalogue().role(state.resident(seat).dealt).is_in_team() || (role.is_in_team() && !role.rises)
}

/// The roles whose lists are made up on this seat's phone, each with its group. One role stands for all in the team.
fn pretended(state: &State, seat: Seat) -> impl Iterator<Item = (&Role, Channel)> {
    let roles = state.catalogue().roles().iter();
    let team = roles.clone().find(|role| role.is_in_team()).filter(|_| !has_true_team(state, seat));
    let others = roles.filter(move |role| !role.is_in_team() && role.id != state.role(seat).id);
    team.map(|role| (role, Channel::Team))
        .into_iter()
        .chain(others.filter_map(|role| Some((role, role.known_group()?))))
}

/// Replaces what the news has contradicted.
pub(super) fn repair(state: &State, assumptions: &Assumptions<'_, '_>, phone: &mut Phone) {
    for (role, group) in pretended(state, assumptions.seat) {
        let list = match !role.is_hostile() && phone.persona(role.id).is_unseen() {
            true => assumptions.unseen_list(role, group, phone.list(role)),
            false => assumptions.list(role, group, phone.list(role)),
        };
        phone.set_list(role, list);
    }
    if !has_true_team(state, assumptions.seat) {
        phone.second_kill = assumptions.second_kill(&phone.team);
    }
    if !phone.lover_is_forged {
        phone.lover = phone.lover.and_then(|lover| assumptions.lover_after_news(lover));
    }
}

/// True groups gain members by night, and true lovers are matched, so made-up ones are too.
pub(super) fn grow(state: &State, assumptions: &Assumptions<'_, '_>, phone: &mut Phone, dawn: &Checkpoint) {
    for (role, group) in pretended(state, assumptions.seat).filter(|_| state.catalogue().changes_sides()) {
        if !role.is_in_team() && phone.persona(role.id).is_unseen() {
            phone.set_list(role, assumptions.converts_in_hindsight(role, phone.list(role), dawn));
        }
        phone.set_list(role, assumptions.list_after_night(role, group, phone.list(role), dawn));
    }
    if !phone.lover_is_forged {
        phone.lover = phone.lover.or_else(|| assumptions.matched_with(dawn));
    }
}

impl Game {
    /// Makes up what every role but the true one is given at the deal.
    pub(super) fn deal_covers(&mut self) {
        let (state, config) = (&self.state, self.state.config());
        let history = PublicHistory::read(config.players, state.news());
        let facts = PublicFacts::new(config, &history);
        for (seat, phone) in state.seats().zip(&mut self.phones) {
            let assumptions = Assumptions::new(&facts, state.seed(), seat);
            repair(state, &assumptions, phone);
            let others = config.catalogue.roles().iter().filter(|role| role.id != state.role(seat).id);
            for role in others.filter(|role| role.goal == Goal::QuarryLynched) {
                Pretender { assumptions: &assumptions, role, persona: phone.persona_mut(role.id), team: &[] }
                    .take_quarry();
            }
        }
    }

    pub(super) fn update_true_lists(&mut self) {
        let state = &self.state;
        let member = state.catalogue().roles().iter().find(|role| role.is_in_team());
        for (seat, phone) in state.seats().zip(&mut self.phones) {
            if has_true_team(state, seat) {
                member.into_iter().for_each(|role| phone.set_list(role, state.team().to_vec()));
                phone.second_kill = state.second_kill();
            }
            let role = state.role(seat);
            if let Some(group) = role.known_group().filter(|_| !role.is_in_team()) {
                phone.set_list(role, state.members(group).to_vec());
            }
        }
    }
}
