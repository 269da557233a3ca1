//! Roles that a scenario's city might have held, and so can be posed as.

use alibi_engine::catalogue::Role;
use alibi_protocol::{Composition, Deal, Draw, Recipe, RoleId, Setup, Slot};
use serde_json::Value as Json;

use super::{
    names::Names,
    values::{self, ErrorText},
};

/// In a hidden mix, each becomes what the draw for a seat of its side might have given. Returns those for which no seat
/// is drawn, which might have replaced a Citizen.
pub(super) fn add(setup: &mut Setup, list: &Json, seats: &[Slot], names: &Names) -> Result<Vec<RoleId>, ErrorText> {
    let (catalogue, is_hidden) = (&names.catalogue, setup.options.composition == Composition::Hidden);
    let read = |value| match catalogue.role(names.role(value)?) {
        role if role.never_dealt => Err(format!("a {} is never dealt", role.id)),
        role if role.odds.is_none() && !is_hidden => Err(format!(
            "the automatic deal never holds a {}; any role can be undealt with \
                 `composition: hidden`",
            role.id
        )),
        role if seats.iter().any(|slot| slot.role == role.id) => Err(format!("a {} is seated", role.id)),
        role => Ok(role),
    };
    let mut roles: Vec<&Role> = values::listed(list).iter().map(read).collect::<Result<_, ErrorText>>()?;
    roles.sort_by_key(|role| role.index);
    roles.dedup_by_key(|role| role.index);

    let side = |id: RoleId| (catalogue.role(id).side, catalogue.role(id).is_in_team());
    let (mut slots, mut draws, mut by_chance) = (seats.to_vec(), Vec::<Vec<RoleId>>::new(), Vec::new());
    for id in roles.iter().map(|role| role.id) {
        // A drawn seat has no parameters. The plainest role of a side comes first in the catalogue.
        let alike = slots.iter().enumerate().filter(|(_, slot)| slot.params.is_empty() && side(slot.role) == side(id));
        let plainest = alike.min_by_key(|(_, slot)| catalogue.rank(slot.role)).map(|(at, _)| at).filter(|_| is_hidden);
        match (draws.iter().position(|draw| side(draw[0]) == side(id)), plainest) {
            (Some(at), _) => draws[at].push(id),
            (None, Some(at)) => draws.push(vec![slots.remove(at).role, id]),
            (None, None) => by_chance.push(id),
        }
    }
    if !draws.is_empty() {
        setup.deal =
            Deal::Drawn(Recipe { slots, lists: Vec::new(), draws: draws.into_iter().map(Draw::Roles).collect() });
    }
    Ok(by_chance)
}
