//! Many games among bots, on the real engine.
//!
//! ```
//! use alibi_bots::simulation::{BotLevel, Simulation};
//! use alibi_protocol::{Preset, Winner};
//!
//! let simulation = Simulation::new(&Preset::Mafia.into(), 7, BotLevel::Smart, 1).unwrap();
//! let statistics = simulation.play(0..50);
//! assert_eq!(statistics.won_by(Winner::TOWN) + statistics.won_by(Winner::MAFIA), 50);
//! ```

mod balance;
mod games;
mod statistics;
mod table;

pub use self::{
    balance::balance,
    games::Simulation,
    statistics::Statistics,
    table::{BotLevel, Happening, Played},
};
