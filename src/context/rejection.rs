//! Error responses.

use alibi_protocol::{Message, Problem, ProblemKind};
use axum::{
    Extension, Json,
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
        refuse(self.0)
    }
}

pub fn server_fault() -> Problem {
    ProblemKind::ServerFault.into()
}

/// A refusal in the form that server functions use, so that the browser can show it. `error_pages` may turn it into HTML.
pub fn refuse(problem: impl Into<Problem>) -> Response {
    let problem = problem.into();
    (status_of(&problem), Extension(problem.message.clone()), Json(problem)).into_response()
}
