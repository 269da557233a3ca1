use alibi_protocol::{AccessStatus, CityId, Directory, JoinPolicy, Millis, Problem, PublicPreview, SavedSetup, Search};
use alibi_web::api::HostingCalls;
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl HostingCalls for Requester {
    async fn directory(&self, search: Search) -> Result<(Directory, Millis), Problem> {
        Ok((self.hall.directory(&self.caller, &search).await?, self.hall.now()))
    }

    async fn doorstep(&self, id: CityId) -> Result<PublicPreview, Problem> {
        self.hall.doorstep(&self.caller, &id).await
    }

    async fn knock(&self, id: CityId, password: String, wants_seat: bool) -> Result<AccessStatus, Problem> {
        self.hall.knock(&self.caller, &id, &password, wants_seat).await
    }

    async fn withdraw_knock(&self, id: CityId) -> Result<(), Problem> {
        self.hall.withdraw_knock(&self.caller, &id).await
    }

    async fn set_door(&self, id: CityId, door: JoinPolicy, password: String) -> Result<(), Problem> {
        self.hall.set_door(&self.caller, &id, door, &password).await
    }

    async fn delete_city(&self, id: CityId, name: String) -> Result<(), Problem> {
        self.hall.delete_city(&self.caller, &id, name).await
    }

    async fn saved_setups(&self) -> Result<Vec<SavedSetup>, Problem> {
        self.hall.saved_setups(&self.caller).await
    }

    async fn save_setup(&self, id: CityId, name: String) -> Result<Vec<SavedSetup>, Problem> {
        self.hall.save_setup(&self.caller, &id, &name).await
    }

    async fn forget_setup(&self, name: String) -> Result<Vec<SavedSetup>, Problem> {
        self.hall.forget_setup(&self.caller, &name).await
    }
}
