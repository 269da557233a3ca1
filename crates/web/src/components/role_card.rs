//! A role as players read it, drawn from its data alone.

use alibi_protocol::{Faction, Message, ParamSpec, Params, Proof, RoleCard, Unit};
use leptos::prelude::*;

use super::{Icon, card_picture, duration};
use crate::text::{t, use_narrator};

/// Such as "2", "5 min", "Yes", "Town" or "unlimited".
pub fn param_value(spec: &ParamSpec, value: Option<u32>) -> String {
    match (value, spec.unit) {
        (None, _) => t("ui.roles.unlimited"),
        (Some(count), Unit::Count) => count.to_string(),
        (Some(seconds), Unit::Seconds) => duration(seconds),
        (Some(0), _) => t("ui.game.rules.no"),
        (Some(_), Unit::Flag) => t("ui.game.rules.yes"),
        (Some(place), Unit::Faction) => use_narrator().speak(|it| it.faction_at(place)).unwrap_or_default(),
    }
}

/// Those that have a role among `cards`, in the order of the cards.
pub fn factions(cards: &[RoleCard]) -> Vec<Faction> {
    let mut factions = Vec::new();
    for card in cards {
        if !factions.contains(&card.team) {
            factions.push(card.team);
        }
    }
    factions
}

/// Icon, team, what the role does, its parameters and modifiers (the role's own, unless `params` has others), its goal
/// and its proof. A custom role is told from its card, so it need not be one of the city's.
#[component]
pub fn RoleFace(card: RoleCard, #[prop(optional)] params: Params) -> impl IntoView {
    let narrator = use_narrator();
    let RoleCard { id, team, goal, proof, custom, .. } = card;
    let chip = |spec: ParamSpec| {
        let value = params.get(&spec.id).copied().unwrap_or(spec.default);
        let text =
            move || Message::new("ui.roles.param").with("param", spec.id).with("value", param_value(&spec, value));
        view! { <li class="chip">{move || narrator.say(&text())}</li> }
    };
    let remark = |key: &'static str| view! { <li class="chip">{t(key)}</li> };
    let mut chips: Vec<_> = card.params.into_iter().map(|spec| chip(spec).into_any()).collect();
    chips.extend(card.needs_covers.then(|| remark("ui.roles.needs_covers").into_any()));
    chips.extend((!card.dealt).then(|| remark("ui.roles.never_dealt").into_any()));
    let (proof_icon, proof_key) = match proof {
        Proof::Never => ("mask", "proof.never"),
        Proof::HardToFake => ("mask", "proof.hard_to_fake"),
        Proof::Checkable => ("search", "proof.checkable"),
        Proof::ByEffect => ("eye", "proof.by_effect"),
        Proof::ByExposingTeam => ("users", "proof.by_exposing_team"),
    };
    let note = |class: &'static str, icon: &'static str, key: String| {
        view! { <p class=class><Icon name=icon /> {move || narrator.t(&key)}</p> }
    };
    // The goals of the two usual sides are the game itself.
    let tells_goal = custom.is_some() || ![Faction::TOWN, Faction::MAFIA].contains(&team);
    let goal = tells_goal.then(|| note("goal note", "trophy", format!("goal.{}.about", goal.as_str())));
    let picture = custom.as_ref().map_or(id, |own| own.picture);
    let own_name = custom.as_ref().map(|own| own.name.clone());
    let own = custom.clone();
    let about = move || narrator.speak(|it| own.as_ref().map_or_else(|| it.about(id), |own| it.describe(own)));
    let modifiers = move || narrator.speak(|it| it.modifiers(&params, custom.as_deref())).join(" ");
    let has_modifiers = !untrack(&modifiers).is_empty();
    view! {
        <article class="role-card">
            <header>
                {move || card_picture(narrator.role_icon(picture), team)}
                <div>
                    <p class="eyebrow">{move || narrator.team(team)}</p>
                    <h3 dir="auto">{move || own_name.clone().unwrap_or_else(|| narrator.role(id))}</h3>
                </div>
            </header>
            <p>{about}</p>
            {has_modifiers.then(|| view! { <p class="modifiers">{modifiers}</p> })}
            {(!chips.is_empty()).then(|| view! { <ul class="row">{chips}</ul> })}
            <div class="small-print">{goal} {note("proof note", proof_icon, proof_key.to_owned())}</div>
        </article>
    }
}
