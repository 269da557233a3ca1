//! The HTTP server: the listener, the router, and the handlers that are neither admin pages nor server functions.

mod city_lock;
mod compression;
mod downloads;
mod endpoints;
mod error_pages;
mod headers;
mod health;
mod impersonation;
mod listener;
mod metrics;
mod pages;
mod preview;
mod router;
mod server_fns;
mod shell;
mod socket;
mod text_tables;
mod unsubscribe;
mod unsupported;

pub use endpoints::endpoints;
pub use listener::{Listener, raise_file_limit};
pub use router::router;

pub use self::metrics::Metrics;
