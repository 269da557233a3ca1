//! From a host's set-up to the seats of a game.

use alibi_protocol::{Ballots, Chance, CoverVotes, Deal, Fault, Goal, Mix, RoleId, Setup, Slot, limits};
use rand::{RngExt, seq::SliceRandom};

use crate::{
    catalogue::{Catalogue, Role},
    random::GameRng,
};

/// The role that the suggested and the automatic deal fill the mafia's seats with.
pub const PLAIN_MAFIA: RoleId = RoleId::new("mafia");
/// The chance that a wish is considered. If a lone wish were always granted, whoever watched it being made would know
/// the role.
const SHARE_OF_WISHES_DRAWN: f64 = 0.5;

/// The roles that a set-up deals, or may deal, to this many players.
pub fn mix(catalogue: &Catalogue, setup: &Setup, players: usize) -> Mix {
    let plain_mafia = |count: usize| vec![Slot::from(PLAIN_MAFIA); count.max(1)];
    let mut slots = match &setup.deal {
        Deal::Suggested => {
            let suits = |role: &&Role| role.suggested_from.is_some_and(|fewest| players >= fewest);
            let special = catalogue.roles().iter().filter(suits);
            special.map(|role| role.id.into()).chain(plain_mafia((players + 1) / 4)).collect()
        }
        Deal::List(slots) => slots.clone(),
        Deal::Automatic(_) => plain_mafia(players / 5),
    };
    slots.retain(|slot| slot.role != RoleId::CITIZEN);
    // The order of a stacked deal is the order of its seats, which must not show.
    slots.sort_by(|a, b| (catalogue.rank(a.role), a).cmp(&(catalogue.rank(b.role), b)));

    let villagers = players.saturating_sub(slots.len());
    let switched_on = |role: &&Role| matches!(&setup.deal, Deal::Automatic(roles) if roles.contains(&role.id));
    let chance = |role: &Role| Some(Chance { role: role.id, percent: percent(role.odds?, villagers) });
    Mix { slots, chances: catalogue.roles().iter().filter(switched_on).filter_map(chance).collect() }
}

/// How many of the certain seats have such a role, which everybody knows.
pub fn count(catalogue: &Catalogue, mix: &Mix, test: impl Fn(&Role) -> bool) -> usize {
    mix.slots.iter().filter(|slot| catalogue.find(slot.role).is_some_and(&test)).count()
}

/// The chance that the automatic deal turns one of these many plain villagers into a role with these odds.
pub fn percent(odds: u32, villagers: usize) -> u32 {
    odds.saturating_mul(villagers.try_into().unwrap_or(u32::MAX)).min(100)
}

/// The seats of a game, in seat order.
pub fn deal(catalogue: &Catalogue, mix: &Mix, players: usize, rng: &mut GameRng) -> Vec<Slot> {
    let mut seats = mix.slots.clone();
    for chance in &mix.chances {
        if rng.random_ratio(percent(catalogue.role(chance.role).odds.unwrap_or(0), players - seats.len()), 100) {
            seats.push(chance.role.into());
        }
    }
    seats.resize(players, RoleId::CITIZEN.into());
    seats.shuffle(rng);
    seats
}

/// Reorders a shuffled deal by the wishes, which are by seat. They decide who gets which role, never which roles are
/// dealt.
pub fn grant_wishes(mut deal: Vec<Slot>, wishes: &[Option<RoleId>], rng: &mut GameRng) -> Vec<Slot> {
    let wished = wishes.iter().enumerate().filter_map(|(seat, wish)| Some((seat, (*wish)?)));
    let mut considered: Vec<_> = wished.filter(|_| rng.random_bool(SHARE_OF_WISHES_DRAWN)).collect();
    considered.shuffle(rng);
    let mut granted = vec![None; wishes.len()];
    for (seat, role) in considered {
        granted[seat] = deal.iter().position(|slot| slot.role == role).map(|at| deal.remove(at));
    }
    // Always removing the first slot of a role has biased the order of the rest.
    deal.shuffle(rng);
    granted.into_iter().filter_map(|slot| slot.or_else(|| deal.pop())).collect()
}

/// Every reason why a set-up cannot be played by this many.
pub fn faults(catalogue: &Catalogue, setup: &Setup, players: usize) -> Vec<Fault> {
    let options = &setup.options;
    let fewest = usize::from(options.fewest_players);
    let listed = match &setup.deal {
        Deal::List(slots) => slots.as_slice(),
        Deal::Suggested | Deal::Automatic(_) => &[],
    };
    let lengths = [setup.day_seconds, setup.night_seconds];
    let void_votes = options.covers && options.cover_votes == CoverVotes::Void;
    let mut faults: Vec<Fault> = [
        (players < fewest, Fault::TooFewPlayers { players, fewest }),
        (players.max(listed.len()) > limits::SEATS, Fault::TooManyPlayers),
        (!(limits::FEWEST_PLAYERS..=limits::SEATS).contains(&fewest), Fault::FewestPlayers),
        (void_votes && options.ballots == Ballots::Open, Fault::CoversWithOpenBallots),
        (!lengths.iter().all(|length| limits::PHASE_SECONDS.contains(length)), Fault::PhaseLength),
    ]
    .into_iter()
    .filter_map(|(found, fault)| found.then_some(fault))
    .collect();

    // A lobby that is still filling is judged as it will be at its smallest.
    let players = players.max(fewest);
    let mix = mix(catalogue, setup, players);
    let slots = if listed.is_empty() { &mix.slots } else { listed };
    let mut of_roles: Vec<Fault> = slots.iter().flat_map(|slot| slot_faults(catalogue, slot, options.covers)).collect();
    if let Deal::Automatic(roles) = &setup.deal {
        of_roles.extend(roles.iter().filter_map(|&id| match catalogue.find(id) {
            None => Some(Fault::UnknownRole(id)),
            Some(role) => role.odds.is_none().then_some(Fault::NotAutomatic(id)),
        }));
    }
    for fault in of_roles.into_iter().take(limits::SEATS) {
        if !faults.contains(&fault) {
            faults.push(fault);
        }
    }

    let of_faction = |&faction| count(catalogue, &mix, |role| role.faction == faction && role.goal == Goal::Parity);
    let (roles, mafia) = (mix.slots.len(), catalogue.factions().iter().map(of_faction).max().unwrap_or(0));
    if roles > players {
        faults.push(Fault::MoreRolesThanPlayers { roles, players });
    } else if mafia > 0 && mafia >= players - mafia {
        faults.push(Fault::TooManyMafia { mafia, town: players - mafia });
    }
    if count(catalogue, &mix, Role::is_hostile) == 0 {
        faults.push(Fault::NoMafia);
    }
    faults
}

fn slot_faults(catalogue: &Catalogue, slot: &Slot, covers: bool) -> Vec<Fault> {
    let Some(role) = catalogue.find(slot.role) else { return vec![Fault::UnknownRole(slot.role)] };
    let params = slot.params.iter().filter_map(|(&param, value)| {
        let Some(spec) = role.params.iter().find(|spec| spec.id == param) else {
            return Some(Fault::UnknownParam(role.id, param));
        };
        let fits = value.map_or(spec.may_be_unlimited, |value| (spec.least..=spec.most).contains(&value));
        (!fits).then_some(Fault::ParamOutOfRange { role: role.id, param, least: spec.least, most: spec.most })
    });
    let never_dealt = role.never_dealt.then_some(Fault::NeverDealt(role.id));
    let needs_covers = (role.needs_covers() && !covers).then_some(Fault::NeedsCovers(role.id));
    params.chain(never_dealt).chain(needs_covers).collect()
}
