//! Addresses, and the links that are mailed to them.

use alibi_view::{Mailbox, Mailing};
use leptos::{prelude::*, server_fn::codec::Json};

use super::ApiError;
#[cfg(feature = "ssr")]
use crate::server::Asker;

#[server(name = MailboxCall, endpoint = "mailbox", input = Json)]
pub async fn mailbox() -> Result<Mailbox, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.mailbox(caller).await?)
}

#[server(name = SubscribeCall, endpoint = "subscribe", input = Json)]
pub async fn subscribe(mailing: Mailing, wanted: bool) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.subscribe(caller, mailing, wanted).await?)
}
