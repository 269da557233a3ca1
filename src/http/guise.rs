//! The banner over an impersonator's pages, and their way back. It is plain HTML, outside what the client hydrates.

use alibi_protocol::{Account, Message};
use axum::response::{IntoResponse, Redirect};
use leptos::prelude::*;

use super::{Asker, Reply};
use alibi_web::{
    components::Icon,
    text::{say, t},
};

pub const WAY_BACK: &str = "/stop-impersonating";

/// Whoever the page is drawn for.
#[derive(Clone)]
pub(super) struct Reader(pub Option<Account>);

#[component]
pub fn GuiseBanner(#[prop(optional_no_strip)] account: Option<Account>) -> impl IntoView {
    let account = account.or_else(|| use_context::<Reader>()?.0).filter(|account| account.impersonator.is_some());
    account.map(|Account { name, .. }| {
        view! {
            <aside class="guise" aria-label=t("ui.guise.title")>
                <Icon name="mask" />
                <p class="grow">
                    <b>{say(&Message::new("ui.guise.as").with("name", name))}</b>
                    <span>{t("ui.guise.limits")}</span>
                </p>
                <form method="post" action=WAY_BACK><button class="button">{t("ui.guise.stop")}</button></form>
            </aside>
        }
    })
}

pub async fn stop(Asker { hall, caller }: Asker) -> Reply {
    let back = hall.stop_impersonating(&caller).await?.map(|person| format!("/admin/users/{person}"));
    Ok(Redirect::to(back.as_deref().unwrap_or("/")).into_response())
}
