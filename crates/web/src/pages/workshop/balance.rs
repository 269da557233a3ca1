//! What a role does to the balance of a typical city.

use alibi_protocol::{CustomRole, Forecast, Message, RoleBalance, RoleId, Winner};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::draft::RoleDraft;
use crate::{
    api::role_balance,
    components::{Call, ProblemLine},
    text::{Narrator, say, t},
};

/// A reading costs the server half a second, so a run of edits gets one.
const PAUSE_MILLIS: u32 = 600;

#[component]
pub fn Balance(draft: RoleDraft) -> impl IntoView {
    let (call, reading) = (Call::new(), RwSignal::new(None::<RoleBalance>));
    // All that matters to a game, if it can work.
    let question = Memo::new(move |_| {
        let review = draft.review.read();
        let (id, picture) = (RoleId::CITIZEN, RoleId::CITIZEN);
        review.flaws.is_empty().then(|| CustomRole { id, picture, name: String::new(), ..review.role.clone() })
    });
    let ask = move || {
        let read = async move {
            loop {
                TimeoutFuture::new(PAUSE_MILLIS).await;
                let Some(Some(asked)) = question.try_get_untracked() else { return Ok(None) };
                let reply = role_balance(asked.clone()).await;
                if question.try_get_untracked() == Some(Some(asked)) {
                    return reply.map(Some);
                }
            }
        };
        call.run_once(read, move |balance| reading.set(balance));
    };
    Effect::new(move || {
        question.track();
        ask();
    });
    let failed = move || call.problem.read().is_some();
    let body = move || match reading.get() {
        _ if question.read().is_none() => view! { <p class="note">{t("ui.workshop.balance.flawed")}</p> }.into_any(),
        _ if failed() => ().into_any(),
        Some(balance) => comparison(draft, &balance),
        None => view! { <p class="note">{t("ui.meter.playing")}</p> }.into_any(),
    };
    view! {
        <section class="card stack workshop-balance" aria-label=t("ui.meter.title")>
            <h2>{t("ui.meter.title")}</h2>
            <div class="stack" aria-busy=move || call.busy()>{body}</div>
            <ProblemLine call />
            <button type="button" class="button quiet" hidden=move || !failed() on:click=move |_| ask()>
                {t("ui.site.retry")}
            </button>
        </section>
    }
}

fn comparison(draft: RoleDraft, RoleBalance { without, with, seats, replaces }: &RoleBalance) -> AnyView {
    let narrator = Narrator::plain();
    let mut winners: Vec<Winner> = Vec::new();
    for &(winner, _) in with.shares.iter().chain(&without.shares) {
        if !winners.contains(&winner) {
            winners.push(winner);
        }
    }
    let cell = |forecast: &Forecast, winner| {
        let share = forecast.shares.iter().find(|it| it.0 == winner).map_or(0, |it| it.1);
        view! { <td style=format!("--share:{share}%")>{say(&Message::new("ui.meter.percent").with("percent", share))}</td> }
    };
    let row = |winner: Winner| {
        let key = format!("team.{winner}.name");
        let name = if narrator.has(&key) { narrator.t(&key) } else { draft.name() };
        view! { <tr><th scope="row"><bdi>{name}</bdi></th> {cell(without, winner)} {cell(with, winner)}</tr> }
    };
    // A difference within the two readings' intervals may be chance.
    let verdict = match () {
        () if with.interval.0 > without.interval.1 => "ui.workshop.balance.helps",
        () if with.interval.1 < without.interval.0 => "ui.workshop.balance.hurts",
        () => "ui.workshop.balance.same",
    };
    let verdict = Message::new(verdict).with("count", with.town.abs_diff(without.town));
    let city = Message::new("ui.workshop.balance.city").with("players", with.players).with("count", *seats);
    let source = Message::new("ui.meter.source").with("count", with.games + without.games);
    view! {
        <p>{say(&verdict)}</p>
        <table>
            <thead>
                <tr>
                    <th scope="col">{t("ui.workshop.balance.wins")}</th>
                    <th scope="col">{t("ui.workshop.balance.without")}</th>
                    <th scope="col">{t("ui.workshop.balance.with")}</th>
                </tr>
            </thead>
            <tbody>{winners.into_iter().map(row).collect_view()}</tbody>
        </table>
        <p class="note">{format!("{} {}", narrator.say(&city.with("role", *replaces)), say(&source))}</p>
    }
    .into_any()
}
