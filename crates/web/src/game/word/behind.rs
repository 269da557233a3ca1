//! What a word opens. It is drawn from the server's answer alone, so the true word's and any other's look alike.

use alibi_protocol::{BehindWord, Command, Message, RoleId, WordRequest};
use leptos::prelude::*;

use super::{Word, emblem::emblem};
use crate::{
    components::{Call, Icon, ProblemLine, each},
    game::{
        act::group_form, chat::team_chat, confirm::Asker, covers::team_list, device::focus_soon, draw::when,
        scene::Scene,
    },
    text::t,
};

fn read<T: Default>(scene: Scene, part: impl FnOnce(&BehindWord) -> T) -> T {
    scene.behind.read().as_ref().map(part).unwrap_or_default()
}

fn reminder(scene: Scene) -> AnyView {
    let narrator = scene.narrator;
    let role = move || read(scene, |behind| Some(behind.role)).unwrap_or(RoleId::CITIZEN);
    let news = move || {
        let since = scene.turn_name(read(scene, |behind| behind.changed)?);
        let news = Message::new("ui.word.changed").with("turn", since).with("role", role());
        Some(view! { <p class="notice"><Icon name="alert" /> <span>{narrator.prose(&news)}</span></p> })
    };
    view! {
        <div class="reminder" tabindex="-1">
            {move || read(scene, |behind| Some(emblem(behind.emblem)))}
            <p class="note">{t("ui.word.check_emblem")}</p>
        </div>
        <div class="role-panel">
            <header>
                <span class="medallion"><Icon name=move || format!("role-{}", role()) /></span>
                <div class="grow">
                    <p class="note">{t("ui.game.you_are")}</p>
                    <h3>{move || narrator.role(role())}</h3>
                </div>
            </header>
            {news}
            <p class="about">{move || narrator.t(&format!("role.{}.about", role()))}</p>
            {team_list(scene, Memo::new(move |_| read(scene, |behind| behind.team.clone())))}
        </div>
    }
    .into_any()
}

fn request(scene: Scene, request: WordRequest) -> AnyView {
    let call = Call::new();
    let line = |key| scene.narrator.prose(&Message::new(key).with("name", request.seat));
    let approve = move |_| {
        let Some(word) = untrack(|| scene.live.word()) else { return };
        call.run_once(scene.command(Command::ApproveWord { word, request }), drop);
    };
    view! {
        <div class="word-request stack">
            <p>{line("ui.word.request")}</p>
            {emblem(request.emblem)}
            <p class="note">{line("ui.word.request_warning")}</p>
            <ProblemLine call />
            <button type="button" class="button unlit" aria-busy=move || call.busy() on:click=approve>{t("ui.word.approve")}</button>
        </div>
    }
    .into_any()
}

/// Ready is here too and shuts the word, which saves a hidden killer a tap each night.
fn foot(scene: Scene, word: Word) -> AnyView {
    let call = Call::new();
    let ready = move |_| {
        call.run_once(scene.command(Command::Ready { turn: scene.turn(), ready: true }), move |()| word.shut());
    };
    view! {
        <div class="word-foot">
            <ProblemLine call />
            <div class="choices">
                <button type="button" class="button" on:click=move |_| word.shut()><Icon name="lock" /> {t("ui.word.shut")}</button>
                <button type="button" class="button unlit" hidden=move || scene.you_ready.get() != Some(false) aria-busy=move || call.busy() on:click=ready>
                    <Icon name="flag" />
                    {t("ui.word.ready_and_shut")}
                </button>
            </div>
        </div>
    }
    .into_any()
}

pub fn behind(scene: Scene, word: Word, asker: Asker) -> AnyView {
    let abilities = move || {
        read(scene, |behind| {
            behind.prompts.iter().filter(|it| !it.is_for_the_living()).map(|it| it.ability).collect::<Vec<_>>()
        })
    };
    let prompt = move |ability| view! { <div class="stack act">{group_form(scene, asker, ability)}</div> }.into_any();
    let requests = move || read(scene, |behind| behind.requests.clone());
    let has_chat = move || {
        let role = read(scene, |behind| Some(behind.role));
        role.is_some_and(|role| scene.rulebook().role(role).is_some_and(|card| !card.groups.is_empty()))
    };
    focus_soon(".reminder");
    view! {
        <div class="behind-word">
            <div class="stack">
                {reminder(scene)}
                <button type="button" class="button to-chat" hidden=move || !has_chat() on:click=|_| focus_soon(".behind-word .lines")>
                    <Icon name="chat" />
                    {t("ui.word.to_chat")}
                </button>
                {each(requests, |it| (it.seat, it.emblem.0), move |it| request(scene, it))}
            </div>
            {each(abilities, |ability| *ability, prompt)}
            {when(has_chat, move || team_chat(scene.live))}
            {word.forgot()}
        </div>
        {foot(scene, word)}
    }
    .into_any()
}
