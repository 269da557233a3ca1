//! Every way in which a game changes.

mod follow;
mod forge;
mod input;
mod roles;

pub use input::Input;
