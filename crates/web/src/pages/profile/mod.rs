//! A person's own pages: their account, and their preferences.

mod account;
mod calendar_links;
mod data;
mod devices;
mod locale;
mod mailbox;
mod parts;
mod preferences;
mod push;

use alibi_protocol::{ProblemKind, Rank, Visit};
use leptos::prelude::*;

use super::parts::{Frame, GuestNudge, load, loaded, message_page};
use crate::{
    api::{self, ApiError},
    components::sign_in_path,
    text::t,
};

const PROFILE: ProfileTab = ProfileTab { path: "/profile", title: "ui.profile.title" };
const PREFERENCES: ProfileTab = ProfileTab { path: "/profile/preferences", title: "ui.preferences.title" };

#[derive(Clone, Copy)]
struct ProfileTab {
    path: &'static str,
    title: &'static str,
}

#[component]
pub fn ProfilePage() -> impl IntoView {
    let loading = load(String::new, |_| if_signed_in(api::profile()));
    // Kept outside the page's view, which is drawn again when the name changes.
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
                    {locale::language_and_zone(&profile.preferences, profile.zones)}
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
        Err(ApiError(problem)) if problem.kind == ProblemKind::SignInFirst => Ok(None),
        reply => reply.map(Some),
    }
}

fn page(visit: Visit, here: ProfileTab, cards: impl FnOnce() -> AnyView + Send + 'static) -> AnyView {
    let guest = visit.account.as_ref().is_some_and(|account| account.rank == Rank::Guest);
    let tab = move |ProfileTab { path, title }| {
        view! { <a class="tab" href=path aria-current=(path == here.path).then_some("page")>{t(title)}</a> }
    };
    view! {
        <Frame visit title=t(here.title) class="profile">
            <div class="masthead" data-theme="night"><h1>{t(here.title)}</h1></div>
            <nav class="tabs" aria-label=t("ui.profile.tabs")>{[PROFILE, PREFERENCES].map(tab)}</nav>
            {guest.then(|| view! { <GuestNudge next=here.path /> })}
            <div class="profile-cards">{cards()}</div>
        </Frame>
    }
    .into_any()
}

fn sign_in_first(visit: Visit, here: ProfileTab) -> AnyView {
    let link = view! { <a class="button primary" href=sign_in_path(here.path)>{t("ui.auth.sign_in")}</a> };
    message_page(Some(visit), "user", here.title, t("ui.profile.sign_in_first"), link.into_any())
}
