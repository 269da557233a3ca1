//! A running game.

mod bot_talk;
mod bots;
mod commands;
mod guide;
mod narration;
mod words;

pub(crate) use bot_talk::{remark, understand};
pub(crate) use bots::move_bot;
pub(crate) use commands::{command, hints, play, record_and_announce};
pub(crate) use guide::{leave_guide, move_scripted_bot};
pub(crate) use narration::announce_turn;
pub(crate) use words::give_word;
