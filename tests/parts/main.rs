//! The pure parts of the screens. They are tested from outside, so that the library is compiled only once.

mod duration;
mod forgeries;
mod mentions;
mod numbers;
mod reader;
mod server_clock;
mod way;
