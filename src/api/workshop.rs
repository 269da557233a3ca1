use alibi_protocol::{CityId, CustomRole, Problem, RoleBalance, RoleId, RoleReview, WorkshopStart};
use alibi_web::{api::WorkshopCalls, text::interface_pack};
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl WorkshopCalls for Requester {
    async fn open_workshop(
        &self,
        code: Option<String>,
        city: Option<CityId>,
        role: Option<String>,
    ) -> Result<WorkshopStart, Problem> {
        self.services.workshop.open(&self.caller, code.as_deref(), city.as_ref(), role.as_deref()).await
    }

    async fn review_role(&self, role: CustomRole) -> Result<RoleReview, Problem> {
        Ok(self.services.workshop.review(role))
    }

    async fn role_balance(&self, role: CustomRole) -> Result<RoleBalance, Problem> {
        self.services.workshop.balance(&self.caller, role).await
    }

    async fn read_role_file(&self, name: String, bytes: Vec<u8>) -> Result<Vec<CustomRole>, Problem> {
        self.services.workshop.read_file(&name, &bytes)
    }

    async fn practise_role(&self, role: CustomRole, as_cover: bool) -> Result<CityId, Problem> {
        let pack = interface_pack();
        self.services.workshop.practise(&self.caller, role, as_cover, &pack).await
    }

    async fn hosted_lobbies(&self) -> Result<Vec<(CityId, String)>, Problem> {
        self.services.directory.hosted_lobbies(&self.caller).await
    }

    async fn save_role(&self, id: CityId, role: CustomRole, replacing: Option<RoleId>) -> Result<(), Problem> {
        self.services.workshop.save(&self.caller, &id, role, replacing).await
    }
}
