//! Signing in and registering.

use alibi_protocol::{Message, Rank, SignUpTerms, Visit, limits};
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use super::parts::{Frame, load, loaded, masthead, message_page, with_visit};
use crate::{
    api::{register, sign_in, terms},
    components::{
        Call, FieldValue, Form, Navigator, ProblemLine, Submit, TextField, local_path, notice, password_hint,
        register_path, sign_in_path,
    },
    text::{say, t},
};

#[component]
pub fn SignInPage() -> impl IntoView {
    with_visit(|visit| view! { <Credentials visit registering=false /> }.into_any())
}

#[component]
pub fn RegisterPage() -> impl IntoView {
    loaded(load(String::new, |_| terms()), |visit, terms| match terms {
        SignUpTerms::NeedsFirstLink => closed(visit, "ui.terms.unclaimed", "problem.needs_first_link"),
        SignUpTerms::NeedsInvitation => closed(visit, "ui.terms.closed", "problem.needs_invitation"),
        terms => view! { <Credentials visit registering=true terms /> }.into_any(),
    })
}

/// In place of a form that could only be refused.
fn closed(visit: Visit, title: &'static str, why: &'static str) -> AnyView {
    let next = local_path(&use_query_map().read_untracked().get("next").unwrap_or_default()).to_owned();
    let guests = visit.guests_allowed;
    let links = view! {
        {guests.then(|| view! { <a class="button primary" href=next.clone()>{t("ui.terms.as_guest")}</a> })}
        <a class="button" href=sign_in_path(&next)>{t("ui.auth.sign_in")}</a>
    };
    message_page(Some(visit), "key", title, t(why), links.into_any())
}

#[component]
fn Credentials(visit: Visit, registering: bool, #[prop(optional)] terms: Option<SignUpTerms>) -> impl IntoView {
    let next = local_path(&use_query_map().read_untracked().get("next").unwrap_or_default()).to_owned();
    let (title, lede, other, other_path) = match registering {
        true => ("ui.auth.register", "ui.auth.register_lede", "ui.auth.sign_in_instead", sign_in_path(&next)),
        false => ("ui.auth.sign_in", "ui.auth.sign_in_lede", "ui.auth.register_instead", register_path(&next)),
    };
    let lede = match terms {
        Some(SignUpTerms::First) => "ui.terms.first",
        Some(SignUpTerms::Invited) => "ui.terms.invited",
        Some(SignUpTerms::ByRule) => "ui.terms.by_rule",
        _ => lede,
    };
    let guest = visit.account.clone().filter(|account| account.rank == Rank::Guest);
    let remark = visit.account.clone().map(|account| {
        let key = match (account.rank, registering) {
            (Rank::Guest, true) => "ui.auth.guest_registers",
            (Rank::Guest, false) => "ui.auth.guest_signs_in",
            _ => "ui.auth.already_signed_in",
        };
        let message = Message::new(key).with("name", account.name);
        notice("info", say(&message))
    });
    let (call, navigator, name, password) =
        (Call::new(), Navigator::new(), FieldValue::default(), FieldValue::default());
    let (address, mailed) = (FieldValue::default(), RwSignal::new(None::<String>));
    let onward = next.clone();
    let submit = move || {
        let (name, password, next) = (name.get(), password.get(), next.clone());
        let address = Some(address.get().trim().to_owned()).filter(|address| !address.is_empty());
        let to_confirm = address.clone();
        let reply = async move {
            if registering { register(name, password, address).await } else { sign_in(name, password).await }
        };
        call.run_once(reply, move |()| if to_confirm.is_some() { mailed.set(to_confirm) } else { navigator.to(next) });
    };
    let name_hint = match registering {
        true => say(&Message::new("ui.auth.name_hint").with("most", limits::NAME_CHARS)),
        false => t("ui.mail.or_address"),
    };
    let address_field = registering.then(|| {
        let optional = terms != Some(SignUpTerms::ByRule);
        let hint = t(if optional { "ui.mail.address_optional" } else { "ui.mail.address_needed" });
        view! { <TextField call typed=address field="address" label="ui.mail.address" autocomplete="email" hint optional /> }
    });
    let look_in_mail = move || {
        let line = say(&Message::new("ui.mail.registered").with("address", mailed.get()?));
        Some(view! {
            {notice("mail", line)}
            <a class="button primary large" href=onward.clone()>{t("ui.mail.go_on")}</a>
        })
    };
    let is_done = move || mailed.read().is_some();
    view! {
        <Frame visit title=t(title) class="narrow">
            {masthead(title, lede, &[None; 3])}
            <div class="stack answer" role="status">{look_in_mail}</div>
            <div class="card" hidden=is_done>
                <Form submit>
                    {remark}
                    <TextField
                        call
                        typed=name
                        field="name"
                        label="ui.auth.name"
                        autocomplete="username"
                        hint=name_hint
                        nostrip:initial=guest.filter(|_| registering).map(|guest| guest.name)
                    />
                    <TextField
                        call
                        typed=password
                        field="password"
                        label="ui.auth.password"
                        autocomplete=if registering { "new-password" } else { "current-password" }
                        nostrip:hint=registering.then(password_hint)
                        secret=true
                    />
                    {address_field}
                    <Submit label=title busy=navigator.busy(call) />
                    <ProblemLine call except=&["name", "password", "address"] />
                    {(!registering).then(|| view! { <a class="button quiet" href="/forgot">{t("ui.mail.forgot.link")}</a> })}
                </Form>
            </div>
            <a class="button quiet" href=other_path hidden=is_done>{t(other)}</a>
        </Frame>
    }
}
