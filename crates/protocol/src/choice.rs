//! Whom a resident names with an ability.

use serde::{Deserialize, Serialize};

use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// The whole choice in order, replacing any earlier one. Empty for an ability that is only a button.
    Targets(Vec<Seat>),
    Abstain,
}

impl Choice {
    pub fn targets(&self) -> &[Seat] {
        match self {
            Self::Targets(targets) => targets,
            Self::Abstain => &[],
        }
    }

    pub fn target(&self) -> Option<Seat> {
        self.targets().first().copied()
    }

    /// A ballot as a role with one vote has it.
    #[must_use]
    pub fn first_name(&self) -> Self {
        self.target().map_or_else(|| self.clone(), Self::from)
    }
}

impl From<Seat> for Choice {
    fn from(target: Seat) -> Self {
        Self::Targets(vec![target])
    }
}
