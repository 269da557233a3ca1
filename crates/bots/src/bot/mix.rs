//! How many seats each role has, as far as the public set-up tells.

use alibi_engine::{Catalogue, catalogue::Role, deal};
use alibi_protocol::{Goal, Mix, RoleId, Slot};

/// The expected number of seats of a role that is not dealt, but may arise.
const RARE: f32 = 0.05;
/// How many residents each night adds to the hostile: for a role that converts, and for one that may itself turn.
const CONVERTS_A_NIGHT: f32 = 0.3;
const TURNS_A_NIGHT: f32 = 0.1;

pub(super) struct SeatCounts {
    /// By role, in the catalogue's order.
    pub expected: Vec<f32>,
    /// The most seats that can have been told that they have each role.
    pub most: Vec<usize>,
    /// How many are certain to have been dealt a hostile role.
    pub hostile: usize,
    /// How many more may be expected to have had one by now. `None` where there can be no more.
    pub further_hostile: Option<f32>,
    /// Whether the hostile may not all be on one side.
    pub has_rivals: bool,
}

impl SeatCounts {
    pub fn new(catalogue: &Catalogue, mix: &Mix, players: usize, nights: usize) -> Self {
        let roles = catalogue.roles();
        let (mut expected, mut most) = (vec![0.0; roles.len()], vec![0; roles.len()]);
        let mut add = |role: RoleId, share: f32, seats: usize| {
            let at = catalogue.role(role).index;
            (expected[at], most[at]) = (expected[at] + share, most[at] + seats);
        };
        mix.slots.iter().for_each(|slot| add(slot.role, 1.0, 1));
        for draw in &mix.draws {
            draw.iter().for_each(|&role| add(role, 1.0 / draw.len() as f32, 1));
        }
        for role in roles.iter().filter(|_| !mix.lists.is_empty()) {
            let held = |list: &Vec<Slot>| list.iter().filter(|slot| slot.role == role.id).count();
            let all: usize = mix.lists.iter().map(held).sum();
            add(role.id, all as f32 / mix.lists.len() as f32, mix.lists.iter().map(held).max().unwrap_or(0));
        }
        mix.chances.iter().for_each(|chance| add(chance.role, chance.percent as f32 / 100.0, 1));
        let by_chance = mix.chances.iter().map(|chance| chance.percent as f32 / 100.0).sum::<f32>();
        let plain = (players as f32 - expected.iter().sum::<f32>() + by_chance).max(0.0);
        expected[catalogue.role(RoleId::CITIZEN).index] += plain;

        let hostile = deal::count(catalogue, mix, Role::is_hostile);
        let further: f32 = roles.iter().map(|it| expected[it.index] * hostile_from(catalogue, it, nights)).sum();
        let further = (further - hostile as f32).max(0.0);
        let dealt = most.clone();
        for role in roles {
            // Whoever takes a role over may claim it as truly as the one who had it.
            let successors = catalogue.members(catalogue.secret_changes(role)).filter(|_| nights > 0);
            let told = role.dealt_as.map(|shown| catalogue.role(shown));
            successors.chain(told).for_each(|other| most[other.index] += dealt[role.index]);
            if let Some(convert) = role.abilities().find_map(|ability| ability.converts_to()) {
                expected[catalogue.role(convert).index] += expected[role.index];
            }
        }
        expected.iter_mut().for_each(|seats| *seats = seats.max(RARE));
        let further_hostile = (further > 0.01 || catalogue.changes_sides()).then_some(further);
        Self { expected, most, hostile, further_hostile, has_rivals: has_rivals(catalogue, mix) }
    }
}

/// How many hostile residents one seat of this role has come to after so many nights.
fn hostile_from(catalogue: &Catalogue, role: &Role, nights: usize) -> f32 {
    let converter = role.abilities().find(|ability| ability.converts_to().is_some());
    let limit = converter.map_or(0, |it| it.limit(&role.params_with(&Default::default())).unwrap_or(u32::MAX));
    let mut changes = role.changes.iter().filter_map(|change| change.brings());
    let own = match role.is_hostile() {
        true => 1.0,
        false if changes.any(|next| catalogue.role(next).is_hostile()) => (TURNS_A_NIGHT * nights as f32).min(0.5),
        false => 0.0,
    };
    own + (CONVERTS_A_NIGHT * nights as f32).min(limit as f32)
}

fn has_rivals(catalogue: &Catalogue, mix: &Mix) -> bool {
    let mut hostile = mix.roles().map(|role| catalogue.role(role)).filter(|role| role.is_hostile());
    let is_rival = |one: &Role, other: &Role| one.goal == Goal::LastStanding || one.faction != other.faction;
    hostile.next().is_some_and(|first| hostile.any(|other| is_rival(first, other)))
}
