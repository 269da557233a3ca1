//! Choosing one of the city's roles in a single tap.

use alibi_protocol::{Command, RoleCard, RoleId};
use leptos::prelude::*;

use crate::{
    components::{Call, Dialog, Icon, ProblemLine},
    game::model::GameModel,
    text::t,
};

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
    let list = move || {
        let call = Call::new();
        let choice = move |&RoleCard { id, team, .. }: &RoleCard| {
            let pick = move |_| call.run_once(model.command(command(id)), move |()| open.set(false));
            view! {
                <li>
                    <button type="button" aria-current=move || (current.get() == Some(id)).then_some("true") on:click=pick>
                        <span class="medallion"><Icon name=format!("role-{id}") /></span>
                        <span class="serif">{move || model.narrator.role(id)}</span>
                        <span class="note">{move || model.narrator.team(team)}</span>
                    </button>
                </li>
            }
        };
        view! {
            <p class="muted">{t(note)}</p>
            <ul class="role-picker">{model.rulebook().roles.iter().map(choice).collect_view()}</ul>
            <ProblemLine call />
        }
    };
    view! { <Dialog open title=t(title)>{list()}</Dialog> }
}
