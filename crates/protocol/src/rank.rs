//! App roles, and what each may do.

use serde::{Deserialize, Serialize};

/// A person's app role, from the lowest to the highest. A game's roles are another matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    /// Has only a name and this browser's cookie.
    Guest,
    /// Registered under a sign-up rule, and has a guest's rights until the address is confirmed.
    Applicant,
    User,
    GameCreator,
    Admin,
    SuperAdmin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    /// Those without it may still play on a site that takes guests.
    TakePart,
    CreateCities,
    ReadAdmin,
    WriteAdmin,
}

impl Rank {
    /// What a rule, an invitation, a grant or the Super Admin can make of somebody.
    pub const ASSIGNABLE: [Self; 3] = [Self::User, Self::GameCreator, Self::Admin];

    pub fn may(self, permission: Permission) -> bool {
        use Permission::*;
        let permissions: &[Permission] = match self {
            Self::Guest | Self::Applicant => &[],
            Self::User => &[TakePart],
            Self::GameCreator => &[TakePart, CreateCities],
            Self::Admin => &[TakePart, CreateCities, ReadAdmin],
            Self::SuperAdmin => &[TakePart, CreateCities, ReadAdmin, WriteAdmin],
        };
        permissions.contains(&permission)
    }

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Guest => "guest",
            Self::Applicant => "applicant",
            Self::User => "user",
            Self::GameCreator => "game_creator",
            Self::Admin => "admin",
            Self::SuperAdmin => "super_admin",
        }
    }

    pub fn parse(word: &str) -> Option<Self> {
        let all = [Self::Guest, Self::Applicant, Self::User, Self::GameCreator, Self::Admin, Self::SuperAdmin];
        all.into_iter().find(|rank| rank.as_str() == word)
    }
}

/// On what terms somebody may register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SignUpTerms {
    Open,
    /// With an address that a sign-up rule fits.
    ByRule,
    /// They came by an invitation.
    Invited,
    /// Theirs would be the first account.
    First,
    NeedsInvitation,
    /// The first account is kept for whoever has the link that the server printed.
    NeedsFirstLink,
}
