//! The pages that links in mails lead to. Scanners open them and run their scripts, so only a button changes anything.

mod address;
mod invitation;
mod password;

pub use address::{ConfirmPage, UnsubscribePage};
pub use invitation::InvitationPage;
pub use password::{ForgotPage, ResetPage};

use alibi_protocol::{Message, Visit};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use super::parts::{set_not_found, statement_page};
use crate::{
    api::ApiError,
    text::{say, t},
};

const DEAD: [&str; 3] = ["problem.link_broken", "problem.link_spent", "problem.link_withdrawn"];

/// What the link's token gave, or why the link is dead.
type Opened<T> = (String, Result<T, Message>);

/// A link copied from a sentence may bring its full stop along.
fn token() -> impl Fn() -> String + Send + Sync + 'static {
    let params = use_params_map();
    move || params.read().get("token").unwrap_or_default().trim_end_matches(['.', ',', ')', '>']).to_owned()
}

/// Sets a dead link apart from a failure that trying again may mend.
fn opened<T>(token: String, reply: Result<T, ApiError>) -> Result<Opened<T>, ApiError> {
    match reply {
        Err(ApiError(problem)) if DEAD.contains(&problem.message.key.as_str()) => Ok((token, Err(problem.message))),
        reply => Ok((token, Ok(reply?))),
    }
}

/// `onward` is the path and the label of the way to a new link.
fn dead_link(visit: Visit, why: &Message, onward: Option<(&'static str, &'static str)>) -> AnyView {
    set_not_found();
    let ways = view! {
        {onward.map(|(path, label)| view! { <a class="button primary" href=path>{t(label)}</a> })}
        <a class="button" href="/">{t("ui.site.go_home")}</a>
    };
    statement_page(Some(visit), "mail", "ui.mail.dead_link", say(why), ways.into_any())
}
