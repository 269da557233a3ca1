//! Fetching what a page needs, and what is shown meanwhile or instead.

use std::{marker::PhantomData, pin::Pin};

use alibi_protocol::{Message, Visit};
use leptos::prelude::*;

use super::{
    bulletin::bulletin,
    message_page,
    page_data::{Loadable, PageData},
};
use crate::{
    api::{ApiError, unreadable, visit},
    components::{Icon, adopt_account_settings, sign_in_path},
    text::{say, t},
};

/// Each page asks afresh who is there, so no account is ever shown out of date.
type Replies<T> = (Result<Visit, ApiError>, Result<T, ApiError>);

pub struct Loading<T>(Resource<PageData>, PhantomData<T>);

impl<T> Clone for Loading<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Loading<T> {}

impl<T> Loading<T> {
    pub fn refetch(self) {
        self.0.refetch();
    }
}

/// Fetches again whenever `key` changes.
pub fn load<T: Loadable, Reply>(
    key: impl Fn() -> String + Send + Sync + 'static,
    fetch: impl Fn(String) -> Reply + Send + Sync + 'static,
) -> Loading<T>
where
    Reply: Future<Output = Result<T, ApiError>> + Send + 'static,
{
    let fetch = move |key| -> Fetching {
        let reply = fetch(key);
        #[cfg(feature = "ssr")]
        let reply = crate::api::without_panic(reply);
        Box::pin(async move { PageData::of::<Replies<T>>((visit().await, reply.await)) })
    };
    Loading(resource(Box::new(key), Box::new(fetch)), PhantomData)
}

type Fetching = Pin<Box<dyn Future<Output = PageData> + Send>>;

fn resource(
    key: Box<dyn Fn() -> String + Send + Sync>,
    fetch: Box<dyn Fn(String) -> Fetching + Send + Sync>,
) -> Resource<PageData> {
    Resource::new(key, fetch)
}

/// Draws the page once its data is there, or says why it is not.
pub fn loaded<T: Loadable>(loading: Loading<T>, draw: impl Fn(Visit, T) -> AnyView + Send + Sync + 'static) -> AnyView {
    let resource = loading.0;
    let page = move |page_data: PageData| match page_data.open::<Replies<T>>() {
        Some((Ok(visit), Ok(data))) => {
            adopt_account_settings(visit.account.as_ref());
            (bulletin(visit.bulletin.clone()), draw(visit, data)).into_any()
        }
        Some((Ok(visit), Err(error))) => failure(resource, Some(visit), error),
        Some((Err(error), _)) => failure(resource, None, error),
        None => failure(resource, None, unreadable()),
    };
    transition(resource, Box::new(page))
}

fn transition(resource: Resource<PageData>, page: Box<dyn Fn(PageData) -> AnyView + Send + Sync>) -> AnyView {
    let page = move || resource.get().map(&page);
    view! { <Transition fallback=Waiting>{page}</Transition> }.into_any()
}

fn failure(resource: Resource<PageData>, visit: Option<Visit>, ApiError(problem): ApiError) -> AnyView {
    #[cfg(feature = "ssr")]
    if let Some(response) = use_context::<leptos_axum::ResponseOptions>() {
        response.set_status(crate::api::status_of(&problem));
    }
    let retry = Callback::new(move |()| resource.refetch());
    view! { <ErrorPage visit message=problem.message retry /> }.into_any()
}

pub fn set_not_found() {
    #[cfg(feature = "ssr")]
    if let Some(response) = use_context::<leptos_axum::ResponseOptions>() {
        response.set_status(http::StatusCode::NOT_FOUND);
    }
}

#[component]
pub fn Waiting() -> impl IntoView {
    view! { <p class="empty waiting" role="status"><Icon name="hourglass" /> {t("ui.site.loading")}</p> }
}

/// A page that cannot be shown. Unless it does not exist, `retry` may bring it.
#[component]
pub fn ErrorPage(
    visit: Option<Visit>,
    message: Message,
    #[prop(optional)] retry: Option<Callback<()>>,
) -> impl IntoView {
    let gone = ["problem.no_such_city", "problem.city_abandoned", "problem.city_deleted", "problem.bad_setup_link"];
    let no_replay = ["problem.no_such_replay", "problem.replay_is_private", "problem.replay_not_yet"];
    let retry = retry.filter(|_| !gone.iter().chain(&no_replay).any(|&key| key == message.key));
    if retry.is_none() {
        set_not_found();
    }
    let (icon, title) = if retry.is_some() { ("alert", "ui.site.failed") } else { ("map", "ui.site.not_found") };
    let first = match retry {
        Some(_) if message.key == "problem.signed_out" => {
            let here = leptos_router::hooks::use_location().pathname.get_untracked();
            view! { <a class="button primary" href=sign_in_path(&here)>{t("ui.moves.account.sign_in")}</a> }.into_any()
        }
        Some(retry) => {
            view! { <button class="button primary" on:click=move |_| retry.run(())>{t("ui.site.retry")}</button> }
                .into_any()
        }
        None => view! { <a class="button primary" href="/join">{t("ui.join.title")}</a> }.into_any(),
    };
    let links = view! { {first} <a class="button" href="/">{t("ui.site.go_home")}</a> };
    message_page(visit, icon, title, say(&message), links.into_any())
}

#[component]
pub fn NotFoundPage() -> impl IntoView {
    with_visit(|visit| {
        view! { <ErrorPage visit=Some(visit) message=Message::new("ui.site.no_such_page") /> }.into_any()
    })
}

/// For a page that needs to know only who is there.
pub fn with_visit(draw: impl Fn(Visit) -> AnyView + Send + Sync + 'static) -> AnyView {
    loaded(load(String::new, |_| async { Ok(()) }), move |visit, ()| draw(visit))
}
