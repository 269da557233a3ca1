//! This device's settings.

use alibi_protocol::Message;
use leptos::prelude::*;

use crate::{
    components::Icon,
    game::{
        device::{Alerts, StoredFlag},
        model::GameModel,
    },
    text::{LanguagePicker, say, t},
};

pub fn device(model: GameModel, alerts: Alerts) -> AnyView {
    let switch = |label: &'static str, flag: StoredFlag, set: fn(Alerts, bool)| {
        view! {
            <label class="row spread check-row" data-sense=label>
                {t(label)}
                <input type="checkbox" role="switch" prop:checked=move || flag.is(true) on:change=move |event| set(alerts, event_target_checked(&event)) />
            </label>
        }
    };
    let header = model.header.get_untracked();
    view! {
        {switch("ui.game.sound", alerts.sound, Alerts::set_sound)}
        {switch("ui.game.vibration", alerts.vibration, Alerts::set_vibration)}
        <p class="note">{t("ui.game.rules.senses")}</p>
        <a class="button" href="/profile/preferences"><Icon name="bell" /> {t("ui.preferences.choose")}</a>
        <LanguagePicker />
        <p class="note">{t("ui.game.blank.keys")}</p>
        <a class="button" href=format!("/c/{}/table", header.id) target="_blank"><Icon name="tv" /> {t("ui.game.rules.table")}</a>
        <p class="note">{say(&Message::new("ui.game.rules.code").with("code", header.code))}</p>
    }
    .into_any()
}
