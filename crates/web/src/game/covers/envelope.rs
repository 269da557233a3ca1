//! The sealed envelope. A true one and a resealed one are the same thing here.

use alibi_protocol::{Channel, Command, Envelope, RoleId, Seat};
use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    components::{Call, Dialog, Icon, PlayingCard, ProblemLine, RoleFace},
    game::{
        device::{focus_soon, use_page_visible},
        draw::{keyed, when},
        effects::effect,
        model::GameModel,
        tool::{Tool, tool},
        word::{WordPurpose, WordState},
    },
    text::t,
};

/// The others on the team list, with covers off. With covers on that list belongs to the assumed role, not the envelope's.
fn teammates(model: GameModel) -> Vec<Seat> {
    let view = model.live.view.read_untracked();
    let hand = view.game.as_ref().and_then(|game| game.hand.as_ref()).filter(|_| !model.options.covers);
    hand.into_iter().flat_map(|hand| hand.team.iter().flatten().copied().filter(|&seat| seat != hand.seat)).collect()
}

pub fn letter(model: GameModel, call: Call, open: RwSignal<bool>, role: RoleId, needs_word: bool) -> AnyView {
    let Some(Envelope::Open { params, .. }) = model.envelope.get_untracked() else { return ().into_any() };
    let word = expect_context::<WordState>();
    let input = word.input();
    let close = move |play: bool| {
        let chosen = needs_word.then(|| input.complete(call));
        if chosen == Some(None) {
            return;
        }
        let chosen = chosen.flatten();
        call.run_once(model.command(Command::CloseEnvelope { play, word: chosen.clone() }), move |()| {
            open.set(false);
            if chosen.is_some() {
                word.begin(WordPurpose::Taken { then_switch: !play }, chosen);
            }
        });
    };
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        close(true);
    };
    let teammates = teammates(model);
    let covers = model.options.covers;
    // A notice that names no teammate says that there is none.
    let lacks_team = covers && model.rulebook().role(role).is_some_and(|card| card.groups.contains(&Channel::Team));
    let notice = move || {
        model.narrator.role_notice(role, &teammates).filter(|_| !lacks_team).map(|notice| view! { <p>{notice}</p> })
    };
    let show_another = move || view! { <button type="button" class="button" on:click=move |_| close(false)>{t("ui.game.switch.button")}</button> };
    focus_soon(".letter-page");
    // The card must have been drawn face down, or it would not be seen to turn.
    let face_up = RwSignal::new(false);
    request_animation_frame(move || request_animation_frame(move || _ = face_up.try_set(true)));
    view! {
        <form class="stack" on:submit=play>
            <div class="letter-page stack" tabindex="-1">
                <div class="dealt" aria-hidden="true"><PlayingCard role face_up /></div>
                {model.rulebook().role(role).cloned().map(|card| view! { <RoleFace card params /> })}
                {notice}
            </div>
            {covers.then(|| view! { <p class="note">{t("ui.game.envelope.only_once")}</p> })}
            {needs_word.then(|| input.choosing())}
            <ProblemLine call />
            <div class="choices">
                {covers.then(show_another)}
                <button class="button primary" aria-busy=move || call.busy()>{t("ui.game.envelope.play")}</button>
            </div>
        </form>
    }
    .into_any()
}

#[component]
pub fn EnvelopeCard(model: GameModel, call: Call) -> impl IntoView {
    let envelope = model.envelope;
    let (open, alone) = (RwSignal::new(false), RwSignal::new(false));
    // An envelope that was left open asks again, after a reload or after the tab was hidden.
    let visible = use_page_visible();
    effect(move || _ = (!visible.get() || envelope.get().is_none()).then(|| open.set(false)));
    let contents = Memo::new(move |_| match envelope.get() {
        Some(Envelope::Open { role, needs_word, .. }) if alone.get() => Some((role, needs_word)),
        _ => None,
    });
    let begin = move |_| {
        call.clear();
        alone.set(false);
        open.set(true);
    };
    let unseal = move |_| {
        alone.set(true);
        if envelope.get() == Some(Envelope::Sealed) {
            call.run_once(model.command(Command::OpenEnvelope), drop);
        }
    };
    let sealed = move || envelope.get() == Some(Envelope::Sealed);
    let card = move || {
        view! {
            <section class="card envelope" aria-labelledby="envelope-title">
                <div class="envelope-paper" aria-hidden="true"><span class="seal"><Icon name="mask" /></span></div>
                <div class="grow">
                    <h2 id="envelope-title">{move || t(if sealed() { "ui.game.envelope.sealed" } else { "ui.game.envelope.unsealed" })}</h2>
                    <p class="note">{t("ui.game.envelope.inside")}</p>
                </div>
                <button type="button" class="button primary wide" on:click=begin>{t("ui.game.envelope.open")}</button>
            </section>
        }
        .into_any()
    };
    let ask = move || {
        view! {
            <p>{t("ui.game.envelope.alone_note")}</p>
            <ProblemLine call />
            <div class="choices">
                <button type="button" class="button" on:click=move |_| open.set(false)>{t("ui.game.not_now")}</button>
                <button type="button" class="button primary" aria-busy=move || call.busy() on:click=unseal>
                    <Icon name="mail-open" />
                    {t("ui.game.envelope.alone_yes")}
                </button>
            </div>
        }
        .into_any()
    };
    let title =
        move || t(if contents.get().is_some() { "ui.game.envelope.your_role" } else { "ui.game.envelope.alone" });
    view! {
        {when(move || envelope.get().is_some(), card)}
        <Dialog open title>
            {when(move || contents.get().is_none(), ask)}
            {keyed(contents, move |(role, needs_word)| tool(model, Tool::Letter { call, open, role, needs_word }))}
        </Dialog>
    }
}
