//! Seeing the site as somebody else does.
//!
//! An impersonator's [`Caller`] has no session, so whatever asks who is signed in refuses them. Only what is written
//! for them lets them in: lists, lobbies, and what [`Caller::shown`] is asked for.

use alibi_protocol::{CityId, Request};

use crate::accounts::Person;
use crate::store::Write;
use crate::{Caller, Hall, Outcome, refuse};

#[derive(Clone, Debug)]
pub(crate) struct Guise {
    /// The digest of the impersonator's own session.
    pub session: String,
    pub admin: Person,
    pub person: Person,
}

impl Caller {
    /// Whose pages these are. For showing what is no secret from an admin, and never for changing anything.
    pub(crate) fn shown(&self) -> Option<&Person> {
        self.person().or(self.guise.as_ref().map(|guise| &guise.person))
    }
}

impl Hall {
    /// The caller's session wears the guise until they take it off or sign out.
    pub async fn impersonate(&self, caller: &Caller, person: &str) -> Outcome<()> {
        let (admin, person) = self.admin_and_subject(caller, person).await?;
        let Some(session) = &caller.session else { return refuse("problem.sign_in_first") };
        let mut write = Write::default();
        write.set_guise(&session.digest, Some(&person.id));
        write.audit(self.deed_on(admin, &person, "ui.deed.impersonated"));
        Ok(self.0.store.commit(write).await?)
    }

    /// Returns the id of whoever was being impersonated.
    pub async fn stop_impersonating(&self, caller: &Caller) -> Outcome<Option<String>> {
        let Some(Guise { session, admin, person }) = &caller.guise else { return Ok(None) };
        let mut write = Write::default();
        write.set_guise(session, None);
        write.audit(self.deed_on(admin, person, "ui.deed.impersonation_ended"));
        self.0.store.commit(write).await?;
        self.0.bells.ring_guise(session);
        Ok(Some(person.id.0.clone()))
    }

    /// An impersonator may put a lobby in order for its host, and each change is logged. Nothing else of a city is open
    /// to them, so a new kind of request is refused until it is named here.
    pub(crate) async fn request_in_guise(&self, guise: &Guise, id: &CityId, request: Request) -> Outcome<()> {
        let what = match &request {
            Request::Configure(_) => "configure",
            Request::AddBot | Request::FillWithBots { .. } => "add_bot",
            Request::Remove { .. } => "remove",
            Request::Mute { .. } => "mute",
            Request::MoreTime { .. } => "more_time",
            _ => return refuse("problem.impersonating"),
        };
        let deed = self.deed_on(&guise.admin, &guise.person, "ui.deed.acted_in_guise").detail(what);
        let person = guise.person.clone();
        self.ask(id, move |desk| {
            if desk.has_begun() {
                return refuse("problem.impersonating");
            }
            desk.request(&person, request)?;
            let mut write = Write::default();
            write.audit(deed.on_city(&desk.id(), &desk.card(None).name));
            desk.stage(write);
            Ok(())
        })
        .await
    }
}
