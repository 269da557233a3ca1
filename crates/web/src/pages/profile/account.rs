//! Changing the name and the password.

use alibi_protocol::{Device, Message, limits};
use leptos::prelude::*;

use super::parts::{Card, SuccessLine};
use crate::{
    api::{change_password, rename},
    components::{Call, FieldValue, Form, ProblemLine, Submit, TextField},
    text::{say, t},
};

pub fn name(present: String, renamed: RwSignal<bool>, on_renamed: Callback<()>) -> AnyView {
    let (call, typed) = (Call::new(), FieldValue::default());
    let submit = move || call.run_once(rename(typed.get()), move |_| on_renamed.run(()));
    view! {
        <Card icon="user" title="ui.profile.name.title">
            <Form submit>
                <TextField
                    call
                    typed
                    field="name"
                    label="ui.auth.name"
                    autocomplete="username"
                    initial=present
                    hint=t("ui.profile.name.hint")
                />
                <Submit label="ui.profile.name.save" class="button" busy=call />
                <ProblemLine call except=&["name"] />
                <SuccessLine call when=renamed text="ui.profile.saved" />
            </Form>
        </Card>
    }
    .into_any()
}

pub fn password(devices: RwSignal<Vec<Device>>) -> AnyView {
    let (call, changed, current, new) =
        (Call::new(), RwSignal::new(false), FieldValue::default(), FieldValue::default());
    let submit = move || {
        call.run_once(change_password(current.get(), new.get()), move |()| {
            current.clear();
            new.clear();
            devices.update(|devices| devices.retain(|device| device.current));
            changed.set(true);
        });
    };
    let hint = say(&Message::new("ui.profile.password.hint").with("least", *limits::PASSWORD_CHARS.start()));
    view! {
        <Card icon="key" title="ui.profile.password.title">
            <Form submit>
                <TextField
                    call
                    typed=current
                    field="current"
                    label="ui.profile.password.current"
                    autocomplete="current-password"
                    secret=true
                />
                <TextField
                    call
                    typed=new
                    field="new"
                    label="ui.profile.password.new"
                    autocomplete="new-password"
                    hint
                    secret=true
                />
                <Submit label="ui.profile.password.save" class="button" busy=call />
                <ProblemLine call except=&["current", "new"] />
                <SuccessLine call when=changed text="ui.profile.password.changed" />
            </Form>
        </Card>
    }
    .into_any()
}
