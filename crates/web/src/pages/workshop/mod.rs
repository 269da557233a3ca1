//! The workshop, where a host composes a role. The server writes its card, checks it and makes its file.

mod actions;
mod balance;
mod draft;
mod identity;
mod outcome;
mod powers;
mod sources;
mod storage;

use alibi_protocol::{CityId, Message, RoleId, Visit, WorkshopStart};
use leptos::prelude::*;
use leptos_router::hooks::{use_params_map, use_query_map};

use self::{
    actions::{Actions, Destination},
    balance::Balance,
    draft::RoleDraft,
    identity::Identity,
    outcome::{CardShortcut, Outcome},
    powers::Powers,
    sources::Sources,
};
use super::parts::{Frame, load, loaded, masthead};
use crate::{
    api::open_workshop,
    components::{BrowserState, Icon, city_path},
    text::{say, t},
};

#[component]
pub fn WorkshopPage() -> impl IntoView {
    let (params, query) = (use_params_map(), use_query_map());
    let asked = move |name| query.try_read_untracked().and_then(|query| query.get(name)).filter(|it| !it.is_empty());
    let address =
        move || format!("{}?{}", params.read().get("code").unwrap_or_default(), query.read().to_query_string());
    let open = move |_| {
        let code = params.try_read_untracked().and_then(|params| params.get("code"));
        open_workshop(code, asked("city").map(CityId), asked("role"))
    };
    loaded(load(address, open), move |visit, start: WorkshopStart| {
        let replacing = asked("role").and_then(|role| RoleId::parse(&role));
        let destination = asked("city").zip(start.city.clone());
        page(visit, start, destination.map(|(id, name)| Destination { id: CityId(id), name, replacing }))
    })
}

fn page(visit: Visit, start: WorkshopStart, destination: Option<Destination>) -> AnyView {
    let (draft, browser, visitor) = (RoleDraft::new(start), BrowserState::get(), visit.clone());
    let back = destination.as_ref().map(|city| {
        let label = say(&Message::new("ui.workshop.back").with("city", city.name.as_str()));
        view! { <a class="button quiet back" href=city_path(&city.id)><Icon name="arrow-left" /> {label}</a> }
    });
    view! {
        <Frame visit title=t("ui.workshop.title") class="workshop">
            {back}
            {masthead("ui.workshop.title", "ui.workshop.lede", &[])}
            <fieldset class="workshop-columns" disabled=move || browser.before_hydration()>
                <div class="stack">
                    <Sources draft />
                    <CardShortcut draft />
                    <Identity draft />
                    <Powers draft />
                </div>
                <div class="stack workshop-result">
                    <Outcome draft />
                    <Actions draft visit=visitor destination />
                </div>
                <Balance draft />
            </fieldset>
        </Frame>
    }
    .into_any()
}
