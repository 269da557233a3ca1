//! Set-ups that a host keeps for other cities, or shares with other hosts.

use alibi_protocol::limits::{CITY_NAME_CHARS, SEATS};
use alibi_protocol::{CityId, Deal, Message, Problem, SavedSetup, Setup, SetupExport, SetupPreview};
use alibi_store::{Write, stored_key};

use super::lobbies::Lobbies;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::games::lobby::{self, setups};
use crate::games::views::draws;
use crate::input::{role_names, text};
use crate::limits::SAVED_SETUPS;

/// A set-up is first shown for this many, or for as many as leave room for a Citizen.
const USUAL_PLAYERS: usize = 7;

impl Lobbies {
    /// What a link holds, for anybody. Without `players` it goes by the head count that suits it.
    pub fn preview_setup(&self, code: &str, players: Option<usize>, language: &str) -> Outcome<SetupPreview> {
        let mut setup = setups::from_code(code)?;
        role_names::check(&mut setup.custom, &[], &self.cities.env().library)?;
        let fewest = usize::from(setup.options.fewest_players);
        let usual = || match &setup.deal {
            Deal::Named(id) => alibi_engine::setups::find(id).map(|named| named.players),
            _ => Some(USUAL_PLAYERS.max(alibi_engine::mix(&setup, fewest).seats() + 1)),
        };
        let players = players.or_else(usual).unwrap_or(fewest).clamp(fewest, SEATS);
        let mix = alibi_engine::mix(&setup, players);
        let mut roles = alibi_engine::catalogue(&setup).cards();
        roles.retain(|card| card.custom.is_some() || mix.roles().any(|role| role == card.id));
        let (draws, file) = (draws(&setup, players), setups::export(setup.clone()).file);
        let faults = alibi_engine::faults(&setup, players).into_iter().map(Message::from).collect();
        let pack = self.cities.env().library.pack_for(setup.preset, language);
        Ok(SetupPreview { setup, players, mix, draws, roles, faults, pack, file })
    }

    /// The set-up of a lobby that the caller hosts, without a word of its city.
    pub async fn export_setup(&self, caller: &Caller, id: &CityId) -> Outcome<SetupExport> {
        let setup =
            self.cities.run_as(caller, id, |city, host| city.check_host(host).map(|()| city.settings.setup.clone()));
        Ok(setups::export(setup.await?))
    }

    /// `code` is that of a link, or the id of a preset or of a named set-up.
    pub async fn use_setup(&self, caller: &Caller, id: &CityId, code: &str, language: String) -> Outcome<()> {
        caller.signed_in()?;
        self.adopt(caller, id, setups::from_code(code)?, language).await
    }

    pub async fn use_setup_file(&self, caller: &Caller, id: &CityId, text: &str, language: String) -> Outcome<()> {
        self.cities.run_as(caller, id, |city, host| city.check_host(host)).await?;
        self.adopt(caller, id, setups::from_file(text)?, language).await
    }

    async fn adopt(&self, caller: &Caller, id: &CityId, setup: Setup, language: String) -> Outcome<()> {
        self.cities.run_as(caller, id, move |city, host| lobby::adopt(city, host, setup, &language)).await
    }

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
