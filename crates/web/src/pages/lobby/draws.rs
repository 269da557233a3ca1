//! Seats whose role is drawn by lot.

use alibi_protocol::{Category, Channel, Draw, Faction, Message, RoleCard, RoleId, limits};
use leptos::prelude::*;

use super::{
    controls::{Segments, role_tick, stepper},
    recipe::RecipeEditor,
};
use crate::{
    components::{Icon, each, factions},
    pages::parts::{category_name, distinct, draw_name, role_names},
    text::{Narrator, say, t, use_narrator},
};

pub fn draw_rows(editor: RecipeEditor) -> AnyView {
    // A row stays when its count reaches 0, so that the next does not move under the finger.
    let shown = Memo::new(move |last: Option<&Vec<Draw>>| {
        let kept = last.filter(|_| editor.is_own()).into_iter().flatten().cloned();
        distinct(kept.chain(editor.recipe.read().draws.clone()))
    });
    let key = |draw: &Draw| match *draw {
        Draw::Roles(ref roles) => (roles.clone(), None),
        Draw::Any { faction, category } => (Vec::new(), Some((faction, category.map(|it| it as u8)))),
    };
    view! {
        <section hidden=move || shown.read().is_empty()>
            <h3 class="eyebrow">{t("ui.deal.draws")}</h3>
            <ul class="deal-rows">{each(move || shown.get(), key, move |draw| draw_row(editor, draw))}</ul>
        </section>
    }
    .into_any()
}

fn draw_row(editor: RecipeEditor, draw: Draw) -> AnyView {
    let (narrator, is_category, draw) = (use_narrator(), matches!(draw, Draw::Any { .. }), StoredValue::new(draw));
    let name = Signal::derive(move || draw_name(narrator, &draw.read_value()));
    let count = Memo::new(move |_| editor.recipe.read().draws.iter().filter(|&it| *it == *draw.read_value()).count());
    let step = Callback::new(move |more: bool| {
        editor.edit(|recipe| match recipe.draws.iter().rposition(|it| *it == *draw.read_value()) {
            _ if more => recipe.draws.push(draw.get_value()),
            last => _ = last.map(|last| recipe.draws.remove(last)),
        });
    });
    let full = Signal::derive(move || editor.recipe.read().draws.len() >= limits::DRAWS);
    view! {
        <li class:dealt=move || count.get() != 0>
            <div class="deal-row">
                <span class="deal-role"><Icon name="dice" /> <bdi>{name}</bdi></span>
                {stepper(name, count, full, step)}
            </div>
            {is_category.then(|| view! { <p class="note about">{move || outcomes(narrator, editor, &draw.read_value())}</p> })}
        </li>
    }
    .into_any()
}

/// The roles that may share a draw: everybody must know how large the mafia's team is, however it falls.
fn drawable(editor: RecipeEditor, faction: Faction) -> Vec<RoleCard> {
    let covers = editor.draft.setup(|setup| setup.options.covers);
    let fits = |card: &&RoleCard| {
        card.team == faction
            && (covers || !card.needs_covers)
            && card.groups.contains(&Channel::Team) == (faction == Faction::MAFIA)
    };
    editor.cards.read().iter().filter(fits).cloned().collect()
}

/// As the engine's `candidates`, for a draw that it has yet to see.
fn candidates(editor: RecipeEditor, draw: &Draw) -> Vec<RoleId> {
    let (faction, category) = match *draw {
        Draw::Roles(ref roles) => return roles.clone(),
        Draw::Any { faction, category } => (faction, category),
    };
    let fits = |card: &RoleCard| {
        category.map_or(card.category != Category::Plain, |category| card.category == category)
            && !card.groups.contains(&Channel::Masons)
    };
    drawable(editor, faction).into_iter().filter(fits).map(|card| card.id).collect()
}

fn outcomes(narrator: Narrator, editor: RecipeEditor, draw: &Draw) -> String {
    let roles = role_names(narrator, &candidates(editor, draw), ", ");
    say(&Message::new("ui.deal.one_of").with("roles", roles))
}

/// The body of a dialog.
pub fn draw_form(editor: RecipeEditor, open: RwSignal<bool>) -> AnyView {
    let narrator = use_narrator();
    let (by_hand, faction) = (RwSignal::new(false), RwSignal::new(Faction::TOWN));
    let (category, ticked) = (RwSignal::new(None::<Category>), RwSignal::new(Vec::<RoleId>::new()));
    let draw = Memo::new(move |_| match by_hand.get() {
        true => Draw::Roles(ticked.get()),
        false => Draw::Any { faction: faction.get(), category: category.get() },
    });
    let is_too_narrow = move || candidates(editor, &draw.read()).len() < 1 + usize::from(by_hand.get());
    let team = |team: Faction| {
        view! { <option value=team.to_string() selected={team == Faction::TOWN}>{narrator.team(team)}</option> }
    };
    let pick_faction = move |event| {
        category.set(None);
        ticked.set(Vec::new());
        faction.set(Faction::parse(&event_target_value(&event)).unwrap_or(Faction::TOWN));
    };
    let source = move || match (by_hand.get(), faction.get()) {
        (true, faction) => untrack(|| role_ticks(editor, faction, ticked)),
        (false, faction) => untrack(|| category_list(editor, faction, category)),
    };
    let hint = move || match (is_too_narrow(), by_hand.get()) {
        (true, true) => t("ui.deal.tick_two"),
        (true, false) => t("ui.filter.none"),
        (false, _) => outcomes(narrator, editor, &draw.read()),
    };
    let add = move |_| {
        editor.edit(|recipe| recipe.draws.push(draw.get_untracked()));
        open.set(false);
    };
    view! {
        <Segments
            name="ui.deal.draw_from"
            about=t("ui.deal.draw_about")
            answers=vec!["ui.deal.from_category", "ui.deal.from_roles"]
            chosen=Signal::derive(move || usize::from(by_hand.get()))
            choose=move |place: usize| by_hand.set(place == 1)
        />
        <div class="field">
            <label for="draw-faction">{t("ui.filter.faction")}</label>
            <select id="draw-faction" on:change=pick_faction>
                {factions(&editor.cards.read_untracked()).into_iter().map(team).collect_view()}
            </select>
        </div>
        {source}
        <p class="note" role="status">{hint}</p>
        <div class="dialog-foot">
            <button class="button primary" disabled=is_too_narrow on:click=add>{t("ui.deal.add_seat")}</button>
        </div>
    }
    .into_any()
}

fn category_list(editor: RecipeEditor, faction: Faction, picked: RwSignal<Option<Category>>) -> AnyView {
    let narrator = use_narrator();
    let option = |(place, category): (usize, Category)| {
        let is_empty = candidates(editor, &Draw::Any { faction, category: Some(category) }).is_empty();
        let selected = picked.get() == Some(category);
        (!is_empty && category != Category::Plain)
            .then(|| view! { <option value=place selected=selected>{category_name(narrator, category)}</option> })
    };
    let pick = move |event| {
        picked.set(event_target_value(&event).parse().ok().and_then(|place: usize| Category::ALL.get(place).copied()));
    };
    view! {
        <div class="field">
            <label for="draw-category">{t("ui.filter.category")}</label>
            <select id="draw-category" on:change=pick>
                <option value="">{t("ui.deal.any_power")}</option>
                {Category::ALL.into_iter().enumerate().filter_map(option).collect_view()}
            </select>
        </div>
    }
    .into_any()
}

fn role_ticks(editor: RecipeEditor, faction: Faction, ticked: RwSignal<Vec<RoleId>>) -> AnyView {
    let citizen = (faction == Faction::TOWN).then_some(RoleId::CITIZEN);
    let roles = citizen.into_iter().chain(drawable(editor, faction).into_iter().map(|card| card.id));
    let ticks = roles.map(|role| role_tick(role, ticked, Signal::stored(false)));
    view! { <div class="allowed">{ticks.collect_view()}</div> }.into_any()
}
