//! The signals that a server handles.

use std::io;

use tokio::signal;

/// A write past the limit then fails, as on a full disk, and does not end the process. Tokio never removes a handler.
#[cfg(unix)]
pub fn outlive_file_size_limit() -> Result<(), String> {
    let too_large = signal::unix::SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw());
    signal::unix::signal(too_large).map(drop).map_err(|error| format!("cannot listen for signals: {error}"))
}

/// Listens from the moment it is called, so that a signal right after the address is printed is not missed.
#[cfg(unix)]
pub fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = signal::ctrl_c().await })
}
