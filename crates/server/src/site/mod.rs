//! What this node knows of the whole site: the heartbeat, the bulletin and the uploaded packs.

mod bulletin;
mod heartbeat;
mod shared_run;
mod state;

pub(crate) use state::SiteChange;
pub use state::SiteState;
