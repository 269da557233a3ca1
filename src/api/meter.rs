//! What bots make of a lobby's set-up.

use alibi_view::{CityId, Forecast, Proposal, RoleId};
use leptos::prelude::*;

use super::{ApiError, Post};
#[cfg(feature = "ssr")]
use crate::server::Asker;

/// Without `players` it goes by who is in the lobby.
#[server(name = ForecastCall, endpoint = "forecast", protocol = Post)]
pub async fn forecast(id: CityId, players: Option<usize>) -> Result<Forecast, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.forecast(caller, &id, players).await?)
}

#[server(name = BalanceCall, endpoint = "balance", protocol = Post)]
pub async fn balance(id: CityId, players: usize, allowed: Vec<RoleId>) -> Result<Proposal, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.balance(caller, &id, players, allowed).await?)
}
