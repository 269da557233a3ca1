//! One city in memory. Only this module can change its state or commit it.

mod city;
mod listing;
mod load;
mod pages;
mod players;
mod rate_limit;
mod results;
mod save;
mod words;

pub(crate) use city::LoadedCity;
pub(super) use rate_limit::RateLimitMemo;
