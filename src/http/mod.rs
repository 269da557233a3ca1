//! The web around the town hall: routes, cookies, headers and embedded files.

mod asker;
mod assets;
mod calls;
mod compression;
mod curfew;
mod document;
mod endpoints;
mod files;
mod forwarding;
mod guise;
mod headers;
mod health;
mod metrics;
mod origin;
mod pages;
mod port;
mod preview;
mod proxies;
mod rejection;
mod shell;
mod socket;
mod sprite;
mod statements;
mod turns;
mod unsubscribe;
mod unsupported;
mod words;

use std::sync::Arc;

use alibi_i18n::Library;
use alibi_server::Hall;
use alibi_web::{api::Reception, text};
use axum::{
    Router, middleware,
    routing::{get, post},
};
use leptos::prelude::provide_context;
use tower_http::catch_panic::CatchPanicLayer;
use url::Url;

pub use alibi_web::api::status_of;
pub use asker::{Asker, browser};
pub use assets::{EMBEDDED, build};
pub use curfew::Curfew;
pub use document::plain_document;
pub use forwarding::{Forwarding, Missing};
pub use guise::GuiseBanner;
pub use origin::is_ours;
pub use pages::Bundle;
pub use port::{Port, raise_file_limit};
pub use proxies::Proxies;
pub use rejection::refuse;
use rejection::{Rejection, Reply, server_fault};

pub use self::metrics::Metrics;

/// The files of `lang/`: each one's name in that folder, and its text.
pub static BUILT_IN_PACKS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// Where all server functions are.
const CALLS: &str = "/api/{*name}";

/// What every request shares.
#[derive(Clone)]
pub struct Site {
    pub hall: Hall,
    pub library: Arc<Library>,
    pub public_url: Arc<Url>,
    pub proxies: Arc<Proxies>,
    pub forwarding: Arc<Forwarding>,
    pub curfew: Curfew,
}

impl Site {
    pub fn router(self) -> Router {
        // It fails only when it has been done before.
        _ = any_spawner::Executor::init_custom_executor(turns::Executor);
        // These are the busy routes, and go through as few layers as they can.
        let guarded = Router::new()
            .route(CALLS, post(calls::answer).get(calls::answer))
            .route("/ws/{id}", get(socket::upgrade))
            .route(guise::WAY_BACK, post(guise::stop))
            .route_layer(middleware::from_fn_with_state(self.clone(), origin::guard));
        let documents = Router::new()
            .route("/healthz", get(health::report))
            .route("/offline", get(statements::offline))
            .route("/unsubscribe/{token}", post(unsubscribe::by_one_click).get(pages::render))
            .route("/welcome/{token}", get(asker::welcome))
            .merge(files::routes())
            .route("/text/{pack}", get(words::serve))
            .merge(crate::admin::routes(&self))
            .fallback(get(pages::render));
        let documents = statements::with_statements(documents, self.library.clone()).layer((
            middleware::from_fn(assets::serve),
            middleware::map_request(compression::only_without_secrets),
            compression::layer(),
            middleware::from_fn(turns::by_city),
        ));
        let around_all = (
            middleware::map_response_with_state(self.public_url.scheme() == "https", headers::finish),
            CatchPanicLayer::custom(statements::after_panic),
        );
        guarded.merge(documents).layer(around_all).with_state(self)
    }

    /// Hands pages and server functions what they need.
    pub fn provide(&self) {
        text::provide(self.library.clone());
        provide_context::<Arc<dyn Reception>>(Arc::new(self.clone()));
    }
}
