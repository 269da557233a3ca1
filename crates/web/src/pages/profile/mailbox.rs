//! The account's address.

use alibi_protocol::{Mailbox, Message};
use leptos::prelude::*;

use super::parts::{Card, SuccessLine};
use crate::{
    api::{change_address, mailbox, resend_confirmation},
    components::{Call, Dialog, FieldValue, Form, Icon, LocalTime, ProblemLine, Submit, TextField},
    text::{say, t},
};

pub fn address(first: Mailbox) -> AnyView {
    let (sends_mail, opened) = (first.sends_mail, first.opened);
    let (state, editing, removing) = (RwSignal::new(first), RwSignal::new(false), RwSignal::new(false));
    let present = move || match state.get().address {
        Some(address) => view! {
            <p class="row">
                <bdi class="address">{address}</bdi>
                <span class="chip accent"><Icon name="check" /> {t("ui.profile.address.confirmed")}</span>
            </p>
        }
        .into_any(),
        None => view! { <p class="muted">{t("ui.profile.address.none")}</p> }.into_any(),
    };
    let has_any = move || state.with(|state| state.address.is_some() || state.pending.is_some());
    let edit = move || t(if has_any() { "ui.profile.address.change" } else { "ui.profile.address.add" });
    let opened = opened.map(|at| {
        view! { <p class="notice"><Icon name="eye" /> <span>{t("ui.profile.address.opened")} " " <LocalTime at dated=true /></span></p> }
    });
    view! {
        <Card icon="mail" title="ui.profile.address.title">
            {present}
            {move || state.get().pending.map(awaiting)}
            {(!sends_mail).then(|| view! { <p class="note">{t("ui.profile.address.no_mail_server")}</p> })}
            {opened}
            <div class="row">
                <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| editing.set(true)>{edit}</button>
                <Show when=has_any>
                    <button type="button" class="button quiet" aria-haspopup="dialog" on:click=move |_| removing.set(true)>
                        {t("ui.profile.address.remove")}
                    </button>
                </Show>
            </div>
            <Dialog open=editing title=edit>{form(state, editing, true)}</Dialog>
            <Dialog open=removing title=t("ui.profile.address.remove")>{form(state, removing, false)}</Dialog>
        </Card>
    }
    .into_any()
}

fn awaiting(address: String) -> AnyView {
    let (call, sent) = (Call::new(), RwSignal::new(false));
    let resend = move |_| call.run_once(resend_confirmation(), move |_| sent.set(true));
    view! {
        <div class="notice nudge">
            <Icon name="hourglass" />
            <p class="grow">{say(&Message::new("ui.profile.address.pending").with("address", address))}</p>
            <button type="button" class="button quiet" aria-busy=move || call.busy() on:click=resend>
                {t("ui.profile.address.resend")}
            </button>
        </div>
        <ProblemLine call />
        <SuccessLine call when=sent text="ui.profile.address.resent" />
    }
    .into_any()
}

/// Without `setting`, it removes the address.
fn form(state: RwSignal<Mailbox>, open: RwSignal<bool>, setting: bool) -> AnyView {
    let (call, address, password) = (Call::new(), FieldValue::default(), FieldValue::default());
    let submit = move || {
        let (address, password) = (address.get(), password.get());
        if setting && address.trim().is_empty() {
            let blank = Message::new("ui.profile.address.blank");
            return call.problem.set(Some(alibi_protocol::Problem::at("address", blank)));
        }
        let changed = async move {
            change_address(address, password).await?;
            mailbox().await
        };
        call.run_once(changed, move |changed| {
            state.set(changed);
            open.set(false);
        });
    };
    let (lede, button) = match setting {
        true => ("ui.profile.address.change_lede", "ui.profile.address.send"),
        false => ("ui.profile.address.remove_lede", "ui.profile.address.remove"),
    };
    let field = move || {
        view! { <TextField call typed=address field="address" label="ui.profile.address.new" autocomplete="email" autofocus=true /> }
    };
    view! {
        <Form submit>
            <p class="muted">{t(lede)}</p>
            {setting.then(field)}
            <TextField
                call
                typed=password
                field="password"
                label="ui.profile.your_password"
                autocomplete="current-password"
                secret=true
                autofocus=!setting
            />
            <Submit label=button busy=call />
            <ProblemLine call except=&["address", "password"] />
        </Form>
    }
    .into_any()
}
