//! Typing a count or a length of time.

use std::ops::RangeInclusive;

use alibi_protocol::{Message, Unit};
use leptos::{prelude::*, text_prop::TextProp};

use super::draft::SettingsDraft;
use crate::{
    components::{Call, ProblemLine, duration},
    text::t,
};

const SCALES: [(u32, &str); 4] = [
    (1, "ui.time.unit.seconds"),
    (60, "ui.time.unit.minutes"),
    (3600, "ui.time.unit.hours"),
    (86_400, "ui.time.unit.days"),
];

/// Hands on each good value as it is typed. A bad one stays in the box, and is remarked on when the box is left.
/// Meanwhile the value is what it was before the typing began, and the `draft`'s game cannot be started.
#[component]
pub fn NumberField(
    #[prop(into)] label: TextProp,
    unit: Unit,
    range: RangeInclusive<u32>,
    value: Signal<u32>,
    #[prop(into)] set: Callback<u32>,
    #[prop(optional)] draft: Option<SettingsDraft>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let value = Memo::new(move |_| value.get());
    let first = spell(value.get_untracked(), unit);
    let (typed, scale, check) = (RwSignal::new(first.0.clone()), RwSignal::new(first.1), Call::new());
    let meant =
        move || read(&typed.read_untracked(), scale.get_untracked()).filter(|meant| (least..=most).contains(meant));
    let settled = StoredValue::new(value.get_untracked());
    let follow = move |&value: &u32, _: Option<&u32>, _| {
        if meant().unwrap_or_else(|| settled.get_value()) != value {
            settled.set_value(value);
            let spelt = spell(value, unit);
            typed.set(spelt.0);
            scale.set(spelt.1);
            check.clear();
        }
    };
    Effect::watch(move || value.get(), follow, false);
    let is_bad = Memo::new(move |_| {
        typed.track();
        scale.track();
        meant().is_none()
    });
    Effect::new(move || _ = draft.filter(|_| is_bad.get()).map(SettingsDraft::hold_start));
    let on_input = move || match meant() {
        Some(meant) => {
            check.clear();
            set.run(meant);
        }
        // Restore the old value: somebody who typed 1000 has already handed on 100.
        None if value.get_untracked() != settled.get_value() => set.run(settled.get_value()),
        None => {}
    };
    let remark = move || {
        settled.update_value(|settled| *settled = meant().unwrap_or(*settled));
        let complaint = match unit {
            Unit::Seconds => {
                Message::new("ui.lobby.time_range").with("least", duration(least)).with("most", duration(most))
            }
            _ => Message::new("ui.lobby.count_range").with("least", least).with("most", most),
        };
        check.problem.set(meant().is_none().then(|| complaint.into()));
    };
    let option = move |&(size, key): &(u32, &'static str)| {
        view! { <option value=size selected=size == first.1>{t(key)}</option> }
    };
    let scales = (unit == Unit::Seconds).then(|| {
        let rescale = move |event| {
            scale.set(event_target_value(&event).parse().unwrap_or(1));
            on_input();
            remark();
        };
        view! {
            <select aria-label=t("ui.time.unit.label") prop:value=move || scale.get().to_string() on:change=rescale>
                {SCALES.iter().filter(|&&(size, _)| size <= most).map(option).collect_view()}
            </select>
        }
    });
    let name = label.clone();
    view! {
        <div class="number" role="group" aria-label=move || name.get()>
            <input
                inputmode="decimal"
                data-saving="done"
                autocomplete="off"
                aria-label=move || label.get()
                aria-invalid=move || check.problem.read().is_some().then_some("true")
                value=first.0
                prop:value=typed
                on:input=move |event| {
                    typed.set(event_target_value(&event));
                    on_input();
                }
                on:change=move |_| remark()
            />
            {scales}
        </div>
        <ProblemLine call=check />
    }
}

/// A number of players, beside its name. `label` is a key.
#[component]
pub fn HeadCount(
    label: &'static str,
    range: RangeInclusive<usize>,
    value: Signal<u32>,
    #[prop(into)] set: Callback<u32>,
) -> impl IntoView {
    let range = *range.start() as u32..=*range.end() as u32;
    view! {
        <div class="row spread">
            <span class="label" aria-hidden="true">{t(label)}</span>
            <NumberField label=t(label) unit=Unit::Count range value set />
        </div>
    }
}

/// A value in the largest scale that keeps it whole.
pub fn spell(value: u32, unit: Unit) -> (String, u32) {
    let fits = |size: &u32| unit == Unit::Seconds && value >= *size && value.is_multiple_of(*size);
    let scale = SCALES.into_iter().map(|(size, _)| size).rfind(fits).unwrap_or(1);
    ((value / scale).to_string(), scale)
}

/// Takes "1.5" and "1,5" alike, as long as the result is whole.
pub fn read(typed: &str, scale: u32) -> Option<u32> {
    let (whole, fraction) = typed.trim().split_once(['.', ',']).unwrap_or((typed.trim(), ""));
    let divisor = 10_u64.checked_pow(fraction.len().try_into().ok()?)?;
    let scaled = format!("{whole}{fraction}").parse::<u64>().ok()?.checked_mul(scale.into())?;
    scaled.is_multiple_of(divisor).then(|| u32::try_from(scaled / divisor).ok())?
}
