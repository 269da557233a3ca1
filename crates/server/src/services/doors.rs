//! The doors of private cities. Passwords are hashed here, so that no city's task waits for one.

use alibi_protocol::{AccessStatus, CityId, JoinPolicy, Message, Problem, PublicPreview};

use crate::{Caller, Hall, Outcome, typed};

impl Hall {
    /// For anyone who knows the id. It is not a visit.
    pub async fn doorstep(&self, caller: &Caller, id: &CityId) -> Outcome<PublicPreview> {
        let viewer = caller.viewer(false);
        self.ask(id, move |desk| Ok(desk.doorstep(viewer.as_ref()))).await
    }

    /// `password` counts only for a door that takes one.
    pub async fn set_door(&self, caller: &Caller, id: &CityId, door: JoinPolicy, password: &str) -> Outcome<()> {
        let mut hash = None;
        if door == JoinPolicy::Password {
            self.act(caller, id, |desk, person| desk.check_host(person)).await?;
            let password = typed::city_password(password)?;
            self.0.throttles.guesses.admit(&caller.signed_in()?.id)?;
            hash = Some(self.0.passwords.hash(&password).await?);
        }
        self.act(caller, id, move |desk, person| desk.hang_door(person, door, hash)).await
    }

    /// Comes in by the password, or asks the host, as the door requires. In a lobby it may take a seat too.
    pub async fn knock(&self, caller: &Caller, id: &CityId, password: &str, wants_seat: bool) -> Outcome<AccessStatus> {
        let person = caller.signed_in()?.clone();
        self.0.throttles.acts.admit(&person.id)?;
        let asker = person.id.clone();
        let hash = self.ask(id, move |desk| Ok(desk.password_hash(&asker))).await?;
        if let Some(hash) = hash.clone() {
            let wrong = || Problem::at("password", Message::new("problem.wrong_city_password"));
            let password = typed::city_password(password).map_err(|_| wrong())?;
            self.0.throttles.guesses.admit(&person.id)?;
            self.0.throttles.guesses_at_city.admit(&(caller.network, id.clone()))?;
            if !self.0.passwords.verify(&password, hash).await? {
                return Err(wrong());
            }
        }
        self.ask(id, move |desk| desk.knock(&person, hash.as_deref(), wants_seat)).await
    }

    /// An account may be deleted, or a guest forgotten, while they wait. Neither can be let in.
    pub(crate) async fn clear_doorstep(&self, caller: &Caller, id: &CityId) -> Outcome<()> {
        for person in self.act(caller, id, |desk, host| desk.knockers(host)).await? {
            if self.0.store.person(&person, self.now()).await?.is_none() {
                self.ask(id, move |desk| desk.withdraw(&person)).await?;
            }
        }
        Ok(())
    }

    pub async fn withdraw_knock(&self, caller: &Caller, id: &CityId) -> Outcome<()> {
        let person = caller.signed_in()?.id.clone();
        self.0.throttles.acts.admit(&person)?;
        self.ask(id, move |desk| desk.withdraw(&person)).await
    }
}
