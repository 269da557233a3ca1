//! One actor for each city in memory, behind a bounded queue.

mod actor;
mod pacer;
mod queue;
mod registry;

pub use registry::CityRegistry;
