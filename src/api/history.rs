//! Replays, records and private notes.

use alibi_view::{CityId, Records, Replay, Sharing, Ticket};
use leptos::prelude::*;

use super::{ApiError, Post};
#[cfg(feature = "ssr")]
use crate::server::Asker;

#[server(name = ReplayCall, endpoint = "replay", protocol = Post)]
pub async fn replay(ticket: Ticket) -> Result<(Replay, Option<Sharing>), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.replay(caller, &ticket).await?)
}

/// Returns the link, if there is one now.
#[server(name = ShareReplayCall, endpoint = "share_replay", protocol = Post)]
pub async fn share_replay(id: CityId, shared: bool) -> Result<Option<String>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.share_replay(caller, &id, shared).await?)
}

#[server(name = RecordsCall, endpoint = "records", protocol = Post)]
pub async fn records() -> Result<Records, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.records(caller).await?)
}

#[server(name = NotesCall, endpoint = "notes", protocol = Post)]
pub async fn notes(id: CityId) -> Result<String, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.notes(caller, &id).await?)
}

#[server(name = KeepNotesCall, endpoint = "keep_notes", protocol = Post)]
pub async fn keep_notes(id: CityId, text: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.keep_notes(caller, &id, &text).await?)
}
