use alibi_protocol::{CityId, NamedSetup, Problem, SetupExport, SetupPreview};
use alibi_web::{api::SetupCalls, text::interface_pack};
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl SetupCalls for Requester {
    async fn named_setups(&self) -> Result<Vec<NamedSetup>, Problem> {
        Ok(alibi_engine::setups::all())
    }

    async fn preview_setup(&self, code: String, players: Option<usize>) -> Result<SetupPreview, Problem> {
        self.services.lobbies.preview_setup(&code, players, &interface_pack())
    }

    async fn export_setup(&self, id: CityId) -> Result<SetupExport, Problem> {
        self.services.lobbies.export_setup(&self.caller, &id).await
    }

    async fn use_setup(&self, id: CityId, code: String) -> Result<(), Problem> {
        self.services.lobbies.use_setup(&self.caller, &id, &code, interface_pack()).await
    }

    async fn use_setup_file(&self, id: CityId, text: String) -> Result<(), Problem> {
        self.services.lobbies.use_setup_file(&self.caller, &id, &text, interface_pack()).await
    }
}
