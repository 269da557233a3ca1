//! The invitations so far, and what can be done about each.

use alibi_protocol::{Invitation, Message, Progress};
use leptos::prelude::*;

use super::{person::person, state::InvitationsState};
use crate::{
    api::{cancel_invitation, resend_invitation},
    components::{Call, Dialog, Icon, LinkField, ProblemLine, each},
    text::{say, t},
};

pub(super) fn sent(state: InvitationsState, no_mail: Memo<bool>) -> AnyView {
    let list = Memo::new(move |_| state.known.read().as_ref().map(|known| known.list.clone()).unwrap_or_default());
    let (chosen, open) = (RwSignal::new(None::<Invitation>), RwSignal::new(false));
    let row = move |invitation: Invitation| {
        let Invitation { invitee, called, progress, cause, by_address, .. } = invitation.clone();
        let label = say(&Message::new("ui.invitations.manage").with("name", invitee.as_str()));
        let settled = progress == Progress::Declined || (progress == Progress::Accepted && !by_address);
        let choose = move |_| {
            chosen.set(Some(invitation.clone()));
            open.set(true);
        };
        view! {
            <li class:bad=progress == Progress::Failed>
                {person(invitee, [called].into_iter().chain(cause))}
                <span class="chip" class:accent=progress == Progress::Accepted>{t(&format!("ui.invitations.state.{}", progress.as_str()))}</span>
                <button class="button icon-only" hidden=settled aria-label=label aria-haspopup="dialog" on:click=choose>
                    <Icon name=if progress == Progress::Unsent { "copy" } else { "more" } />
                </button>
            </li>
        }
    };
    let title = move || chosen.read().as_ref().map(|it| it.invitee.clone()).unwrap_or_default();
    view! {
        <ul class="invitees sent" aria-label=t("ui.invitations.so_far") hidden=move || list.read().is_empty()>
            {each(move || list.get(), Invitation::clone, row)}
        </ul>
        <Dialog open title>{chosen.get_untracked().map(|invitation| manage(state, invitation, open, no_mail.get_untracked()))}</Dialog>
    }
    .into_any()
}

fn manage(
    state: InvitationsState,
    Invitation { id, progress, link, .. }: Invitation,
    open: RwSignal<bool>,
    no_mail: bool,
) -> AnyView {
    let (call, id, is_open) = (Call::new(), StoredValue::new(id), progress.is_open());
    let done = move |()| {
        open.set(false);
        state.refresh();
    };
    let resend = move |_| call.run_once(resend_invitation(state.city.get_value(), id.get_value()), done);
    let cancel = move |_| call.run_once(cancel_invitation(state.city.get_value(), id.get_value()), done);
    view! {
        <p class="muted">{t(&format!("ui.invitations.about.{}", progress.as_str()))}</p>
        {link.map(|url| view! { <LinkField url label=t("ui.invitations.link") /> })}
        <button class="button" hidden=is_open && no_mail on:click=resend>
            <Icon name="send" /> {t(if is_open { "ui.invitations.resend" } else { "ui.invitations.again" })}
        </button>
        <button class="button danger" hidden=!is_open on:click=cancel><Icon name="x" /> {t("ui.invitations.cancel")}</button>
        <ProblemLine call />
    }
    .into_any()
}
