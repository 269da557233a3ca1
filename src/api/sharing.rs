use alibi_protocol::{CityId, Problem, Seat, SharingRequest, TvStatus};
use alibi_web::api::SharingCalls;
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl SharingCalls for Requester {
    async fn tv_status(&self) -> Result<TvStatus, Problem> {
        let (status, token) = self.services.games.tv_status(&self.caller).await?;
        if let Some(token) = token {
            self.remember_tv(&token);
        }
        Ok(status)
    }

    async fn cities_for_tv(&self) -> Result<Vec<(CityId, String)>, Problem> {
        self.services.games.cities_for_tv(&self.caller).await
    }

    async fn pair_tv(&self, id: CityId, code: String) -> Result<(), Problem> {
        self.services.games.pair_tv(&self.caller, &id, &code).await
    }

    async fn unpair_tvs(&self, id: CityId) -> Result<(), Problem> {
        self.services.games.unpair_tvs(&self.caller, &id).await
    }

    async fn share(&self, id: CityId, request: SharingRequest) -> Result<(), Problem> {
        self.services.games.sharing(&self.caller, &id, request).await
    }

    async fn open_seat(&self, id: CityId, seat: Seat, word: String, first: bool) -> Result<String, Problem> {
        self.services.games.open_seat(&self.caller, &id, seat, word, first).await
    }
}
