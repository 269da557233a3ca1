//! Giving a custom role a seat: in a host's lobby, or in the typical city in which it is measured and practised.

use alibi_engine::deal::PLAIN_MAFIA;
use alibi_engine::{Catalogue, setups};
use alibi_protocol::{Arg, CustomRole, Deal, Faction, Preset, Problem, RoleId, Setup, Slot, Trait, modifiers};
use alibi_store::Person;
use rand::seq::SliceRandom;

use super::settings;
use crate::error::Outcome;
use crate::games::loaded::LoadedCity;

pub(crate) const TYPICAL_PLAYERS: usize = 9;
/// A lobby that is still filling gets the seats that its set-up has for this many.
const USUAL_PLAYERS: usize = 7;

/// The suggested mix under Mafia's rules, and the same with a custom role.
pub(crate) struct TypicalCity {
    pub without: Setup,
    pub with: Setup,
    pub seats: usize,
    pub replaces: RoleId,
}

impl TypicalCity {
    pub fn new(role: &CustomRole) -> Self {
        let usual = Setup::from(Preset::Mafia);
        let mut slots = alibi_engine::mix(&usual, TYPICAL_PLAYERS).slots;
        let without = Setup { deal: Deal::List(slots.clone()), ..usual };
        let seats = seats_for(role);
        let replaces = (0..seats).map(|_| give_seat(&mut slots, role)).reduce(|first, _| first);
        let with = Setup { deal: Deal::List(slots), custom: vec![role.clone()], ..without.clone() };
        Self { without, with, seats, replaces: replaces.unwrap_or(RoleId::CITIZEN) }
    }

    /// A deal in seat order. The first seat has the role or, to pose as it, a plain role of the other side.
    pub fn deal(&self, role: &CustomRole, as_cover: bool) -> Vec<Slot> {
        let mut seats = alibi_engine::mix(&self.with, TYPICAL_PLAYERS).slots;
        seats.resize(TYPICAL_PLAYERS, RoleId::CITIZEN.into());
        seats.shuffle(&mut rand::rng());
        let poser = if role.faction == Faction::MAFIA { RoleId::CITIZEN } else { PLAIN_MAFIA };
        let first = if as_cover { poser } else { role.id };
        seats.sort_by_key(|slot| (slot.role != first, slot.role == role.id));
        seats[1..].shuffle(&mut rand::rng());
        seats
    }
}

/// Two where one alone would have nobody to talk to, or to die with.
fn seats_for(role: &CustomRole) -> usize {
    let is_pair = role.passives.contains(&Trait::Mason) || role.modifiers.get(&modifiers::LINKED) > Some(&Some(0));
    1 + usize::from(is_pair)
}

/// A member of the team takes a plain mafioso's seat, if there is one. Returns the role that had the seat.
fn give_seat(slots: &mut Vec<Slot>, role: &CustomRole) -> RoleId {
    let is_member = role.faction == Faction::MAFIA && !role.passives.contains(&Trait::Traitor);
    let plain = slots.iter().position(|slot| is_member && *slot == PLAIN_MAFIA.into());
    let replaced = plain.map_or(RoleId::CITIZEN, |at| slots.remove(at).role);
    slots.push(role.id.into());
    replaced
}

/// Puts a role into a lobby with a seat, or in place of the one with the id `replacing`, whose seats it keeps.
pub(crate) fn save(
    city: &mut LoadedCity,
    host: &Person,
    mut role: CustomRole,
    replacing: Option<RoleId>,
) -> Outcome<()> {
    city.check_host(host)?;
    city.check_lobby()?;
    let mut settings = city.settings.clone();
    let setup = &mut settings.setup;
    let is_same = |own: &CustomRole| *own == CustomRole { id: own.id, ..role.clone() };
    let edited = setup.custom.iter().position(|own| Some(own.id) == replacing);
    if let Some(at) = edited.or_else(|| setup.custom.iter().position(is_same)) {
        role.id = setup.custom[at].id;
        setup.custom[at] = role.clone();
    } else {
        // A role that was renamed still has the id of its old name.
        let mut salted = role.name.clone();
        while setup.custom.iter().any(|own| own.id == role.id) {
            salted.push('2');
            role.id = Catalogue::built_in().id_for(&salted);
        }
        setup.custom.push(role.clone());
    }
    let players = city.residents.len().max(setup.options.fewest_players.into()).max(USUAL_PLAYERS);
    if edited.is_some() {
        drop_idle_params(setup, &role);
    } else if !has_seat(&setup.deal, role.id) {
        setup.deal = with_seat(setup, &role, players);
    }
    let custom = setup.custom.clone();
    settings::configure(city, host, settings).map_err(|problem| named(problem, &custom))
}

fn has_seat(deal: &Deal, role: RoleId) -> bool {
    match deal {
        Deal::List(slots) => slots.iter().any(|slot| slot.role == role),
        Deal::Drawn(recipe) => recipe.slots.iter().any(|slot| slot.role == role),
        Deal::Suggested | Deal::Automatic(_) | Deal::Named(_) => false,
    }
}

/// A deal that follows the head count is first written out for `players`.
fn with_seat(setup: &Setup, role: &CustomRole, players: usize) -> Deal {
    let mut recipe = match &setup.deal {
        Deal::Drawn(recipe) => recipe.clone(),
        Deal::Named(id) => setups::recipe(id, players).unwrap_or_default(),
        Deal::List(slots) => alibi_protocol::Recipe { slots: slots.clone(), ..Default::default() },
        Deal::Suggested | Deal::Automatic(_) => {
            let mix = alibi_engine::mix(setup, players);
            let slots = mix.slots.into_iter().chain(mix.chances.iter().map(|chance| chance.role.into()));
            alibi_protocol::Recipe { slots: slots.collect(), ..Default::default() }
        }
    };
    for _ in 0..seats_for(role) {
        give_seat(&mut recipe.slots, role);
    }
    if recipe.lists.is_empty() && recipe.draws.is_empty() { Deal::List(recipe.slots) } else { Deal::Drawn(recipe) }
}

/// Takes from the seats of an edited role what was set for abilities that it has no more.
fn drop_idle_params(setup: &mut Setup, role: &CustomRole) {
    let settable: Vec<_> = Catalogue::built_in().draft(role).0.settable().map(|spec| spec.id).collect();
    let slots: Vec<&mut Slot> = match &mut setup.deal {
        Deal::List(slots) => slots.iter_mut().collect(),
        Deal::Drawn(recipe) => recipe.slots.iter_mut().chain(recipe.lists.iter_mut().flatten()).collect(),
        Deal::Suggested | Deal::Automatic(_) | Deal::Named(_) => Vec::new(),
    };
    for slot in slots.into_iter().filter(|slot| slot.role == role.id) {
        slot.params.retain(|id, _| settable.contains(id));
    }
}

/// The workshop is outside the city, and knows its roles by no id.
fn named(mut problem: Problem, custom: &[CustomRole]) -> Problem {
    for (_, arg) in &mut problem.message.args {
        if let Some(role) = custom.iter().find(|role| *arg == Arg::Role(role.id)) {
            *arg = role.name.as_str().into();
        }
    }
    problem
}
