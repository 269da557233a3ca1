//! Reading a mailed link's token, and the page for a link that no longer works.

use alibi_protocol::{Message, Visit};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use crate::{
    api::ApiError,
    pages::parts::{message_page, set_not_found},
    text::{say, t},
};

const DEAD: [&str; 3] = ["problem.link_broken", "problem.link_spent", "problem.link_withdrawn"];

/// What the link's token gave, or why the link is dead.
type LinkResult<T> = (String, Result<T, Message>);

/// A link copied from a sentence may bring its full stop along.
pub fn token() -> impl Fn() -> String + Send + Sync + 'static {
    let params = use_params_map();
    move || params.read().get("token").unwrap_or_default().trim_end_matches(['.', ',', ')', '>']).to_owned()
}

/// Sets a dead link apart from a failure that a retry may fix.
pub fn link_result<T>(token: String, reply: Result<T, ApiError>) -> Result<LinkResult<T>, ApiError> {
    match reply {
        Err(ApiError(problem)) if DEAD.contains(&problem.message.key.as_str()) => Ok((token, Err(problem.message))),
        reply => Ok((token, Ok(reply?))),
    }
}

/// `onward` is the path and the label of the page that sends a new link.
pub fn dead_link(visit: Visit, why: &Message, onward: Option<(&'static str, &'static str)>) -> AnyView {
    set_not_found();
    let links = view! {
        {onward.map(|(path, label)| view! { <a class="button primary" href=path>{t(label)}</a> })}
        <a class="button" href="/">{t("ui.site.go_home")}</a>
    };
    message_page(Some(visit), "mail", "ui.mail.dead_link", say(why), links.into_any())
}
