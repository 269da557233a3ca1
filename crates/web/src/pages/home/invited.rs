//! The invitations that wait for an answer.

use alibi_protocol::{InvitedTo, Message};
use leptos::prelude::*;

use crate::{
    components::Icon,
    text::{say, t},
};

pub fn invitations(waiting: Vec<InvitedTo>) -> Option<AnyView> {
    let card = |InvitedTo { path, city, host }: InvitedTo| {
        view! {
            <li>
                <a class="card city-card" href=path>
                    <span class="eyebrow">{say(&Message::new("ui.invitation.from").with("host", host))}</span>
                    <h3 dir="auto">{city}</h3>
                    <span class="city-state"><Icon name="mail" /> {t("ui.invitation.answer")}</span>
                </a>
            </li>
        }
    };
    (!waiting.is_empty()).then(|| {
        view! {
            <section class="section" aria-label=t("ui.invitation.yours")>
                <h2>{t("ui.invitation.yours")}</h2>
                <ul class="tiles">{waiting.into_iter().map(card).collect_view()}</ul>
            </section>
        }
        .into_any()
    })
}
