//! The deal as a list: its roles, its draws and its lists, and the ways to add to them.

use alibi_protocol::{Faction, Message, RoleCard, RoleId, limits};
use leptos::prelude::*;

use super::{
    draws::{draw_form, draw_rows},
    lists::{add_list_button, list_rows},
    picker::{make_role_link, picker, removal_notice},
    recipe::RecipeEditor,
    role_row::role_row,
};
use crate::{
    components::{Dialog, Icon, each, factions},
    pages::parts::distinct,
    text::{t, use_narrator},
};

#[component]
pub fn SeatList(editor: RecipeEditor) -> impl IntoView {
    let narrator = use_narrator();
    // A row stays when its count reaches 0, so that the next does not move under the finger.
    let shown = Memo::new(move |last: Option<&Vec<RoleId>>| {
        let kept = last.filter(|_| editor.is_own()).into_iter().flatten().copied();
        distinct(kept.chain(editor.recipe.read().slots.iter().map(|slot| slot.role)))
    });
    let team = move |team: Faction| {
        let cards = Memo::new(move |_| {
            let is_shown = |card: &&RoleCard| card.custom.is_some() || shown.read().contains(&card.id);
            editor.cards.read().iter().filter(|card| card.team == team).filter(is_shown).cloned().collect::<Vec<_>>()
        });
        let row = move |card| role_row(editor, card, Signal::stored(false));
        view! {
            <section hidden=move || cards.read().is_empty()>
                <h3 class="eyebrow">{move || narrator.team(team)}</h3>
                <ul class="deal-rows">{each(move || cards.get(), |card| card.id, row)}</ul>
            </section>
        }
    };
    // The town comes last, next to the Citizens who fill the other seats.
    let teams = move || {
        let others = factions(&editor.cards.read()).into_iter().filter(|&team| team != Faction::TOWN);
        untrack(|| others.chain([Faction::TOWN]).map(team).collect_view())
    };
    let (picking, drawing) = (RwSignal::new(false), RwSignal::new(false));
    let no_more_draws = move || editor.recipe.read().draws.len() >= limits::DRAWS;
    view! {
        {teams}
        {draw_rows(editor)}
        {list_rows(editor)}
        <p class="note">{move || narrator.say(&Message::new("ui.lobby.deal.rest").with("role", RoleId::CITIZEN))}</p>
        {removal_notice(editor)}
        <div class="deal-tools host-only">
            <button class="button accent" aria-haspopup="dialog" on:click=move |_| picking.set(true)>
                <Icon name="plus" /> {t("ui.deal.add_role")}
            </button>
            {make_role_link(editor)}
            <button class="button" aria-haspopup="dialog" disabled=no_more_draws on:click=move |_| drawing.set(true)>
                <Icon name="dice" /> {t("ui.deal.add_draw")}
            </button>
            {add_list_button(editor)}
        </div>
        <Dialog open=picking title=t("ui.deal.add_role")>{untrack(|| picker(editor, picking))}</Dialog>
        <Dialog open=drawing title=t("ui.deal.add_draw")>{untrack(|| draw_form(editor, drawing))}</Dialog>
    }
}
