//! The server's log, on standard error.

use std::{
    io::{self, IsTerminal},
    panic,
};

use clap::ValueEnum;
use serde::Deserialize;
use tracing::Level;
use tracing_subscriber::EnvFilter;

#[derive(Clone, Copy, Default, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Detail {
    Error,
    #[value(alias = "warning")]
    #[serde(alias = "warning")]
    Warn,
    #[default]
    Info,
    Debug,
    Trace,
}

#[derive(Clone, Copy, Default, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub fn start(detail: Detail, format: Format) {
    let ours = match detail {
        Detail::Error => Level::ERROR,
        Detail::Warn => Level::WARN,
        Detail::Info => Level::INFO,
        Detail::Debug => Level::DEBUG,
        Detail::Trace => Level::TRACE,
    };
    // Libraries stop at warnings, or they would print what a socket carries. sqlx is silenced: the time of a query,
    // or of a wait for a connection, would show when somebody acted; its pool would log an outage at each read, where
    // the store logs it once; and its warnings quote the database's URL and password file.
    let silent = "sqlx::query=off,sqlx::pool=off,sqlx_core::pool=off,sqlx_postgres::options=off";
    let filter = EnvFilter::new(format!("{},alibi={ours},{silent}", ours.min(Level::WARN)));
    // Reporting that a line cannot be written, as on a full disk, would itself panic.
    let log = tracing_subscriber::fmt().log_internal_errors(false).with_writer(io::stderr).with_env_filter(filter);
    match format {
        Format::Text => log.with_ansi(io::stderr().is_terminal()).init(),
        Format::Json => log.json().flatten_event(true).init(),
    }
    panic::set_hook(Box::new(|panic| {
        // A message that was put together at run time may quote a game.
        let cause = panic.payload().downcast_ref::<&'static str>().copied();
        tracing::error!(place = panic.location().map(tracing::field::display), cause, "a task panicked");
    }));
}
