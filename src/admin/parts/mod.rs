//! What the admin pages are made of. A section imports all of it.

mod cell;
mod form;
mod frame;
mod list;
mod page;
mod request;
mod response;
mod section;

pub use alibi_protocol::{Message, Problem};
pub use alibi_store::Paged;
pub use alibi_web::{
    components::{Icon, notice},
    text::{say, t},
};
pub use axum::{
    response::{IntoResponse, Redirect},
    routing::get,
};
pub use leptos::prelude::*;

pub use self::{
    cell::{Cell, local_time, rank_name, rank_options},
    form::Form,
    list::{List, empty},
    page::{Page, card, columns, facts, heading, tabs},
    request::{AdminRequest, PostedForm, unknown_action},
    response::{Refused, Reply},
    section::Section,
};
