//! Every way in which a game changes.

mod covers;
mod follow;
mod forge;
mod input;
mod lists;
mod picks;
mod roles;
mod start;

pub use input::Input;
