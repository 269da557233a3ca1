//! The Avenger's night kill, which a Doctor can stop.

use alibi_view::Trigger;
use icondata_lu::LuSword;

use crate::{
    ability::{Ability, Act, Target, Trait, uses},
    game::Resolution,
};

pub(crate) static STRIKE: Ability = Ability {
    traits: &[Trait::Provable],
    params: &[uses(Some(1))],
    resolve,
    ..Ability::new("strike", LuSword, Trigger::Dawn, Target::Living)
};

fn resolve(dawn: &mut Resolution<'_>, acts: &[Act]) {
    dawn.attacked.extend(Act::aimed(acts).map(|(_, target)| target));
}
