//! The middleware of the admin pages: it checks the origin and the rank, reads the form, and renders errors.

use std::{collections::BTreeMap, sync::Arc};

use alibi_protocol::{Problem, ProblemKind};
use axum::{
    body::{self, Body, Bytes},
    extract::{FromRequest, Multipart, Request, State},
    http::{Method, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use url::form_urlencoded;

use super::parts::{AdminRequest, PostedForm, Refused, Section};
use crate::context::{Rejection, Requester, Site, is_same_origin, refuse};

const FORM_KIB: usize = 64;
/// Twice the largest language pack, so that the pack checker can explain why one is too large.
const UPLOAD_KIB: usize = 2048;

pub async fn require_admin(
    State((site, sections)): State<(Site, &'static [Section])>,
    request: Request,
    next: Next,
) -> Response {
    let (mut head, body) = request.into_parts();
    let requester = match Requester::of(&head, &site).await {
        Ok(requester) => requester,
        Err(problem) => return Rejection(problem).into_response(),
    };
    let posting = !matches!(head.method, Method::GET | Method::HEAD);
    if posting && !is_same_origin(&head.headers, &site.public_url) {
        return refuse(ProblemKind::ForeignOrigin);
    }
    let mut admin = AdminRequest::new(site, sections, requester, head.clone());
    match admin.services.admin_site.admin_user(&admin.caller).await {
        Ok(admin_user) => admin.admin_user = Some(admin_user),
        Err(problem) if problem.kind == ProblemKind::SignInFirst => {
            let back: String = form_urlencoded::byte_serialize(head.uri.path().as_bytes()).collect();
            return Redirect::to(&format!("/login?next={back}")).into_response();
        }
        Err(problem) => return admin.error_page(&problem),
    }
    if posting {
        match read(&head, body).await {
            Ok(posted) => admin.posted = Arc::new(posted),
            Err(problem) => return admin.error_page(&problem),
        }
    }
    head.extensions.insert(admin.clone());
    let response = next.run(Request::from_parts(head, Body::empty())).await;
    let is_export = response.headers().contains_key(header::CONTENT_DISPOSITION);
    if is_export && let Err(problem) = admin.services.admin_site.note_export(&admin.caller, admin.path()).await {
        return admin.error_page(&problem);
    }
    match response.extensions().get::<Refused>() {
        Some(Refused(problem)) => admin.error_page(problem),
        None => response,
    }
}

async fn read(head: &Parts, body: Body) -> Result<PostedForm, Problem> {
    let upload = head.headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"));
    let most = if upload { UPLOAD_KIB } else { FORM_KIB };
    let bytes = body::to_bytes(body, most * 1024).await;
    let bytes = bytes.map_err(|_| Problem::from(ProblemKind::TooLarge).with("most", most))?;
    if !upload {
        return Ok(PostedForm { fields: form_urlencoded::parse(&bytes).into_owned().collect(), file: None });
    }
    read_upload(head, bytes).await.ok_or_else(|| ProblemKind::Unreadable.into())
}

async fn read_upload(head: &Parts, bytes: Bytes) -> Option<PostedForm> {
    let mut parts = Multipart::from_request(Request::from_parts(head.clone(), bytes.into()), &()).await.ok()?;
    let (mut fields, mut file) = (BTreeMap::new(), None);
    while let Some(part) = parts.next_field().await.ok()? {
        match part.file_name().map(str::to_owned) {
            Some(name) => file = Some((name, part.bytes().await.ok()?)),
            None => drop(fields.insert(part.name()?.to_owned(), part.text().await.ok()?)),
        }
    }
    Some(PostedForm { fields, file })
}
