//! Inviting people to a city, and answering.

use alibi_view::{CityId, Invitations, Invite, Invitee};
use leptos::prelude::*;

use super::{ApiError, Post};
#[cfg(feature = "ssr")]
use crate::server::Asker;

#[server(name = InvitationsCall, endpoint = "invitations", protocol = Post)]
pub async fn invitations(id: CityId) -> Result<Invitations, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.invitations(caller, &id).await?)
}

#[server(name = PreviewInvitationsCall, endpoint = "preview_invitations", protocol = Post)]
pub async fn preview_invitations(id: CityId, list: String) -> Result<Vec<Invitee>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.preview_invitations(caller, &id, &list).await?)
}

#[server(name = InviteCall, endpoint = "invite", protocol = Post)]
pub async fn invite(id: CityId, list: String) -> Result<Vec<Invitee>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.invite(caller, &id, &list).await?)
}

#[server(name = ResendInvitationCall, endpoint = "resend_invitation", protocol = Post)]
pub async fn resend_invitation(id: CityId, invitation: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.resend_invitation(caller, &id, &invitation).await?)
}

#[server(name = CancelInvitationCall, endpoint = "cancel_invitation", protocol = Post)]
pub async fn cancel_invitation(id: CityId, invitation: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.cancel_invitation(caller, &id, &invitation).await?)
}

#[server(name = InvitationCall, endpoint = "invitation", protocol = Post)]
pub async fn invitation(token: String) -> Result<Invite, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.invitation(caller, &token).await?)
}

#[server(name = RegisterInvitedCall, endpoint = "register_invited", protocol = Post)]
pub async fn register_invited(token: String, name: String, password: String) -> Result<(), ApiError> {
    let asker = Asker::current().await?;
    asker.change_session(Some(asker.hall.register_invited(&asker.caller, &token, &name, &password).await?));
    Ok(())
}

#[server(name = AcceptInvitationCall, endpoint = "accept_invitation", protocol = Post)]
pub async fn accept_invitation(token: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.accept_invitation(caller, &token).await?)
}

#[server(name = DeclineInvitationCall, endpoint = "decline_invitation", protocol = Post)]
pub async fn decline_invitation(token: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.decline_invitation(caller, &token).await?)
}
