//! The roles and packs that a host may choose from.

use alibi_protocol::{PackCard, RoleCard};
use serde::{Deserialize, Serialize};

/// What a host may choose from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LobbyChoices {
    pub roles: Vec<RoleCard>,
    pub packs: Vec<PackCard>,
}
