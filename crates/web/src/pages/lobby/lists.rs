//! Lists of roles, of which one is dealt by lot.

use alibi_protocol::{Message, limits};
use leptos::prelude::*;

use super::{picker::picker, recipe::RecipeEditor};
use crate::{
    components::{Dialog, Icon, each},
    pages::parts::slot_chips,
    text::{say, t, use_narrator},
};

pub fn list_rows(editor: RecipeEditor) -> AnyView {
    let count = Memo::new(move |_| editor.recipe.read().lists.len());
    view! {
        <section hidden=move || count.get() == 0>
            <h3 class="eyebrow">{t("ui.deal.lists")}</h3>
            <p class="note">{t("ui.deal.lists_about")}</p>
            <ol class="deal-lists">{each(move || 0..count.get(), |&nth| nth, move |nth| list_row(editor, nth))}</ol>
        </section>
    }
    .into_any()
}

fn list_row(editor: RecipeEditor, nth: usize) -> AnyView {
    let (narrator, open) = (use_narrator(), RwSignal::new(false));
    let label = move |key: &str| say(&Message::new(key).with("number", nth + 1));
    let chips = move || match editor.recipe.read().lists.get(nth).filter(|slots| !slots.is_empty()) {
        Some(slots) => slot_chips(narrator, slots).into_any(),
        None => view! { <span class="note">{t("ui.deal.empty_list")}</span> }.into_any(),
    };
    let remove = move |_| editor.edit(|recipe| _ = (nth < recipe.lists.len()).then(|| recipe.lists.remove(nth)));
    view! {
        <li>
            <span class="row">{chips}</span>
            <button class="button icon-only host-only" aria-haspopup="dialog" aria-label=label("ui.deal.edit_list") on:click=move |_| open.set(true)>
                <Icon name="pencil" />
            </button>
            <button class="button icon-only host-only" aria-label=label("ui.deal.remove_list") on:click=remove>
                <Icon name="trash" />
            </button>
            <Dialog open title=label("ui.deal.edit_list")>
                {untrack(|| picker(RecipeEditor { list: Some(nth), ..editor }, open))}
            </Dialog>
        </li>
    }
    .into_any()
}

pub fn add_list_button(editor: RecipeEditor) -> AnyView {
    // A copy of the last has as many mafia as the others, which it must. One list alone would be no lot.
    let add = move |_| {
        editor.edit(|recipe| {
            let copy = recipe.lists.last().cloned().unwrap_or_default();
            recipe.lists.resize((recipe.lists.len() + 1).max(2), copy);
        });
    };
    let full = move || editor.recipe.read().lists.len() >= limits::LISTS;
    view! { <button class="button" disabled=full on:click=add><Icon name="scroll" /> {t("ui.deal.add_list")}</button> }
        .into_any()
}
