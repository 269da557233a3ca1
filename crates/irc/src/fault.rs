//! Why a connection has ended.

use std::time::Duration;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("cannot connect: {0}")]
    Unreachable(String),
    #[error("TLS failed: {0}")]
    Tls(String),
    #[error("SASL failed: {0}")]
    Sasl(String),
    #[error("the server said: {0}")]
    Refused(String),
    #[error("the connection was lost: {0}")]
    Lost(String),
    #[error("the server has not answered for {} seconds", .0.as_secs())]
    Silent(Duration),
}
