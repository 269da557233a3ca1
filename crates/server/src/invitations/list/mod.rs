//! Reads a list of people that was pasted from a mail program or a spreadsheet, or typed.

mod line;
mod listed;
mod read;
mod table;

pub use listed::Listed;
pub use read::read_list;
