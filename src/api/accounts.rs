//! Who is at the browser.

use alibi_view::{Terms, Visit};
use leptos::prelude::*;

use super::{ApiError, Post};
#[cfg(feature = "ssr")]
use crate::server::Asker;

#[server(name = VisitCall, endpoint = "visit", protocol = Post)]
pub async fn visit() -> Result<Visit, ApiError> {
    let browser = crate::server::browser();
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.arrive(caller, &browser).await?)
}

/// Whether the asker may register, and on what terms.
#[server(name = TermsCall, endpoint = "terms", protocol = Post)]
pub async fn terms() -> Result<Terms, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.terms(caller).await?)
}

/// A guest who registers keeps their games.
#[server(name = RegisterCall, endpoint = "register", protocol = Post)]
pub async fn register(name: String, password: String, address: Option<String>) -> Result<(), ApiError> {
    let (address, pack) = (address.unwrap_or_default(), crate::text::interface_pack());
    let asker = Asker::current().await?;
    asker.change_session(Some(asker.hall.register_with(&asker.caller, &name, &password, &address, &pack).await?));
    Ok(())
}

#[server(name = SignInCall, endpoint = "sign_in", protocol = Post)]
pub async fn sign_in(name: String, password: String) -> Result<(), ApiError> {
    let asker = Asker::current().await?;
    asker.change_session(Some(asker.hall.sign_in(&asker.caller, &name, &password).await?));
    Ok(())
}

#[server(name = EnterAsGuestCall, endpoint = "enter_as_guest", protocol = Post)]
pub async fn enter_as_guest(name: String) -> Result<(), ApiError> {
    let asker = Asker::current().await?;
    asker.change_session(Some(asker.hall.enter_as_guest(&asker.caller, &name).await?));
    Ok(())
}

#[server(name = SignOutCall, endpoint = "sign_out", protocol = Post)]
pub async fn sign_out() -> Result<(), ApiError> {
    let asker = Asker::current().await?;
    asker.hall.sign_out(&asker.caller).await?;
    asker.change_session(None);
    Ok(())
}
