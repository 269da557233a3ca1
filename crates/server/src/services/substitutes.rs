//! Attendance for the host, and a substitute's way to a seat.

use alibi_protocol::{Attendee, CityId, Vacancy};

use crate::{Caller, Hall, Outcome};

impl Hall {
    pub async fn attendance(&self, caller: &Caller, id: &CityId) -> Outcome<Vec<Attendee>> {
        self.act(caller, id, |desk, person| desk.attendance(person)).await
    }

    /// For whoever has the link. Looking uses nothing up.
    pub async fn vacancy(&self, caller: &Caller, id: &CityId, token: String) -> Outcome<Vacancy> {
        let viewer = caller.viewer(false);
        self.ask(id, move |desk| desk.vacancy(viewer.as_ref(), &token)).await
    }

    /// The link opens the door of a private city too.
    pub async fn take_seat(&self, caller: &Caller, id: &CityId, token: String) -> Outcome<()> {
        let person = caller.signed_in()?.clone();
        self.0.throttles.acts.admit(&person.id)?;
        self.ask(id, move |desk| desk.take_seat(&person, &token)).await
    }
}
