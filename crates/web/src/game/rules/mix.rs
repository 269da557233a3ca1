//! The city's roles, and what everybody knows of how many were dealt.

use alibi_protocol::{Message, Mix, Params, RoleCard, RoleId, Slot};
use leptos::prelude::*;

use crate::{
    components::{Icon, RoleFace},
    game::model::GameModel,
    text::say,
};

/// How many of `seats` have this role, as far as the mix says.
pub fn share(mix: &Mix, seats: usize, role: RoleId) -> Message {
    let count = |slots: &[Slot]| slots.iter().filter(|slot| slot.role == role).count();
    if let Some(chance) = mix.chances.iter().find(|chance| chance.role == role) {
        return Message::new("ui.game.rules.chance").with("percent", chance.percent);
    }
    // Citizens fill whatever seats a list leaves.
    let rest = |list: &[Slot]| seats.saturating_sub(mix.slots.len() + mix.draws.len() + list.len());
    let with = |list: &[Slot]| count(&mix.slots) + count(list) + if role == RoleId::CITIZEN { rest(list) } else { 0 };
    let by_list = || mix.lists.iter().map(|list| with(list));
    let (least, most) = (by_list().min().unwrap_or(with(&[])), by_list().max().unwrap_or(with(&[])));
    let least = least + mix.draws.iter().filter(|draw| draw[..] == [role]).count();
    let most = most + mix.draws.iter().filter(|draw| draw.contains(&role)).count();
    let key = match least {
        _ if role == RoleId::CITIZEN && !mix.chances.is_empty() => "ui.game.rules.up_to",
        _ if least == most => "ui.game.rules.dealt",
        0 => "ui.game.rules.up_to",
        _ => return Message::new("ui.game.rules.between").with("least", least).with("most", most),
    };
    Message::new(key).with("number", most)
}

/// A role, how many were dealt, and a card for each set of parameters among them.
pub fn role(model: GameModel, card: &RoleCard) -> AnyView {
    let (rulebook, id) = (model.rulebook(), card.id);
    let mix = &rulebook.mix;
    let mut dealt: Vec<&Params> = Vec::new();
    for slot in mix.slots.iter().chain(mix.lists.iter().flatten()) {
        if slot.role == id && !dealt.contains(&&slot.params) {
            dealt.push(&slot.params);
        }
    }
    let defaults = Params::new();
    dealt.resize(dealt.len().max(1), &defaults);
    let face = |params: &Params| view! { <RoleFace card=card.clone() params=params.clone() /> }.into_any();
    view! {
        <details class="rule-fold">
            <summary>
                <Icon name=model.narrator.role_icon(id) />
                <span class="grow serif">{model.narrator.role(id)}</span>
                <span class="chip">{say(&share(mix, model.seats().count(), id))}</span>
                <Icon name="chevron-down" />
            </summary>
            <div class="stack">{dealt.into_iter().map(face).collect_view()}</div>
        </details>
    }
    .into_any()
}
