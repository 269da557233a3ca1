//! Answers to the server functions of `alibi_web::api`. Each calls the server crate, which decides what the requester
//! may do.

mod accounts;
mod calendar;
mod cities;
mod history;
mod hosting;
mod invitations;
mod mail;
mod meter;
mod profile;
mod substitutes;

use std::sync::Arc;

use alibi_protocol::Problem;
use alibi_web::{
    api::{Calls, Reception},
    text,
};
use async_trait::async_trait;
use axum::http::request::Parts;
use leptos::prelude::provide_context;

use crate::context::{Requester, Site};

/// Puts what pages and server functions need into the Leptos context.
pub fn provide(site: &Site) {
    text::provide(site.library.clone());
    provide_context::<Arc<dyn Reception>>(Arc::new(site.clone()));
}

#[async_trait]
impl Reception for Site {
    async fn receive(&self, request: &Parts) -> Result<Box<dyn Calls>, Problem> {
        Ok(Box::new(Requester::of(request, self).await?))
    }
}

impl Calls for Requester {}
