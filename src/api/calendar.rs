//! The coming dawns and dusks.

use alibi_view::{Agenda, Boundary, CityId, Schedule};
use leptos::prelude::*;

use super::{ApiError, Post};
#[cfg(feature = "ssr")]
use crate::server::Asker;

#[server(name = AgendaCall, endpoint = "agenda", protocol = Post)]
pub async fn agenda(id: CityId) -> Result<Agenda, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.agenda(caller, &id).await?)
}

#[server(name = PreviewScheduleCall, endpoint = "preview_schedule", protocol = Post)]
pub async fn preview_schedule(schedule: Schedule) -> Result<Vec<Boundary>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.preview_schedule(caller, &schedule)?)
}
