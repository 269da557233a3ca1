//! Lines of chat, and chat commands.

mod choices;
mod dispatch;
mod lines;
mod reports;

pub(super) use lines::speak;
pub(crate) use reports::{notebook_elsewhere, report_line};
