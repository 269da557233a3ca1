//! One role of a deal: how many there are, its card, and each seat's parameters.

use alibi_protocol::{Message, ParamSpec, RoleCard, RoleId, limits};
use leptos::prelude::*;

use super::{controls::stepper, modifiers::modifier_editor, number::NumberField, recipe::RecipeEditor};
use crate::{
    components::{Icon, RoleFace, each},
    text::{t, use_narrator},
};

pub fn role_row(editor: RecipeEditor, card: RoleCard, hidden: Signal<bool>) -> AnyView {
    let narrator = use_narrator();
    let (role, needs_covers, is_custom, specs) =
        (card.id, card.needs_covers, card.custom.is_some(), card.params.clone());
    let seats = Memo::new(move |_| editor.seats(role));
    let count = Memo::new(move |_| seats.read().len());
    let barred = Signal::derive(move || needs_covers && !editor.draft.setup(|setup| setup.options.covers));
    let step = Callback::new(move |more: bool| {
        editor.edit_slots(|slots| match slots.iter().rposition(|slot| slot.role == role) {
            _ if more => slots.extend((slots.len() < limits::SEATS).then(|| role.into())),
            last => _ = last.map(|last| slots.remove(last)),
        });
    });
    let (card, reading) = (StoredValue::new(card), RwSignal::new(false));
    let explanation = move || match reading.get() {
        true => {
            let params = seats.read().first().cloned().unwrap_or_default();
            view! { <div class="deal-card"><RoleFace card=card.get_value() params /></div> }.into_any()
        }
        false => view! { <p class="note about">{narrator.about(role)}</p> }.into_any(),
    };
    let has_params = !specs.is_empty();
    let seat = move |nth: usize| {
        let fields = specs.iter().map(|&spec| param_field(editor, role, nth, spec)).collect_view();
        let name = move || narrator.say(&Message::new("ui.lobby.deal.seat").with("role", role).with("number", nth + 1));
        view! { <fieldset class="seat"><legend class:sr-only=move || count.get() == 1>{name}</legend> {fields}</fieldset> }
    };
    let is_dealt = Memo::new(move |_| count.get() != 0);
    view! {
        <li class:dealt=is_dealt hidden=hidden>
            <div class="deal-row">
                <button
                    class="deal-role"
                    aria-expanded=move || reading.get().to_string()
                    on:click=move |_| reading.update(|reading| *reading = !*reading)
                >
                    <Icon name=move || narrator.role_icon(role) />
                    <span>
                        <bdi>{move || narrator.role(role)}</bdi>
                        {move || barred.get().then(|| view! { <small class="note">{t("ui.roles.needs_covers")}</small> })}
                    </span>
                </button>
                {stepper(Signal::derive(move || narrator.role(role)), count, barred, step)}
            </div>
            {explanation}
            {has_params.then(|| each(move || 0..count.get(), |&nth| nth, seat))}
            {move || is_dealt.get().then(|| untrack(|| modifier_editor(editor, &card.read_value(), seats)))}
            {is_custom.then(|| own_role(editor, role))}
        </li>
    }
    .into_any()
}

fn own_role(editor: RecipeEditor, role: RoleId) -> AnyView {
    let narrator = use_narrator();
    let label = move |key: &'static str| move || narrator.say(&Message::new(key).with("role", role));
    let path = format!("{}&role={role}", editor.workshop_path());
    view! {
        <div class="row row-tools host-only">
            <a class="button quiet" href=path aria-label=label("ui.deal.edit_role")>
                <Icon name="pencil" /> {t("ui.deal.edit")}
            </a>
            <button class="button quiet" aria-label=label("ui.deal.remove_role") on:click=move |_| editor.remove_custom(role)>
                <Icon name="trash" /> {t("ui.deal.remove")}
            </button>
        </div>
    }
    .into_any()
}

fn param_field(editor: RecipeEditor, role: RoleId, nth: usize, spec: ParamSpec) -> AnyView {
    let narrator = use_narrator();
    let name = move || narrator.t(&format!("param.{}.name", spec.id));
    let limit = Memo::new(move |_| {
        editor.seats(role).get(nth).and_then(|params| params.get(&spec.id).copied()).unwrap_or(spec.default)
    });
    let set_limit = move |value: Option<u32>| editor.edit_seat(role, nth, &|params| _ = params.insert(spec.id, value));
    let unlimited = Memo::new(move |_| limit.get().is_none());
    let fallback = spec.default.unwrap_or(1).clamp(spec.least, spec.most);
    let set = move |value: u32| set_limit(Some(value));
    let number = move || {
        let value = Signal::derive(move || limit.get().unwrap_or(fallback));
        (!unlimited.get())
            .then(|| view! { <NumberField label=name unit=spec.unit range=spec.least..=spec.most value set draft=editor.draft /> })
    };
    let shelved = StoredValue::new(fallback);
    let lift = move |event| {
        shelved.update_value(|shelved| *shelved = limit.get_untracked().unwrap_or(*shelved));
        set_limit((!event_target_checked(&event)).then(|| shelved.get_value()));
    };
    let lifting = spec.may_be_unlimited.then(|| {
        view! {
            <label class="tick">
                <input type="checkbox" checked=unlimited.get_untracked() prop:checked=unlimited on:change=lift />
                {t("ui.roles.unlimited")}
            </label>
        }
    });
    view! { <div class="param"><span class="note grow">{name}</span> {lifting} {number}</div> }.into_any()
}
