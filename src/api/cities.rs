use alibi_protocol::{
    CityId, CityView, Command, Forgery, Founding, Home, LineReport, Message, Millis, PackCard, Problem, Request,
    RoleCard, RoleId, Utterance,
};
use alibi_web::{api::CityCalls, text::interface_pack};
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl CityCalls for Requester {
    async fn home(&self) -> Result<(Home, Millis), Problem> {
        Ok((self.services.directory.home(&self.caller).await?, self.services.time.now()))
    }

    async fn packs(&self) -> Result<Vec<PackCard>, Problem> {
        Ok(self.services.library.themes(&interface_pack()))
    }

    async fn role_cards(&self) -> Result<Vec<RoleCard>, Problem> {
        Ok(alibi_engine::cards())
    }

    async fn found_city(&self, founding: Founding) -> Result<CityId, Problem> {
        let pack = interface_pack();
        self.services.games.found_city(&self.caller, founding, Some(&pack)).await
    }

    async fn find_city(&self, code: String) -> Result<CityId, Problem> {
        self.services.games.find_city(&self.caller, &code).await
    }

    async fn city_view(&self, id: CityId) -> Result<(CityView, Millis), Problem> {
        Ok((self.services.games.city_view(&self.caller, &id, false).await?, self.services.time.now()))
    }

    async fn table_view(&self, id: CityId) -> Result<(CityView, Millis), Problem> {
        Ok((self.services.games.city_view(&self.caller, &id, true).await?, self.services.time.now()))
    }

    async fn request(&self, id: CityId, request: Request) -> Result<(), Problem> {
        self.services.games.request(&self.caller, &id, request).await
    }

    async fn command(&self, id: CityId, command: Command) -> Result<(), Problem> {
        self.services.games.command(&self.caller, &id, command).await
    }

    async fn speak(&self, id: CityId, utterance: Utterance) -> Result<Vec<Message>, Problem> {
        self.services.games.speak_in(&self.caller, &id, utterance, interface_pack()).await
    }

    async fn report_line(&self, id: CityId, complaint: LineReport) -> Result<(), Problem> {
        self.services.reports.report_line(&self.caller, &id, complaint).await
    }

    async fn hints(&self, id: CityId, role: RoleId, forgery: Forgery) -> Result<Vec<Message>, Problem> {
        self.services.games.hints(&self.caller, &id, role, forgery).await
    }
}
