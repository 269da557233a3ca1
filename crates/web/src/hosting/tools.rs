//! Handing a city over, and deleting it.

use alibi_protocol::{Header, Message, Request, Seat};
use leptos::{html, prelude::*};

use super::header::use_header;
use crate::{
    api::{delete_city, request},
    components::{Call, Dialog, FieldValue, Form, Icon, ProblemLine, Submit, TextField},
    socket::LiveCity,
    text::{say, t},
};

#[component]
pub fn HostTools() -> impl IntoView {
    let header = use_header()?;
    let (handing, deleting) = (RwSignal::new(false), RwSignal::new(false));
    Some(view! {
        <div class="row host-tools">
            <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| handing.set(true)>
                <Icon name="crown" /> {t("ui.hosting.hand_over")}
            </button>
            <button type="button" class="button danger" aria-haspopup="dialog" on:click=move |_| deleting.set(true)>
                <Icon name="trash" /> {t("ui.hosting.delete")}
            </button>
        </div>
        <Dialog open=handing title=t("ui.hosting.hand_over")>{hand_over(header, handing)}</Dialog>
        <Dialog open=deleting title=t("ui.hosting.delete")>{delete(header)}</Dialog>
    })
}

fn hand_over(header: Memo<Header>, open: RwSignal<bool>) -> AnyView {
    let residents =
        use_context::<LiveCity>().map(|live| live.view.read_untracked().residents.clone()).unwrap_or_default();
    let own = header.read_untracked().your_seat.map(Seat::index);
    let others = residents.into_iter().enumerate().filter(|(at, resident)| !resident.bot && Some(*at) != own);
    let heirs: Vec<_> = others.map(|(_, resident)| resident).collect();
    if heirs.is_empty() {
        return view! { <p class="empty"><Icon name="users" /> {t("ui.hosting.no_heir")}</p> }.into_any();
    }
    let (call, heir) = (Call::new(), NodeRef::<html::Select>::new());
    let submit = move || {
        let name = heir.get_untracked().map(|heir| heir.value()).unwrap_or_default();
        call.run_once(request(header.read_untracked().id.clone(), Request::HandOver { name }), move |()| {
            open.set(false)
        });
    };
    let options = heirs.into_iter().map(|heir| view! { <option value=heir.name.clone()>{heir.name.clone()}</option> });
    let options = options.collect_view();
    view! {
        <Form submit>
            <p class="muted">{t("ui.hosting.hand_over_about")}</p>
            <div class="field">
                <label for="heir">{t("ui.hosting.heir")}</label>
                <select id="heir" node_ref=heir>{options}</select>
            </div>
            <Submit label="ui.hosting.hand_over_now" busy=Signal::derive(move || call.pending()) />
            <ProblemLine call />
        </Form>
    }
    .into_any()
}

/// The socket then tells every page that the city is gone, this one included.
fn delete(header: Memo<Header>) -> AnyView {
    let (call, typed) = (Call::new(), FieldValue::default());
    let Header { id, name, .. } = header.get_untracked();
    let warning = say(&Message::new("ui.hosting.delete_about").with("name", name));
    let submit = move || call.run_once(delete_city(id.clone(), typed.get()), drop);
    view! {
        <Form submit>
            <p class="muted">{warning}</p>
            <TextField call typed field="confirm" label="ui.hosting.confirm" autocomplete="off" />
            <Submit label="ui.hosting.delete_now" class="button danger large" busy=Signal::derive(move || call.pending()) />
            <ProblemLine call except=&["confirm"] />
        </Form>
    }
    .into_any()
}
