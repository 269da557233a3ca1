//! Inviting people by address or by name, and following their answers. Only the host has it.

mod compose;
mod sent;

use alibi_protocol::{CityId, Invitations, Message, Progress, Rank, Visit};
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::{fold::fold, room::Room};
use crate::{
    api::invitations,
    components::{Call, Icon, ProblemLine},
    pages::parts::{city_path, register_path},
    text::{say, t},
};

/// A refusal by a mail server, or by an invitee, changes nothing that the socket would tell of.
const POLL_MILLIS: u32 = 4000;

#[derive(Clone, Copy)]
struct Post {
    city: StoredValue<CityId>,
    /// `None` until the first answer.
    known: RwSignal<Option<Invitations>>,
    loading: Call,
}

impl Post {
    fn refresh(self) {
        self.loading.run(invitations(self.city.get_value()), move |known| self.known.set(Some(known)));
    }

    fn count(self, counts: fn(Progress) -> bool) -> usize {
        self.known.read().iter().flat_map(|known| &known.list).filter(|it| counts(it.progress)).count()
    }
}

#[component]
pub fn InvitationsFold(room: Room, visit: Visit) -> impl IntoView {
    let guest = visit.account.is_none_or(|account| account.rank == Rank::Guest);
    move || room.hosting.get().then(|| if guest { needs_account(room) } else { panel(room) })
}

fn needs_account(room: Room) -> AnyView {
    let path = register_path(&city_path(&room.header.read_untracked().id));
    let body = view! {
        <div class="stack invitations">
            <p>{t("problem.inviting_needs_account")}</p>
            <a class="button" href=path>{t("ui.auth.register")}</a>
        </div>
    };
    fold("mail", "ui.invitations.title", t("ui.invitations.none").into_any(), body.into_any())
}

fn panel(room: Room) -> AnyView {
    let city = StoredValue::new(room.header.read_untracked().id.clone());
    let post = Post { city, known: RwSignal::new(None), loading: Call::new() };
    let people = Memo::new(move |_| room.residents.read().iter().filter(|resident| !resident.bot).count());
    Effect::new(move || {
        people.with(|_| ());
        untrack(|| post.refresh());
    });
    Effect::new(move || {
        StoredValue::new_local(Interval::new(POLL_MILLIS, move || {
            if !document().hidden() && untrack(|| post.known.read().is_none() || post.count(Progress::is_open) > 0) {
                post.refresh();
            }
        }));
    });
    let glance = move || {
        let counts = [
            ("accepted", post.count(|progress| progress == Progress::Accepted)),
            ("waiting", post.count(|progress| progress.is_open() && progress != Progress::Failed)),
            ("declined", post.count(|progress| progress == Progress::Declined)),
            ("failed", post.count(|progress| progress == Progress::Failed)),
        ];
        let part = |(word, count): (&str, usize)| {
            say(&Message::new(&format!("ui.invitations.count.{word}")).with("count", count))
        };
        let parts: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).map(part).collect();
        if parts.is_empty() { t("ui.invitations.none") } else { parts.join(" · ") }
    };
    let no_mail = Memo::new(move |_| post.known.read().as_ref().is_some_and(|known| !known.sends_mail));
    let body = view! {
        <div class="stack invitations">
            <p class="notice" hidden=move || !no_mail.get()><Icon name="info" /> {t("ui.invitations.no_mail")}</p>
            {compose::compose(post, no_mail)}
            <ProblemLine call=post.loading />
            {sent::sent(post, no_mail)}
        </div>
    };
    fold("mail", "ui.invitations.title", glance.into_any(), body.into_any())
}

/// An address or a name, and under it what else there is to say.
fn person(invitee: String, remarks: impl IntoIterator<Item = String>) -> AnyView {
    let remarks: Vec<_> = remarks.into_iter().filter(|remark| !remark.is_empty()).collect();
    view! { <p class="grow"><strong><bdi>{invitee}</bdi></strong> <span class="note">{remarks.join(" · ")}</span></p> }
        .into_any()
}
