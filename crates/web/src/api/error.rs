//! The one error of every server function.

use alibi_protocol::{Message, Problem, ProblemKind};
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

impl From<ProblemKind> for ApiError {
    fn from(kind: ProblemKind) -> Self {
        Self(kind.into())
    }
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        use ServerFnErrorErr::{Args, Deserialization, MissingArg, Request};
        match error {
            Request(_) => Message::new("problem.unreachable").into(),
            // Most often a page from before an upgrade, or a proxy's own error page.
            Args(_) | MissingArg(_) | Deserialization(_) => ProblemKind::Unreadable.into(),
            _ => ProblemKind::ServerFault.into(),
        }
    }
}

pub fn status_of(problem: &Problem) -> StatusCode {
    StatusCode::from_u16(problem.kind.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// Leptos fetches a page's data in a task of its own, and would wait for ever for one that has panicked.
#[cfg(feature = "ssr")]
pub async fn without_panic<T>(reply: impl Future<Output = Result<T, ApiError>>) -> Result<T, ApiError> {
    let caught = futures_util::FutureExt::catch_unwind(std::panic::AssertUnwindSafe(reply)).await;
    caught.unwrap_or_else(|_| Err(ProblemKind::ServerFault.into()))
}
