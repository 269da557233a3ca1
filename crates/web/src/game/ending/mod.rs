//! The end of a game: who won, who was who, and what really happened.

mod again;
mod cast;
mod chapters;
pub mod more;
pub mod story;

use alibi_protocol::{Ending, Goal, ReplayAccess, Winner};
use leptos::prelude::*;

use self::{again::follow_next, cast::cast};
use super::scene::Scene;
use crate::{
    components::{FollowHost, Icon},
    text::t,
};

pub fn verdict_icon(ending: &Ending) -> &'static str {
    match ending.winner {
        None => "flag",
        Some(Winner::DRAW) => "scale",
        Some(_) => "trophy",
    }
}

/// The winner, and whether the viewer is among them.
fn verdict(scene: Scene, ending: &Ending) -> AnyView {
    let fate = scene.me.get().and_then(|me| ending.fates.get(me.index())).filter(|_| !ending.winners.is_empty());
    let yours = fate.map(|fate| {
        let alone = scene.rulebook().role(fate.role).is_some_and(|card| card.goal == Goal::LastStanding);
        let key = match (fate.won, alone) {
            (true, false) => "ui.ending.you_won",
            (true, true) => "ui.ending.you_won_alone",
            (false, false) => "ui.ending.you_lost",
            (false, true) => "ui.ending.you_lost_alone",
        };
        view! { <p>{t(key)}</p> }
    });
    view! {
        <span class="medallion"><Icon name=verdict_icon(ending) /></span>
        <p class="eyebrow">{scene.turn_name(ending.last_turn)}</p>
        <h2>{scene.narrator.verdict(ending.winner)}</h2>
        {yours}
    }
    .into_any()
}

/// A spectator needs the link that the host may share.
fn to_replay(scene: Scene) -> Option<AnyView> {
    let header = scene.header.get_untracked();
    (header.you_host || header.your_seat.is_some()).then(|| {
        view! { <a class="button large" href=ReplayAccess::City(header.id).path()><Icon name="play" /> {t("ui.replay.watch")}</a> }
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
                {again::again(scene)}
                {to_replay(scene)}
                <FollowHost id=scene.id() host=Signal::derive(move || scene.header.get().host) />
            </section>
            <section class="card stack" aria-labelledby="cast-title">
                <h2 id="cast-title">{t("ui.ending.cast")}</h2>
                {cast(scene, &ending)}
            </section>
            <section class="card stack" aria-labelledby="story-title">
                <h2 id="story-title">{t("ui.ending.story")}</h2>
                {chapters::chapters(scene, ending.last_turn)}
            </section>
        };
        Some(parts.into_any())
    }
}

/// For a screen that the whole room sees. It follows the host to the next game.
#[component]
pub fn TableEnding(scene: Scene) -> impl IntoView {
    follow_next(scene, "/table", true.into());
    move || {
        let ending = scene.ending.get()?;
        Some(view! { <div class="verdict">{verdict(scene, &ending)}</div> {cast(scene, &ending)} })
    }
}
