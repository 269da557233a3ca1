use alibi_protocol::{Attendee, CityId, MoveCode, Problem, SeatOptions, SeatRequest, Vacancy};
use alibi_web::api::SubstituteCalls;
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl SubstituteCalls for Requester {
    async fn attendance(&self, id: CityId) -> Result<Vec<Attendee>, Problem> {
        self.services.seats.attendance(&self.caller, &id).await
    }

    async fn vacancy(&self, id: CityId, token: String) -> Result<Vacancy, Problem> {
        self.services.seats.vacancy(&self.caller, &id, token).await
    }

    async fn take_seat(&self, id: CityId, token: String) -> Result<(), Problem> {
        self.services.seats.take_seat(&self.caller, &id, token).await
    }

    async fn seat_options(&self, id: CityId) -> Result<SeatOptions, Problem> {
        self.services.seats.seat_options(&self.caller, &id).await
    }

    async fn move_code(&self, id: CityId) -> Result<MoveCode, Problem> {
        self.services.seats.move_code(&self.caller, &id).await
    }

    async fn seat_request(&self, id: CityId, request: SeatRequest) -> Result<(), Problem> {
        if let Some(token) = self.services.seats.seat_request(&self.caller, &id, request).await? {
            self.change_session(Some(token));
        }
        Ok(())
    }
}
