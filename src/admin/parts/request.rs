//! One request for an admin page, and the ways to answer it.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use alibi_i18n::Table;
use alibi_protocol::{Message, Problem, Rank};
use alibi_server::{Browse, Caller, Hall, admin::Officer};
use axum::{
    body::Bytes,
    extract::FromRequestParts,
    http::{HeaderValue, StatusCode, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::CookieJar;
use leptos::prelude::{Owner, provide_context, use_context};
use url::form_urlencoded;

use super::{Page, frame};
use crate::http::{Asker, Missing, Site, status_of};

/// Carries the line about what was just done to the page that follows. A link could not forge it.
const DONE: &str = "alibi_done";

pub type Reply = Result<Response, Refused>;

/// Why there is no page to show. The gate draws it.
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

pub fn no_such_deed<T>() -> Result<T, Problem> {
    Err(Message::new("problem.unreadable").into())
}

#[derive(Default)]
pub struct Posted {
    pub fields: BTreeMap<String, String>,
    /// Its name and its content.
    pub file: Option<(String, Bytes)>,
}

#[derive(Clone)]
pub struct Admin {
    pub hall: Hall,
    pub caller: Caller,
    pub site: Site,
    /// `None` only on the page that turns somebody away.
    pub officer: Option<Officer>,
    pub posted: Arc<Posted>,
    head: Arc<Parts>,
    query: Arc<BTreeMap<String, String>>,
    /// Why the posted form was refused, until a part of the page takes it to show.
    problem: Arc<Mutex<Option<Problem>>>,
}

impl FromRequestParts<Site> for Admin {
    type Rejection = StatusCode;

    async fn from_request_parts(request: &mut Parts, _: &Site) -> Result<Self, StatusCode> {
        request.extensions.remove().ok_or(StatusCode::FORBIDDEN)
    }
}

impl Admin {
    pub fn new(site: Site, asker: Asker, head: Parts) -> Self {
        let query = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes()).into_owned().collect();
        Self {
            hall: asker.hall,
            caller: asker.caller,
            site,
            officer: None,
            posted: Arc::default(),
            head: Arc::new(head),
            query: Arc::new(query),
            problem: Arc::default(),
        }
    }

    /// The request whose page is being drawn.
    pub(super) fn drawing() -> Self {
        use_context().expect("the parts of an admin page are made inside Admin::page")
    }

    pub fn may_write(&self) -> bool {
        self.officer.as_ref().is_some_and(|officer| officer.may_write)
    }

    pub fn path(&self) -> &str {
        self.head.uri.path()
    }

    pub fn cookie(&self, name: &str) -> Option<String> {
        CookieJar::from_headers(&self.head.headers).get(name).map(|cookie| cookie.value().to_owned())
    }

    /// As against a script.
    pub fn is_browser(&self) -> bool {
        self.head.headers.get(header::ACCEPT).is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"))
    }

    /// Judged by the admin's own request, since a stranger's could be made up.
    pub fn missing_settings(&self) -> Vec<Missing> {
        self.site.missing_settings(&self.head)
    }

    /// The `{id}` of `/admin/section/{id}`.
    pub fn id(&self) -> &str {
        self.path().split('/').nth(3).unwrap_or_default()
    }

    pub fn param(&self, name: &str) -> &str {
        self.query.get(name).map_or("", String::as_str)
    }

    pub fn field(&self, name: &str) -> &str {
        self.posted.fields.get(name).map_or("", String::as_str)
    }

    pub fn flag(&self, name: &str) -> bool {
        !self.field(name).is_empty()
    }

    /// What is no number comes out as one that is in no range.
    pub fn number(&self, name: &str) -> i64 {
        self.field(name).trim().parse().unwrap_or(i64::MIN)
    }

    /// The field `role`. What is no role comes out as one that nobody can be given.
    pub fn rank(&self) -> Rank {
        Rank::parse(self.field("role")).unwrap_or(Rank::Guest)
    }

    /// The reader's own pack, while a page is being drawn.
    pub fn interface(&self) -> Arc<Table> {
        self.site.library.table_or_default(&alibi_web::text::interface_pack())
    }

    /// Which of the page's forms was sent.
    pub fn deed(&self) -> &str {
        self.field("do")
    }

    pub fn browse(&self) -> Browse {
        Browse {
            search: self.param("q").to_owned(),
            filters: (*self.query).clone(),
            sort: self.param("sort").to_owned(),
            descending: self.param("order") == "desc",
            page: self.param("page").parse().unwrap_or(1),
            whole: self.param("format") == "csv",
        }
    }

    /// The parameters of this page's address that are set.
    pub(super) fn params(&self) -> impl Iterator<Item = (&str, &str)> {
        self.query.iter().map(|(name, value)| (name.as_str(), value.as_str())).filter(|(_, value)| !value.is_empty())
    }

    /// This page's address with some parameters changed. An empty value takes one away.
    pub(super) fn link(&self, changes: &[(&str, &str)]) -> String {
        let mut params: BTreeMap<_, _> = self.params().collect();
        params.extend(changes.iter().copied());
        params.retain(|_, value| !value.is_empty());
        match form_urlencoded::Serializer::new(String::new()).extend_pairs(params).finish() {
            query if query.is_empty() => self.path().to_owned(),
            query => format!("{}?{query}", self.path()),
        }
    }

    pub(super) fn take_problem(&self) -> Option<Problem> {
        self.problem.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Answers a form: with the page afresh under the line `done`, or with the page as it was sent and the problem.
    pub async fn settle<Shown: Future<Output = Reply>>(
        self,
        done: Result<&'static str, Problem>,
        show: impl FnOnce(Self) -> Shown,
    ) -> Reply {
        let problem = match done {
            Ok(done) => return self.done_at(&self.link(&[]), done),
            Err(problem) => problem,
        };
        let status = status_of(&problem);
        let again = Self { problem: Arc::new(Mutex::new(Some(problem))), ..self };
        Ok((status, show(again).await?).into_response())
    }

    pub fn done_at(&self, path: &str, done: &'static str) -> Reply {
        let cookie = format!("{DONE}={done}; Path=/admin; Max-Age=60; HttpOnly; SameSite=Lax");
        Ok(([(header::SET_COOKIE, cookie)], Redirect::to(path)).into_response())
    }

    /// `draw` runs in the reader's language.
    pub fn page(&self, draw: impl FnOnce() -> Page) -> Reply {
        let done = self.cookie(DONE);
        let answer = || self.drawn(|| frame::answer(self, draw(), done.as_deref()));
        // A long export must hold up no game.
        let mut response = if self.browse().whole { tokio::task::block_in_place(answer) } else { answer() };
        if done.is_some() {
            let spent = HeaderValue::try_from(format!("{DONE}=; Path=/admin; Max-Age=0"));
            response.headers_mut().extend(spent.map(|spent| (header::SET_COOKIE, spent)));
        }
        Ok(response)
    }

    pub fn dead_end(&self, problem: &Problem) -> Response {
        let status = match status_of(problem) {
            StatusCode::UNPROCESSABLE_ENTITY if self.officer.is_none() => StatusCode::FORBIDDEN,
            StatusCode::UNPROCESSABLE_ENTITY if problem.message.key.contains("no_such_") => StatusCode::NOT_FOUND,
            status => status,
        };
        (status, self.drawn(|| frame::answer(self, Page::dead_end(&problem.message), None))).into_response()
    }

    fn drawn<T>(&self, draw: impl FnOnce() -> T) -> T {
        Owner::new_root(None).with(|| {
            provide_context((*self.head).clone());
            self.site.provide();
            provide_context(self.clone());
            draw()
        })
    }
}
