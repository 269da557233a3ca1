//! What phones and the TV both stage: the sky, and the news as a row of beats.

pub mod beat;
mod moments;
pub mod news;
pub mod picture;
pub mod queue;
mod sky;

pub use self::{
    moments::moments,
    sky::{backdrop, sky},
};
