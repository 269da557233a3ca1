//! Lines of chat, and chat commands.

mod choices;
mod dispatch;
mod lines;
mod reports;

pub(crate) use dispatch::count_votes;
pub(super) use dispatch::run_command;
pub(super) use lines::{post, speak};
pub(crate) use reports::{notebook_elsewhere, report_line};
