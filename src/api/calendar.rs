use alibi_protocol::{Agenda, Boundary, CityId, Problem, Schedule};
use alibi_web::api::CalendarCalls;
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl CalendarCalls for Requester {
    async fn agenda(&self, id: CityId) -> Result<Agenda, Problem> {
        self.services.calendars.agenda(&self.caller, &id).await
    }

    async fn withdraw_calendar_links(&self) -> Result<(), Problem> {
        self.services.calendars.withdraw_calendar_links(&self.caller).await
    }

    async fn preview_schedule(&self, schedule: Schedule) -> Result<Vec<Boundary>, Problem> {
        self.services.calendars.preview_schedule(&self.caller, &schedule)
    }
}
