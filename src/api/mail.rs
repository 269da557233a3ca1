//! Addresses, and the links that are mailed to them.

use alibi_view::{Claim, Mailbox, Mailing};
use leptos::prelude::*;

use super::{ApiError, Post};
#[cfg(feature = "ssr")]
use crate::server::Asker;

#[server(name = MailboxCall, endpoint = "mailbox", protocol = Post)]
pub async fn mailbox() -> Result<Mailbox, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.mailbox(caller).await?)
}

#[server(name = SubscribeCall, endpoint = "subscribe", protocol = Post)]
pub async fn subscribe(mailing: Mailing, wanted: bool) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.subscribe(caller, mailing, wanted).await?)
}

/// A blank address removes it.
#[server(name = ChangeAddressCall, endpoint = "change_address", protocol = Post)]
pub async fn change_address(address: String, password: String) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.change_address(caller, &address, &password).await?)
}

#[server(name = ResendConfirmationCall, endpoint = "resend_confirmation", protocol = Post)]
pub async fn resend_confirmation() -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.resend_confirmation(caller).await?)
}

#[server(name = ClaimOfCall, endpoint = "claim_of", protocol = Post)]
pub async fn claim_of(token: String) -> Result<Claim, ApiError> {
    Ok(Asker::current().await?.hall.claim_of(&token).await?)
}

#[server(name = ConfirmAddressCall, endpoint = "confirm_address", protocol = Post)]
pub async fn confirm_address(token: String) -> Result<(), ApiError> {
    Ok(Asker::current().await?.hall.confirm_address(&token).await?)
}

/// Returns whether the site sends mail at all.
#[server(name = AskForResetCall, endpoint = "ask_for_reset", protocol = Post)]
pub async fn ask_for_reset(address: String) -> Result<bool, ApiError> {
    let pack = crate::text::interface_pack();
    let Asker { hall, caller, .. } = &Asker::current().await?;
    hall.ask_for_reset(caller, &address, &pack).await?;
    Ok(hall.sends_mail())
}

#[server(name = ResetOfCall, endpoint = "reset_of", protocol = Post)]
pub async fn reset_of(token: String) -> Result<String, ApiError> {
    Ok(Asker::current().await?.hall.reset_of(&token).await?)
}

#[server(name = ResetPasswordCall, endpoint = "reset_password", protocol = Post)]
pub async fn reset_password(token: String, password: String) -> Result<(), ApiError> {
    let asker = Asker::current().await?;
    asker.change_session(Some(asker.hall.reset_password(&asker.caller, &token, &password).await?));
    Ok(())
}

/// The address and the kind of mail that a link is about, and whether it is still wanted.
#[server(name = SubscriptionCall, endpoint = "subscription", protocol = Post)]
pub async fn subscription(token: String) -> Result<(String, Mailing, bool), ApiError> {
    Ok(Asker::current().await?.hall.subscription(&token).await?)
}

#[server(name = SubscribeByLinkCall, endpoint = "subscribe_by_link", protocol = Post)]
pub async fn subscribe_by_link(token: String, wanted: bool) -> Result<(), ApiError> {
    Ok(Asker::current().await?.hall.subscribe_by_link(&token, wanted).await?)
}
