//! What people ask of the hall about cities. Each file is one group of [`Hall`](crate::Hall) methods, which check the
//! caller and hand the work to the city's desk or to the store.

mod cities;
mod directory;
mod doors;
mod meter;
mod notes;
mod records;
mod replays;
mod seat_moves;
mod setups;
mod substitutes;
mod watch;

pub(crate) use meter::Meter;
pub use watch::Watch;
