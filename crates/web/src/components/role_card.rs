//! A role as players read it, drawn from its data alone.

use alibi_protocol::{Faction, Goal, Message, ParamSpec, Params, Proof, RoleCard, Unit};
use leptos::prelude::*;

use super::{Icon, duration};
use crate::text::{t, use_narrator};

/// Such as "2", "5 min" or "unlimited".
pub fn param_value(spec: &ParamSpec, value: Option<u32>) -> String {
    match (value, spec.unit) {
        (None, _) => t("ui.roles.unlimited"),
        (Some(count), Unit::Count) => count.to_string(),
        (Some(seconds), Unit::Seconds) => duration(seconds),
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

/// Icon, team, what the role does, its parameters (the defaults, unless `params` has others), its goal and its proof.
#[component]
pub fn RoleFace(card: RoleCard, #[prop(optional)] params: Params) -> impl IntoView {
    let narrator = use_narrator();
    let RoleCard { id, team, goal, proof, .. } = card;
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
    let goal = match goal {
        Goal::Survive => "ui.roles.goal.survive",
        Goal::Parity => "ui.roles.goal.parity",
        Goal::LastStanding => "ui.roles.goal.last_standing",
    };
    view! {
        <article class="role-card">
            <header>
                <span class="medallion"><Icon name=format!("role-{id}") /></span>
                <div>
                    <p class="eyebrow">{move || narrator.team(team)}</p>
                    <h3>{move || narrator.role(id)}</h3>
                </div>
            </header>
            <p>{move || narrator.t(&format!("role.{id}.about"))}</p>
            {(!chips.is_empty()).then(|| view! { <ul class="row">{chips}</ul> })}
            <p class="goal note"><Icon name="trophy" /> {t(goal)}</p>
            <p class="proof note"><Icon name=proof_icon /> {move || narrator.t(proof_key)}</p>
        </article>
    }
}
