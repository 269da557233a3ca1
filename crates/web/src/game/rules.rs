//! The Rules tab: the city's roles and options, this device's settings, and the ways out.

use alibi_protocol::{Message, Params, RoleCard, RoleId};
use leptos::prelude::*;
use serde_json::Value;

use super::{
    confirm::Asker,
    device::{Preference, Senses},
    draw::when,
    fold::{Folded, fold},
    leaving::WaysOut,
    scene::Scene,
};
use crate::{
    components::{Icon, RoleFace},
    pages::description,
    text::{LanguagePicker, say, t},
};

/// A role, how many were dealt, and a card for each set of parameters among them.
fn role(scene: Scene, card: &RoleCard) -> AnyView {
    let (rulebook, id) = (scene.rulebook(), card.id);
    let mix = &rulebook.mix;
    let slots = || mix.slots.iter().filter(|slot| slot.role == id);
    let rest = scene.seats().count().saturating_sub(mix.slots.len());
    let count = slots().count() + if id == RoleId::CITIZEN { rest } else { 0 };
    let share = match mix.chances.iter().find(|chance| chance.role == id) {
        Some(chance) => Message::new("ui.game.rules.chance").with("percent", chance.percent),
        None if id == RoleId::CITIZEN && !mix.chances.is_empty() => {
            Message::new("ui.game.rules.up_to").with("number", count)
        }
        None => Message::new("ui.game.rules.dealt").with("number", count),
    };
    let mut dealt: Vec<Params> = Vec::new();
    for slot in slots() {
        if let Err(place) = dealt.binary_search(&slot.params) {
            dealt.insert(place, slot.params.clone());
        }
    }
    dealt.resize(dealt.len().max(1), Params::new());
    view! {
        <details class="rule-fold">
            <summary>
                <Icon name=format!("role-{id}") />
                <span class="grow serif">{scene.narrator.role(id)}</span>
                <span class="chip">{say(&share)}</span>
                <Icon name="chevron-down" />
            </summary>
            <div class="stack">{dealt.into_iter().map(|params| view! { <RoleFace card=card.clone() params /> }).collect_view()}</div>
        </details>
    }
    .into_any()
}

/// Read from the options' wire form, whose names are also their keys, so that a new option shows by itself.
fn options(scene: Scene) -> AnyView {
    let Ok(Value::Object(options)) = serde_json::to_value(scene.options) else { return ().into_any() };
    let applies = |(option, _): &(String, Value)| scene.options.covers || option != "cover_votes";
    let row = |(option, value): (String, Value)| {
        let value = match value {
            Value::Bool(true) => t("ui.game.rules.yes"),
            Value::Bool(false) => t("ui.game.rules.no"),
            Value::String(word) => t(&format!("option.{option}.{word}")),
            number => number.to_string(),
        };
        view! {
            <div>
                <dt>{t(&format!("option.{option}.name"))}</dt>
                <dd class="chip">{value}</dd>
                <dd class="note">{t(&format!("option.{option}.about"))}</dd>
            </div>
        }
    };
    view! { <dl class="rule-list">{options.into_iter().filter(applies).map(row).collect_view()}</dl> }.into_any()
}

fn device(scene: Scene, senses: Senses) -> AnyView {
    let switch = |label: &'static str, sense: Preference, set: fn(Senses, bool)| {
        view! {
            <label class="row spread check-row" data-sense=label>
                {t(label)}
                <input type="checkbox" role="switch" prop:checked=move || sense.is(true) on:change=move |event| set(senses, event_target_checked(&event)) />
            </label>
        }
    };
    let header = scene.header.get_untracked();
    view! {
        {switch("ui.game.sound", senses.sound, Senses::set_sound)}
        {switch("ui.game.vibration", senses.vibration, Senses::set_vibration)}
        <p class="note">{t("ui.game.rules.senses")}</p>
        <a class="button" href="/profile/preferences"><Icon name="bell" /> {t("ui.preferences.choose")}</a>
        <LanguagePicker />
        <p class="note">{t("ui.game.blank.keys")}</p>
        <a class="button" href=format!("/c/{}/table", header.id) target="_blank"><Icon name="tv" /> {t("ui.game.rules.table")}</a>
        <p class="note">{say(&Message::new("ui.game.rules.code").with("code", header.code))}</p>
    }
    .into_any()
}

#[component]
pub fn RulesCard(scene: Scene, asker: Asker, senses: Senses) -> impl IntoView {
    let calendar = move || fold("calendar", "ui.calendar.title", &|open| Folded::Calendar(scene).once(open));
    let tools = move || fold("crown", "ui.game.host.title", &|open| Folded::Tools(scene, asker, open).once(open));
    let options = fold("settings", "ui.game.rules.options", &|_| options(scene));
    let device = fold("volume", "ui.game.rules.device", &|_| device(scene, senses));
    view! {
        <section class="card rules" aria-labelledby="rules-title">
            <div class="card-head"><h2 id="rules-title">{t("ui.game.rules.title")}</h2></div>
            {description(&scene.header.read_untracked().description)}
            <h3 class="eyebrow">{t("ui.game.rules.roles")}</h3>
            {scene.rulebook().roles.iter().map(|card| role(scene, card)).collect_view()}
            <h3 class="eyebrow">{t("ui.game.rules.settings")}</h3>
            {when(move || scene.rulebook().scheduled && !scene.over.get(), calendar)}
            {options}
            {device}
            {when(move || scene.header.read().you_host, tools)}
            <WaysOut scene asker />
        </section>
    }
}
