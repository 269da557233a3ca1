//! Keeping every role on a phone believable: each plays by itself, and results that the news contradicts are replaced.

mod assumptions;
mod bonds;
mod habits;
mod hindsight;
mod lists;
mod pretender;

pub use self::{
    assumptions::Assumptions,
    habits::would_attend,
    pretender::{Pretender, SeatActivity},
};
