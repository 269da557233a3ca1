//! The ways to answer a request for an admin page.

use alibi_protocol::Problem;
use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};

use super::{AdminRequest, Page, frame};
use crate::context::status_of;

/// Carries the confirmation of a form to the next page. It is a cookie, so that a link cannot forge one.
const DONE: &str = "alibi_done";

pub type Reply = Result<Response, Refused>;

/// Why there is no page to show. The guard renders it.
#[derive(Clone)]
pub struct Refused(pub Problem);

impl From<Problem> for Refused {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (status_of(&self.0), axum::Extension(self)).into_response()
    }
}

impl AdminRequest {
    /// Answers a form: on success with a redirect that shows `done`, otherwise with the form as sent and the problem.
    pub async fn answer_form<Shown: Future<Output = Reply>>(
        self,
        done: Result<&'static str, Problem>,
        show: impl FnOnce(Self) -> Shown,
    ) -> Reply {
        let problem = match done {
            Ok(done) => return self.redirect_done(&self.link(&[]), done),
            Err(problem) => problem,
        };
        let status = status_of(&problem);
        let again = self.with_problem(problem);
        Ok((status, show(again).await?).into_response())
    }

    pub fn redirect_done(&self, path: &str, done: &'static str) -> Reply {
        let cookie = format!("{DONE}={done}; Path=/admin; Max-Age=60; HttpOnly; SameSite=Lax");
        Ok(([(header::SET_COOKIE, cookie)], Redirect::to(path)).into_response())
    }

    /// `draw` runs in the reader's language.
    pub fn page(&self, draw: impl FnOnce() -> Page) -> Reply {
        let done = self.cookie(DONE);
        let answer = || self.in_context(|| frame::answer(self, draw(), done.as_deref()));
        // A long export must hold up no game.
        let mut response = if self.browse().whole { tokio::task::block_in_place(answer) } else { answer() };
        if done.is_some() {
            let spent = HeaderValue::try_from(format!("{DONE}=; Path=/admin; Max-Age=0"));
            response.headers_mut().extend(spent.map(|spent| (header::SET_COOKIE, spent)));
        }
        Ok(response)
    }

    pub fn error_page(&self, problem: &Problem) -> Response {
        let status = match status_of(problem) {
            StatusCode::UNPROCESSABLE_ENTITY if self.admin_user.is_none() => StatusCode::FORBIDDEN,
            status => status,
        };
        (status, self.in_context(|| frame::answer(self, Page::error_page(&problem.message), None))).into_response()
    }
}
