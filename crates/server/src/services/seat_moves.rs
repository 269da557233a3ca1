//! A guest's way from one browser to another, and a resident's to hosting.

use alibi_protocol::{CityId, MoveCode, Rank, SeatOptions, SeatRequest};
use futures_util::{StreamExt, stream};

use crate::accounts::PersonId;
use crate::city::Desk;
use crate::typed::{codes, names};
use crate::{Caller, Hall, Outcome, refuse, secrets};

const REVIEWED_AT_ONCE: usize = 16;

impl Hall {
    /// For anybody who knows the id. Of a private city it shows a stranger only the name.
    pub async fn seat_options(&self, caller: &Caller, id: &CityId) -> Outcome<SeatOptions> {
        let (viewer, asker) = (caller.viewer(false), caller.viewer(false));
        let mut options = self.ask(id, move |desk| desk.seat_options(asker.as_ref())).await?;
        if let Some(viewer) = viewer {
            options.notes = self.0.store.former_notes(&viewer, id).await?.unwrap_or_default();
        }
        Ok(options)
    }

    pub async fn move_code(&self, caller: &Caller, id: &CityId) -> Outcome<MoveCode> {
        let code = codes::draw() + &codes::draw();
        self.act(caller, id, move |desk, person| desk.make_move_code(person, &code)).await
    }

    /// A visitor who asks for a seat becomes a guest under its name, and their session's token is returned.
    pub async fn seat_request(&self, caller: &Caller, id: &CityId, request: SeatRequest) -> Outcome<Option<String>> {
        let (name, guest) = match &request {
            SeatRequest::UseCode(code) => {
                self.0.throttles.guesses_at_city.admit(&(caller.network, id.clone()))?;
                let code = code.clone();
                (Some(self.ask(id, move |desk| desk.code_holder(&code)).await?.1), None)
            }
            SeatRequest::Claim(name) => {
                let name = names::check(name)?;
                (Some(name.clone()), self.guest_named(caller, id, name).await?)
            }
            _ => (None, None),
        };
        let (person, token) = match name.filter(|_| caller.shown().is_none()) {
            Some(name) => {
                let token = self.enter_as_guest(caller, &name).await?;
                let Some(bearer) = self.0.store.person_of(&secrets::digest(&token), self.now()).await? else {
                    return refuse("problem.signed_out");
                };
                (bearer.person, Some(token))
            }
            None => (caller.signed_in()?.clone(), None),
        };
        self.0.throttles.acts.admit(&person.id)?;
        self.ask(id, move |desk| desk.seat_request(&person, request, guest)).await?;
        Ok(token)
    }

    async fn guest_named(&self, caller: &Caller, id: &CityId, name: String) -> Outcome<Option<PersonId>> {
        let wanted = name.clone();
        let member = self.ask(id, move |desk| Ok(desk.member_named(&wanted))).await?;
        // It is looked up for any name, so that the time taken says nothing of who lives in a private city.
        let person = self.0.store.person(&member.unwrap_or_else(|| PersonId(String::new())), self.now()).await?;
        let guest = person.filter(|person| person.rank == Rank::Guest).map(|person| person.id);
        let asker = caller.viewer(false);
        self.ask(id, move |desk| desk.check_claimable(asker.as_ref(), &name, guest.as_ref()).map(|()| guest)).await
    }

    /// A city that fails is tried again next time.
    pub(crate) async fn review_seats(&self) {
        let review = |id: CityId| async move { _ = self.see_to(&id, Desk::review_seats).await };
        stream::iter(self.open_cities()).for_each_concurrent(REVIEWED_AT_ONCE, review).await;
    }
}
