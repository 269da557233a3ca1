//! What a viewer is sent. It is built up from what they may know: nothing here starts from the whole state and strips it.

mod channels;
mod editor;
mod ending;
mod hand;
mod view;
mod word;

pub use channels::{ChannelAccess, TeamAccess};
