//! `/healthz`, for a proxy or a monitor.

use axum::{extract::State, http::StatusCode, response::IntoResponse};

use crate::context::Site;

pub async fn report(State(site): State<Site>) -> impl IntoResponse {
    if site.shutdown.has_begun() {
        return (StatusCode::SERVICE_UNAVAILABLE, "the server is stopping\n");
    }
    match site.services.site.healthy().await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
    }
}
