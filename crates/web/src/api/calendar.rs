//! The coming dawns and dusks.

use alibi_protocol::{Agenda, Boundary, CityId, Schedule};

calls! {
    CalendarCalls {
        fn agenda(id: CityId) -> Agenda = "agenda";
        fn withdraw_calendar_links() -> () = "withdraw_calendar_links";
        fn preview_schedule(schedule: Schedule) -> Vec<Boundary> = "preview_schedule";
    }
}
