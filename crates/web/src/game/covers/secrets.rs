//! What shows only while it is held: the role's card, its team and its private results.

use alibi_protocol::{Entry, Faction, Message, ParamSpec, RoleId};
use leptos::{ev, prelude::*};

use crate::{
    components::{HoldButton, PlayingCard, param_value},
    game::{
        draw::when,
        group::{group_heading, known_residents},
        model::GameModel,
        result::result,
    },
    text::t,
};

/// The feed has the earlier ones.
const RESULTS_SHOWN: usize = 4;
/// A thumb at the foot of the screen has little room to slide.
const SLIDE_GAIN: i32 = 3;
const ARROW_PIXELS: i32 = 60;

fn params(model: GameModel) -> Vec<Message> {
    let (Some(hand), rulebook) = (model.hand.get(), model.rulebook()) else { return Vec::new() };
    let chip = |spec: &ParamSpec| {
        let value = hand.params.get(&spec.id).copied().unwrap_or(spec.default);
        Message::new("ui.roles.param").with("param", spec.id).with("value", param_value(spec, value))
    };
    rulebook.role(hand.role).into_iter().flat_map(|card| &card.params).map(chip).collect()
}

fn learnt(model: GameModel) -> Option<AnyView> {
    let row = |entry: &Entry| {
        let turn = model.turn_name(model.told_in(entry));
        view! { <li class="result">{result(model, entry, false)} <span class="note">{turn}</span></li> }.into_any()
    };
    let feed = model.feed.read();
    let rows: Vec<_> = feed.iter().rev().filter(|entry| !model.is_public(entry)).take(RESULTS_SHOWN).map(row).collect();
    (!rows.is_empty()).then(|| view! { <ul class="learnt" aria-label=t("ui.hold.learnt")>{rows}</ul> }.into_any())
}

fn details(model: GameModel) -> Option<AnyView> {
    let (hand, narrator) = (model.hand.get()?, model.narrator);
    let about = [vec![narrator.about(hand.role)], narrator.modifiers(hand.role, &hand.params)].concat().join(" ");
    let chip = |chip: &Message| view! { " " <span class="chip">{narrator.say(chip)}</span> }.into_any();
    let chips: Vec<_> = params(model).iter().map(chip).collect();
    let team = hand.team.map(|team| known_residents(model, group_heading(model, hand.role), &team));
    let has_side = model.rulebook().role(hand.role).is_some_and(|card| card.team != Faction::LONER);
    let may_win =
        (has_side && !model.is_alive(hand.seat)).then(|| view! { <p class="note">{t("ui.game.you_are_dead")}</p> });
    // Until then the card is not the envelope's, and a newcomer could take it for their own.
    let unopened = hand.envelope.map(|_| view! { <p class="notice">{t("ui.game.switch.only_real")}</p> });
    Some(view! { {unopened} {move || learnt(model)} {team} <p class="about">{about} {chips}</p> {may_win} }.into_any())
}

/// A sheet over a phone's screen, and a card that turns over in its place on a desktop.
pub fn secrets(model: GameModel) -> AnyView {
    let (held, role) = (model.held, Signal::derive(move || model.role.get().unwrap_or(RoleId::CITIZEN)));
    view! {
        <div class="secrets" class:held=held>
            <PlayingCard role face_up=held />
            <p class="note face-down" hidden=held>{t("ui.hold.face_down")}</p>
            <div class="secret-words" hidden=move || !held.get()>
                <p class="eyebrow">{t(if model.options.covers { "ui.game.acting_as" } else { "ui.game.you_are" })}</p>
                <h2 id="role-name">{move || model.narrator.role(role.get())}</h2>
                {move || held.get().then(|| details(model))}
            </div>
        </div>
    }
    .into_any()
}

/// Scrolls the sheet if it is too long for the screen, and otherwise the page.
fn scroll_by(pixels: i32) {
    match document()
        .query_selector(".secrets, .night-secrets")
        .ok()
        .flatten()
        .filter(|it| it.scroll_height() > it.client_height())
    {
        Some(sheet) => sheet.scroll_by_with_x_and_y(0.0, pixels.into()),
        None => window().scroll_by_with_x_and_y(0.0, pixels.into()),
    }
}

/// The finger that holds the button also scrolls, by sliding, since no second one can. `label` is a key.
pub fn sliding_hold(held: RwSignal<bool>, label: &'static str, class: &'static str) -> AnyView {
    let last = StoredValue::new(0);
    let slide = move |event: ev::PointerEvent| {
        if held.get_untracked() && event.buttons() != 0 {
            scroll_by((last.get_value() - event.client_y()) * SLIDE_GAIN);
        }
        last.set_value(event.client_y());
    };
    let arrow = move |event: ev::KeyboardEvent| {
        let pixels = match &*event.key() {
            "ArrowDown" => ARROW_PIXELS,
            "ArrowUp" => -ARROW_PIXELS,
            _ => return,
        };
        event.prevent_default();
        scroll_by(pixels);
    };
    view! {
        <div class=class on:pointerdown=move |event| last.set_value(event.client_y()) on:pointermove=slide on:keydown=arrow>
            <HoldButton held label />
        </div>
    }
    .into_any()
}

pub fn hold_bar(model: GameModel) -> AnyView {
    when(move || model.role.get().is_some(), move || sliding_hold(model.held, "ui.hold.role", "hold-bar"))
}
