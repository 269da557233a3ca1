//! Server functions. Each finds out who is asking and hands over to the town hall, which decides what they may do.

mod accounts;
mod cities;
mod error;
mod hosting;

pub use accounts::*;
pub use cities::*;
pub use error::ApiError;
pub use hosting::*;
