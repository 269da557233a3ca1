//! Every way in which a game changes.

mod covers;
mod follow;
mod forge;
mod input;
mod roles;

pub use input::Input;
