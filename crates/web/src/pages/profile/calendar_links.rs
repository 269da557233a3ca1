//! Withdrawing the links by which calendar apps follow this person's cities.

use leptos::prelude::*;

use super::parts::{Card, SuccessLine};
use crate::{
    api::withdraw_calendar_links,
    components::{Call, ProblemLine},
    text::t,
};

pub fn card() -> AnyView {
    let (call, withdrawn) = (Call::new(), RwSignal::new(false));
    let withdraw = move |_| call.run_once(withdraw_calendar_links(), move |()| withdrawn.set(true));
    view! {
        <Card icon="calendar" title="ui.calendar.links.title">
            <p class="note">{t("ui.calendar.links.about")}</p>
            <button type="button" class="button" aria-busy=move || call.busy() on:click=withdraw>
                {t("ui.calendar.links.withdraw")}
            </button>
            <ProblemLine call />
            <SuccessLine call when=withdrawn text="ui.calendar.links.withdrawn" />
        </Card>
    }
    .into_any()
}
