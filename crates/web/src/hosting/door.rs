//! Choosing who may come in.

use alibi_protocol::{JoinPolicy, Message, limits};
use leptos::prelude::*;

use super::header::use_header;
use crate::{
    api::set_door,
    components::{Call, FieldValue, Form, Icon, ProblemLine, Submit, TextField},
    text::{say, t},
};

pub fn join_policy_icon(door: JoinPolicy) -> &'static str {
    match door {
        JoinPolicy::Open => "door-open",
        JoinPolicy::Password => "lock",
        JoinPolicy::Request => "door",
    }
}

pub fn join_policy_name(door: JoinPolicy) -> String {
    t(&format!("ui.door.{}.name", door.as_str()))
}

/// The password policy is saved only together with its password.
#[component]
pub fn JoinPolicyPicker() -> impl IntoView {
    let header = use_header()?;
    let hung = Memo::new(move |_| header.read().door);
    let (call, picked, saved) = (Call::new(), RwSignal::new(hung.get_untracked()), RwSignal::new(false));
    Effect::watch(move || hung.get(), move |&door, _, _| picked.set(door), false);
    let hang = move |door, password| set_door(header.read_untracked().id.clone(), door, password);
    let pick = move |door| {
        picked.set(door);
        saved.set(false);
        call.clear();
        if door != JoinPolicy::Password {
            call.send(async move {
                let reply = hang(door, String::new()).await;
                if let (Err(_), Some(door)) = (&reply, hung.try_get_untracked()) {
                    picked.set(door);
                }
                reply
            });
        }
    };
    let choice = move |door: JoinPolicy| {
        let chosen = move || picked.get() == door;
        view! {
            <label class="pick">
                <input type="radio" name="door" checked=untrack(chosen) prop:checked=chosen on:change=move |_| pick(door) />
                <span class="serif"><Icon name=join_policy_icon(door) /> {join_policy_name(door)}</span>
                <span class="note">{t(&format!("ui.door.{}.about", door.as_str()))}</span>
            </label>
        }
    };
    let password_form = move || {
        let typed = FieldValue::default();
        let hint = Message::new("ui.door.password_hint").with("least", *limits::CITY_PASSWORD_CHARS.start());
        let submit = move || {
            saved.set(false);
            call.run_once(hang(JoinPolicy::Password, typed.get()), move |()| saved.set(true));
        };
        let state = move || match (saved.get(), hung.get()) {
            (true, _) => t("ui.door.password_saved"),
            (false, JoinPolicy::Password) => t("ui.door.password_is_set"),
            (false, _) => t("ui.door.password_needed"),
        };
        view! {
            <Form submit>
                <p class="notice" role="status"><Icon name="info" /> <span>{state}</span></p>
                <TextField call typed field="password" label="ui.door.new_password" autocomplete="off" hint=say(&hint) />
                <Submit label="ui.door.set_password" class="button" busy=Signal::derive(move || call.pending()) />
            </Form>
        }
    };
    let takes_password = Memo::new(move |_| picked.get() == JoinPolicy::Password);
    Some(view! {
        <div class="stack door-picker">
            <div class="picks" role="radiogroup" aria-label=t("ui.door.title")>{JoinPolicy::ALL.map(choice)}</div>
            {move || takes_password.get().then(password_form)}
            <ProblemLine call except=&["password"] />
        </div>
    })
}
