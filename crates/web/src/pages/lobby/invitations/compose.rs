//! Pasting a list, seeing how it was understood, and sending it.

use alibi_protocol::{Invitee, Message, RecipientStatus};
use leptos::{html, prelude::*};

use super::{person::person, state::InvitationsState};
use crate::{
    api::{invite, preview_invitations},
    components::{Call, Form, Icon, ProblemLine, Submit},
    text::{say, t},
};

pub(super) fn compose(state: InvitationsState, no_mail: Memo<bool>) -> AnyView {
    let (call, area) = (Call::new(), NodeRef::<html::Textarea>::new());
    let (preview, outcome) = (RwSignal::new(Vec::<Invitee>::new()), RwSignal::new(String::new()));
    let typed = move || area.get_untracked().map(|area| area.value()).unwrap_or_default();
    let counted = move |word: &str, count: usize| {
        let delivery = if no_mail.get() { "links" } else { "mails" };
        say(&Message::new(&format!("ui.invitations.{delivery}.{word}")).with("count", count))
    };
    let check = move || {
        let list = typed();
        outcome.set(String::new());
        call.run_once(preview_invitations(state.city.get_value(), list.clone()), move |entries| {
            if typed() == list {
                preview.set(entries);
            }
        });
    };
    let send = move |_| {
        call.run_once(invite(state.city.get_value(), typed()), move |entries| {
            let sent = entries.iter().filter(|entry| entry.reading.is_invited()).count();
            let bad: Vec<_> =
                entries.into_iter().filter(|entry| entry.reading.is_bad()).map(|entry| entry.invitee).collect();
            let rest = if bad.is_empty() { String::new() } else { t("ui.invitations.rest") };
            outcome.set(format!("{} {rest}", untrack(|| counted("sent", sent))));
            preview.set(Vec::new());
            if let Some(area) = area.get_untracked() {
                area.set_value(&bad.join("\n"));
            }
            state.refresh();
        });
    };
    let good = move || preview.read().iter().filter(|entry| entry.reading.is_invited()).count();
    let understood = move || {
        let mut entries = preview.get();
        entries.sort_by_cached_key(|entry| usize::from(!entry.reading.is_bad()));
        (!entries.is_empty()).then(|| {
            view! {
                <ul class="invitees" tabindex="0" aria-label=t("ui.invitations.understood")>{entries.into_iter().map(entry).collect_view()}</ul>
                <button type="button" class="button primary" disabled=move || good() == 0 aria-busy=move || call.busy() on:click=send>
                    {move || if good() == 0 { t("ui.invitations.nobody") } else { counted("send", good()) }}
                </button>
            }
        })
    };
    let left = move || {
        let left = state.known.read().as_ref().map(|known| known.left_today)?;
        Some(say(&Message::new("ui.invitations.left").with("count", left)))
    };
    view! {
        <Form submit=check>
            <div class="field">
                <label for="invitees">{t("ui.invitations.list")}</label>
                <textarea
                    id="invitees"
                    node_ref=area
                    rows="4"
                    spellcheck="false"
                    autocapitalize="none"
                    {..crate::components::no_autocorrect()}
                    aria-describedby="invitees-hint"
                    placeholder=t("ui.invitations.example")
                    on:input=move |_| preview.set(Vec::new())
                ></textarea>
                <p class="note" id="invitees-hint">{t("ui.invitations.hint")} " " {left}</p>
            </div>
            <Submit label="ui.invitations.check" class="button" busy=call />
            <ProblemLine call />
            <div class="stack answer" aria-live="polite">{understood}</div>
            <p class="answer" role="status">{move || Some(outcome.get()).filter(|text| !text.is_empty())}</p>
        </Form>
    }
    .into_any()
}

fn entry(Invitee { invitee, called, reading, times }: Invitee) -> AnyView {
    let icon = match reading {
        RecipientStatus::Address => "mail",
        RecipientStatus::Account => "user",
        _ if reading.is_bad() => "alert",
        _ => "minus",
    };
    let why = (reading != RecipientStatus::Address).then(|| t(&format!("ui.invitations.reading.{}", reading.as_str())));
    let repeated = (times > 1).then(|| say(&Message::new("ui.invitations.repeated").with("number", times)));
    let remarks = [called].into_iter().chain(why).chain(repeated);
    view! { <li class:bad=reading.is_bad()><Icon name=icon /> {person(invitee, remarks)}</li> }.into_any()
}
