//! The end of a game: who won, who was who, and what really happened.

mod again;
mod cast;
mod chapters;
pub mod more;
pub mod story;

use alibi_protocol::{Ending, Goal, ReplayAccess, Winner};
use leptos::prelude::*;

use self::{again::follow_next, cast::cast};
use super::model::GameModel;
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
fn verdict(model: GameModel, ending: &Ending) -> AnyView {
    let fate = model.me.get().and_then(|me| ending.fates.get(me.index())).filter(|_| !ending.winners.is_empty());
    let yours = fate.map(|fate| {
        let alone = model.rulebook().role(fate.role).is_some_and(|card| card.goal == Goal::LastStanding);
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
        <p class="eyebrow">{model.turn_name(ending.last_turn)}</p>
        <h2>{model.narrator.verdict(ending.winner)}</h2>
        {yours}
    }
    .into_any()
}

/// A spectator needs the link that the host may share.
fn to_replay(model: GameModel) -> Option<AnyView> {
    let header = model.header.get_untracked();
    (header.you_host || header.your_seat.is_some()).then(|| {
        view! { <a class="button large" href=ReplayAccess::City(header.id).path()><Icon name="play" /> {t("ui.replay.watch")}</a> }
            .into_any()
    })
}

#[component]
pub fn EndingStory(model: GameModel) -> impl IntoView {
    move || {
        let ending = model.ending.get()?;
        let parts = view! {
            <section class="card verdict">
                {verdict(model, &ending)}
                {again::again(model)}
                {to_replay(model)}
                <FollowHost id=model.id() host=Signal::derive(move || model.header.get().host) />
            </section>
            <section class="card stack" aria-labelledby="cast-title">
                <h2 id="cast-title">{t("ui.ending.cast")}</h2>
                {cast(model, &ending)}
            </section>
            <section class="card stack" aria-labelledby="story-title">
                <h2 id="story-title">{t("ui.ending.story")}</h2>
                {chapters::chapters(model, ending.last_turn)}
            </section>
        };
        Some(parts.into_any())
    }
}

/// For a screen that the whole room sees. It follows the host to the next game.
#[component]
pub fn TableEnding(model: GameModel) -> impl IntoView {
    follow_next(model, "/table", true.into());
    move || {
        let ending = model.ending.get()?;
        Some(view! { <div class="verdict">{verdict(model, &ending)}</div> {cast(model, &ending)} })
    }
}
