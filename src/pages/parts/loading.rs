//! Fetching what a page needs, and what is shown meanwhile or instead.

use alibi_view::{Message, Visit};
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::{Frame, bulletin::bulletin};
use crate::{
    api::{ApiError, visit},
    components::Icon,
    text::{say, t},
};

/// Each page asks afresh who is there, so no account is ever shown out of date.
type Loading<T> = Resource<(Result<Visit, ApiError>, Result<T, ApiError>)>;

/// Fetches again whenever `key` changes.
pub fn load<T, Reply>(
    key: impl Fn() -> String + Send + Sync + 'static,
    fetch: impl Fn(String) -> Reply + Send + Sync + 'static,
) -> Loading<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
    Reply: Future<Output = Result<T, ApiError>> + Send + 'static,
{
    Resource::new(key, move |key| {
        let reply = fetch(key);
        async move { (visit().await, reply.await) }
    })
}

/// Draws the page once its data is there, or says why it is not.
pub fn loaded<T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static>(
    loading: Loading<T>,
    draw: impl Fn(Visit, T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let failure = move |visit: Option<Visit>, ApiError(problem): ApiError| {
        let retry = Callback::new(move |()| loading.refetch());
        view! { <DeadEnd visit message=problem.message retry /> }.into_any()
    };
    let page = move || {
        loading.get().map(|replies| match replies {
            (Ok(visit), Ok(data)) => {
                super::habits::adopt(visit.account.as_ref());
                (bulletin(visit.bulletin.clone()), draw(visit, data)).into_any()
            }
            (Ok(visit), Err(error)) => failure(Some(visit), error),
            (Err(error), _) => failure(None, error),
        })
    };
    view! { <Transition fallback=Waiting>{page}</Transition> }.into_any()
}

pub fn set_not_found() {
    #[cfg(feature = "ssr")]
    if let Some(response) = use_context::<leptos_axum::ResponseOptions>() {
        response.set_status(axum::http::StatusCode::NOT_FOUND);
    }
}

#[component]
fn Waiting() -> impl IntoView {
    view! { <p class="empty waiting" role="status"><Icon name="hourglass" /> {t("ui.site.loading")}</p> }
}

/// A page that cannot be shown. Unless it does not exist, `retry` may bring it.
#[component]
pub fn DeadEnd(visit: Option<Visit>, message: Message, #[prop(optional)] retry: Option<Callback<()>>) -> impl IntoView {
    let gone = ["problem.no_such_city", "problem.city_abandoned", "problem.city_deleted"];
    let no_replay = ["problem.no_such_replay", "problem.replay_is_private", "problem.replay_not_yet"];
    let retry = retry.filter(|_| !gone.iter().chain(&no_replay).any(|&key| key == message.key));
    if retry.is_none() {
        set_not_found();
    }
    let (icon, title) = if retry.is_some() { ("alert", "ui.site.failed") } else { ("map", "ui.site.not_found") };
    let retry = retry.map(|retry| {
        view! { <button class="button primary" on:click=move |_| retry.run(())>{t("ui.site.retry")}</button> }
    });
    view! {
        <Frame visit title=t(title) class="dead-end">
            <span class="medallion"><Icon name=icon /></span>
            <h1>{t(title)}</h1>
            <p class="lede">{say(&message)}</p>
            <p class="row centred">
                {retry}
                <a class="button" href="/">{t("ui.site.go_home")}</a>
                <a class="button" href="/join">{t("ui.join.title")}</a>
            </p>
        </Frame>
    }
}

#[component]
pub fn NotFoundPage() -> impl IntoView {
    with_visit(|visit| view! { <DeadEnd visit=Some(visit) message=Message::new("ui.site.no_such_page") /> }.into_any())
}

/// For a page that needs to know only who is there.
pub fn with_visit(draw: impl Fn(Visit) -> AnyView + Send + Sync + 'static) -> AnyView {
    loaded(load(String::new, |_| async { Ok(()) }), move |visit, ()| draw(visit))
}
