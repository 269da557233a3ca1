//! A night in one room, in which everybody picks.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, Choice, Entry, Message, Pick, RoleId, Seat, Turn};

/// What a seat is asked in this night, or in its window. Each pick is a [`Command::Pick`](crate::Command::Pick).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightScreen {
    /// Whether each pick has been made. Every seat has as many.
    pub made: Vec<bool>,
    /// The same for every seat and every pick. Anybody may also pick nobody.
    pub faces: Vec<Seat>,
    /// A page shows these only while they are held.
    pub secrets: NightSecrets,
}

/// They are the true role's, whichever role is on show, and nothing in them is forged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightSecrets {
    pub seat: Seat,
    pub role: RoleId,
    pub team: Option<Vec<Seat>>,
    pub lover: Option<Seat>,
    /// One for each pick.
    pub questions: Vec<NightQuestion>,
    /// One for each ability that is asked about.
    pub actions: Vec<NightAction>,
    /// Why a rescuer is not asked.
    pub note: Option<Message>,
    /// The seat's private results, oldest first.
    pub results: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightQuestion {
    /// `None` for a spare pick.
    pub ability: Option<AbilityId>,
    pub meaning: Meaning,
    /// The faces that do what is asked. Any other is accepted all the same.
    pub targets: Vec<Seat>,
    /// `None` also when nobody was picked.
    pub picked: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meaning {
    /// A spare pick, which is scored at the end.
    Suspect,
    /// The pick of somebody dead, made so that nobody can tell who has risen.
    Nothing,
    Target,
    FirstOfTwo,
    SecondOfTwo,
    /// The one face in `targets` says yes. Any other says no, and names a suspect.
    Yes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightAction {
    pub ability: AbilityId,
    /// Uses left. `None` is unlimited.
    pub uses: Option<u32>,
    /// What will count at dawn.
    pub choice: Option<Choice>,
    /// What the others have chosen, if a group decides it.
    pub team: Option<Vec<Pick>>,
}

/// A suspect whom a spare pick named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspicion {
    pub turn: Turn,
    pub seat: Seat,
    pub suspect: Seat,
    /// The suspect was hostile then, and of another faction. It is worth a point.
    pub right: bool,
}
