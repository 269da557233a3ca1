//! The end of a game: who won, who was who, and what really happened.

mod cast;
pub mod story;

use alibi_view::{Ending, Message, Request, Ticket};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

pub use self::cast::cast;
use super::scene::Scene;
use crate::{
    api,
    components::{Call, FollowHost, Icon, ProblemLine},
    text::{say, t},
};

/// The winner, and whether the viewer is among them.
pub fn verdict(scene: Scene, ending: &Ending) -> AnyView {
    let fate = scene.me.get().and_then(|me| ending.fates.get(me.index())).filter(|_| ending.winner.is_some());
    let yours =
        fate.map(|fate| view! { <p>{t(if fate.won { "ui.ending.you_won" } else { "ui.ending.you_lost" })}</p> });
    let icon = if ending.winner.is_some() { "trophy" } else { "flag" };
    view! {
        <span class="medallion"><Icon name=icon /></span>
        <p class="eyebrow">{scene.turn_name(scene.turn())}</p>
        <h2>{scene.narrator.verdict(ending.winner)}</h2>
        {yours}
    }
    .into_any()
}

/// Goes to the city that the host opens next, as soon as there is one and `wanted` holds.
pub fn follow_next(scene: Scene, page: &'static str, wanted: Signal<bool>) {
    let navigate = use_navigate();
    Effect::new(move || {
        if let Some(next) = scene.header.get().next.filter(|_| wanted.get()) {
            navigate(&format!("/c/{next}{page}"), Default::default());
        }
    });
}

/// Only the host is taken along. The others may still be reading, and take their seats when they like.
fn again(scene: Scene) -> AnyView {
    let (call, asked) = (Call::new(), RwSignal::new(false));
    follow_next(scene, "", asked.into());
    let ask = move |_| {
        asked.set(true);
        call.run_once(api::request(scene.id(), Request::PlayAgain), drop);
    };
    let join = move |_| {
        let Some(next) = scene.header.get_untracked().next else { return };
        // Whatever keeps them from a seat, the next city's own page will say so.
        call.run_once(async { Ok(api::request(next, Request::Join).await) }, move |_| asked.set(true));
    };
    let offer = move || {
        let header = scene.header.get();
        let about_host = |key| say(&Message::new(key).with("host", header.host.as_str()));
        match (&header.next, header.you_host) {
            (Some(_), false) if header.your_seat.is_some() => view! {
                <p class="note">{about_host("ui.ending.next_open")}</p>
                <button type="button" class="button primary large" aria-busy=move || call.busy() on:click=join>
                    {t("ui.hosting.join_next")} <Icon name="arrow-right" />
                </button>
            }
            .into_any(),
            (Some(next), _) => view! {
                <p class="note">{about_host("ui.ending.next_open")}</p>
                <a class="button primary large" href=format!("/c/{next}")>{t("ui.ending.go_next")} <Icon name="arrow-right" /></a>
            }
            .into_any(),
            (None, true) => view! {
                <button type="button" class="button primary large" aria-busy=move || call.busy() on:click=ask>
                    <Icon name="repeat" />
                    {t("ui.ending.again")}
                </button>
            }
            .into_any(),
            (None, false) => view! { <p class="note">{about_host("ui.ending.wait_for_host")}</p> }.into_any(),
        }
    };
    view! {
        <div class="again" role="status">{offer}</div>
        <ProblemLine call />
    }
    .into_any()
}

/// A spectator needs the link that the host may share.
fn to_replay(scene: Scene) -> Option<AnyView> {
    let header = scene.header.get_untracked();
    (header.you_host || header.your_seat.is_some()).then(|| {
        view! { <a class="button large" href=Ticket::City(header.id).path()><Icon name="play" /> {t("ui.replay.watch")}</a> }
            .into_any()
    })
}

#[component]
pub fn EndingStory(scene: Scene) -> impl IntoView {
    move || {
        let ending = scene.ending.get()?;
        let parts = view! {
            <section class="card verdict">
                {verdict(scene, &ending)}
                {again(scene)}
                {to_replay(scene)}
                <FollowHost id=scene.id() host=Signal::derive(move || scene.header.get().host) />
            </section>
            <section class="card stack" aria-labelledby="cast-title">
                <h2 id="cast-title">{t("ui.ending.cast")}</h2>
                {cast(scene, &ending)}
            </section>
            <section class="card stack" aria-labelledby="story-title">
                <h2 id="story-title">{t("ui.ending.story")}</h2>
                {story::story(scene, &ending)}
            </section>
        };
        Some(parts.into_any())
    }
}
