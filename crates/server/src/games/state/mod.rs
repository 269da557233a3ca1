//! A city's lasting state, and the events that change it.

mod apply;
mod attendance;
mod ballots;
mod bots;
mod channels;
mod checks;
mod city;
mod data;
mod handovers;
mod reading_time;
mod schedule;
mod seat_claims;
mod seat_moves;
mod stand_in;
mod stored;

pub(crate) use ballots::{VOTE, hides_when_sealed};
pub(crate) use city::City;
pub(crate) use data::{
    AccessState, ClaimEvent, Closure, Controller, DETECTIVE, DoorEvent, EXTRAS, Event, Guide, HostingClaim, KILL,
    LEARNER, MoveEvent, Occupant, PendingClaim, SeatEvent, SeatOffer, StandInEvent,
};
pub(crate) use handovers::Tenure;
pub(crate) use stored::{ever_seated, read_events, read_snapshot};
