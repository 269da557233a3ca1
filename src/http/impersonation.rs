//! The banner that an admin sees while impersonating, with its stop button.
//!
//! It is plain HTML, outside what the client hydrates.

use alibi_protocol::{Account, Message};
use axum::response::{IntoResponse, Redirect};
use leptos::prelude::*;

use crate::context::{Reply, Requester};
use alibi_web::{
    components::Icon,
    text::{say, t},
};

pub const STOP_PATH: &str = "/stop-impersonating";

/// The account that the page is rendered for.
#[derive(Clone)]
pub(super) struct CurrentAccount(pub Option<Account>);

#[component]
pub fn ImpersonationBanner(#[prop(optional_no_strip)] account: Option<Account>) -> impl IntoView {
    let account =
        account.or_else(|| use_context::<CurrentAccount>()?.0).filter(|account| account.impersonator.is_some());
    account.map(|Account { name, .. }| {
        view! {
            <aside class="impersonation" aria-label=t("ui.guise.title")>
                <Icon name="mask" />
                <p class="grow">
                    <b>{say(&Message::new("ui.guise.as").with("name", name))}</b>
                    <span>{t("ui.guise.limits")}</span>
                </p>
                <form method="post" action=STOP_PATH><button class="button">{t("ui.guise.stop")}</button></form>
            </aside>
        }
    })
}

pub async fn stop(Requester { services, caller }: Requester) -> Reply {
    let back = services.sessions.stop_impersonating(&caller).await?.map(|person| format!("/admin/users/{person}"));
    Ok(Redirect::to(back.as_deref().unwrap_or("/")).into_response())
}
