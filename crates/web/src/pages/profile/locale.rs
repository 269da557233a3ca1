//! Language and time zone.

use alibi_protocol::{Preference, Preferences};
use leptos::prelude::*;

use super::parts::{Card, SuccessLine};
use crate::{
    api::prefer,
    components::{Call, ProblemLine},
    text::{LanguagePicker, t},
};

pub fn language_and_zone(preferences: &Preferences, mut zones: Vec<String>) -> AnyView {
    let (call, saved) = (Call::new(), RwSignal::new(false));
    let chosen = preferences.zone.clone().filter(|_| preferences.zone_chosen);
    zones.extend(chosen.clone().filter(|chosen| !zones.contains(chosen)));
    let option = |zone: String| {
        let (selected, shown) = (chosen.as_ref() == Some(&zone), zone.replace('_', " "));
        view! { <option value=zone selected=selected>{shown}</option> }
    };
    let options: Vec<_> = zones.into_iter().map(option).collect();
    let choose = move |event| {
        let zone = Some(event_target_value(&event)).filter(|zone| !zone.is_empty());
        call.run(prefer(Preference::Zone(zone)), move |()| saved.set(true));
    };
    view! {
        <Card icon="languages" title="ui.profile.place.title">
            <label class="field"><span class="label">{t("ui.language")}</span> <LanguagePicker /></label>
            <div class="field">
                <label for="own-zone">{t("ui.profile.place.zone")}</label>
                <select id="own-zone" autocomplete="off" aria-describedby="own-zone-hint" on:change=choose>
                    <option value="">{t("ui.profile.place.device_zone")}</option>
                    {options}
                </select>
                <p class="note" id="own-zone-hint">{t("ui.profile.place.hint")}</p>
            </div>
            <ProblemLine call />
            <SuccessLine call when=saved text="ui.profile.saved" />
        </Card>
    }
    .into_any()
}
