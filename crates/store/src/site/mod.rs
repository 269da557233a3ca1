//! The SQL for the whole site and its nodes.

mod heartbeat;
mod nodes;
mod packs;
mod purge;
mod site_keys;

pub use heartbeat::SiteStatus;
pub use nodes::ChangedCities;
pub use purge::Purge;
