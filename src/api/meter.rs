use alibi_protocol::{CityId, Forecast, Problem, Proposal, RoleId};
use alibi_web::api::MeterCalls;
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl MeterCalls for Requester {
    async fn forecast(&self, id: CityId, players: Option<usize>) -> Result<Forecast, Problem> {
        self.services.meter.forecast(&self.caller, &id, players).await
    }

    async fn balance(&self, id: CityId, players: usize, allowed: Vec<RoleId>) -> Result<Proposal, Problem> {
        self.services.meter.balance(&self.caller, &id, players, allowed).await
    }
}
