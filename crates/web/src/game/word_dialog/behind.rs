//! What a word opens. It is drawn from the server's answer alone, so the true word's and any other's look alike.

use alibi_protocol::{BehindWord, Command, Message, RoleId, WordRequest};
use leptos::prelude::*;

use super::emblem::emblem;
use crate::{
    components::{Call, Icon, ProblemLine, each},
    game::{
        act::group_form, chat::team_chat, confirm::Confirmer, covers::team_list, device::focus_soon, draw::when,
        model::GameModel, word::WordState,
    },
    text::t,
};

fn read<T: Default>(model: GameModel, part: impl FnOnce(&BehindWord) -> T) -> T {
    model.behind.read().as_ref().map(part).unwrap_or_default()
}

fn reminder(model: GameModel) -> AnyView {
    let narrator = model.narrator;
    let role = move || read(model, |behind| Some(behind.role)).unwrap_or(RoleId::CITIZEN);
    let news = move || {
        let since = model.turn_name(read(model, |behind| behind.changed)?);
        let news = Message::new("ui.word.changed").with("turn", since).with("role", role());
        Some(view! { <p class="notice"><Icon name="alert" /> <span>{narrator.prose(&news)}</span></p> })
    };
    view! {
        <div class="reminder" tabindex="-1">
            {move || read(model, |behind| Some(emblem(behind.emblem)))}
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
            {team_list(model, Memo::new(move |_| read(model, |behind| behind.team.clone())))}
        </div>
    }
    .into_any()
}

fn request(model: GameModel, request: WordRequest) -> AnyView {
    let call = Call::new();
    let line = |key| model.narrator.prose(&Message::new(key).with("name", request.seat));
    let approve = move |_| {
        let Some(word) = untrack(|| model.live.word()) else { return };
        call.run_once(model.command(Command::ApproveWord { word, request }), drop);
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
fn foot(model: GameModel, word: WordState) -> AnyView {
    let call = Call::new();
    let ready = move |_| {
        call.run_once(model.command(Command::Ready { turn: model.turn(), ready: true }), move |()| word.shut());
    };
    view! {
        <div class="word-foot">
            <ProblemLine call />
            <div class="choices">
                <button type="button" class="button" on:click=move |_| word.shut()><Icon name="lock" /> {t("ui.word.shut")}</button>
                <button type="button" class="button unlit" hidden=move || model.you_ready.get() != Some(false) aria-busy=move || call.busy() on:click=ready>
                    <Icon name="flag" />
                    {t("ui.word.ready_and_shut")}
                </button>
            </div>
        </div>
    }
    .into_any()
}

pub fn behind(model: GameModel, word: WordState, confirmer: Confirmer) -> AnyView {
    let abilities = move || {
        read(model, |behind| {
            behind.prompts.iter().filter(|it| !it.is_for_the_living()).map(|it| it.ability).collect::<Vec<_>>()
        })
    };
    let prompt =
        move |ability| view! { <div class="stack act">{group_form(model, confirmer, ability)}</div> }.into_any();
    let requests = move || read(model, |behind| behind.requests.clone());
    let has_chat = move || {
        let role = read(model, |behind| Some(behind.role));
        role.is_some_and(|role| model.rulebook().role(role).is_some_and(|card| !card.groups.is_empty()))
    };
    focus_soon(".reminder");
    view! {
        <div class="behind-word">
            <div class="stack">
                {reminder(model)}
                <button type="button" class="button to-chat" hidden=move || !has_chat() on:click=|_| focus_soon(".behind-word .lines")>
                    <Icon name="chat" />
                    {t("ui.word.to_chat")}
                </button>
                {each(requests, |it| (it.seat, it.emblem.0), move |it| request(model, it))}
            </div>
            {each(abilities, |ability| *ability, prompt)}
            {when(has_chat, move || team_chat(model.live))}
            {word.forgot()}
        </div>
        {foot(model, word)}
    }
    .into_any()
}
