//! Which roles are dealt.

use alibi_protocol::{Composition, Deal, Message, RoleCard, RoleId};
use leptos::prelude::*;

use super::{
    controls::Segments, draft::SettingsDraft, model::LobbyModel, picker::make_role_link, recipe::RecipeEditor,
    seats::SeatList,
};
use crate::{
    pages::parts::{Switch, chip, mix_chips},
    text::{say, t, use_narrator},
};

/// The deal at a glance, for the present head count.
#[component]
pub fn MixChips(model: LobbyModel) -> impl IntoView {
    let narrator = use_narrator();
    let chips = move || {
        let (lobby, present) = (model.lobby.read(), model.residents.read().len());
        let options = lobby.settings.setup.options;
        // A named set-up is dealt for its fewest until that many have come.
        let is_named = matches!(lobby.settings.setup.deal, Deal::Named(_));
        let players = if is_named { present.max(options.fewest_players.into()) } else { present };
        let mut chips = mix_chips(narrator, &lobby.mix, &lobby.draws, players);
        if players > present {
            chips.insert(0, chip("users".into(), say(&Message::new("ui.deal.for_players").with("number", players))));
        }
        if options.composition == Composition::Hidden && lobby.mix.has_lots() {
            chips.push(chip("eye-off".into(), t("ui.deal.hidden")));
        }
        chips
    };
    view! { <span class="row mix">{chips}</span> }
}

const SUGGESTED: usize = 0;
const LIST: usize = 1;
const AUTOMATIC: usize = 2;
/// It is picked elsewhere, and has no button here.
const NAMED: usize = 3;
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
            Deal::List(_) | Deal::Drawn(_) => LIST,
            Deal::Named(_) => NAMED,
            Deal::Automatic(_) => AUTOMATIC,
        })
    });
    let odds: Vec<_> = roles.iter().filter_map(|card| Some((card.id, card.odds?))).collect();
    let recipe = RecipeEditor::new(model, draft, roles);
    let drawable = StoredValue::new(odds.iter().map(|&(role, _)| role).collect::<Vec<_>>());
    // Remembered, so that switching the method and back keeps the chosen roles.
    let shelved = StoredValue::new([None::<Deal>, None, None]);
    let choose = move |chosen: usize| {
        let (left, deal) = untrack(|| (method.get(), draft.setup(|setup| setup.deal.clone())));
        // A named set-up is the start of the host's own, whatever they had before.
        let (place, deal) = if left == NAMED { (LIST, recipe.own_deal()) } else { (left, deal) };
        shelved.update_value(|shelved| shelved[place] = Some(deal));
        let deal = shelved.read_value()[chosen].clone().unwrap_or_else(|| match chosen {
            SUGGESTED => Deal::Suggested,
            LIST => recipe.own_deal(),
            _ => Deal::Automatic(drawable.get_value()),
        });
        draft.edit(|settings| settings.setup.deal = deal);
    };
    let automatic = Memo::new(move |_| method.get() == AUTOMATIC);
    let editor = move || match automatic.get() {
        true => view! {
            {odds.iter().map(|&(role, odds)| chance_switch(draft, role, odds)).collect_view()}
            <div class="deal-tools host-only">
                <button class="button" on:click=move |_| choose(LIST)>{t("ui.deal.pick_roles")}</button>
                {make_role_link(recipe)}
            </div>
        }
        .into_any(),
        false => view! { <SeatList editor=recipe /> }.into_any(),
    };
    view! {
        <Segments
            name="ui.lobby.deal.method"
            about=move || t(METHODS.get(method.get()).map_or("ui.deal.named_about", |method| method.1))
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
