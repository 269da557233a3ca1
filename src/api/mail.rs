use alibi_protocol::{AddressClaim, Mailbox, Mailing, Problem};
use alibi_web::{api::MailCalls, text::interface_pack};
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl MailCalls for Requester {
    async fn mailbox(&self) -> Result<Mailbox, Problem> {
        self.services.mailer.mailbox(&self.caller).await
    }

    async fn subscribe(&self, mailing: Mailing, wanted: bool) -> Result<(), Problem> {
        self.services.mailer.subscribe(&self.caller, mailing, wanted).await
    }

    async fn change_address(&self, address: String, password: String) -> Result<(), Problem> {
        self.services.addresses.change_address(&self.caller, &address, &password).await
    }

    async fn resend_confirmation(&self) -> Result<(), Problem> {
        self.services.addresses.resend_confirmation(&self.caller).await
    }

    async fn claim_of(&self, token: String) -> Result<AddressClaim, Problem> {
        self.services.addresses.claim_of(&token).await
    }

    async fn confirm_address(&self, token: String) -> Result<(), Problem> {
        self.services.addresses.confirm_address(&token).await
    }

    async fn ask_for_reset(&self, address: String) -> Result<bool, Problem> {
        let pack = interface_pack();
        self.services.addresses.ask_for_reset(&self.caller, &address, &pack).await?;
        Ok(self.services.mailer.sends_mail())
    }

    async fn reset_of(&self, token: String) -> Result<String, Problem> {
        self.services.addresses.reset_of(&token).await
    }

    async fn reset_password(&self, token: String, password: String) -> Result<(), Problem> {
        self.change_session(Some(self.services.addresses.reset_password(&self.caller, &token, &password).await?));
        Ok(())
    }

    async fn subscription(&self, token: String) -> Result<(String, Mailing, bool), Problem> {
        self.services.mailer.subscription(&token).await
    }

    async fn subscribe_by_link(&self, token: String, wanted: bool) -> Result<(), Problem> {
        self.services.mailer.subscribe_by_link(&token, wanted).await
    }
}
