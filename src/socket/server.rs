//! The server's end of the socket: it relays one viewer's frames, and beats.

use std::{collections::HashMap, time::Duration};

use alibi_view::{CityId, Frame, Problem, Signal};
use axum::{
    extract::{
        Path, Query, State,
        ws::{self, CloseFrame, WebSocket, WebSocketUpgrade, close_code},
    },
    response::Response,
};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::BEAT_MILLIS;
use crate::server::{Asker, Site, status_of};

/// A browser sends only its word.
const SIGNAL_BYTES: usize = 2 * 1024;
const SIGNALS_PER_BEAT: u32 = 50;
/// Every frame is flushed before the next, so this bounds one frame.
const FRAME_BYTES: usize = 64 * 1024 * 1024;
/// A browser that takes no frame, or answers no ping, for this long is let go. It gets a fresh view when it is back.
const PATIENCE: Duration = Duration::from_secs(30);

pub async fn upgrade(
    State(site): State<Site>,
    Path(id): Path<CityId>,
    Query(query): Query<HashMap<String, String>>,
    asker: Asker,
    upgrade: WebSocketUpgrade,
) -> Response {
    let stay = site.curfew.stay();
    let table = query.contains_key("table");
    upgrade
        .read_buffer_size(SIGNAL_BYTES)
        .max_frame_size(SIGNAL_BYTES)
        .max_message_size(SIGNAL_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(FRAME_BYTES)
        .on_upgrade(move |mut socket| async move {
            if query.get("build").is_some_and(|theirs| theirs != crate::server::build()) {
                tell(&mut socket, &Frame::Build(crate::server::build().to_owned())).await;
            }
            let last_word = match relay(&mut socket, &asker, &id, table).await {
                Ok(Parting::Lost) => return,
                Ok(Parting::Overstepped(reason)) => {
                    ws::Message::Close(Some(CloseFrame { code: close_code::POLICY, reason: reason.into() }))
                }
                // A browser cannot read why a handshake failed, so a refusal comes as a frame.
                Err(problem) if !status_of(&problem).is_server_error() => {
                    tell(&mut socket, &Frame::Gone(problem.message)).await;
                    stay.last_word()
                }
                // A fault of the server may pass, and the browser should try again.
                Ok(Parting::Done) | Err(_) => stay.last_word(),
            };
            send(&mut socket, last_word).await;
        })
}

enum Parting {
    Done,
    /// It takes nothing any more, so a farewell would only keep it longer.
    Lost,
    Overstepped(String),
}

async fn relay(socket: &mut WebSocket, asker: &Asker, id: &CityId, table: bool) -> Result<Parting, Problem> {
    let mut watch = asker.hall.watch(&asker.caller, id, table).await?;

    // The pace is fixed. If other frames put a beat off, its timing would depend on them.
    let pace = Duration::from_millis(BEAT_MILLIS.into());
    let mut beats = interval_at(Instant::now() + pace, pace);
    beats.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let mut bulletins = asker.hall.bulletins();
    let (mut heard, mut signals) = (Instant::now(), 0);
    loop {
        let open = tokio::select! {
            frame = watch.next() => match frame {
                Some(frame) => tell(socket, &frame).await,
                None => return Ok(Parting::Done),
            },
            Ok(()) = bulletins.changed() => {
                let bulletin = bulletins.borrow_and_update().clone();
                tell(socket, &Frame::Bulletin(bulletin)).await
            }
            _ = beats.tick() => {
                signals = 0;
                heard.elapsed() < PATIENCE
                    && tell(socket, &Frame::Beat { now: asker.hall.now() }).await
                    && send(socket, ws::Message::Ping(Default::default())).await
            }
            message = socket.recv() => {
                (heard, signals) = (Instant::now(), signals + 1);
                match read(message, signals) {
                    Ok(Some(signal)) => watch.signal(signal).await,
                    Ok(None) => {}
                    Err(parting) => return Ok(parting),
                }
                true
            }
        };
        if !open {
            return Ok(Parting::Lost);
        }
    }
}

/// `count` is how many messages have come since the last beat.
fn read(message: Option<Result<ws::Message, axum::Error>>, count: u32) -> Result<Option<Signal>, Parting> {
    let unreadable = || Parting::Overstepped(format!("expected a signal as JSON text of at most {SIGNAL_BYTES} bytes"));
    match message {
        None | Some(Ok(ws::Message::Close(_))) => Err(Parting::Done),
        _ if count > SIGNALS_PER_BEAT => {
            let reason = format!("more than {SIGNALS_PER_BEAT} messages in {} seconds", BEAT_MILLIS / 1000);
            Err(Parting::Overstepped(reason))
        }
        Some(Ok(ws::Message::Text(text))) => serde_json::from_str(&text).map(Some).map_err(|_| unreadable()),
        Some(Ok(ws::Message::Ping(_) | ws::Message::Pong(_))) => Ok(None),
        Some(Ok(ws::Message::Binary(_)) | Err(_)) => Err(unreadable()),
    }
}

async fn tell(socket: &mut WebSocket, frame: &Frame) -> bool {
    match serde_json::to_string(frame) {
        Ok(text) => send(socket, ws::Message::text(text)).await,
        Err(_) => false,
    }
}

async fn send(socket: &mut WebSocket, message: ws::Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}
