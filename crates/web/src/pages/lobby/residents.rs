//! Who has arrived, and what the host may do about them.

use alibi_protocol::{Message, Request, Resident};
use leptos::prelude::*;

use super::{face::FaceChooser, fill::FillWithBots, model::LobbyModel};
use crate::{
    components::{Avatar, Call, Dialog, Icon, ProblemLine, each, has_long_word},
    text::{say, t},
};

/// However many are still needed, more empty chairs than this would only crowd the page.
const EMPTY_CHAIRS: usize = 8;

#[component]
pub fn Residents(model: LobbyModel, controls: bool) -> impl IntoView {
    let call = Call::new();
    let (chosen, managing) = (RwSignal::new(String::new()), RwSignal::new(false));
    let manage = Callback::new(move |name| {
        chosen.set(name);
        managing.set(true);
    });
    let choosing = RwSignal::new(false);
    let chooser = move || {
        let seat = model.header.read_untracked().your_seat?;
        let Resident { name, face, .. } = model.residents.read_untracked().get(seat.index())?.clone();
        Some(view! { <FaceChooser model name face open=choosing /> })
    };
    let count = move || say(&Message::new("ui.lobby.residents").with("count", model.residents.read().len()));
    let chairs = move || {
        let fewest = usize::from(model.lobby.read().settings.setup.options.fewest_players);
        let missing = fewest.saturating_sub(model.residents.read().len()).min(EMPTY_CHAIRS);
        (0..missing).map(|_| view! { <li class="chair" aria-hidden="true"><Icon name="user" /></li> }).collect_view()
    };
    let expected = move || {
        let names = model.lobby.read().expected.clone();
        (!names.is_empty()).then(|| {
            let line = Message::new("ui.hosting.expected").with("names", names.join(", "));
            view! { <p class="note"><Icon name="hourglass" /> " " {say(&line)}</p> }
        })
    };
    let add_bot = move || {
        view! {
            <div class="row add-bots">
                <button class="button quiet" on:click=move |_| call.send(model.ask(Request::AddBot))>
                    <Icon name="bot" /> {t("ui.lobby.add_bot")}
                </button>
                <FillWithBots model />
            </div>
        }
    };
    view! {
        <h2 aria-live="polite">{count}</h2>
        <ul class="gathering" aria-label=t("ui.lobby.residents_label")>
            {each(
                move || model.residents.get(),
                |resident| (resident.name.clone(), resident.muted),
                move |resident| view! { <ResidentCard model resident choosing manage=controls.then_some(manage) /> },
            )}
            {chairs}
        </ul>
        {expected}
        {move || (controls && model.hosting.get()).then(add_bot)}
        <ProblemLine call />
        <Dialog open=managing title=move || chosen.get()>
            <Manage model name=chosen.get_untracked() open=managing />
        </Dialog>
        <Dialog open=choosing title=t("ui.face.title")>{chooser()}</Dialog>
    }
}

#[component]
fn ResidentCard(
    model: LobbyModel,
    resident: Resident,
    choosing: RwSignal<bool>,
    manage: Option<Callback<String>>,
) -> impl IntoView {
    let Resident { name, face, bot, muted, .. } = resident;
    let long = has_long_word(&name);
    let name = StoredValue::new(name);
    let yours = Memo::new(move |_| {
        let residents = model.residents.read();
        let you = model.header.read().your_seat.and_then(|seat| residents.get(seat.index()));
        you.is_some_and(|you| name.read_value() == you.name)
    });
    // The card stays when the face changes, so that its button keeps the focus.
    let face = Memo::new(move |_| {
        let (residents, name) = (model.residents.read(), name.read_value());
        residents.iter().find(|resident| resident.name == *name).map_or(face, |resident| resident.face)
    });
    let choose = move || {
        view! {
            <button class="choose-face" aria-label=t("ui.face.choose") aria-haspopup="dialog" on:click=move |_| choosing.set(true)>
                <Icon name="pencil" />
            </button>
        }
    };
    let tags = move || {
        let host = name.read_value() == model.header.read().host;
        let tags =
            [(yours.get(), "ui.lobby.you"), (host, "ui.lobby.host"), (bot, "ui.lobby.bot"), (muted, "ui.lobby.muted")];
        tags.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| t(key)).collect::<Vec<_>>().join(" · ")
    };
    let button = move || {
        let manage = manage.filter(|_| model.hosting.get() && !yours.get())?;
        Some(view! {
            <button
                aria-label=move || say(&Message::new("ui.lobby.manage").with("name", name.get_value()))
                aria-haspopup="dialog"
                on:click=move |_| manage.run(name.get_value())
            >
                <Icon name="more" />
            </button>
        })
    };
    view! {
        <li class="arrival" class:yours=yours>
            {move || view! { <Avatar face=face.get() /> }.into_any()}
            <strong dir="auto" class:long=long>{name.get_value()}</strong>
            <span class="note">{tags}</span>
            {button}
            {move || yours.get().then(choose)}
        </li>
    }
}

#[component]
fn Manage(model: LobbyModel, name: String, open: RwSignal<bool>) -> impl IntoView {
    let resident = model.residents.read_untracked().iter().find(|resident| resident.name == name).cloned();
    let Resident { name, bot, muted, .. } = resident?;
    let call = Call::new();
    let ask = move |wish: Request| move |_| call.run_once(model.ask(wish.clone()), move |()| open.set(false));
    let mute = ask(Request::Mute { name: name.clone(), muted: !muted });
    Some(view! {
        <button class="button" hidden=bot on:click=mute>
            <Icon name="mute" /> {t(if muted { "ui.lobby.unmute" } else { "ui.lobby.mute" })}
        </button>
        <button class="button danger" on:click=ask(Request::Remove { name })>
            <Icon name="x" /> {t("ui.lobby.remove")}
        </button>
        <ProblemLine call />
    })
}
