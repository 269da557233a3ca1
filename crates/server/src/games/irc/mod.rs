//! What the IRC bot asks of a city, and reads from it. The bot has checked who is asking.

mod clock;
mod commands;
mod registration;
mod view;

pub(crate) use clock::{allow_time, come_back, go_away, stop};
pub(crate) use commands::{Venue, browser_link, command, open_envelopes, say};
pub(crate) use registration::{
    Newcomer, Opening, add_bots, change_settings, close_registration, continue_in, found, identify, join,
};
pub(crate) use view::{CityWatch, IrcView, SeatView, view};
