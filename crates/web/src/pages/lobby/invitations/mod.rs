//! Inviting people by address or by name, and following their answers. Only the host has it.

mod compose;
mod person;
mod sent;
mod state;

use alibi_protocol::{Message, Progress, Rank, Visit};
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use self::state::InvitationsState;
use super::{fold::fold, model::LobbyModel};
use crate::{
    components::{Call, Icon, ProblemLine, city_path, register_path},
    text::{say, t},
};

/// A refusal by a mail server, or by an invitee, changes nothing that the socket would tell of.
const POLL_MILLIS: u32 = 4000;

#[component]
pub fn InvitationsFold(model: LobbyModel, visit: Visit) -> impl IntoView {
    let guest = visit.account.is_none_or(|account| account.rank == Rank::Guest);
    move || model.hosting.get().then(|| if guest { needs_account(model) } else { panel(model) })
}

fn needs_account(model: LobbyModel) -> AnyView {
    let path = register_path(&city_path(&model.header.read_untracked().id));
    let body = view! {
        <div class="stack invitations">
            <p>{t("problem.inviting_needs_account")}</p>
            <a class="button" href=path>{t("ui.auth.register")}</a>
        </div>
    };
    fold("mail", "ui.invitations.title", t("ui.invitations.none").into_any(), body.into_any())
}

fn panel(model: LobbyModel) -> AnyView {
    let city = StoredValue::new(model.header.read_untracked().id.clone());
    let state = InvitationsState { city, known: RwSignal::new(None), loading: Call::new() };
    let people = Memo::new(move |_| model.residents.read().iter().filter(|resident| !resident.bot).count());
    Effect::new(move || {
        people.with(|_| ());
        untrack(|| state.refresh());
    });
    Effect::new(move || {
        StoredValue::new_local(Interval::new(POLL_MILLIS, move || {
            if !document().hidden() && untrack(|| state.known.read().is_none() || state.count(Progress::is_open) > 0) {
                state.refresh();
            }
        }));
    });
    let summary_line = move || {
        let counts = [
            ("accepted", state.count(|progress| progress == Progress::Accepted)),
            ("waiting", state.count(|progress| progress.is_open() && progress != Progress::Failed)),
            ("declined", state.count(|progress| progress == Progress::Declined)),
            ("failed", state.count(|progress| progress == Progress::Failed)),
        ];
        let part = |(word, count): (&str, usize)| {
            say(&Message::new(&format!("ui.invitations.count.{word}")).with("count", count))
        };
        let parts: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).map(part).collect();
        if parts.is_empty() { t("ui.invitations.none") } else { parts.join(" · ") }
    };
    let no_mail = Memo::new(move |_| state.known.read().as_ref().is_some_and(|known| !known.sends_mail));
    let body = view! {
        <div class="stack invitations">
            <p class="notice" hidden=move || !no_mail.get()><Icon name="info" /> {t("ui.invitations.no_mail")}</p>
            {compose::compose(state, no_mail)}
            <ProblemLine call=state.loading />
            {sent::sent(state, no_mail)}
        </div>
    };
    fold("mail", "ui.invitations.title", summary_line.into_any(), body.into_any())
}
