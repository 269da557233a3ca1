//! The document, and which page each address leads to.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

use crate::pages::{
    Browser, CityPage, ConfirmPage, DirectoryPage, ForgotPage, GuidePage, HomePage, InvitationPage, JoinPage,
    NewCityPage, NotFoundPage, OfflineBanner, PreferencesPage, ProfilePage, RecordsPage, RegisterPage, ReplayPage,
    ResetPage, RolesPage, SeatPage, SharedReplayPage, ShortLinkPage, SignInPage, TablePage, UnsubscribePage,
};

#[cfg(feature = "ssr")]
pub fn shell() -> impl IntoView {
    use leptos_meta::MetaTags;

    use crate::{
        components::sprite,
        server::{Bundle, GuiseBanner},
        text,
    };

    view! {
        <!DOCTYPE html>
        <html lang=text::language()>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content" />
                <meta name="theme-color" content="#0d111c" />
                <meta name="description" content=text::t("ui.home.lede") />
                <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
                <link rel="apple-touch-icon" href="/icons/apple.png" />
                <link rel="manifest" href="/manifest.webmanifest" />
                <Bundle />
                <text::TextHead />
                <MetaTags />
            </head>
            // Hydration starts at the first child, so what only the server draws comes after the app.
            <body>
                <App />
                <GuiseBanner />
                <noscript>
                    <p class="banner">{text::t("ui.site.needs_script")}</p>
                </noscript>
                <svg class="sr-only" aria-hidden="true" inner_html=sprite()></svg>
            </body>
        </html>
    }
}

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
                <Route path=path!("/") view=HomePage />
                <Route path=path!("/login") view=SignInPage />
                <Route path=path!("/register") view=RegisterPage />
                <Route path=path!("/profile") view=ProfilePage />
                <Route path=path!("/profile/preferences") view=PreferencesPage />
                <Route path=path!("/forgot") view=ForgotPage />
                <Route path=path!("/reset/:token") view=ResetPage />
                <Route path=path!("/confirm/:token") view=ConfirmPage />
                <Route path=path!("/unsubscribe/:token") view=UnsubscribePage />
                <Route path=path!("/invitation/:token") view=InvitationPage />
                <Route path=path!("/new") view=NewCityPage />
                <Route path=path!("/cities") view=DirectoryPage />
                <Route path=path!("/join") view=JoinPage />
                <Route path=path!("/j/:code") view=ShortLinkPage />
                <Route path=path!("/roles") view=RolesPage />
                <Route path=path!("/how-to-play") view=GuidePage />
                <Route path=path!("/c/:id") view=CityPage />
                <Route path=path!("/c/:id/table") view=TablePage />
                <Route path=path!("/c/:id/seat/:token") view=SeatPage />
                <Route path=path!("/c/:id/replay") view=ReplayPage />
                <Route path=path!("/r/:id") view=SharedReplayPage />
                <Route path=path!("/records") view=RecordsPage />
            </FlatRoutes>
        </Router>
    }
}
