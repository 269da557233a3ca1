//! The host pairs a TV, and unpairs it.

use alibi_protocol::{Header, Message, limits};
use leptos::prelude::*;

use super::header::use_header;
use crate::{
    api::{pair_tv, unpair_tvs},
    components::{Call, Dialog, FieldValue, Form, Icon, ProblemLine, Submit, TextField, city_path},
    text::{say, t},
};

#[component]
pub fn TvPairing() -> impl IntoView {
    let header = use_header()?;
    let (open, call) = (RwSignal::new(false), Call::new());
    let count = Memo::new(move |_| header.read().tvs);
    let state = move || match count.get() {
        0 => say(&Message::new("ui.pairing.how").with("address", address(&header.read_untracked()))),
        count => say(&Message::new("ui.pairing.paired").with("count", count)),
    };
    let unpair = move |_| call.run_once(unpair_tvs(header.read_untracked().id.clone()), drop);
    Some(view! {
        <div class="row tv-pairing">
            <p class="grow" role="status"><Icon name="tv" /> " " {state}</p>
            <button type="button" class="button quiet" hidden=move || count.get() == 0 on:click=unpair>{t("ui.pairing.unpair")}</button>
            <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| open.set(true)>{t("ui.pairing.pair")}</button>
        </div>
        <ProblemLine call />
        <Dialog open title=t("ui.pairing.pair")>{code_form(header.get_untracked(), open)}</Dialog>
    })
}

/// What to type on the TV.
fn address(header: &Header) -> String {
    let site = header.invite_url.strip_suffix(&city_path(&header.id)).unwrap_or_default();
    format!("{}/tv", site.split_once("://").map_or(site, |(_, host)| host))
}

fn code_form(header: Header, open: RwSignal<bool>) -> AnyView {
    let (call, typed) = (Call::new(), FieldValue::default());
    let steps = say(&Message::new("ui.pairing.steps").with("address", address(&header)));
    let submit = move || call.run_once(pair_tv(header.id.clone(), typed.get()), move |()| open.set(false));
    view! {
        <Form submit>
            <p class="muted">{steps}</p>
            <TextField call typed field="code" label="ui.pairing.code" autocomplete="off" autofocus=true placeholder="·".repeat(limits::TV_CODE_CHARS) />
            <Submit label="ui.pairing.submit" busy=call />
            <ProblemLine call except=&["code"] />
        </Form>
    }
    .into_any()
}
