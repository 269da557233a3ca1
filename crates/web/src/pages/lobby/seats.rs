//! The deal as a list: how many of each role, and each seat's parameters.

use alibi_protocol::{Deal, Faction, Message, Mix, ParamSpec, RoleCard, RoleId, Slot, limits};
use leptos::prelude::*;

use super::{draft::SettingsDraft, model::LobbyModel, number::NumberField};
use crate::{
    components::{Dialog, Icon, RoleFace, each, factions},
    text::{t, use_narrator},
};

/// The seats on show. Changing one of a suggested mix turns it into the host's own list.
#[derive(Clone, Copy)]
struct SeatEditor {
    slots: Memo<Vec<Slot>>,
    draft: SettingsDraft,
}

impl SeatEditor {
    fn count(self, role: RoleId) -> usize {
        self.slots.read().iter().filter(|slot| slot.role == role).count()
    }

    fn edit(self, change: impl FnOnce(&mut Vec<Slot>)) {
        let mut slots = self.slots.get_untracked();
        change(&mut slots);
        self.draft.edit(|settings| settings.setup.deal = Deal::List(slots));
    }

    fn param(self, role: RoleId, nth: usize, spec: ParamSpec) -> Option<u32> {
        let slots = self.slots.read();
        let slot = slots.iter().filter(|slot| slot.role == role).nth(nth);
        slot.and_then(|slot| slot.params.get(&spec.id).copied()).unwrap_or(spec.default)
    }

    fn set_param(self, role: RoleId, nth: usize, spec: ParamSpec, value: Option<u32>) {
        self.edit(|slots| {
            if let Some(slot) = slots.iter_mut().filter(|slot| slot.role == role).nth(nth) {
                slot.params.insert(spec.id, value);
            }
        });
    }
}

#[component]
pub fn SeatList(model: LobbyModel, draft: SettingsDraft, roles: Vec<RoleCard>) -> impl IntoView {
    let narrator = use_narrator();
    let slots = Memo::new(move |_| match draft.setup(|setup| setup.deal.clone()) {
        Deal::List(slots) => slots,
        _ => special_slots(&model.lobby.read().mix),
    });
    let seats = SeatEditor { slots, draft };
    let (card, reading) = (RwSignal::new(None), RwSignal::new(false));
    let read = Callback::new(move |role| {
        card.set(Some(role));
        reading.set(true);
    });
    let team = |team: Faction| {
        let rows = roles.iter().filter(|card| card.team == team && card.dealt && card.id != RoleId::CITIZEN);
        view! {
            <h3 class="eyebrow">{move || narrator.team(team)}</h3>
            <ul class="deal-rows">{rows.map(|card| role_row(seats, card.clone(), read)).collect_view()}</ul>
        }
    };
    // The town comes last, next to the Citizens who fill the other seats.
    let teams = factions(&roles).into_iter().filter(|&team| team != Faction::TOWN).chain([Faction::TOWN]);
    view! {
        {teams.map(team).collect_view()}
        <p class="note">{move || narrator.say(&Message::new("ui.lobby.deal.rest").with("role", RoleId::CITIZEN))}</p>
        <Dialog open=reading title=t("ui.lobby.deal.card")>
            {card.get_untracked().map(|card| {
                let params = slots.read_untracked().iter().find(|slot| slot.role == card.id).map(|slot| slot.params.clone());
                view! { <RoleFace card params=params.unwrap_or_default() /> }
            })}
        </Dialog>
    }
}

fn role_row(seats: SeatEditor, card: RoleCard, read: Callback<RoleCard>) -> AnyView {
    let narrator = use_narrator();
    let (role, needs_covers, specs) = (card.id, card.needs_covers, card.params.clone());
    let count = Memo::new(move |_| seats.count(role));
    let barred = move || needs_covers && !seats.draft.setup(|setup| setup.options.covers);
    let label = move |key: &'static str| move || narrator.say(&Message::new(key).with("role", role));
    let remove = move |_| {
        if let Some(last) = seats.slots.with_untracked(|slots| slots.iter().rposition(|slot| slot.role == role)) {
            seats.edit(|slots| _ = slots.remove(last));
        }
    };
    let add = move |_| {
        if seats.slots.read_untracked().len() < limits::SEATS {
            seats.edit(|slots| slots.push(role.into()));
        }
    };
    let has_params = !specs.is_empty();
    let seat = move |nth: usize| {
        let fields = specs.iter().map(|&spec| param_field(seats, role, nth, spec)).collect_view();
        let name = move || narrator.say(&Message::new("ui.lobby.deal.seat").with("role", role).with("number", nth + 1));
        view! { <fieldset class="seat"><legend class:sr-only=move || count.get() == 1>{name}</legend> {fields}</fieldset> }
    };
    view! {
        <li class:dealt=move || count.get() != 0>
            <div class="deal-row">
                <button class="deal-role" aria-haspopup="dialog" on:click=move |_| read.run(card.clone())>
                    <Icon name=format!("role-{role}") />
                    <span>
                        {move || narrator.role(role)}
                        {move || barred().then(|| view! { <small class="note">{t("ui.roles.needs_covers")}</small> })}
                    </span>
                </button>
                <button
                    class="button step"
                    aria-label=label("ui.lobby.deal.fewer")
                    aria-disabled=move || (count.get() == 0).then_some("true")
                    on:click=remove
                >
                    <Icon name="minus" />
                </button>
                <output class="numerals" aria-label=move || narrator.role(role)>{count}</output>
                <button class="button step" aria-label=label("ui.lobby.deal.more") disabled=barred on:click=add>
                    <Icon name="plus" />
                </button>
            </div>
            <p class="note about">{move || narrator.t(&format!("role.{role}.about"))}</p>
            {has_params.then(|| each(move || 0..count.get(), |&nth| nth, seat))}
        </li>
    }
    .into_any()
}

fn param_field(seats: SeatEditor, role: RoleId, nth: usize, spec: ParamSpec) -> AnyView {
    let narrator = use_narrator();
    let name = move || narrator.t(&format!("param.{}.name", spec.id));
    let limit = Memo::new(move |_| seats.param(role, nth, spec));
    let unlimited = Memo::new(move |_| limit.get().is_none());
    let fallback = spec.default.unwrap_or(1).clamp(spec.least, spec.most);
    let set = move |value| seats.set_param(role, nth, spec, Some(value));
    let number = move || {
        let value = Signal::derive(move || limit.get().unwrap_or(fallback));
        (!unlimited.get())
            .then(|| view! { <NumberField label=name unit=spec.unit range=spec.least..=spec.most value set draft=seats.draft /> })
    };
    let shelved = StoredValue::new(fallback);
    let lift = move |event| {
        shelved.update_value(|shelved| *shelved = limit.get_untracked().unwrap_or(*shelved));
        seats.set_param(role, nth, spec, (!event_target_checked(&event)).then(|| shelved.get_value()));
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

/// The seats of a mix that are not plain Citizens.
pub fn special_slots(mix: &Mix) -> Vec<Slot> {
    mix.slots.iter().filter(|slot| slot.role != RoleId::CITIZEN).cloned().collect()
}
