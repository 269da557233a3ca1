//! The Rules tab: the city's roles and options, this device's settings, and the ways out.

use alibi_protocol::{Message, Params, RoleCard, RoleId};
use leptos::prelude::*;
use serde_json::Value;

use super::{
    confirm::Confirmer,
    device::{Alerts, StoredFlag},
    draw::when,
    fold::{LazyFold, fold},
    leaving::WaysOut,
    model::GameModel,
};
use crate::{
    components::{Icon, RoleFace, description},
    text::{LanguagePicker, say, t},
};

/// A role, how many were dealt, and a card for each set of parameters among them.
fn role(model: GameModel, card: &RoleCard) -> AnyView {
    let (rulebook, id) = (model.rulebook(), card.id);
    let mix = &rulebook.mix;
    let slots = || mix.slots.iter().filter(|slot| slot.role == id);
    let rest = model.seats().count().saturating_sub(mix.slots.len());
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
                <span class="grow serif">{model.narrator.role(id)}</span>
                <span class="chip">{say(&share)}</span>
                <Icon name="chevron-down" />
            </summary>
            <div class="stack">{dealt.into_iter().map(|params| view! { <RoleFace card=card.clone() params /> }).collect_view()}</div>
        </details>
    }
    .into_any()
}

/// Read from the options' JSON, whose names are also their keys, so that a new option shows by itself.
fn options(model: GameModel) -> AnyView {
    let Ok(Value::Object(options)) = serde_json::to_value(model.options) else { return ().into_any() };
    let applies = |(option, _): &(String, Value)| model.options.covers || option != "cover_votes";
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

fn device(model: GameModel, alerts: Alerts) -> AnyView {
    let switch = |label: &'static str, flag: StoredFlag, set: fn(Alerts, bool)| {
        view! {
            <label class="row spread check-row" data-sense=label>
                {t(label)}
                <input type="checkbox" role="switch" prop:checked=move || flag.is(true) on:change=move |event| set(alerts, event_target_checked(&event)) />
            </label>
        }
    };
    let header = model.header.get_untracked();
    view! {
        {switch("ui.game.sound", alerts.sound, Alerts::set_sound)}
        {switch("ui.game.vibration", alerts.vibration, Alerts::set_vibration)}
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
pub fn RulesCard(
    model: GameModel,
    confirmer: Confirmer,
    alerts: Alerts,
    lazy_fold: fn(LazyFold) -> AnyView,
) -> impl IntoView {
    let calendar =
        move || fold("calendar", "ui.calendar.title", &|open| LazyFold::Calendar(model).once(open, lazy_fold));
    let tools = move || {
        fold("crown", "ui.game.host.title", &|open| LazyFold::Tools(model, confirmer, open).once(open, lazy_fold))
    };
    let options = fold("settings", "ui.game.rules.options", &|_| options(model));
    let device = fold("volume", "ui.game.rules.device", &|_| device(model, alerts));
    view! {
        <section class="card rules" aria-labelledby="rules-title">
            <div class="card-head"><h2 id="rules-title">{t("ui.game.rules.title")}</h2></div>
            {description(&model.header.read_untracked().description)}
            <h3 class="eyebrow">{t("ui.game.rules.roles")}</h3>
            {model.rulebook().roles.iter().map(|card| role(model, card)).collect_view()}
            <h3 class="eyebrow">{t("ui.game.rules.settings")}</h3>
            {when(move || model.rulebook().scheduled && !model.over.get(), calendar)}
            {options}
            {device}
            {when(move || model.header.read().you_host, tools)}
            <WaysOut model confirmer />
        </section>
    }
}
