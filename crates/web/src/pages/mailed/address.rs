//! Confirming an address, and stopping mail to it.

use alibi_protocol::{AddressClaim, Message, Visit};
use leptos::prelude::*;

use super::link::{dead_link, link_result, token};
use crate::{
    api::{claim_of, confirm_address, subscribe_by_link, subscription},
    components::{Call, Form, ProblemLine, Submit, message_panel},
    pages::parts::{Frame, load, loaded},
    text::{say, t},
};

#[component]
pub fn ConfirmPage() -> impl IntoView {
    let claim = load(token(), |token| async move { link_result(token.clone(), claim_of(token).await) });
    loaded(claim, |visit, (token, claim)| {
        let AddressClaim { name, address } = match claim {
            Ok(claim) => claim,
            Err(why) => return dead_link(visit, &why, Some(("/profile", "ui.mail.confirm.to_profile"))),
        };
        let (call, done, token) = (Call::new(), RwSignal::new(false), StoredValue::new(token));
        let submit = move || call.run_once(confirm_address(token.get_value()), move |()| done.set(true));
        let body = move || {
            let line = |key| say(&Message::new(key).with("name", name.as_str()).with("address", address.as_str()));
            if done.get() {
                let home = view! { <a class="button primary" href="/">{t("ui.site.go_home")}</a> };
                return message_panel(
                    "check",
                    "ui.mail.confirm.done",
                    line("ui.mail.confirm.done_lede"),
                    home.into_any(),
                );
            }
            let form = button(call, "ui.mail.confirm.button", submit.into());
            message_panel("mail", "ui.mail.confirm.title", line("ui.mail.confirm.lede"), form)
        };
        page(visit, "ui.mail.confirm.title", body.into_any())
    })
}

#[component]
pub fn UnsubscribePage() -> impl IntoView {
    let found = load(token(), |token| async move { link_result(token.clone(), subscription(token).await) });
    loaded(found, |visit, (token, found)| {
        let (address, mailing, wanted) = match found {
            Ok(found) => found,
            Err(why) => return dead_link(visit, &why, None),
        };
        let (call, wanted, token) = (Call::new(), RwSignal::new(wanted), StoredValue::new(token));
        let submit = move || {
            let wish = !wanted.get_untracked();
            call.run_once(subscribe_by_link(token.get_value(), wish), move |()| wanted.set(wish));
        };
        let body = move || {
            let (icon, title, lede, label) = match wanted.get() {
                true => ("mail", "ui.mail.unsubscribe.title", "ui.mail.unsubscribe.lede", "ui.mail.unsubscribe.button"),
                false => {
                    ("check", "ui.mail.unsubscribe.done", "ui.mail.unsubscribe.done_lede", "ui.mail.unsubscribe.undo")
                }
            };
            let kind = t(&format!("ui.mail.kind.{}", mailing.as_str()));
            let lede = Message::new(lede).with("address", address.as_str()).with("kind", kind);
            message_panel(icon, title, say(&lede), button(call, label, submit.into()))
        };
        page(visit, "ui.mail.unsubscribe.title", body.into_any())
    })
}

/// Its message changes when the button is pressed.
fn page(visit: Visit, title: &'static str, body: AnyView) -> AnyView {
    view! { <Frame visit title=t(title) class="dead-end"><div aria-live="polite">{body}</div></Frame> }.into_any()
}

fn button(call: Call, label: &'static str, submit: Callback<()>) -> AnyView {
    view! {
        <Form submit>
            <Submit label busy=call />
            <ProblemLine call />
        </Form>
    }
    .into_any()
}
