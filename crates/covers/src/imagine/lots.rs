//! Imagining how the lots of a hidden mix have fallen.

use alibi_engine::{
    catalogue::{Role, RoleSet},
    deal::draw_lots,
    random::GameRng,
};
use alibi_protocol::{Mix, RoleId, Slot};
use rand::seq::{IndexedRandom, SliceRandom};

use super::facts::{PublicFacts, SeatConstraint, weight};

/// One role for each seat, among which are, where the lots allow, those that the constraints call for.
/// The constraints must be in seat order.
pub fn fitting_roles<'a>(facts: &PublicFacts<'a>, constraints: &[SeatConstraint], rng: &mut GameRng) -> Vec<&'a Role> {
    let (catalogue, mix) = (facts.catalogue, &facts.config.rulebook.mix);
    let firm = |own: &[SeatConstraint]| {
        let firm = own.iter().filter(|it| it.weight >= weight::FORGERY);
        firm.map(|it| it.roles).reduce(|one, other| if one.meets(other) { one & other } else { one })
    };
    let mut wanted: Vec<RoleSet> = constraints.chunk_by(|one, next| one.seat == next.seat).filter_map(firm).collect();
    wanted.shuffle(rng);
    wanted.sort_by_key(|&roles| catalogue.members(roles).count());

    let with_citizens = |slots: &[Slot], seats: usize| {
        let mut roles: Vec<&Role> = slots.iter().map(|slot| catalogue.role(slot.role)).collect();
        roles.resize(seats, catalogue.role(RoleId::CITIZEN));
        roles
    };
    let try_list = |list: &[Slot], rng: &mut GameRng| {
        let mut chosen = Mix { slots: [&mix.slots, list].concat(), draws: mix.draws.clone(), ..Mix::default() };
        let mut left = with_citizens(&chosen.slots, facts.config.players - mix.draws.len());
        chosen.draws.shuffle(rng);
        chosen.draws.sort_by_key(Vec::len);
        let mut unmet = 0;
        for &roles in &wanted {
            let fits = |role: &&RoleId| roles.contains(catalogue.role(**role));
            if let Some(at) = left.iter().position(|role| roles.contains(role)) {
                left.swap_remove(at);
            } else if let Some(at) = chosen.draws.iter().position(|draw| draw.iter().any(|role| fits(&role))) {
                let draw = chosen.draws.remove(at);
                chosen
                    .slots
                    .extend(draw.iter().filter(fits).collect::<Vec<_>>().choose(rng).map(|&&role| Slot::from(role)));
            } else {
                unmet += 1;
            }
        }
        (unmet, chosen)
    };
    let mut lists: Vec<&[Slot]> =
        mix.lists.iter().map(Vec::as_slice).chain(mix.lists.is_empty().then_some(&[][..])).collect();
    lists.shuffle(rng);
    let best = lists.into_iter().map(|list| try_list(list, rng)).min_by_key(|&(unmet, _)| unmet).unwrap_or_default().1;
    with_citizens(&draw_lots(catalogue, &best, rng).slots, facts.config.players)
}
