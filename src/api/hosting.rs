use alibi_protocol::{AccessStatus, CityId, Directory, JoinPolicy, Millis, Problem, PublicPreview, SavedSetup, Search};
use alibi_web::api::HostingCalls;
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl HostingCalls for Requester {
    async fn directory(&self, search: Search) -> Result<(Directory, Millis), Problem> {
        Ok((self.services.directory.directory(&self.caller, &search).await?, self.services.time.now()))
    }

    async fn doorstep(&self, id: CityId) -> Result<PublicPreview, Problem> {
        self.services.lobbies.public_preview(&self.caller, &id).await
    }

    async fn knock(&self, id: CityId, password: String, wants_seat: bool) -> Result<AccessStatus, Problem> {
        self.services.lobbies.knock(&self.caller, &id, &password, wants_seat).await
    }

    async fn withdraw_knock(&self, id: CityId) -> Result<(), Problem> {
        self.services.lobbies.withdraw_knock(&self.caller, &id).await
    }

    async fn set_door(&self, id: CityId, door: JoinPolicy, password: String) -> Result<(), Problem> {
        self.services.lobbies.set_join_policy(&self.caller, &id, door, &password).await
    }

    async fn delete_city(&self, id: CityId, name: String) -> Result<(), Problem> {
        self.services.games.delete_city(&self.caller, &id, name).await
    }

    async fn saved_setups(&self) -> Result<Vec<SavedSetup>, Problem> {
        self.services.lobbies.saved_setups(&self.caller).await
    }

    async fn save_setup(&self, id: CityId, name: String) -> Result<Vec<SavedSetup>, Problem> {
        self.services.lobbies.save_setup(&self.caller, &id, &name).await
    }

    async fn forget_setup(&self, name: String) -> Result<Vec<SavedSetup>, Problem> {
        self.services.lobbies.forget_setup(&self.caller, &name).await
    }
}
