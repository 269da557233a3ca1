//! What the game asks of the phone itself. Each of these may be missing, and then does nothing.

mod awake;
mod chime;
mod page;
mod stored_flag;

pub use self::{
    awake::keep_awake,
    chime::{Alerts, Chime},
    page::{focus_soon, is_typing, listen, use_page_visible},
    stored_flag::StoredFlag,
};
