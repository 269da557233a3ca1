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
//!     terms: Default::default(),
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
pub mod dupe;
mod faults;
pub mod history;
mod play;
pub mod random;
pub mod record;
pub mod resolver;
pub mod results;
pub mod setups;
mod state;
mod suggested;
pub mod victory;
pub mod votes;

use alibi_protocol::{Fault, Mix, RoleCard, Setup};

pub use self::{
    catalogue::Catalogue,
    config::{GameConfig, millis},
    play::{Applied, LastUse, Submission, Terms, require},
    random::Seed,
    state::{PendingAction, ResidentState, Resolved, Seal, State, StateEvent},
};

/// Every built-in role.
pub fn cards() -> Vec<RoleCard> {
    Catalogue::built_in().cards()
}

/// The built-in roles and a set-up's own, or with a faulty one among those, the built-in ones alone.
pub fn catalogue(setup: &Setup) -> std::borrow::Cow<'static, Catalogue> {
    Catalogue::built_in().for_setup(setup).unwrap_or(std::borrow::Cow::Borrowed(Catalogue::built_in()))
}

/// The roles that a set-up deals, or may deal, to this many players.
pub fn mix(setup: &Setup, players: usize) -> Mix {
    deal::mix(&catalogue(setup), setup, players)
}

/// Every reason why a set-up cannot be played by this many.
pub fn faults(setup: &Setup, players: usize) -> Vec<Fault> {
    Catalogue::built_in()
        .with_custom(&setup.custom)
        .map_or_else(|faults| faults, |it| faults::faults(&it, setup, players))
}

/// The length of the rescue window that would end every night of such a game, if it has one.
pub fn window_seconds(setup: &Setup, players: usize) -> Option<u32> {
    config::window_seconds(&catalogue(setup), &mix(setup, players), config::shortest_night(setup))
}
