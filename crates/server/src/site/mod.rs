//! What this node knows of the whole site: the heartbeat, the bulletin and the uploaded packs.

mod bulletin;
mod heartbeat;

pub(crate) use heartbeat::SiteChange;
pub use heartbeat::SiteState;
