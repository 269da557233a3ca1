//! Covers: why no screen proves anything.
//!
//! Whatever is made up here comes from public facts, the seat's own phone and its own dice.
//! [`World`](world::World) and [`Pretender`] are never handed the game, so they cannot look at the truth.

mod alibi;
mod decoys;
mod draft;
pub(crate) mod election;
mod envelope;
mod forge;
mod handover;
mod hints;
mod office;
mod phone;
mod pretender;
mod world;

pub(crate) use phone::Phone;
pub(crate) use pretender::Pretender;
