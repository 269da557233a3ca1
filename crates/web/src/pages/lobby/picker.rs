//! Adding roles to a deal, from all that there are.

use alibi_protocol::{Faction, Message, RoleCard};
use leptos::prelude::*;

use super::{recipe::RecipeEditor, role_row::role_row};
use crate::{
    components::{Icon, ProblemLine, factions},
    pages::parts::RoleFilter,
    text::{say, t, use_narrator},
};

/// The body of a dialog.
pub fn picker(editor: RecipeEditor, open: RwSignal<bool>) -> AnyView {
    let (narrator, cards) = (use_narrator(), editor.cards.get_untracked());
    let filter = RoleFilter::new(&cards);
    let row = |card: &RoleCard| {
        let role = card.id;
        // A custom role can be removed while the picker is open.
        let exists = move || editor.cards.read().iter().any(|card| card.id == role);
        role_row(editor, card.clone(), Signal::derive(move || !filter.passes(role) || !exists()))
    };
    let team = |team: Faction| {
        view! {
            <section hidden=move || !filter.passes_any(team)>
                <h3 class="eyebrow">{narrator.team(team)}</h3>
                <ul class="deal-rows">{cards.iter().filter(|card| card.team == team).map(&row).collect_view()}</ul>
            </section>
        }
    };
    let seats = move || {
        let recipe = editor.recipe.read();
        let seats = recipe.slots.len() + recipe.draws.len() + recipe.lists.iter().map(Vec::len).max().unwrap_or(0);
        say(&Message::new("ui.deal.seats_taken").with("count", seats))
    };
    view! {
        {filter.controls("find-role")}
        <div class="picker">{factions(&cards).into_iter().map(team).collect_view()}</div>
        {make_role_link(editor)}
        <div class="dialog-foot">
            {removal_notice(editor)}
            <ProblemLine call=editor.draft.call />
            <div class="row spread">
                <span class="note">{seats}</span>
                <button class="button primary" on:click=move |_| open.set(false)>{t("ui.deal.done")}</button>
            </div>
        </div>
    }
    .into_any()
}

pub fn make_role_link(editor: RecipeEditor) -> AnyView {
    view! { <a class="button" href=editor.workshop_path()><Icon name="wand" /> {t("ui.deal.make_role")}</a> }.into_any()
}

/// A custom role is somebody's work, so its removal can be undone.
pub fn removal_notice(editor: RecipeEditor) -> AnyView {
    let notice = move || {
        let name = editor.removed.read().as_ref()?.0.name.clone();
        Some(view! {
            <span class="note grow">{say(&Message::new("ui.deal.removed").with("name", name))}</span>
            <button class="button quiet" on:click=move |_| editor.restore_custom()>{t("ui.deal.bring_back")}</button>
        })
    };
    view! { <div class="row outcome" role="status">{notice}</div> }.into_any()
}
