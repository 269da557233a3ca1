//! From a host's set-up to the seats of a game.

use alibi_protocol::{Category, Chance, Deal, Draw, Faction, Mix, Recipe, RoleId, Setup, Slot, limits};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    catalogue::{Catalogue, Effect, Mark, Role},
    random::GameRng,
    setups, suggested,
};

/// The role that the suggested and the automatic deal fill the mafia's seats with.
pub const PLAIN_MAFIA: RoleId = RoleId::new("mafia");
/// The chance that a wish is considered. If a lone wish were always granted, whoever watched it being made would know
/// the role.
const SHARE_OF_WISHES_DRAWN: f64 = 0.5;

/// The roles that a set-up deals, or may deal, to this many players.
pub fn mix(catalogue: &Catalogue, setup: &Setup, players: usize) -> Mix {
    let plain_mafia = |count: usize| vec![Slot::from(PLAIN_MAFIA); count.max(1)];
    let certain = |slots| Recipe { slots, ..Recipe::default() };
    let Recipe { mut slots, mut lists, draws } = match &setup.deal {
        Deal::Suggested => certain(suggested::slots(catalogue, PLAIN_MAFIA, players)),
        Deal::List(slots) => certain(slots.clone()),
        Deal::Automatic(_) => certain(plain_mafia(players / 5)),
        Deal::Drawn(recipe) => recipe.clone(),
        Deal::Named(id) => setups::recipe(id, players).unwrap_or_default(),
    };
    lists.iter_mut().chain([&mut slots]).for_each(|list| tidy(catalogue, list));
    let draws =
        draws.iter().take(limits::DRAWS + 1).map(|draw| candidates(catalogue, draw, setup.options.covers)).collect();
    let villagers = players.saturating_sub(slots.len());
    let switched_on = |role: &&Role| matches!(&setup.deal, Deal::Automatic(roles) if roles.contains(&role.id));
    let chance = |role: &Role| Some(Chance { role: role.id, percent: percent(role.odds?, villagers) });
    Mix { slots, chances: catalogue.roles().iter().filter(switched_on).filter_map(chance).collect(), lists, draws }
}

/// The order of a stacked deal is the order of its seats, which must not show.
fn tidy(catalogue: &Catalogue, slots: &mut Vec<Slot>) {
    slots.retain(|slot| slot.role != RoleId::CITIZEN);
    slots.sort_by(|a, b| (catalogue.rank(a.role), a).cmp(&(catalogue.rank(b.role), b)));
}

/// The roles that a draw can give.
pub fn candidates(catalogue: &Catalogue, draw: &Draw, covers: bool) -> Vec<RoleId> {
    let (faction, category) = match *draw {
        Draw::Roles(ref roles) => return roles.clone(),
        Draw::Any { faction, category } => (faction, category),
    };
    let fits = |role: &&Role| {
        role.faction == faction
            && category.map_or(role.category() != Category::Plain, |category| role.category() == category)
            && !role.never_dealt
            // A host's own role stays in the picker when a named set-up is chosen, and is no part of that.
            && role.custom.is_none()
            && (covers || !role.needs_covers())
            && role.is_in_team() == (faction == Faction::MAFIA)
            // One Mason alone would be a Citizen.
            && !role.groups.contains(&alibi_protocol::Channel::Masons)
    };
    catalogue.roles().iter().filter(fits).map(|role| role.id).collect()
}

/// The same mix, with one of its lists and each of its draws decided.
pub fn draw_lots(catalogue: &Catalogue, mix: &Mix, rng: &mut GameRng) -> Mix {
    let mut slots = mix.slots.clone();
    slots.extend(mix.lists.choose(rng).into_iter().flatten().cloned());
    // The narrowest go first, so that a wide one does not take their only role.
    let mut draws: Vec<&Vec<RoleId>> = mix.draws.iter().collect();
    draws.sort_by_key(|draw| draw.len());
    for draw in draws {
        let is_matchmaker = |role: RoleId| catalogue.find(role).is_some_and(matches_lovers);
        let has_matchmaker = slots.iter().any(|slot| is_matchmaker(slot.role));
        let held = |role: &RoleId| match *role {
            role if has_matchmaker && is_matchmaker(role) => usize::MAX,
            RoleId::CITIZEN | PLAIN_MAFIA => 0,
            role => slots.iter().filter(|slot| slot.role == role).count(),
        };
        let fewest = draw.iter().map(held).min();
        let rarest: Vec<RoleId> = draw.iter().copied().filter(|role| Some(held(role)) == fewest).collect();
        slots.extend(rarest.choose(rng).map(|&role| Slot::from(role)));
    }
    tidy(catalogue, &mut slots);
    Mix { slots, chances: mix.chances.clone(), ..Mix::default() }
}

/// A city has one pair of lovers, and one chat for them, so it has room for one such role.
pub(crate) fn matches_lovers(role: &Role) -> bool {
    role.can(|ability| ability.has(Effect::Mark(Mark::Lovers)))
}

/// How many seats are certain to have such a role, which everybody knows.
pub fn count(catalogue: &Catalogue, mix: &Mix, test: impl Fn(&Role) -> bool) -> usize {
    let passes = |&role: &RoleId| catalogue.find(role).is_some_and(&test);
    let among = |slots: &Vec<Slot>| slots.iter().filter(|slot| passes(&slot.role)).count();
    let drawn = mix.draws.iter().filter(|draw| !draw.is_empty() && draw.iter().all(passes)).count();
    among(&mix.slots) + mix.lists.iter().map(among).min().unwrap_or(0) + drawn
}

/// The chance that the automatic deal turns one of these many plain villagers into a role with these odds.
pub fn percent(odds: u32, villagers: usize) -> u32 {
    odds.saturating_mul(villagers.try_into().unwrap_or(u32::MAX)).min(100)
}

/// The seats of a game, in seat order.
pub fn deal(catalogue: &Catalogue, mix: &Mix, players: usize, rng: &mut GameRng) -> Vec<Slot> {
    let mut seats = if mix.has_lots() { draw_lots(catalogue, mix, rng).slots } else { mix.slots.clone() };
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
