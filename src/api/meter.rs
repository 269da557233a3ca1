//! What bots make of a lobby's set-up.

use alibi_view::{CityId, Forecast, Proposal, RoleId};
use leptos::{prelude::*, server_fn::codec::Json};

use super::ApiError;
#[cfg(feature = "ssr")]
use crate::server::Asker;

/// Without `players` it goes by who is in the lobby.
#[server(name = ForecastCall, endpoint = "forecast", input = Json)]
pub async fn forecast(id: CityId, players: Option<usize>) -> Result<Forecast, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.forecast(caller, &id, players).await?)
}

#[server(name = BalanceCall, endpoint = "balance", input = Json)]
pub async fn balance(id: CityId, players: usize, allowed: Vec<RoleId>) -> Result<Proposal, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.balance(caller, &id, players, allowed).await?)
}
