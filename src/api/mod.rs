//! Answers to the server functions of `alibi_web::api`. Each hands over to the town hall, which decides what the asker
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

use alibi_protocol::Problem;
use alibi_web::api::{Calls, Reception};
use async_trait::async_trait;
use axum::http::request::Parts;

use crate::http::{Asker, Site};

#[async_trait]
impl Reception for Site {
    async fn receive(&self, request: &Parts) -> Result<Box<dyn Calls>, Problem> {
        Ok(Box::new(Asker::of(request, self).await?))
    }
}

impl Calls for Asker {}
