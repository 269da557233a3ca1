//! What the admin pages are made of. A section imports all of it.

mod cell;
mod form;
mod frame;
mod list;
mod page;
mod request;

pub use alibi_protocol::{Message, Problem};
pub use alibi_server::Paged;
pub use alibi_web::{
    components::{Icon, notice},
    text::{say, t},
};
pub use axum::{
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
pub use leptos::prelude::*;

pub use self::{
    cell::{Cell, local_time, rank_name, rank_options},
    form::Form,
    list::List,
    page::{Page, card, columns, empty, facts, heading, tabs},
    request::{Admin, Posted, Refused, Reply, no_such_deed},
};
pub use super::Section;
