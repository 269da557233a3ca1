//! What the cards of these pages share.

use alibi_protocol::Preference;
use leptos::prelude::*;

use crate::{
    api::{ApiError, prefer},
    components::{BrowserState, Call, Icon},
    text::t,
};

#[component]
pub fn Card(icon: &'static str, title: &'static str, children: Children) -> impl IntoView {
    let browser = BrowserState::get();
    view! {
        <section class="card stack" aria-labelledby=title>
            <h2 id=title><Icon name=icon /> {t(title)}</h2>
            // A change made before hydration would be lost.
            <fieldset class="stack" disabled=move || browser.before_hydration()>{children()}</fieldset>
        </section>
    }
}

/// Says that something has worked, for as long as `when` holds and `call` has met no problem.
#[component]
pub fn SuccessLine(call: Call, when: RwSignal<bool>, text: &'static str) -> impl IntoView {
    let shown = move || when.get() && !call.pending() && call.problem.read().is_none();
    view! { <p class="done" role="status">{move || shown().then(|| view! { <Icon name="check" /> {t(text)} })}</p> }
}

/// Sets a switch at once, and puts it back if the server refuses.
pub fn flip(
    call: Call,
    switch: RwSignal<bool>,
    on: bool,
    saving: impl Future<Output = Result<(), ApiError>> + 'static,
) {
    switch.set(on);
    call.send(async move { saving.await.inspect_err(|_| _ = switch.try_set(!on)) });
}

/// The state of a switch that stands for one preference, and what sets it.
pub fn preference_switch(
    call: Call,
    on: bool,
    preference: impl Fn(bool) -> Preference + Send + Sync + 'static,
) -> (Signal<bool>, Callback<bool>) {
    let switch = RwSignal::new(on);
    (switch.into(), Callback::new(move |on| flip(call, switch, on, prefer(preference(on)))))
}
