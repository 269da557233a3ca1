//! The one error of every server function.

use alibi_protocol::{Message, Problem};
use http::StatusCode;
use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
use serde::{Deserialize, Serialize};

/// A refusal from the server, or a failure to reach it. Either way it is a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ApiError(pub Problem);

impl From<Problem> for ApiError {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl From<Message> for ApiError {
    fn from(message: Message) -> Self {
        Self(message.into())
    }
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        use ServerFnErrorErr::{Args, Deserialization, MissingArg, Request};
        match error {
            Request(_) => Message::new("problem.unreachable"),
            // Most often a page from before an upgrade, or a proxy's own error page.
            Args(_) | MissingArg(_) | Deserialization(_) => Message::new("problem.unreadable"),
            _ => Message::new("problem.server_fault"),
        }
        .into()
    }
}

pub fn status_of(problem: &Problem) -> StatusCode {
    match problem.message.key.as_str() {
        "problem.server_fault" | "problem.city_damaged" => StatusCode::INTERNAL_SERVER_ERROR,
        "problem.not_read"
        | "problem.unconfirmed"
        | "problem.not_saved"
        | "problem.disk_full"
        | "problem.city_busy"
        | "problem.server_busy"
        | "problem.closing" => StatusCode::SERVICE_UNAVAILABLE,
        "problem.not_allowed" | "problem.replay_is_private" | "problem.impersonating" => StatusCode::FORBIDDEN,
        "problem.too_many_requests" => StatusCode::TOO_MANY_REQUESTS,
        "problem.unreadable" => StatusCode::BAD_REQUEST,
        "problem.no_such_city" | "problem.no_such_replay" => StatusCode::NOT_FOUND,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

/// Leptos fetches a page's data in a task of its own, and would wait for ever for one that has panicked.
#[cfg(feature = "ssr")]
pub async fn without_panic<T>(reply: impl Future<Output = Result<T, ApiError>>) -> Result<T, ApiError> {
    let caught = futures_util::FutureExt::catch_unwind(std::panic::AssertUnwindSafe(reply)).await;
    caught.unwrap_or_else(|_| Err(Message::new("problem.server_fault").into()))
}
