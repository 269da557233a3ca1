use alibi_protocol::{Agenda, Boundary, CityId, Problem, Schedule};
use alibi_web::api::CalendarCalls;
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl CalendarCalls for Requester {
    async fn agenda(&self, id: CityId) -> Result<Agenda, Problem> {
        self.hall.agenda(&self.caller, &id).await
    }

    async fn withdraw_calendar_links(&self) -> Result<(), Problem> {
        self.hall.withdraw_calendar_links(&self.caller).await
    }

    async fn preview_schedule(&self, schedule: Schedule) -> Result<Vec<Boundary>, Problem> {
        self.hall.preview_schedule(&self.caller, &schedule)
    }
}
