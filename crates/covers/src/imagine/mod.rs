//! Imagined deals, nights and elections that would have given the city's news. Results are read off them with the
//! engine's own resolver, so a role needs no code here.

mod causes;
mod deal;
mod election;
mod facts;
mod lots;
mod night;
mod participants;
mod running;
mod sampler;

pub use self::{
    deal::{Effort, ImaginedDeal},
    election::Election,
    facts::{Constraints, PublicFacts, SeatConstraint, weight},
    night::{ImaginedAction, Night},
    participants::Viewpoint,
};
