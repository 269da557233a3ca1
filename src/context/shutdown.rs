//! Whether the server is stopping, and the open sockets that it waits for.

use tokio::sync::watch;
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::{CloseFrame, frame::coding::CloseCode},
};

#[derive(Clone, Default)]
pub struct Shutdown(watch::Sender<bool>);

/// A socket holds one until it has sent its close frame.
pub struct ShutdownGuard(watch::Receiver<bool>);

impl Shutdown {
    pub fn begin(&self) {
        self.0.send_replace(true);
    }

    pub fn has_begun(&self) -> bool {
        *self.0.borrow()
    }

    pub fn guard(&self) -> ShutdownGuard {
        ShutdownGuard(self.0.subscribe())
    }

    pub fn sockets(&self) -> usize {
        self.0.receiver_count()
    }

    pub async fn sockets_closed(&self) {
        self.0.closed().await;
    }
}

impl ShutdownGuard {
    pub fn close_frame(&self) -> Message {
        let stopping = *self.0.borrow();
        Message::Close(stopping.then(|| CloseFrame { code: CloseCode::Away, reason: "the server is stopping".into() }))
    }
}
