//! Unsubscribing by one click (RFC 8058): a mail provider posts here for its user, from anywhere and with no cookie.

use axum::{
    extract::{Path, State},
    response::IntoResponse,
};

use crate::context::{Reply, Site};

pub async fn by_one_click(State(site): State<Site>, Path(token): Path<String>) -> Reply {
    site.services.mailer.subscribe_by_link(&token, false).await?;
    Ok("unsubscribed\n".into_response())
}
