//! The modifiers of a role's seats: a line for those that are set, and a dialog that sets them.

use alibi_protocol::{Faction, Message, ParamId, ParamSpec, Params, RoleCard, RoleId, Unit, modifiers};
use leptos::prelude::*;

use super::{number::NumberField, recipe::RecipeEditor};
use crate::{
    components::{Dialog, Icon, ProblemLine},
    pages::parts::Switch,
    text::{t, use_narrator},
};

/// One seat of a role, in the dialog.
#[derive(Clone, Copy)]
struct SeatModifiers {
    editor: RecipeEditor,
    role: RoleId,
    nth: usize,
    /// Those that a custom role gives all of its seats.
    inherent: StoredValue<Params>,
}

impl SeatModifiers {
    fn inherent(self, id: ParamId) -> u32 {
        self.inherent.read_value().get(&id).copied().flatten().unwrap_or(0)
    }

    fn get(self, id: ParamId) -> u32 {
        let set = self.editor.seats(self.role).get(self.nth).and_then(|params| params.get(&id).copied()?);
        set.unwrap_or_else(|| self.inherent(id))
    }

    fn set(self, id: ParamId, value: u32) {
        // Together they would leave no night.
        let opposite = match id {
            modifiers::ODD_NIGHTS if value != 0 => Some(modifiers::EVEN_NIGHTS),
            modifiers::EVEN_NIGHTS if value != 0 => Some(modifiers::ODD_NIGHTS),
            _ => None,
        };
        self.editor.edit_seat(self.role, self.nth, &|params| {
            for (id, value) in opposite.map(|id| (id, 0)).into_iter().chain([(id, value)]) {
                _ = if value == self.inherent(id) { params.remove(&id) } else { params.insert(id, Some(value)) };
            }
        });
    }
}

/// `seats` are the parameters of each seat that has the role.
pub fn modifier_editor(editor: RecipeEditor, card: &RoleCard, seats: Memo<Vec<Params>>) -> AnyView {
    let (narrator, role, open, nth) = (use_narrator(), card.id, RwSignal::new(false), RwSignal::new(0_usize));
    let inherent = StoredValue::new(card.custom.as_ref().map(|own| own.modifiers.clone()).unwrap_or_default());
    let specs = StoredValue::new(modifiers::of(card).collect::<Vec<_>>());
    let seat_name =
        move |nth: usize| narrator.say(&Message::new("ui.lobby.deal.seat").with("role", role).with("number", nth + 1));
    let lines = move || {
        let seats = seats.get();
        let line = |(nth, params): (usize, &Params)| {
            let said = Some(narrator.modifiers(role, params).join(" ")).filter(|said| !said.is_empty())?;
            let seat = (seats.len() > 1).then(|| view! { <strong>{seat_name(nth)} ": "</strong> });
            Some(view! { <p class="note seat">{seat} {said}</p> })
        };
        seats.iter().enumerate().filter_map(line).collect::<Vec<_>>()
    };
    let title = move || narrator.say(&Message::new("ui.deal.modifiers_of").with("role", role));
    let seat_picker = move || {
        let count = seats.read_untracked().len();
        let option = |nth: usize| view! { <option value=nth>{seat_name(nth)}</option> };
        (count > 1).then(|| {
            view! {
                <select aria-label=t("ui.deal.which_seat") on:change=move |event| nth.set(event_target_value(&event).parse().unwrap_or(0))>
                    {(0..count).map(option).collect_view()}
                </select>
            }
        })
    };
    let controls = move || {
        let seat = SeatModifiers { editor, role, nth: nth.get(), inherent };
        untrack(|| specs.get_value().into_iter().map(|spec| control(seat, spec)).collect_view())
    };
    let show = move |_| {
        nth.set(0);
        open.set(true);
    };
    view! {
        {lines}
        <div class="row row-tools host-only">
            <button class="button quiet" aria-haspopup="dialog" aria-label=title on:click=show>
                <Icon name="settings" /> {t("ui.deal.modifiers")}
            </button>
        </div>
        <Dialog open title>
            {seat_picker()}
            <div class="modifier-list">{controls}</div>
            <ProblemLine call=editor.draft.call />
            <button class="button primary" on:click=move |_| open.set(false)>{t("ui.deal.done")}</button>
        </Dialog>
    }
    .into_any()
}

fn control(seat: SeatModifiers, spec: ParamSpec) -> AnyView {
    let (narrator, id) = (use_narrator(), spec.id);
    let name = move || narrator.t(&format!("param.{id}.name"));
    let value = Memo::new(move |_| seat.get(id));
    let said = move |value: u32| narrator.speak(|it| it.modifiers(&[(id, Some(value))].into(), None)).concat();
    let field = match spec.unit {
        Unit::Flag => {
            let (on, set) = (Signal::derive(move || value.get() != 0), move |on: bool| seat.set(id, on.into()));
            return view! { <Switch id=format!("modifier-{id}") name about=move || said(1) on set /> }.into_any();
        }
        Unit::Faction => {
            let option = |(place, faction): (usize, Faction)| {
                let selected = value.get_untracked() as usize == place + 1;
                view! { <option value={place + 1} selected=selected>{narrator.team(faction)}</option> }
            };
            view! {
                <select aria-label=name on:change=move |event| seat.set(id, event_target_value(&event).parse().unwrap_or(0))>
                    <option value="0">{t("ui.filter.all")}</option>
                    {Faction::ALL.into_iter().enumerate().map(option).collect_view()}
                </select>
            }
            .into_any()
        }
        // From the first night is the same as from any.
        Unit::Count | Unit::Seconds => {
            let set = move |night: u32| seat.set(id, if night == 1 { 0 } else { night });
            let value = Signal::derive(move || value.get().max(1));
            view! { <NumberField label=name unit=spec.unit range=1..=spec.most value set /> }.into_any()
        }
    };
    view! {
        <div class="setting switch">
            <span class="label">{name}</span>
            <span class="note">{move || if value.get() == 0 { t("ui.deal.no_limit") } else { said(value.get()) }}</span>
            {field}
        </div>
    }
    .into_any()
}
