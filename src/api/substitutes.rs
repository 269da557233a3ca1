//! Who is absent, and taking over their seat.

use alibi_view::{Attendee, CityId, Vacancy};
use leptos::prelude::*;

use super::{ApiError, Post};
#[cfg(feature = "ssr")]
use crate::server::Asker;

#[server(name = AttendanceCall, endpoint = "attendance", protocol = Post)]
pub async fn attendance(id: CityId) -> Result<Vec<Attendee>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.attendance(caller, &id).await?)
}

#[server(name = VacancyCall, endpoint = "vacancy", protocol = Post)]
pub async fn vacancy(id: CityId, token: String) -> Result<Vacancy, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.vacancy(caller, &id, token).await?)
}

#[server(name = TakeSeatCall, endpoint = "take_seat", protocol = Post)]
pub async fn take_seat(id: CityId, token: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.take_seat(caller, &id, token).await?)
}
