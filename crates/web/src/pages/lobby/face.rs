//! Choosing one's face: from a few ideas, or part by part.

use alibi_protocol::{Face, FacePart, Message, Request, SharingRequest};
use leptos::prelude::*;

use super::model::LobbyModel;
use crate::{
    components::{Avatar, Call, Icon, Mood, ProblemLine},
    text::{say, t},
};

const IDEAS: u32 = 12;

/// A part, or `None` for whole faces.
type Tab = Option<FacePart>;

fn tab_name(tab: Tab) -> String {
    t(match tab {
        None => "ui.face.ideas",
        Some(FacePart::Hair) => "ui.face.hair",
        Some(FacePart::Dye) => "ui.face.dye",
        Some(FacePart::Skin) => "ui.face.skin",
        Some(FacePart::Look) => "ui.face.look",
        Some(FacePart::Beard) => "ui.face.beard",
        Some(FacePart::Glasses) => "ui.face.glasses",
        Some(FacePart::Clothes) => "ui.face.clothes",
    })
}

/// What a screen reader says for one of a tab's options.
fn option_name(tab: Tab, option: u8) -> String {
    let numbered =
        |key, number: u8| say(&Message::new(key).with("part", tab_name(tab)).with("number", usize::from(number)));
    let named = |key: &str| t(key).split(", ").nth(option.into()).map(str::to_owned);
    let name = match (tab, option) {
        (None, _) => Some(numbered("ui.face.idea", option + 1)),
        (Some(FacePart::Beard | FacePart::Glasses), 0) => Some(t("ui.face.none")),
        (Some(FacePart::Beard | FacePart::Glasses), _) => Some(numbered("ui.face.option", option)),
        (Some(FacePart::Dye), _) => named("ui.face.dyes"),
        (Some(FacePart::Skin), _) => named("ui.face.skins"),
        (Some(FacePart::Look), _) => named("ui.face.looks"),
        (Some(FacePart::Clothes), _) => named("ui.face.colours"),
        (Some(FacePart::Hair), _) => None,
    };
    name.unwrap_or_else(|| numbered("ui.face.option", option + 1))
}

/// Nobody else sees the draft until it is saved. With `friend`, it is for the friend of that name on this phone.
#[component]
pub fn FaceChooser(
    model: LobbyModel,
    name: String,
    face: Face,
    open: RwSignal<bool>,
    #[prop(optional)] friend: bool,
) -> impl IntoView {
    let (call, name) = (Call::new(), StoredValue::new(name));
    let (draft, tab, shuffles) = (RwSignal::new(face), RwSignal::new(None), RwSignal::new(0));
    let idea = move |place: u8| Face::suggested(&name.read_value(), shuffles.get() * IDEAS + u32::from(place));
    let shuffle = move |_| {
        *shuffles.write() += 1;
        tab.set(None);
        draft.set(untrack(|| idea(0)));
    };
    let save = move |_| {
        let (face, close) = (draft.get_untracked(), move |()| open.set(false));
        if friend {
            call.run_once(model.share(SharingRequest::FriendFace { name: name.get_value(), face }), close);
        } else {
            call.run_once(model.ask(Request::Face(face)), close);
        }
    };
    let preview = move || {
        let moods = [Mood::Calm, Mood::Afraid, Mood::Asleep, Mood::Dead];
        moods.map(|mood| view! { <Avatar face=draft.get() mood /> })
    };
    let tab_button = move |own: Tab| {
        view! {
            <label>
                <input
                    type="radio"
                    name="face-tab"
                    disabled=move || own == Some(FacePart::Dye) && !draft.get().is_dyed()
                    prop:checked=move || tab.get() == own
                    on:change=move |_| tab.set(own)
                />
                {tab_name(own)}
            </label>
        }
    };
    let options = move || {
        let tab: Tab = tab.get();
        let option = move |option: u8| {
            let face = Memo::new(move |_| tab.map_or_else(|| idea(option), |part| draft.get().with(part, option)));
            view! {
                <label>
                    <input
                        type="radio"
                        name="face-option"
                        aria-label=option_name(tab, option)
                        prop:checked=move || face.get() == draft.get()
                        on:change=move |_| draft.set(face.get_untracked())
                    />
                    {move || view! { <Avatar face=face.get() /> }.into_any()}
                </label>
            }
        };
        (0..tab.map_or(IDEAS as u8, FacePart::options)).map(option).collect_view()
    };
    view! {
        <div class="face-preview">{preview}</div>
        <div class="segments face-tabs" role="radiogroup" aria-label=t("ui.face.change")>
            {tab_button(None)}
            {FacePart::ALL.map(|part| tab_button(Some(part)))}
        </div>
        {move || {
            let label = tab_name(tab.get());
            view! { <div class="face-options" role="radiogroup" aria-label=label>{untrack(options)}</div> }.into_any()
        }}
        <ProblemLine call />
        <div class="row face-buttons">
            <button type="button" class="button shuffle" on:click=shuffle><Icon name="dice" /> {t("ui.face.shuffle")}</button>
            <button type="button" class="button primary" aria-busy=move || call.busy() on:click=save>{t("ui.face.save")}</button>
        </div>
    }
}
