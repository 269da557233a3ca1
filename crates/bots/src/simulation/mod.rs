//! Many games among bots, on the real engine.
//!
//! ```
//! use alibi_bots::simulation::{BotLevel, Simulation};
//! use alibi_protocol::{Preset, Winner};
//!
//! let simulation = Simulation::new(&Preset::Mafia.into(), 7, BotLevel::Smart, 1).unwrap();
//! let tally = simulation.play(0..50);
//! assert_eq!(tally.won_by(Winner::TOWN) + tally.won_by(Winner::MAFIA), 50);
//! ```

mod balance;
mod games;
mod table;
mod tally;

pub use self::{
    balance::balance,
    games::Simulation,
    table::{BotLevel, Happening, Played},
    tally::Tally,
};
