//! How a server function reaches the server. There is no way but through the request's authentication.

use std::sync::Arc;

use alibi_protocol::{Problem, ProblemKind};
use async_trait::async_trait;
use http::request::Parts;
use leptos::prelude::use_context;

/// `Calls` is one group of server functions, such as `dyn AccountCalls`. For each group, the binary puts an
/// `Arc<dyn Authenticator<Calls>>` in the context of every request.
#[async_trait]
pub trait Authenticator<Calls: ?Sized>: Send + Sync {
    /// Finds out who sent `request`, and returns the functions as they act for that person.
    async fn authenticate(&self, request: &Parts) -> Result<Box<Calls>, Problem>;
}

pub(super) async fn requester<Calls: ?Sized + 'static>() -> Result<Box<Calls>, Problem> {
    // The context is gone when the browser gave up on the request.
    let context = use_context::<Arc<dyn Authenticator<Calls>>>().zip(use_context::<Parts>());
    let (authenticator, request) = context.ok_or(ProblemKind::ServerFault)?;
    authenticator.authenticate(&request).await
}
