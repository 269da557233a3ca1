//! The server's end of the socket: it relays one viewer's frames, and beats.

mod pipe;

use std::{collections::HashMap, time::Duration};

use alibi_protocol::{CityId, ClientFrame, Frame, Problem};
use alibi_web::socket::BEAT_MILLIS;
use axum::{
    extract::{Path, Query, Request, State},
    response::Response,
};
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use tokio_tungstenite::tungstenite::{
    self, Message,
    protocol::{CloseFrame, frame::coding::CloseCode},
};

use self::pipe::{PATIENCE, Pipe, SIGNAL_BYTES};
use crate::http::{Asker, Site, status_of};

const SIGNALS_PER_BEAT: u32 = 50;

pub async fn upgrade(
    State(site): State<Site>,
    Path(id): Path<CityId>,
    Query(query): Query<HashMap<String, String>>,
    asker: Asker,
    request: Request,
) -> Response {
    let stay = site.curfew.stay();
    let table = query.contains_key("table");
    Pipe::accept(request, move |mut socket| async move {
        if query.get("build").is_some_and(|theirs| theirs != crate::http::build()) {
            socket.tell(&Frame::Build(crate::http::build().to_owned())).await;
        }
        let last_word = match relay(&mut socket, &asker, &id, table).await {
            Ok(Parting::Lost) => return,
            Ok(Parting::Overstepped(reason)) => {
                Message::Close(Some(CloseFrame { code: CloseCode::Policy, reason: reason.into() }))
            }
            // A browser cannot read why a handshake failed, so a refusal comes as a frame.
            Err(problem) if !status_of(&problem).is_server_error() || problem.message.key == "problem.city_damaged" => {
                socket.tell(&Frame::Gone(problem.message)).await;
                stay.last_word()
            }
            // Any other fault of the server may pass, and the browser should try again.
            Ok(Parting::Done) | Err(_) => stay.last_word(),
        };
        socket.close(last_word).await;
    })
}

enum Parting {
    Done,
    /// It takes nothing any more, so a farewell would only keep it longer.
    Lost,
    Overstepped(String),
}

async fn relay(socket: &mut Pipe, asker: &Asker, id: &CityId, table: bool) -> Result<Parting, Problem> {
    let mut watch = asker.hall.watch(&asker.caller, id, table).await?;

    // The pace is fixed. If other frames put a beat off, its timing would depend on them.
    let pace = Duration::from_millis(BEAT_MILLIS.into());
    let mut beats = interval_at(Instant::now() + pace, pace);
    beats.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let mut bulletins = asker.hall.bulletins();
    let (mut heard, mut signals) = (Instant::now(), 0);
    loop {
        let open = tokio::select! {
            frame = watch.next_encoded(|frame| serde_json::to_vec(&frame)) => match frame {
                Some(frame) => socket.send(frame).await,
                None => return Ok(Parting::Done),
            },
            Ok(()) = bulletins.changed() => {
                let bulletin = bulletins.borrow_and_update().clone();
                socket.tell(&Frame::Bulletin(bulletin)).await
            }
            _ = beats.tick() => {
                signals = 0;
                heard.elapsed() < PATIENCE
                    && socket.tell(&Frame::Beat { now: asker.hall.now() }).await
                    && socket.ping().await
            }
            message = socket.receive() => {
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
fn read(message: Option<Result<Message, tungstenite::Error>>, count: u32) -> Result<Option<ClientFrame>, Parting> {
    let unreadable = || Parting::Overstepped(format!("expected a signal as JSON text of at most {SIGNAL_BYTES} bytes"));
    match message {
        None | Some(Ok(Message::Close(_))) => Err(Parting::Done),
        _ if count > SIGNALS_PER_BEAT => {
            let reason = format!("more than {SIGNALS_PER_BEAT} messages in {} seconds", BEAT_MILLIS / 1000);
            Err(Parting::Overstepped(reason))
        }
        Some(Ok(Message::Text(text))) => serde_json::from_str(&text).map(Some).map_err(|_| unreadable()),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Binary(_) | Message::Frame(_)) | Err(_)) => Err(unreadable()),
    }
}
