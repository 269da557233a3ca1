//! A forgotten password.

use alibi_protocol::Message;
use leptos::prelude::*;

use super::link::{dead_link, link_result, token};
use crate::{
    api::{ask_for_reset, reset_of, reset_password},
    components::{Call, FieldValue, Form, Navigator, ProblemLine, Submit, TextField, notice, password_hint},
    pages::parts::{Frame, load, loaded, with_visit},
    text::{say, t},
};

#[component]
pub fn ForgotPage() -> impl IntoView {
    with_visit(|visit| {
        let (call, address, answer) = (Call::new(), FieldValue::default(), RwSignal::new(None::<Message>));
        let submit = move || {
            answer.set(None);
            call.run_once(ask_for_reset(address.get()), move |mailed| {
                let key = if mailed { "ui.mail.forgot.sent" } else { "ui.mail.forgot.kept" };
                answer.set(Some(Message::new(key).with("address", address.get().trim())));
            });
        };
        let answer = move || answer.get().map(|line| notice("mail", say(&line)));
        view! {
            <Frame visit title=t("ui.mail.forgot.title") class="narrow">
                <h1>{t("ui.mail.forgot.title")}</h1>
                <p class="lede">{t("ui.mail.forgot.lede")}</p>
                <div class="card">
                    <Form submit>
                        <TextField call typed=address field="address" label="ui.mail.address" autocomplete="email" />
                        <Submit label="ui.mail.forgot.button" busy=call />
                        <ProblemLine call except=&["address"] />
                        <div class="answer" role="status">{answer}</div>
                    </Form>
                </div>
                <a class="button quiet" href="/login">{t("ui.auth.sign_in")}</a>
            </Frame>
        }
        .into_any()
    })
}

#[component]
pub fn ResetPage() -> impl IntoView {
    let account = load(token(), |token| async move { link_result(token.clone(), reset_of(token).await) });
    loaded(account, |visit, (token, account)| {
        let name = match account {
            Ok(name) => name,
            Err(why) => return dead_link(visit, &why, Some(("/forgot", "ui.mail.reset.again"))),
        };
        let (call, navigator, password) = (Call::new(), Navigator::new(), FieldValue::default());
        let submit = move || {
            call.run_once(reset_password(token.clone(), password.get()), move |()| navigator.to("/".to_owned()))
        };
        let lede = say(&Message::new("ui.mail.reset.lede").with("name", name.as_str()));
        let hint = password_hint();
        view! {
            <Frame visit title=t("ui.mail.reset.title") class="narrow">
                <h1>{t("ui.mail.reset.title")}</h1>
                <p class="lede">{lede}</p>
                <div class="card">
                    <Form submit>
                        // Tells a password manager whose password this is.
                        <input hidden readonly autocomplete="username" value=name />
                        <TextField call typed=password field="password" label="ui.mail.reset.password" autocomplete="new-password" hint secret=true />
                        <Submit label="ui.mail.reset.button" busy=navigator.busy(call) />
                        <ProblemLine call except=&["password"] />
                    </Form>
                </div>
            </Frame>
        }
        .into_any()
    })
}
