//! The rules of Alibi: a state, an input and a time give a new state or a refusal. No IO and no clock.
//!
//! ```
//! use alibi_rules::{Game, Input};
//! use alibi_view::{AbilityId, Command, Preset, RoleId, Seat, Setup, Team, Turn};
//!
//! let seats = ["citizen", "mafia", "citizen"].map(|role| RoleId::new(role).into());
//! let mut game = Game::stacked(&Setup::from(Preset::Mafia), seats.into(), 7.into(), 0).unwrap();
//!
//! let vote = Command::Act {
//!     turn: Turn(0),
//!     role: RoleId::CITIZEN,
//!     ability: AbilityId::new("vote"),
//!     choice: Seat(1).into(),
//! };
//! game.apply(&Input::Resident(Seat(0), vote), 0).unwrap();
//! game.apply(&Input::Tick, game.clock().deadline).unwrap();
//!
//! assert_eq!(game.winner(), Some(Team::Town));
//! ```

mod ability;
mod chance;
mod charter;
mod chronicle;
mod count;
mod covers;
mod deal;
mod game;
mod instinct;
mod kind;
mod news;
mod role;
mod roles;
mod victory;
mod wishes;

pub mod bots;
pub mod scenario;
pub mod simulation;

pub use chance::Seed;
pub use charter::window_seconds;
pub use deal::{faults, mix};
pub use game::{Access, Effect, Game, Input, TeamAccess};
pub use role::{cards, icons};
