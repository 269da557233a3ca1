//! The document around the app.

use alibi_web::{app::App, text};
use leptos::prelude::*;
use leptos_meta::MetaTags;

use super::{
    Bundle, GuiseBanner,
    document::{CommonHead, Sprite},
    preview::LinkPreview,
    unsupported::Unsupported,
};

pub fn shell() -> impl IntoView {
    view! {
        <!DOCTYPE html>
        <html lang=text::language()>
            <head>
                <CommonHead />
                <LinkPreview />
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
                <Unsupported />
                <Sprite />
            </body>
        </html>
    }
}
