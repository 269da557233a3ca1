//! The rules of Alibi: roles as data, one resolver, and the true state of a game. No IO, clock or threads.
//!
//! ```
//! use alibi_engine::{Catalogue, GameConfig, Seal, State, Submission};
//! use alibi_protocol::{AbilityId, Deal, Preset, RoleId, Seat, Setup, Slot, Turn, Winner};
//!
//! let seats: Vec<Slot> = ["citizen", "mafia", "citizen"].map(|role| RoleId::new(role).into()).into();
//! let setup = Setup { deal: Deal::List(seats.clone()), ..Preset::Mafia.into() };
//! let config = GameConfig::new(Catalogue::built_in(), &setup, 3).unwrap();
//! let mut state = State::new(config, seats, 7.into(), 0);
//!
//! let vote = Submission {
//!     turn: Turn(0),
//!     role: RoleId::CITIZEN,
//!     ability: AbilityId::new("vote"),
//!     choice: &Seat(1).into(),
//!     seal: Seal::Open,
//!     team_is_true: true,
//!     fuse_seconds: 0,
//! };
//! state.submit(Seat(0), vote, 0).unwrap();
//! state.tick(state.clock().deadline);
//!
//! assert_eq!(state.outcome().winner(), Some(Winner::TOWN));
//! ```
//!
//! `alibi-covers` decides what each seat's screen shows, by following the [`StateEvent`]s of a [`State`].

pub mod catalogue;
pub mod clues;
mod config;
pub mod deal;
pub mod history;
mod play;
pub mod random;
pub mod record;
pub mod resolver;
pub mod results;
mod state;
pub mod victory;
pub mod votes;

use alibi_protocol::{Fault, Mix, RoleCard, Setup};

pub use self::{
    catalogue::Catalogue,
    config::{GameConfig, millis},
    play::{Applied, Submission, require},
    random::Seed,
    state::{PendingAction, ResidentState, Resolved, Seal, State, StateEvent},
};

/// Every built-in role.
pub fn cards() -> Vec<RoleCard> {
    Catalogue::built_in().cards()
}

/// The built-in roles that a set-up deals, or may deal, to this many players.
pub fn mix(setup: &Setup, players: usize) -> Mix {
    deal::mix(Catalogue::built_in(), setup, players)
}

/// Every reason why a set-up of built-in roles cannot be played by this many.
pub fn faults(setup: &Setup, players: usize) -> Vec<Fault> {
    deal::faults(Catalogue::built_in(), setup, players)
}

/// The length of the rescue window that would end every night of such a game, if it has one.
pub fn window_seconds(setup: &Setup, players: usize) -> Option<u32> {
    config::window_seconds(Catalogue::built_in(), &mix(setup, players), config::shortest_night(setup))
}
