//! Who is at the browser.

use alibi_view::{Terms, Visit};
use leptos::{prelude::*, server_fn::codec::Json};

use super::ApiError;
#[cfg(feature = "ssr")]
use crate::server::Asker;

#[server(name = VisitCall, endpoint = "visit", input = Json)]
pub async fn visit() -> Result<Visit, ApiError> {
    let browser = crate::server::browser();
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.arrive(caller, &browser).await?)
}

/// Whether the asker may register, and on what terms.
#[server(name = TermsCall, endpoint = "terms", input = Json)]
pub async fn terms() -> Result<Terms, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.terms(caller).await?)
}

/// A guest who registers keeps their games.
#[server(name = RegisterCall, endpoint = "register", input = Json)]
pub async fn register(name: String, password: String, address: Option<String>) -> Result<(), ApiError> {
    let (address, pack) = (address.unwrap_or_default(), crate::text::interface_pack());
    let asker = Asker::current().await?;
    asker.change_session(Some(asker.hall.register_with(&asker.caller, &name, &password, &address, &pack).await?));
    Ok(())
}

#[server(name = SignInCall, endpoint = "sign_in", input = Json)]
pub async fn sign_in(name: String, password: String) -> Result<(), ApiError> {
    let asker = Asker::current().await?;
    asker.change_session(Some(asker.hall.sign_in(&asker.caller, &name, &password).await?));
    Ok(())
}

#[server(name = EnterAsGuestCall, endpoint = "enter_as_guest", input = Json)]
pub async fn enter_as_guest(name: String) -> Result<(), ApiError> {
    let asker = Asker::current().await?;
    asker.change_session(Some(asker.hall.enter_as_guest(&asker.caller, &name).await?));
    Ok(())
}

#[server(name = SignOutCall, endpoint = "sign_out", input = Json)]
pub async fn sign_out() -> Result<(), ApiError> {
    let asker = Asker::current().await?;
    asker.hall.sign_out(&asker.caller).await?;
    asker.change_session(None);
    Ok(())
}
