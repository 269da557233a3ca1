//! A person's own pages: their account, and their preferences.

mod account;
mod calendar_links;
mod data;
mod devices;
mod mailbox;
mod parts;
mod place;
mod preferences;
mod push;

use alibi_protocol::{Rank, Visit};
use leptos::prelude::*;

use super::parts::{Frame, GuestNudge, load, loaded, sign_in_path, statement_page};
use crate::{
    api::{self, ApiError},
    text::t,
};

const PROFILE: Tab = Tab { path: "/profile", title: "ui.profile.title" };
const PREFERENCES: Tab = Tab { path: "/profile/preferences", title: "ui.preferences.title" };

#[derive(Clone, Copy)]
struct Tab {
    path: &'static str,
    title: &'static str,
}

#[component]
pub fn ProfilePage() -> impl IntoView {
    let loading = load(String::new, |_| if_signed_in(api::profile()));
    // It outlives the drawing of the page, which a new name repeats.
    let renamed = RwSignal::new(false);
    let on_renamed = Callback::new(move |()| {
        renamed.set(true);
        loading.refetch();
    });
    loaded(loading, move |visit, profile| {
        let Some((account, profile)) = visit.account.clone().zip(profile) else { return sign_in_first(visit, PROFILE) };
        let (devices, registered) = (RwSignal::new(profile.devices), account.rank != Rank::Guest);
        page(visit, PROFILE, move || {
            let cards = view! {
                <div class="stack">
                    {account::name(account.name, renamed, on_renamed)}
                    {profile.mailbox.filter(|_| registered).map(mailbox::address)}
                    {registered.then(|| account::password(devices))}
                    {calendar_links::card()}
                </div>
                <div class="stack">
                    {place::language_and_zone(&profile.preferences, profile.zones)}
                    {devices::list(devices, profile.now)}
                    {data::export_and_delete(account.rank)}
                </div>
            };
            cards.into_any()
        })
    })
}

#[component]
pub fn PreferencesPage() -> impl IntoView {
    loaded(load(String::new, |_| if_signed_in(api::reminders())), |visit, reminders| {
        let Some(reminders) = reminders else { return sign_in_first(visit, PREFERENCES) };
        page(visit, PREFERENCES, move || preferences::cards(reminders))
    })
}

async fn if_signed_in<T>(reply: impl Future<Output = Result<T, ApiError>>) -> Result<Option<T>, ApiError> {
    match reply.await {
        Err(ApiError(problem)) if problem.message.key == "problem.sign_in_first" => Ok(None),
        reply => reply.map(Some),
    }
}

fn page(visit: Visit, here: Tab, cards: impl FnOnce() -> AnyView + Send + 'static) -> AnyView {
    let guest = visit.account.as_ref().is_some_and(|account| account.rank == Rank::Guest);
    let tab = move |Tab { path, title }| {
        view! { <a class="tab" href=path aria-current=(path == here.path).then_some("page")>{t(title)}</a> }
    };
    view! {
        <Frame visit title=t(here.title) class="profile">
            <h1>{t(here.title)}</h1>
            <nav class="tabs" aria-label=t("ui.profile.tabs")>{[PROFILE, PREFERENCES].map(tab)}</nav>
            {guest.then(|| view! { <GuestNudge next=here.path /> })}
            <div class="profile-cards">{cards()}</div>
        </Frame>
    }
    .into_any()
}

fn sign_in_first(visit: Visit, here: Tab) -> AnyView {
    let way = view! { <a class="button primary" href=sign_in_path(here.path)>{t("ui.auth.sign_in")}</a> };
    statement_page(Some(visit), "user", here.title, t("ui.profile.sign_in_first"), way.into_any())
}
