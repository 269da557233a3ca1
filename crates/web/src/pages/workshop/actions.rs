//! What can be done with a role: seat it in a lobby, practise with it, share it and download it.

use alibi_protocol::{CityId, Message, RoleId, RoleReview, Visit};
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::draft::RoleDraft;
use crate::{
    api::{hosted_lobbies, practise_role, review_role, save_role},
    components::{Call, Dialog, Icon, LinkField, Navigator, ProblemLine, local_path, register_path},
    pages::parts::GuestForm,
    text::{say, t},
};

/// The lobby from which the host came.
pub struct Destination {
    pub id: CityId,
    pub name: String,
    /// The role of its own that is being edited.
    pub replacing: Option<RoleId>,
}

#[component]
pub fn Actions(draft: RoleDraft, visit: Visit, destination: Option<Destination>) -> impl IntoView {
    let (call, sharing, link) = (Call::new(), RwSignal::new(false), StoredValue::new(String::new()));
    let share = move || {
        draft.when_working(call, move |review| {
            link.set_value(review.link.unwrap_or_default());
            sharing.set(true);
        });
    };
    // Even a role that cannot work may be taken away and mended elsewhere.
    let download = move || call.run_once(review_role(draft.role.get_untracked()), |review| _ = save_file(&review));
    let seat = match destination {
        Some(destination) => save_and_return(draft, destination),
        None => add_to_lobby(draft),
    };
    view! {
        <div class="workshop-actions">
            {seat}
            <Practice draft visit />
            {button("button", "share", t("ui.workshop.share"), call.into(), share)}
            {button("button", "download", t("ui.workshop.download"), call.into(), download)}
            <ProblemLine call />
        </div>
        <Dialog open=sharing title=t("ui.workshop.share")>
            <p class="muted">{t("ui.workshop.share_about")}</p>
            <LinkField url=link.get_value() label=t("ui.workshop.link") />
        </Dialog>
    }
}

fn button(
    class: &'static str,
    icon: &'static str,
    label: String,
    busy: Signal<bool>,
    press: impl Fn() + 'static,
) -> AnyView {
    let press = move |_| {
        if !busy.get_untracked() {
            press();
        }
    };
    view! {
        <button type="button" class=class aria-busy=move || busy.get().then_some("true") on:click=press>
            <Icon name=icon /> <bdi>{label}</bdi>
        </button>
    }
    .into_any()
}

fn save_file(RoleReview { role, file, .. }: &RoleReview) -> Option<()> {
    let anchor: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    let content = String::from(js_sys::encode_uri_component(file));
    anchor.set_attribute("href", &format!("data:application/yaml;charset=utf-8,{content}")).ok()?;
    anchor.set_attribute("download", &format!("{}.yml", role.id)).ok()?;
    anchor.click();
    Some(())
}

fn save_and_return(draft: RoleDraft, Destination { id, name, replacing }: Destination) -> AnyView {
    let (call, navigator) = (Call::new(), Navigator::new());
    let save = move || {
        let id = id.clone();
        draft.when_working(call, move |review| {
            call.run(save_role(id.clone(), review.role, replacing), move |()| {
                draft.forget();
                navigator.to_city(&id);
            });
        });
    };
    let label = Message::new(if replacing.is_some() { "ui.workshop.save_in" } else { "ui.workshop.add_to" });
    view! {
        {button("button primary large", "check", say(&label.with("city", name)), navigator.busy(call), save)}
        <ProblemLine call />
    }
    .into_any()
}

fn add_to_lobby(draft: RoleDraft) -> AnyView {
    let (listing, saving, navigator) = (Call::new(), Call::new(), Navigator::new());
    let (choosing, lobbies) = (RwSignal::new(false), StoredValue::new(Vec::<(CityId, String)>::new()));
    let list = move || {
        draft.when_working(listing, move |_| {
            listing.run(hosted_lobbies(), move |hosted| {
                lobbies.set_value(hosted);
                saving.clear();
                choosing.set(true);
            });
        });
    };
    let lobby = move |(id, name): (CityId, String)| {
        button("button", "building", name, navigator.busy(saving), move || {
            let id = id.clone();
            saving.run(save_role(id.clone(), draft.role.get_untracked(), None), move |()| navigator.to_city(&id));
        })
    };
    let about =
        move || if lobbies.read_value().is_empty() { "ui.workshop.no_lobby" } else { "ui.workshop.which_lobby" };
    view! {
        {button("button primary large", "plus", t("ui.workshop.add_to_city"), listing.into(), list)}
        <ProblemLine call=listing />
        <Dialog open=choosing title=t("ui.workshop.add_to_city")>
            <p class="muted">{t(about())}</p>
            <div class="menu">{lobbies.get_value().into_iter().map(lobby).collect_view()}</div>
            <ProblemLine call=saving />
            <a class="button quiet" href="/new">{t("ui.workshop.found_city")}</a>
        </Dialog>
    }
    .into_any()
}

#[component]
fn Practice(draft: RoleDraft, visit: Visit) -> impl IntoView {
    let (call, navigator, asking) = (Call::new(), Navigator::new(), RwSignal::new(false));
    let (known, as_cover) = (StoredValue::new(visit.account.is_some()), StoredValue::new(false));
    let here = StoredValue::new(local_path(&use_location().pathname.get_untracked()).to_owned());
    let guests_allowed = visit.guests_allowed;
    let begin = move || {
        draft.when_working(call, move |review| match (known.get_value(), guests_allowed) {
            (true, _) => call.run(practise_role(review.role, as_cover.get_value()), move |id| navigator.to_city(&id)),
            (false, true) => asking.set(true),
            (false, false) => navigator.to(register_path(&here.get_value())),
        });
    };
    let entered = move || {
        known.set_value(true);
        asking.set(false);
        begin();
    };
    let way = move |icon, label, posing| {
        button("button", icon, t(label), navigator.busy(call), move || {
            as_cover.set_value(posing);
            begin();
        })
    };
    view! {
        {way("play", "ui.workshop.practise", false)}
        {way("mask", "ui.workshop.pose", true)}
        <p class="note">{t("ui.workshop.practice_about")}</p>
        <ProblemLine call />
        <Dialog open=asking title=t("ui.workshop.practise")>
            <GuestForm call=Call::new() label="ui.home.play" next=here.get_value() entered autofocus=true />
        </Dialog>
    }
}
