//! The one error of every server function.

use alibi_view::{Message, Problem};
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
