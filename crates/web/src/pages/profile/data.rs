//! Taking one's data along, and deleting the account.

use alibi_protocol::Rank;
use leptos::prelude::*;

use super::parts::Card;
use crate::{
    api::delete_account,
    components::{Call, Dialog, FieldValue, Form, Icon, ProblemLine, Submit, TextField},
    text::t,
};

const CONSEQUENCES: [(&str, &str); 4] = [
    ("trash", "ui.profile.delete.gone"),
    ("bot", "ui.profile.delete.running"),
    ("crown", "ui.profile.delete.hosted"),
    ("book", "ui.profile.delete.finished"),
];

pub fn export_and_delete(rank: Rank) -> AnyView {
    let (open, stays) = (RwSignal::new(false), rank == Rank::SuperAdmin);
    view! {
        <Card icon="lock" title="ui.profile.data">
            <p class="note">{t("ui.profile.export.about")}</p>
            <a class="button" href="/profile/export" download rel="external">
                <Icon name="download" />
                {t("ui.profile.export.button")}
            </a>
            <p class="note" id="delete-about">{t(if stays { "ui.profile.delete.super_admin" } else { "ui.profile.delete.about" })}</p>
            <button
                type="button"
                class="button danger"
                disabled=stays
                aria-haspopup="dialog"
                aria-describedby="delete-about"
                on:click=move |_| open.set(true)
            >
                <Icon name="trash" />
                {t("ui.profile.delete.button")}
            </button>
            <Dialog open title=t("ui.profile.delete.title")>{confirmation(rank != Rank::Guest)}</Dialog>
        </Card>
    }
    .into_any()
}

fn confirmation(has_password: bool) -> AnyView {
    let (call, typed) = (Call::new(), FieldValue::default());
    // A fresh document, so that nothing of this account stays in memory.
    let submit = move || call.run_once(delete_account(typed.get()), |()| _ = window().location().assign("/"));
    let consequence = |(icon, key): (&'static str, &'static str)| view! { <li><Icon name=icon /> <p>{t(key)}</p></li> };
    let password = move || {
        view! { <TextField call typed field="confirm" label="ui.profile.your_password" autocomplete="current-password" secret=true /> }
    };
    view! {
        <Form submit>
            <ul class="entries">{CONSEQUENCES.map(consequence)}</ul>
            {has_password.then(password)}
            <Submit label="ui.profile.delete.confirm" class="button danger large" busy=call />
            <ProblemLine call except=&["confirm"] />
        </Form>
    }
    .into_any()
}
