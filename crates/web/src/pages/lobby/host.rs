//! The folds that only the host has.

use alibi_protocol::{Message, Request};
use leptos::prelude::*;

use super::{draft::Draft, fold::fold, room::Room, saved::SavedSetups};
use crate::{
    components::{Call, ProblemLine},
    pages::{
        hosting::{DoorPicker, HostTools, door_name},
        parts::{Browser, Switch},
    },
    text::{say, t},
};

fn awake(body: AnyView) -> AnyView {
    let browser = Browser::get();
    view! { <fieldset disabled=move || browser.asleep()>{body}</fieldset> }.into_any()
}

pub fn door_fold(room: Room, draft: Draft) -> AnyView {
    let listed = Signal::derive(move || draft.settings.read().listed);
    let list = move |listed| draft.edit(|settings| settings.listed = listed);
    let glance = move || {
        let key = if room.lobby.read().settings.listed { "ui.door.listed" } else { "ui.door.unlisted" };
        say(&Message::new(key).with("door", door_name(room.header.read().door)))
    };
    let body = view! {
        <DoorPicker />
        <Switch id="listed" name=t("option.listed.name") about=t("option.listed.about") on=listed set=list />
    };
    fold("key", "ui.door.title", glance.into_any(), awake(body.into_any()))
}

pub fn hosting_fold(room: Room, draft: Draft) -> AnyView {
    let (call, plays) = (Call::new(), RwSignal::new(room.seated.get_untracked()));
    // The switch moves at once, and moves back if the server refuses.
    let refused = Memo::new(move |_| call.problem.read().is_some());
    Effect::watch(move || room.seated.get(), move |&seated, _, _| plays.set(seated), false);
    Effect::new(move || _ = refused.get().then(|| plays.set(room.seated.get_untracked())));
    let play = move |wanted: bool| {
        plays.set(wanted);
        call.send(room.ask(if wanted { Request::Join } else { Request::StandAside }));
    };
    let body = view! {
        <Switch id="plays" name=t("ui.hosting.plays") about=t("ui.hosting.plays_about") on=plays.into() set=play />
        <ProblemLine call />
        <SavedSetups room draft />
        <HostTools />
    };
    fold("crown", "ui.hosting.title", t("ui.hosting.glance").into_any(), awake(body.into_any()))
}
