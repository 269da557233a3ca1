//! Choosing the zone, the hours, the weekdays and the days off. The server judges the result.

use alibi_protocol::{Cycle, MINUTES_A_DAY, Message, Millis, Schedule, clock_time, limits};
use js_sys::{Array, Date, Function, Reflect};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

use super::agenda::weekday;
use crate::{
    components::{Icon, each, local, own_zone, read_clock},
    text::{say, t},
};

const DAY: Millis = 86_400_000;

/// What a city gets when it goes on a schedule. In the browser only.
pub fn usual_schedule() -> Schedule {
    let cycles = vec![Cycle { dawn: 9 * 60, dusk: 20 * 60 }];
    Schedule { zone: own_zone(), cycles, weekdays: [true; 7], days_off: Vec::new() }
}

#[derive(Clone, Copy)]
struct Editing {
    schedule: Signal<Schedule>,
    set: Callback<Schedule>,
}

impl Editing {
    fn edit(self, change: impl FnOnce(&mut Schedule)) {
        let mut schedule = self.schedule.get_untracked();
        change(&mut schedule);
        self.set.run(schedule);
    }
}

#[component]
pub fn ScheduleEditor(schedule: Signal<Schedule>, #[prop(into)] set: Callback<Schedule>) -> impl IntoView {
    let editing = Editing { schedule, set };
    view! { <div class="schedule-editor">{zone(editing)} {cycles(editing)} {weekdays(editing)} {days_off(editing)}</div> }
}

fn known_zones() -> Option<Vec<String>> {
    let intl = Reflect::get(&js_sys::global(), &"Intl".into()).ok()?;
    let list: Function = Reflect::get(&intl, &"supportedValuesOf".into()).ok()?.dyn_into().ok()?;
    Some(Array::from(&list.call1(&intl, &"timeZone".into()).ok()?).iter().filter_map(|zone| zone.as_string()).collect())
}

fn zone(editing: Editing) -> AnyView {
    let zones = RwSignal::new(Vec::new());
    let zone = Memo::new(move |_| editing.schedule.read().zone.clone());
    view! {
        <div class="field">
            <label for="zone">{t("ui.calendar.zone")}</label>
            <input
                id="zone"
                list="zones"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                {..crate::components::no_autocorrect()}
                aria-describedby="zone-about"
                value=zone.get_untracked()
                prop:value=zone
                on:focus=move |_| zones.set(known_zones().unwrap_or_default())
                on:change=move |event| editing.edit(|schedule| schedule.zone = event_target_value(&event).trim().to_owned())
            />
            <datalist id="zones">{move || zones.get().into_iter().map(|zone| view! { <option value=zone /> }).collect_view()}</datalist>
            <p class="note" id="zone-about">{t("ui.calendar.zone_about")}</p>
        </div>
    }
    .into_any()
}

/// A day in the middle third of the longest night.
fn another_cycle(schedule: &Schedule) -> Cycle {
    let longest = schedule.nights().into_iter().max_by_key(|&(.., night)| night);
    let (from, night) = longest.map_or((0, 0), |(cycle, _, night)| (cycle.dusk, u16::try_from(night).unwrap_or(0)));
    let third = if night >= 180 { night / 180 * 60 } else { night / 3 };
    Cycle { dawn: (from + third) % MINUTES_A_DAY, dusk: (from + 2 * third) % MINUTES_A_DAY }
}

fn cycles(editing: Editing) -> AnyView {
    let count = Memo::new(move |_| editing.schedule.read().cycles.len());
    let row = move |at: usize| {
        let named = move |key: &str| say(&Message::new(key).with("number", at + 1));
        let time = move |label: &'static str, name: &'static str, part: fn(&mut Cycle) -> &mut u16| {
            let value = Memo::new(move |_| {
                let cycle = editing.schedule.read().cycles.get(at).copied();
                cycle.map(|mut cycle| clock_time(*part(&mut cycle))).unwrap_or_default()
            });
            let change = move |event| {
                if let Some(minutes) = read_clock(&event_target_value(&event)) {
                    editing.edit(|schedule| _ = schedule.cycles.get_mut(at).map(|it| *part(it) = minutes));
                }
            };
            view! {
                <label class="grow">
                    <span class="note">{t(label)}</span>
                    <input type="time" aria-label=named(name) value=value.get_untracked() prop:value=value on:change=change />
                </label>
            }
        };
        view! {
            <li class="span-row">
                {time("ui.calendar.dawn", "ui.calendar.dawn_of", |cycle| &mut cycle.dawn)}
                {time("ui.calendar.dusk", "ui.calendar.dusk_of", |cycle| &mut cycle.dusk)}
                <button
                    type="button"
                    class="button icon-only"
                    hidden=move || count.get() == 1
                    aria-label=named("ui.calendar.remove_cycle")
                    on:click=move |_| editing.edit(|schedule| _ = schedule.cycles.remove(at))
                >
                    <Icon name="x" />
                </button>
            </li>
        }
    };
    let add = move |_| editing.edit(|schedule| schedule.cycles.push(another_cycle(schedule)));
    view! {
        <fieldset class="field">
            <legend>{t("ui.calendar.hours")}</legend>
            <p class="note">{t("ui.calendar.hours_about")}</p>
            <ul>{each(move || 0..count.get(), |at| *at, row)}</ul>
            <button type="button" class="button quiet" on:click=add><Icon name="plus" /> {t("ui.calendar.add_cycle")}</button>
        </fieldset>
    }
    .into_any()
}

fn weekdays(editing: Editing) -> AnyView {
    let day = move |day: usize| {
        let checked = move || editing.schedule.read().weekdays[day];
        let change = move |event| editing.edit(|schedule| schedule.weekdays[day] = event_target_checked(&event));
        view! { <label><input type="checkbox" checked=untrack(checked) prop:checked=checked on:change=change /> {weekday(day)}</label> }
    };
    view! {
        <fieldset class="field">
            <legend>{t("ui.calendar.weekdays")}</legend>
            <p class="note">{t("ui.calendar.weekdays_about")}</p>
            <div class="segments weekdays">{(0..7).map(day).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

/// A date such as `2027-03-29`, as midnight in UTC.
fn midnight(date: &str) -> Option<Millis> {
    Some(Date::parse(date)).filter(|millis| millis.is_finite()).map(|millis| millis as Millis)
}

fn days_off(editing: Editing) -> AnyView {
    let (first, last) = (NodeRef::<html::Input>::new(), NodeRef::<html::Input>::new());
    let add = move |_| {
        let Some((first, last)) = first.get_untracked().zip(last.get_untracked()) else { return };
        let typed = [midnight(&first.value()), midnight(&last.value())].into_iter().flatten();
        let Some((from, to)) = typed.clone().min().zip(typed.max()) else { return first.focus().unwrap_or(()) };
        let written = |day: Millis| String::from(Date::new(&((day * DAY) as f64).into()).to_iso_string().slice(0, 10));
        editing.edit(|schedule| {
            // One past the limit is enough for the server to refuse them.
            schedule.days_off.extend((from / DAY..=to / DAY).take(limits::DAYS_OFF + 1).map(written));
            schedule.days_off.sort();
            schedule.days_off.dedup();
        });
        first.set_value("");
        last.set_value("");
    };
    let chip = move |date: String| {
        let (shown, date) = (RwSignal::new(date.clone()), StoredValue::new(date));
        let style = r#"{"weekday":"short","day":"numeric","month":"short","timeZone":"UTC"}"#;
        Effect::new(move || _ = midnight(&date.get_value()).map(|at| shown.set(local(at, style))));
        let remove = move |_| {
            let date = date.get_value();
            editing.edit(|schedule| schedule.days_off.retain(|other| *other != date));
        };
        let name = move || say(&Message::new("ui.calendar.remove_day").with("date", shown.get()));
        view! { <li><button type="button" class="button" aria-label=name on:click=remove>{shown} <Icon name="x" /></button></li> }
    };
    view! {
        <fieldset class="field">
            <legend>{t("ui.calendar.days_off")}</legend>
            <p class="note">{t("ui.calendar.days_off_about")}</p>
            <ul class="row days-off">{each(move || editing.schedule.read().days_off.clone(), String::clone, chip)}</ul>
            <div class="span-row">
                <label class="grow"><span class="note">{t("ui.calendar.first_day")}</span> <input type="date" node_ref=first /></label>
                <label class="grow"><span class="note">{t("ui.calendar.last_day")}</span> <input type="date" node_ref=last /></label>
            </div>
            <button type="button" class="button quiet" on:click=add><Icon name="plus" /> {t("ui.calendar.add_days")}</button>
        </fieldset>
    }
    .into_any()
}
