use alibi_protocol::{Problem, SignUpTerms, Visit};
use alibi_web::{api::AccountCalls, text::interface_pack};
use async_trait::async_trait;

use crate::context::{Requester, browser};

#[async_trait]
impl AccountCalls for Requester {
    async fn visit(&self) -> Result<Visit, Problem> {
        let browser = browser();
        self.services.accounts.arrive(&self.caller, &browser).await
    }

    async fn terms(&self) -> Result<SignUpTerms, Problem> {
        self.services.sign_up.terms(&self.caller).await
    }

    async fn register(&self, name: String, password: String, address: Option<String>) -> Result<(), Problem> {
        let (address, pack) = (address.unwrap_or_default(), interface_pack());
        self.change_session(Some(
            self.services.accounts.register_with(&self.caller, &name, &password, &address, &pack).await?,
        ));
        Ok(())
    }

    async fn sign_in(&self, name: String, password: String) -> Result<(), Problem> {
        self.change_session(Some(self.services.accounts.sign_in(&self.caller, &name, &password).await?));
        Ok(())
    }

    async fn enter_as_guest(&self, name: String) -> Result<(), Problem> {
        self.change_session(Some(self.services.accounts.enter_as_guest(&self.caller, &name).await?));
        Ok(())
    }

    async fn sign_out(&self) -> Result<(), Problem> {
        self.services.sessions.sign_out(&self.caller).await?;
        self.change_session(None);
        Ok(())
    }
}
