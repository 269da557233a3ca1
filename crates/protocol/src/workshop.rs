//! What the workshop's page is told.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, Category, CustomRole, Forecast, Message, ParamSpec, RoleCard, RoleId};

/// What a role is composed from, and the role with which the page opens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkshopStart {
    /// The built-in roles that can be started from, each under its own id and with no name.
    pub templates: Vec<CustomRole>,
    /// One built-in role for each picture.
    pub pictures: Vec<RoleId>,
    pub abilities: Vec<(AbilityId, Category)>,
    /// Every parameter and modifier.
    pub modifiers: Vec<ParamSpec>,
    /// The name of the lobby from which the host came.
    pub city: Option<String>,
    pub review: RoleReview,
}

/// What the server makes of a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoleReview {
    /// With its name tidied, and the id that follows from that.
    pub role: CustomRole,
    pub card: RoleCard,
    /// What is wrong with its name, and every other reason why it cannot work.
    pub name_flaw: Option<Message>,
    pub flaws: Vec<Message>,
    /// The parameters and modifiers that would change something.
    pub settable: Vec<ParamSpec>,
    /// As YAML.
    pub file: String,
    /// Set when it can work.
    pub link: Option<String>,
}

/// A typical city, as it is and with a custom role in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoleBalance {
    pub without: Forecast,
    pub with: Forecast,
    /// How many seats it has, and the role that had them.
    pub seats: usize,
    pub replaces: RoleId,
}
