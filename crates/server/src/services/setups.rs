//! Set-ups that a host keeps for other cities.

use alibi_protocol::{CityId, Message, Problem, SavedSetup, limits::CITY_NAME_CHARS};

use crate::limits::SAVED_SETUPS;
use crate::store::Write;
use crate::{Caller, Hall, Outcome, refuse, typed};

impl Hall {
    pub async fn saved_setups(&self, caller: &Caller) -> Outcome<Vec<SavedSetup>> {
        Ok(self.0.store.setups(&caller.signed_in()?.id).await?)
    }

    /// Keeps the settings of a lobby that the caller hosts, in place of any under the same name.
    pub async fn save_setup(&self, caller: &Caller, id: &CityId, name: &str) -> Outcome<Vec<SavedSetup>> {
        let lobby = self.act(caller, id, |desk, host| desk.check_host(host).map(|()| desk.view(None).lobby));
        let Some(lobby) = lobby.await? else { return refuse("problem.already_started") };
        let at_name = |message| Problem::at("setup", message);
        let name = typed::at_most(name, CITY_NAME_CHARS, "problem.name_too_long").map_err(at_name)?;
        let folded = typed::stored_key(&name);
        if folded.is_empty() {
            return Err(at_name(Message::new("problem.name_empty")));
        }
        let saved = self.saved_setups(caller).await?;
        if saved.iter().filter(|other| typed::stored_key(&other.name) != folded).count() >= SAVED_SETUPS {
            return Err(at_name(Message::new("problem.too_many_setups").with("most", SAVED_SETUPS)));
        }
        let mut write = Write::default();
        write.save_setup(&caller.signed_in()?.id, &SavedSetup { name, settings: lobby.settings });
        self.0.store.commit(write).await?;
        self.saved_setups(caller).await
    }

    pub async fn forget_setup(&self, caller: &Caller, name: &str) -> Outcome<Vec<SavedSetup>> {
        let person = &caller.signed_in()?.id;
        self.0.throttles.acts.admit(person)?;
        let mut write = Write::default();
        write.forget_setup(person, name);
        self.0.store.commit(write).await?;
        self.saved_setups(caller).await
    }
}
