//! One request for an admin page.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use alibi_i18n::StringTable;
use alibi_protocol::{Problem, ProblemKind, Rank};
use alibi_server::admin::AdminUser;
use alibi_server::{Caller, Services};
use alibi_store::ListQuery;
use axum::{
    body::Bytes,
    extract::FromRequestParts,
    http::{StatusCode, header, request::Parts},
};
use axum_extra::extract::CookieJar;
use leptos::prelude::{Owner, provide_context, use_context};
use url::form_urlencoded;

use super::Section;
use crate::context::{MissingSetting, Requester, Site};

pub fn unknown_action<T>() -> Result<T, Problem> {
    Err(ProblemKind::Unreadable.into())
}

#[derive(Default)]
pub struct PostedForm {
    pub fields: BTreeMap<String, String>,
    /// Its name and its content.
    pub file: Option<(String, Bytes)>,
}

#[derive(Clone)]
pub struct AdminRequest {
    pub services: Services,
    pub caller: Caller,
    pub site: Site,
    pub sections: &'static [Section],
    /// `None` only on the error page for somebody who is no admin.
    pub admin_user: Option<AdminUser>,
    pub posted: Arc<PostedForm>,
    head: Arc<Parts>,
    query: Arc<BTreeMap<String, String>>,
    /// Why the posted form was refused, until a part of the page takes it to show.
    problem: Arc<Mutex<Option<Problem>>>,
}

impl FromRequestParts<Site> for AdminRequest {
    type Rejection = StatusCode;

    async fn from_request_parts(request: &mut Parts, _: &Site) -> Result<Self, StatusCode> {
        request.extensions.remove().ok_or(StatusCode::FORBIDDEN)
    }
}

impl AdminRequest {
    pub fn new(site: Site, sections: &'static [Section], requester: Requester, head: Parts) -> Self {
        let query = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes()).into_owned().collect();
        Self {
            services: requester.services,
            caller: requester.caller,
            site,
            sections,
            admin_user: None,
            posted: Arc::default(),
            head: Arc::new(head),
            query: Arc::new(query),
            problem: Arc::default(),
        }
    }

    /// The request whose page is being drawn.
    pub fn current() -> Self {
        use_context().expect("the parts of an admin page are made inside AdminRequest::page")
    }

    pub fn may_write(&self) -> bool {
        self.admin_user.as_ref().is_some_and(|admin_user| admin_user.may_write)
    }

    pub fn path(&self) -> &str {
        self.head.uri.path()
    }

    pub fn section_at(&self, path: &str) -> Option<&'static Section> {
        self.sections
            .iter()
            .filter(|section| path.starts_with(section.home()))
            .max_by_key(|section| section.home().len())
    }

    pub fn cookie(&self, name: &str) -> Option<String> {
        CookieJar::from_headers(&self.head.headers).get(name).map(|cookie| cookie.value().to_owned())
    }

    /// Whether the request accepts HTML, as a script's does not.
    pub fn is_browser(&self) -> bool {
        self.head.headers.get(header::ACCEPT).is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"))
    }

    /// Judged by the admin's own request, since a stranger's could be made up.
    pub fn missing_settings(&self) -> Vec<MissingSetting> {
        self.site.forwarding.missing_settings(&self.head, &self.site.proxies)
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

    /// Text that is not a number gives a value that every range check refuses.
    pub fn number(&self, name: &str) -> i64 {
        self.field(name).trim().parse().unwrap_or(i64::MIN)
    }

    /// The field `role`. An unknown role gives `Guest`, which cannot be assigned and so is refused.
    pub fn rank(&self) -> Rank {
        Rank::parse(self.field("role")).unwrap_or(Rank::Guest)
    }

    /// The reader's own pack, while a page is being drawn.
    pub fn interface(&self) -> Arc<StringTable> {
        self.site.library.table_or_default(&alibi_web::text::interface_pack())
    }

    /// Which of the page's forms was sent.
    pub fn action(&self) -> &str {
        self.field("do")
    }

    pub fn browse(&self) -> ListQuery {
        ListQuery {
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

    pub(super) fn with_problem(self, problem: Problem) -> Self {
        Self { problem: Arc::new(Mutex::new(Some(problem))), ..self }
    }

    /// Runs `draw` with this request, and the reader's language, in the Leptos context.
    pub(super) fn in_context<T>(&self, draw: impl FnOnce() -> T) -> T {
        Owner::new_root(None).with(|| {
            provide_context((*self.head).clone());
            alibi_web::text::provide(self.site.library.clone());
            provide_context(self.clone());
            draw()
        })
    }
}
