//! Error responses.

use alibi_protocol::{Message, Problem};
use axum::{
    Extension, Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};

use super::status_of;

pub type Reply = Result<Response, Rejection>;

/// A problem, answered under the status that goes with it.
pub struct Rejection(pub Problem);

impl From<Problem> for Rejection {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl From<Message> for Rejection {
    fn from(message: Message) -> Self {
        Self(message.into())
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        refuse(status_of(&self.0), self.0)
    }
}

pub fn server_fault() -> Message {
    Message::new("problem.server_fault")
}

/// A refusal in the form that server functions use, so that the browser can show it. `error_pages` may turn it into HTML.
pub fn refuse(status: StatusCode, problem: impl Into<Problem>) -> Response {
    let problem = problem.into();
    (status, Extension(problem.message.clone()), Json(problem)).into_response()
}
