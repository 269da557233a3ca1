//! Knowing who the mafia are. The list is simply there, true or made up, and one serves all of a seat's roles.

use alibi_view::Trigger;
use icondata_lu::LuUsers;

use crate::ability::{Ability, Target};

pub(crate) static KNOW_TEAM: Ability = Ability::new("team", LuUsers, Trigger::None, Target::Nobody);
