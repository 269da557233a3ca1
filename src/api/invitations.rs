use alibi_protocol::{CityId, Invitations, Invite, Invitee, Problem};
use alibi_web::api::InvitationCalls;
use async_trait::async_trait;

use crate::context::Requester;

#[async_trait]
impl InvitationCalls for Requester {
    async fn invitations(&self, id: CityId) -> Result<Invitations, Problem> {
        self.services.invitations.invitations(&self.caller, &id).await
    }

    async fn preview_invitations(&self, id: CityId, list: String) -> Result<Vec<Invitee>, Problem> {
        self.services.invitations.preview_invitations(&self.caller, &id, &list).await
    }

    async fn invite(&self, id: CityId, list: String) -> Result<Vec<Invitee>, Problem> {
        self.services.invitations.invite(&self.caller, &id, &list).await
    }

    async fn resend_invitation(&self, id: CityId, invitation: String) -> Result<(), Problem> {
        self.services.invitations.resend_invitation(&self.caller, &id, &invitation).await
    }

    async fn cancel_invitation(&self, id: CityId, invitation: String) -> Result<(), Problem> {
        self.services.invitations.cancel_invitation(&self.caller, &id, &invitation).await
    }

    async fn invitation(&self, token: String) -> Result<Invite, Problem> {
        self.services.invitations.invitation(&self.caller, &token).await
    }

    async fn register_invited(&self, token: String, name: String, password: String) -> Result<(), Problem> {
        self.change_session(Some(
            self.services.invitations.register_invited(&self.caller, &token, &name, &password).await?,
        ));
        Ok(())
    }

    async fn accept_invitation(&self, token: String) -> Result<(), Problem> {
        self.services.invitations.accept_invitation(&self.caller, &token).await
    }

    async fn decline_invitation(&self, token: String) -> Result<(), Problem> {
        self.services.invitations.decline_invitation(&self.caller, &token).await
    }
}
