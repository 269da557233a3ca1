//! The lobby's part of sharing screens: the TV, friends with no phone, and the storyteller.

use alibi_protocol::{Face, Message, Resident, SharedPhone, SharedScreens, SharingRequest};
use leptos::prelude::*;

use super::{face::FaceChooser, model::LobbyModel};
use crate::{
    components::{Avatar, Call, Dialog, FieldValue, Form, Icon, ProblemLine, Submit, TextField},
    hosting::{TvPairing, use_sharing},
    pages::parts::Switch,
    text::{say, t},
};

#[component]
pub fn Screens(model: LobbyModel) -> impl IntoView {
    let sharing = use_sharing(use_context()?);
    let one_room = Memo::new(move |_| model.header.read().one_room);
    let is_member = Memo::new(move |_| model.seated.get() || model.hosting.get());
    let storyteller = move || {
        let line = Message::new("ui.storyteller.notice").with("name", sharing.read().storyteller.clone()?);
        Some(view! { <p class="notice storyteller-notice"><Icon name="eye" /> " " {say(&line)}</p> })
    };
    Some(view! {
        {storyteller}
        <section class="card stack screens" aria-label=t("ui.sharing.screens") hidden=move || !(model.hosting.get() || one_room.get() && is_member.get())>
            {move || model.hosting.get().then(TvPairing)}
            {move || (one_room.get() && is_member.get()).then(|| friends(model, sharing))}
            {move || (one_room.get() && model.hosting.get()).then(|| untrack(|| storyteller_switch(model, sharing)))}
        </section>
    })
}

fn friends(model: LobbyModel, sharing: Memo<SharedScreens>) -> AnyView {
    let (open, call) = (RwSignal::new(false), Call::new());
    let (dressing, dressed) = (RwSignal::new(false), RwSignal::new(None::<(String, Face)>));
    let phone = move |phone: &SharedPhone| {
        let residents = model.residents.read();
        let seats = phone.seats.iter().filter(|it| it.friend);
        let chip = |friend: &Resident| {
            let name = friend.name.clone();
            if !phone.yours {
                return view! { <li class="chip"><bdi>{name}</bdi></li> }.into_any();
            }
            let about = |key| say(&Message::new(key).with("name", name.as_str()));
            let (request, face) = (SharingRequest::RemoveFriend { name: name.clone() }, friend.face);
            let remove = move |_| call.run_once(model.share(request.clone()), drop);
            let named = name.clone();
            let dress = move |_| {
                dressed.set(Some((named.clone(), face)));
                dressing.set(true);
            };
            view! {
                <li class="chip">
                    <button type="button" class="button icon-only" aria-haspopup="dialog" aria-label=about("ui.sharing.face") on:click=dress>
                        <Avatar face />
                    </button>
                    <bdi>{name.clone()}</bdi>
                    <button type="button" class="button icon-only" aria-label=about("ui.sharing.remove") on:click=remove><Icon name="x" /></button>
                </li>
            }
            .into_any()
        };
        let chips = seats.filter_map(|it| residents.get(it.seat.index())).map(chip).collect_view();
        let whose = if phone.yours { "ui.sharing.on_yours" } else { "ui.sharing.on_phone_of" };
        let whose = say(&Message::new(whose).with("name", phone.owner.as_str()));
        view! { <div class="row friends"><span class="note">{whose.clone()}</span> <ul class="row" aria-label=whose>{chips}</ul></div> }
    };
    view! {
        <div class="row">
            <p class="grow"><Icon name="phone" /> " " {t("ui.sharing.about")}</p>
            <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| open.set(true)>{t("ui.sharing.add")}</button>
        </div>
        {move || sharing.read().phones.iter().map(phone).collect_view()}
        <ProblemLine call />
        <Dialog open=dressing title=move || dressed.get().map(|(name, _)| name).unwrap_or_default()>
            {dressed.get_untracked().map(|(name, face)| view! { <FaceChooser model name face open=dressing friend=true /> })}
        </Dialog>
        <Dialog open title=t("ui.sharing.add")>{name_form(model, open)}</Dialog>
    }
    .into_any()
}

fn name_form(model: LobbyModel, open: RwSignal<bool>) -> AnyView {
    let (call, typed) = (Call::new(), FieldValue::default());
    let submit =
        move || call.run_once(model.share(SharingRequest::AddFriend { name: typed.get() }), move |()| open.set(false));
    view! {
        <Form submit>
            <p class="muted">{t("ui.sharing.add_about")}</p>
            <TextField call typed field="name" label="ui.sharing.name" autocomplete="off" autofocus=true />
            <Submit label="ui.sharing.seat_them" busy=call />
            <ProblemLine call except=&["name"] />
        </Form>
    }
    .into_any()
}

fn storyteller_switch(model: LobbyModel, sharing: Memo<SharedScreens>) -> AnyView {
    let call = Call::new();
    // It follows the call too, so that a switch that was refused springs back.
    let on = Signal::derive(move || (call.problem.track(), sharing.read().storyteller.is_some()).1);
    let set = move |on| call.send(model.share(SharingRequest::Storyteller(on)));
    view! {
        <Switch id="storyteller" name=t("ui.storyteller.switch") about=t("ui.storyteller.about") on set />
        <ProblemLine call />
    }
    .into_any()
}
