//! Games that take one tap, and a name from a visitor.

use alibi_protocol::{Founding, Visit};
use leptos::prelude::*;

use crate::{
    api::found_city,
    components::{Call, Dialog, Form, Navigator, ProblemLine, Submit, register_path},
    pages::parts::GuestForm,
    text::t,
};

/// With `guided`, the game begins with lessons.
#[component]
pub fn PractiseButton(visit: Visit, guided: bool) -> impl IntoView {
    let founding = if guided { Founding::Guided } else { Founding::Practice };
    view! { <InstantGame visit founding label="ui.home.practise" class="button primary large" /> }
}

#[component]
pub fn InstantGame(visit: Visit, founding: Founding, label: &'static str, class: &'static str) -> impl IntoView {
    let (call, navigator, asking) = (Call::new(), Navigator::new(), RwSignal::new(false));
    let known = StoredValue::new(visit.account.is_some());
    let founding = StoredValue::new(founding);
    let busy = navigator.busy(call);
    let begin = move || match (known.get_value(), visit.guests_allowed) {
        _ if busy.get_untracked() => {}
        (true, _) => call.run(found_city(founding.get_value()), move |id| navigator.to_city(&id)),
        (false, true) => asking.set(true),
        (false, false) => navigator.to(register_path("/")),
    };
    let entered = move || {
        known.set_value(true);
        asking.set(false);
        begin();
    };
    view! {
        <Form submit=begin>
            <Submit label busy class />
            <ProblemLine call />
        </Form>
        <Dialog open=asking title=t(label)>
            <GuestForm call=Call::new() label="ui.home.play" next="/" entered autofocus=true />
        </Dialog>
    }
}
