//! Error pages and the offline page. They need no database, client or session.

use std::{any::Any, sync::Arc};

use alibi_i18n::PackLibrary;
use alibi_protocol::Message;
use alibi_web::{
    components::{Logo, message_panel},
    text::{self, say, t},
};
use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, header, request::Parts},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
use leptos::prelude::*;
use tower_http::catch_panic::CatchPanicLayer;

use crate::{
    context::{Site, refuse, server_fault},
    document::plain_document,
};

/// Written into the page, since the style sheet may be out of reach too.
const STYLE: &str = concat!(include_str!("../../style/base.css"), include_str!("../../style/frame.css"));

/// Where a browser asked for a page, a refusal or a panic in `router` becomes one.
pub fn with_error_pages<S: Clone + Send + Sync + 'static>(router: Router<S>, library: Arc<PackLibrary>) -> Router<S> {
    router.layer(CatchPanicLayer::custom(after_panic)).layer(middleware::from_fn_with_state(library, render_error))
}

pub(super) fn after_panic(_: Box<dyn Any + Send>) -> Response {
    refuse(server_fault())
}

async fn render_error(State(library): State<Arc<PackLibrary>>, request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    let accepted = head.headers.get(header::ACCEPT).and_then(|accepted| accepted.to_str().ok());
    let page_request = accepted.is_some_and(|accepted| accepted.contains("text/html")).then(|| head.clone());
    let response = next.run(Request::from_parts(head, body)).await;
    let Some((head, why)) = page_request.zip(response.extensions().get::<Message>()) else { return response };
    let status = response.status();
    let page = match status {
        StatusCode::NOT_FOUND => page(library, head, "map", "ui.site.not_found", why, false),
        _ => page(library, head, "alert", "ui.site.failed", why, status.is_server_error()),
    };
    (status, page).into_response()
}

/// The one page that the service worker keeps.
pub(super) async fn offline(State(site): State<Site>, head: Parts) -> Response {
    page(site.library, head, "offline", "ui.site.no_connection", &Message::new("ui.site.no_connection_lede"), true)
}

fn page(
    library: Arc<PackLibrary>,
    head: Parts,
    icon: &'static str,
    title: &str,
    why: &Message,
    retry: bool,
) -> Response {
    Owner::new_root(None).with(|| {
        provide_context(head);
        text::provide(library);
        let links = view! {
            // An empty address is the page's own, which for the offline page is the one that it stands in for.
            {retry.then(|| view! { <a class="button primary" href="">{t("ui.site.retry")}</a> })}
            <a class="button" href="/">{t("ui.site.go_home")}</a>
        };
        let message_panel = message_panel(icon, title, say(why), links.into_any());
        let body = view! {
            <header class="site-head"><Logo /></header>
            <main class="page dead-end">{message_panel}</main>
        };
        plain_document(&t(title), view! { <style inner_html=STYLE></style> }.into_any(), "site", body.into_any())
    })
}

/// No request can make the real server panic, so these bring a handler of their own.
#[cfg(test)]
mod tests {
    use axum::routing::get;
    use tokio::{
        io::{AsyncReadExt, AsyncWriteExt},
        net::{TcpListener, TcpStream},
    };

    use super::*;
    use crate::assets::BUILT_IN_PACKS;

    async fn broken() -> String {
        panic!("a secret of the server's")
    }

    async fn reply_to(headers: &str) -> String {
        let library = Arc::new(PackLibrary::new(BUILT_IN_PACKS, None));
        let router = with_error_pages(Router::new().route("/", get(broken)), library);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut stream = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        tokio::spawn(async { axum::serve(listener, router).await });
        stream.write_all(format!("GET / HTTP/1.0\r\n{headers}\r\n\r\n").as_bytes()).await.unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).await.unwrap();
        reply
    }

    #[tokio::test]
    async fn a_panic_is_a_page_in_the_readers_language_with_status_500() {
        let reply = reply_to("accept: text/html\r\naccept-language: de").await;
        assert!(reply.starts_with("HTTP/1.0 500"), "{reply}");
        assert!(reply.contains("<h1>Diese Seite wurde nicht geladen"), "{reply}");
        assert!(reply.contains("Auf dem Server ist etwas schiefgegangen"), "{reply}");
        assert!(!reply.contains("a secret"), "{reply}");
    }

    #[tokio::test]
    async fn a_program_hears_of_a_panic_in_json() {
        let reply = reply_to("accept: */*").await;
        assert!(reply.starts_with("HTTP/1.0 500") && reply.contains(r#""key":"problem.server_fault""#), "{reply}");
    }
}
