//! Which page each address leads to.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

use crate::pages::{Archive, Browser, CityPage, NotFoundPage, OfflineBanner, Page, Site, TablePage};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    Browser::provide();
    // While the next page loads, the present one stays, under a thin bar.
    let (routing, set_routing) = signal(false);
    view! {
        <div class="routing" class:active=routing></div>
        <OfflineBanner />
        <Router set_is_routing=set_routing>
            <FlatRoutes fallback=NotFoundPage>
                <Route path=path!("/") view=Page(Site::Home) />
                <Route path=path!("/login") view=Page(Site::SignIn) />
                <Route path=path!("/register") view=Page(Site::Register) />
                <Route path=path!("/profile") view=Page(Archive::Profile) />
                <Route path=path!("/profile/preferences") view=Page(Archive::Preferences) />
                <Route path=path!("/forgot") view=Page(Site::Forgot) />
                <Route path=path!("/reset/:token") view=Page(Site::Reset) />
                <Route path=path!("/confirm/:token") view=Page(Site::Confirm) />
                <Route path=path!("/unsubscribe/:token") view=Page(Site::Unsubscribe) />
                <Route path=path!("/invitation/:token") view=Page(Site::Invitation) />
                <Route path=path!("/new") view=Page(Site::NewCity) />
                <Route path=path!("/cities") view=Page(Site::Directory) />
                <Route path=path!("/join") view=Page(Site::Join) />
                <Route path=path!("/j/:code") view=Page(Site::ShortLink) />
                <Route path=path!("/roles") view=Page(Site::Roles) />
                <Route path=path!("/how-to-play") view=Page(Site::Guide) />
                <Route path=path!("/c/:id") view=CityPage />
                <Route path=path!("/c/:id/table") view=TablePage />
                <Route path=path!("/c/:id/seat") view=Page(Site::SeatOptions) />
                <Route path=path!("/c/:id/move/:code") view=Page(Site::SeatOptions) />
                <Route path=path!("/c/:id/seat/:token") view=Page(Site::Seat) />
                <Route path=path!("/c/:id/replay") view=Page(Archive::Replay) />
                <Route path=path!("/r/:id") view=Page(Archive::SharedReplay) />
                <Route path=path!("/records") view=Page(Archive::Records) />
            </FlatRoutes>
        </Router>
    }
}
