//! Choosing one of the city's roles in a single tap.

use alibi_i18n::fold::fold;
use alibi_protocol::{Command, RoleCard, RoleId};
use leptos::prelude::*;

use crate::{
    components::{Call, Dialog, Icon, ProblemLine, factions},
    game::{
        model::GameModel,
        tool::{Tool, tool},
    },
    text::t,
};

/// More roles than this go under a heading for each faction, in the order of the alphabet.
const SHORT_LIST: usize = 12;

fn by_name<'a>(model: GameModel, cards: impl Iterator<Item = &'a RoleCard>) -> Vec<&'a RoleCard> {
    let name = |card: &RoleCard| fold(&model.narrator.role(card.id));
    let mut sorted: Vec<&RoleCard> = Vec::new();
    for card in cards {
        sorted.insert(sorted.partition_point(|other| name(other) < name(card)), card);
    }
    sorted
}

#[component]
pub fn RolePicker(
    model: GameModel,
    open: RwSignal<bool>,
    title: &'static str,
    note: &'static str,
    command: fn(RoleId) -> Command,
    /// The role to mark as the present one.
    #[prop(optional, into)]
    current: Signal<Option<RoleId>>,
) -> impl IntoView {
    view! { <Dialog open title=t(title)>{tool(model, Tool::Roles { open, note, command, current })}</Dialog> }
}

pub fn role_list(
    model: GameModel,
    open: RwSignal<bool>,
    note: &'static str,
    command: fn(RoleId) -> Command,
    current: Signal<Option<RoleId>>,
) -> AnyView {
    let call = Call::new();
    let choice = move |&RoleCard { id, team, .. }: &RoleCard| {
        let pick = move |_| call.run_once(model.command(command(id)), move |()| open.set(false));
        view! {
            <li>
                <button type="button" aria-current=move || (current.get() == Some(id)).then_some("true") on:click=pick>
                    <span class="medallion"><Icon name=model.narrator.role_icon(id) /></span>
                    <span class="serif">{move || model.narrator.role(id)}</span>
                    <span class="note">{move || model.narrator.team(team)}</span>
                </button>
            </li>
        }
        .into_any()
    };
    let grid = |class: &'static str, cards: Vec<&RoleCard>| {
        view! { <ul class=class>{cards.into_iter().map(choice).collect_view()}</ul> }.into_any()
    };
    let (rulebook, mut parts) = (model.rulebook(), Vec::new());
    if rulebook.covers().count() <= SHORT_LIST {
        parts.push(grid("role-picker", rulebook.covers().collect()));
    } else {
        for team in factions(&rulebook.roles) {
            parts.push(view! { <h3 class="eyebrow">{model.narrator.team(team)}</h3> }.into_any());
            parts.push(grid("role-picker long", by_name(model, rulebook.covers().filter(|card| card.team == team))));
        }
    }
    view! {
        <p class="muted">{t(note)}</p>
        {parts}
        <ProblemLine call />
    }
    .into_any()
}
