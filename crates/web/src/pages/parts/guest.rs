//! Playing with only a name.

use leptos::prelude::*;

use crate::{
    api::enter_as_guest,
    components::{Call, FieldValue, Form, Icon, ProblemLine, Submit, TextField, register_path, sign_in_path},
    text::t,
};

/// Asks a visitor for a name, makes them a guest, and then runs `entered`, which may go on with the same `call`.
#[component]
pub fn GuestForm(
    call: Call,
    label: &'static str,
    /// Where signing in instead comes back to.
    #[prop(into)]
    next: String,
    #[prop(into)] entered: Callback<()>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let name = FieldValue::default();
    let submit = move || call.run_once(enter_as_guest(name.get()), move |()| entered.run(()));
    view! {
        <Form submit>
            <TextField
                call
                typed=name
                field="name"
                label="ui.auth.your_name"
                autocomplete="nickname"
                hint=t("ui.auth.guest_hint")
                autofocus
            />
            <Submit label busy=call />
            <ProblemLine call except=&["name"] />
            <p class="row centred alternatives">
                <a class="button quiet" href=sign_in_path(&next)>{t("ui.auth.sign_in_instead")}</a>
                <a class="button quiet" href=register_path(&next)>{t("ui.auth.register")}</a>
            </p>
        </Form>
    }
}

/// In place of what a name alone is not enough for. Both ways come back to `next`.
pub fn account_first(why: &str, next: &str) -> AnyView {
    view! {
        <p class="muted">{t(why)}</p>
        <a class="button primary large" href=register_path(next)>{t("ui.auth.register")}</a>
        <a class="button quiet" href=sign_in_path(next)>{t("ui.auth.sign_in_instead")}</a>
    }
    .into_any()
}

#[component]
pub fn GuestNudge(#[prop(into)] next: String) -> impl IntoView {
    view! {
        <div class="notice nudge">
            <Icon name="key" />
            <p class="grow">{t("ui.auth.nudge")}</p>
            <a class="button quiet" href=register_path(&next)>{t("ui.auth.keep_games")}</a>
        </div>
    }
}
