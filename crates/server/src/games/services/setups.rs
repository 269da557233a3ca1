//! Set-ups that a host keeps for other cities.

use alibi_protocol::limits::CITY_NAME_CHARS;
use alibi_protocol::{CityId, Message, Problem, SavedSetup};
use alibi_store::{Write, stored_key};

use super::lobbies::Lobbies;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::input::text;
use crate::limits::SAVED_SETUPS;

impl Lobbies {
    pub async fn saved_setups(&self, caller: &Caller) -> Outcome<Vec<SavedSetup>> {
        Ok(self.store.setups(&caller.signed_in()?.id).await?)
    }

    /// Keeps the settings of a lobby that the caller hosts, in place of any under the same name.
    pub async fn save_setup(&self, caller: &Caller, id: &CityId, name: &str) -> Outcome<Vec<SavedSetup>> {
        let lobby =
            self.cities.run_as(caller, id, |city, host| city.check_host(host).map(|()| city.views().view(None).lobby));
        let Some(lobby) = lobby.await? else { return refuse("problem.already_started") };
        let at_name = |message| Problem::at("setup", message);
        let name = text::at_most(name, CITY_NAME_CHARS, "problem.name_too_long").map_err(at_name)?;
        let folded = stored_key(&name);
        if folded.is_empty() {
            return Err(at_name(Message::new("problem.name_empty")));
        }
        let saved = self.saved_setups(caller).await?;
        if saved.iter().filter(|other| stored_key(&other.name) != folded).count() >= SAVED_SETUPS {
            return Err(at_name(Message::new("problem.too_many_setups").with("most", SAVED_SETUPS)));
        }
        let mut write = Write::default();
        write.save_setup(&caller.signed_in()?.id, &SavedSetup { name, settings: lobby.settings });
        self.store.commit(write).await?;
        self.saved_setups(caller).await
    }

    pub async fn forget_setup(&self, caller: &Caller, name: &str) -> Outcome<Vec<SavedSetup>> {
        let person = &caller.signed_in()?.id;
        self.limits.acts.admit(person)?;
        let mut write = Write::default();
        write.forget_setup(person, name);
        self.store.commit(write).await?;
        self.saved_setups(caller).await
    }
}
