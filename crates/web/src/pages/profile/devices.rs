//! The browsers in which the account is signed in.

use alibi_protocol::{Device, Message, Millis};
use leptos::prelude::*;

use super::parts::{Card, SuccessLine};
use crate::{
    api::revoke_device,
    components::{Call, Icon, ProblemLine, duration},
    text::{say, t},
};

pub fn list(devices: RwSignal<Vec<Device>>, now: Millis) -> AnyView {
    let (call, revoked) = (Call::new(), RwSignal::new(false));
    let revoke = move |id: Option<String>| {
        call.run_once(revoke_device(id.clone()), move |()| {
            let stays = |device: &Device| device.current || id.as_ref().is_some_and(|id| *id != device.id);
            devices.update(|devices| devices.retain(stays));
            revoked.set(true);
        });
    };
    let row = move |Device { id, agent, seen, current, takes_pushes }| {
        let handheld = ["iPhone", "iPad", "Android"].iter().any(|system| agent.ends_with(system));
        let name = if agent.is_empty() { t("ui.profile.devices.unknown") } else { agent };
        let label = say(&Message::new("ui.profile.devices.revoke").with("device", name.as_str()));
        let end = match current {
            true => view! { <span class="chip accent">{t("ui.profile.devices.current")}</span> }.into_any(),
            false => view! {
                <button type="button" class="button" aria-label=label on:click=move |_| revoke(Some(id.clone()))>
                    {t("ui.auth.sign_out")}
                </button>
            }
            .into_any(),
        };
        let pushes = takes_pushes.then(|| format!(" · {}", t("ui.profile.devices.takes_pushes")));
        view! {
            <li>
                <Icon name=if handheld { "phone" } else { "laptop" } />
                <p class="grow">{name} <span class="note">{last_used(now - seen)} {pushes}</span></p>
                {end}
            </li>
        }
    };
    view! {
        <Card icon="laptop" title="ui.profile.devices.title">
            <ul class="entries">{move || devices.get().into_iter().map(row).collect_view()}</ul>
            <Show when=move || { devices.read().len() > 2 }>
                <button type="button" class="button" on:click=move |_| revoke(None)>{t("ui.profile.devices.revoke_all")}</button>
            </Show>
            <ProblemLine call />
            <SuccessLine call when=revoked text="ui.profile.devices.revoked" />
        </Card>
    }
    .into_any()
}

fn last_used(ago: Millis) -> String {
    let rounded = match u32::try_from(ago / 1000).unwrap_or(0) {
        0..900 => return t("ui.profile.devices.just_now"),
        seconds @ 900..3600 => seconds / 60 * 60,
        seconds @ 3600..86_400 => seconds / 3600 * 3600,
        seconds => seconds / 86_400 * 86_400,
    };
    say(&Message::new("ui.profile.devices.last_used").with("time", duration(rounded)))
}
