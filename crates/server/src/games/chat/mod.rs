//! Lines of chat, and chat commands.

mod choices;
mod dispatch;
mod lines;
mod reports;

pub(super) use dispatch::{count_votes, run_command};
pub(super) use lines::{post, speak};
pub(crate) use reports::{notebook_elsewhere, report_line};
