//! What every handler needs: the shared state, who is asking and from where, and how to refuse.

mod forwarding;
mod origin;
mod proxies;
mod rejection;
mod requester;
mod shutdown;
mod site;

pub use alibi_web::api::status_of;
pub use forwarding::{Forwarding, MissingSetting, OverHttps};
pub use origin::{check_origin, is_same_origin};
pub use proxies::Proxies;
pub use rejection::{Rejection, Reply, refuse, server_fault};
pub use requester::{Requester, browser, welcome};
pub use shutdown::Shutdown;
pub use site::Site;
