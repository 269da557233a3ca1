//! Pages, rendered whole, and the part of their head that loads the client.

use std::{
    future::poll_fn,
    sync::{Arc, OnceLock},
};

use axum::{
    extract::{Request, State},
    http::{HeaderValue, header},
    response::Response,
};
use leptos::{nonce::use_nonce, prelude::*};
use leptos_axum::ResponseOptions;

use super::{
    Asker, Site,
    assets::{EMBEDDED, build, client_folder},
    guise::Reader,
    preview::Preview,
};

/// Nothing is streamed: a page that arrives in one piece has the right status and no telling order of parts.
pub async fn render(State(site): State<Site>, request: Request) -> Response {
    let (mut head, body) = request.into_parts();
    let asker = Asker::of(&head, &site).await.ok();
    let reader = Reader(asker.as_ref().and_then(|asker| asker.hall.visit(&asker.caller).account));
    let preview = Preview::of(&site, head.uri.path(), asker.as_ref().filter(|_| reader.0.is_none())).await;
    // Leptos redirects only those who ask for HTML by name, and what fetches previews may not.
    head.headers.insert(header::ACCEPT, HeaderValue::from_static("text/html"));
    let request = Request::from_parts(head, body);
    let owner = Arc::new(OnceLock::new());
    let provide = {
        let owner = owner.clone();
        move || {
            _ = owner.set(Owner::current());
            site.provide();
            provide_context(reader.clone());
            provide_context(preview.clone());
        }
    };
    let mut page = leptos_axum::render_app_async_with_context(provide, super::shell::shell)(request);
    // Leptos reads the title outside the page's owner, and would use that of whichever request last ran on the thread.
    poll_fn(|task| match owner.get() {
        Some(Some(owner)) => owner.with(|| page.as_mut().poll(task)),
        _ => page.as_mut().poll(task),
    })
    .await
}

/// The style sheet and the client, with a policy under which the page can load nothing from elsewhere.
#[component]
pub fn Bundle() -> impl IntoView {
    if let (Some(response), Some(nonce)) = (use_context::<ResponseOptions>(), use_nonce()) {
        let policy = format!(
            "default-src 'self'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; \
             style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
             base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
        );
        if let Ok(policy) = HeaderValue::try_from(policy) {
            response.insert_header(header::CONTENT_SECURITY_POLICY, policy);
        }
    }
    view! {
        // Before the style sheet, which would hold it up.
        <script
            nonce=use_nonce()
            data-build=build()
            data-folder=client_folder()
            data-name=env!("SITE_OUTPUT_NAME")
            data-bundles=EMBEDDED.bundles
            inner_html=EMBEDDED.script
        ></script>
        <link rel="stylesheet" href=EMBEDDED.style_sheet />
    }
}
