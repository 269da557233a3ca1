//! Lines of chat, and chat commands.

mod choices;
mod lines;
mod orders;
mod reports;

pub(crate) use lines::speak;
pub(crate) use reports::{notebook_elsewhere, report_line};
