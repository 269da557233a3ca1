//! Parameters that any seat can be given, whatever its role. One that is not set changes nothing.

use crate::{ParamId, ParamSpec, RoleCard, Unit, limits};

pub const ODD_NIGHTS: ParamId = ParamId::new("odd_nights");
pub const EVEN_NIGHTS: ParamId = ParamId::new("even_nights");
pub const FROM_NIGHT: ParamId = ParamId::new("from_night");
pub const SELF_TARGET: ParamId = ParamId::new("self_target");
/// It may not name the same resident on two nights running.
pub const NO_REPEAT: ParamId = ParamId::new("no_repeat");
pub const UNSEEN: ParamId = ParamId::new("unseen");
pub const UNSTOPPABLE: ParamId = ParamId::new("unstoppable");
/// It works on one faction only.
pub const ONLY_ON: ParamId = ParamId::new("only_on");
/// Its holder dies on visiting an enemy.
pub const WEAK: ParamId = ParamId::new("weak");
/// All seats that have it die together.
pub const LINKED: ParamId = ParamId::new("linked");

const fn modifier(id: ParamId, unit: Unit, most: u32) -> ParamSpec {
    ParamSpec { id, unit, default: Some(0), least: 0, most, may_be_unlimited: false }
}

pub const ALL: [ParamSpec; 10] = [
    modifier(ODD_NIGHTS, Unit::Flag, 1),
    modifier(EVEN_NIGHTS, Unit::Flag, 1),
    modifier(FROM_NIGHT, Unit::Count, limits::NIGHT),
    modifier(SELF_TARGET, Unit::Flag, 1),
    modifier(NO_REPEAT, Unit::Flag, 1),
    modifier(UNSEEN, Unit::Flag, 1),
    modifier(UNSTOPPABLE, Unit::Flag, 1),
    modifier(ONLY_ON, Unit::Faction, 4),
    modifier(WEAK, Unit::Flag, 1),
    modifier(LINKED, Unit::Flag, 1),
];

/// Whether a modifier changes anything for a role. The team's kill counts as a visit of its carrier.
pub fn applies(id: ParamId, acts_by_night: bool, in_team: bool) -> bool {
    acts_by_night || id == LINKED || (in_team && [UNSEEN, UNSTOPPABLE].contains(&id))
}

/// Those that a seat of this role can be given, beside the role's own parameters.
pub fn of(card: &RoleCard) -> impl Iterator<Item = ParamSpec> {
    ALL.into_iter().filter(|spec| applies(spec.id, card.acts_by_night, card.groups.contains(&crate::Channel::Team)))
}
