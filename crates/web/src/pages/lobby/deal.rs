//! Which roles are dealt.

use alibi_protocol::{Deal, Message, Mix, RoleCard, RoleId};
use leptos::prelude::*;

use super::{
    controls::Segments,
    draft::SettingsDraft,
    model::LobbyModel,
    seats::{SeatList, special_slots},
};
use crate::{
    components::Icon,
    pages::parts::Switch,
    text::{Narrator, say, t, use_narrator},
};

/// The deal at a glance, for the present head count.
#[component]
pub fn MixChips(model: LobbyModel) -> impl IntoView {
    let narrator = use_narrator();
    view! { <span class="row">{move || mix_chips(narrator, model.lobby.read().mix.clone(), model.residents.read().len())}</span> }
}

pub fn mix_chips(narrator: Narrator, mix: Mix, players: usize) -> Vec<AnyView> {
    let chip = |role: RoleId, message: Message| {
        let words = narrator.say(&message.with("role", role));
        view! { <span class="chip"><Icon name=format!("role-{role}") /> {words}</span> }.into_any()
    };
    let certain = |role, count: usize| chip(role, Message::new("ui.lobby.deal.certain").with("number", count));
    let slots = special_slots(&mix);
    let mut chips: Vec<_> =
        slots.chunk_by(|a, b| a.role == b.role).map(|run| certain(run[0].role, run.len())).collect();
    let rest = players.saturating_sub(slots.len());
    chips.extend((rest > 0).then(|| certain(RoleId::CITIZEN, rest)));
    for chance in mix.chances {
        chips.push(chip(chance.role, Message::new("ui.lobby.deal.chance").with("percent", chance.percent)));
    }
    chips
}

const SUGGESTED: usize = 0;
const LIST: usize = 1;
const AUTOMATIC: usize = 2;
const METHODS: [(&str, &str); 3] = [
    ("ui.lobby.deal.suggested", "ui.lobby.deal.suggested_about"),
    ("ui.lobby.deal.list", "ui.lobby.deal.list_about"),
    ("ui.lobby.deal.automatic", "ui.lobby.deal.automatic_about"),
];

#[component]
pub fn DealEditor(model: LobbyModel, draft: SettingsDraft, roles: Vec<RoleCard>) -> impl IntoView {
    let method = Memo::new(move |_| {
        draft.setup(|setup| match setup.deal {
            Deal::Suggested => SUGGESTED,
            Deal::List(_) => LIST,
            Deal::Automatic(_) => AUTOMATIC,
        })
    });
    let odds: Vec<_> = roles.iter().filter_map(|card| Some((card.id, card.odds?))).collect();
    let drawable: Vec<_> = odds.iter().map(|&(role, _)| role).collect();
    // Remembered, so that switching the method and back keeps the chosen roles.
    let shelved = StoredValue::new([None::<Deal>, None, None]);
    let choose = move |chosen: usize| {
        let (left, deal) = untrack(|| (method.get(), draft.setup(|setup| setup.deal.clone())));
        shelved.update_value(|shelved| shelved[left] = Some(deal));
        let deal = shelved.read_value()[chosen].clone().unwrap_or_else(|| match chosen {
            SUGGESTED => Deal::Suggested,
            LIST => Deal::List(special_slots(&model.lobby.read_untracked().mix)),
            _ => Deal::Automatic(drawable.clone()),
        });
        draft.edit(|settings| settings.setup.deal = deal);
    };
    let automatic = Memo::new(move |_| method.get() == AUTOMATIC);
    let editor = move || match automatic.get() {
        true => odds.iter().map(|&(role, odds)| chance_switch(draft, role, odds)).collect_view().into_any(),
        false => view! { <SeatList model draft roles=roles.clone() /> }.into_any(),
    };
    view! {
        <Segments
            name="ui.lobby.deal.method"
            about=move || t(METHODS[method.get()].1)
            answers=METHODS.map(|(name, _)| name).into()
            chosen=method.into()
            choose
        />
        {editor}
    }
}

fn chance_switch(draft: SettingsDraft, role: RoleId, odds: u32) -> AnyView {
    let narrator = use_narrator();
    let on =
        Signal::derive(move || draft.setup(|setup| matches!(&setup.deal, Deal::Automatic(on) if on.contains(&role))));
    let set = move |on: bool| {
        draft.edit(|settings| {
            if let Deal::Automatic(roles) = &mut settings.setup.deal {
                roles.retain(|&other| other != role);
                roles.extend(on.then_some(role));
            }
        });
    };
    let about = move || {
        let about = narrator.t(&format!("role.{role}.about"));
        say(&Message::new("ui.lobby.deal.odds").with("about", about).with("percent", odds))
    };
    view! { <Switch id=format!("chance-{role}") name=move || narrator.role(role) about on set /> }.into_any()
}
