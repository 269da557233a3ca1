//! How a server function reaches the server: always as whoever is asking.

use std::sync::Arc;

use alibi_protocol::{Message, Problem};
use async_trait::async_trait;
use http::request::Parts;
use leptos::prelude::use_context;

use super::{
    AccountCalls, CalendarCalls, CityCalls, HistoryCalls, HostingCalls, InvitationCalls, MailCalls, MeterCalls,
    ProfileCalls, SubstituteCalls,
};

/// Every server function, for one asker.
pub trait Calls:
    AccountCalls
    + CalendarCalls
    + CityCalls
    + HistoryCalls
    + HostingCalls
    + InvitationCalls
    + MailCalls
    + MeterCalls
    + ProfileCalls
    + SubstituteCalls
    + Send
    + Sync
{
}

/// The server puts an `Arc<dyn Reception>` in the context of each request.
#[async_trait]
pub trait Reception: Send + Sync {
    /// Finds out who is asking.
    async fn receive(&self, request: &Parts) -> Result<Box<dyn Calls>, Problem>;
}

pub(super) async fn asker() -> Result<Box<dyn Calls>, Problem> {
    // The context is gone when the browser gave up on the request.
    let context = use_context::<Arc<dyn Reception>>().zip(use_context::<Parts>());
    let (reception, request) = context.ok_or_else(|| Message::new("problem.server_fault"))?;
    reception.receive(&request).await
}
