//! What stays on the TV after the end: the cast, the awards and the evening's score.

use alibi_protocol::{Award, Fate, Seat, Winner};
use leptos::prelude::*;

use crate::{
    components::{Icon, Mood, PlayingCard},
    game::{
        ending::{best_guesses, remarks},
        evening::evening_score,
        model::GameModel,
        replay::award_face,
        voice::Show,
    },
};

/// A larger cast is only listed.
const MOST_CARDS: usize = 24;

/// Those who won, or did not, or with `None` everybody, each with their card.
pub fn cast(model: GameModel, won: Option<bool>) -> AnyView {
    let Some(ending) = model.ending.get_untracked() else { return ().into_any() };
    let (narrator, seats) = (model.narrator, ending.fates.len());
    let as_cards = won.is_none() && seats <= MOST_CARDS;
    let member = |(seat, fate): (Seat, &Fate)| {
        let role = fate.role;
        let face = (seats <= MOST_CARDS)
            .then(|| model.avatar(seat, Signal::stored(if fate.alive { Mood::Calm } else { Mood::Dead })));
        let part = match as_cards {
            true => view! { <PlayingCard role face_up=true /> }.into_any(),
            false => view! { <span><Icon name=narrator.role_icon(role) /> " " {move || narrator.role(role)}</span> }
                .into_any(),
        };
        view! { <li style=format!("--at:{}", seat.0)>{face} <bdi>{model.name(seat)}</bdi> " " {part}</li> }
    };
    let members = model.seats().zip(&ending.fates).filter(|(_, fate)| won.is_none_or(|won| fate.won == won));
    let members: Vec<_> = members.map(member).collect();
    let title = match won {
        Some(true) => "ui.ending.winners",
        Some(false) if ending.winners.is_empty() => "ui.game.residents",
        Some(false) if ending.winner == Some(Winner::DRAW) => "ui.ending.others",
        Some(false) => "ui.ending.losers",
        None => "ui.game.residents",
    };
    if members.is_empty() {
        return ().into_any();
    }
    // The type shrinks as the list grows, since nobody scrolls a TV.
    let style = format!("--across:{};--crowd:{}", if seats <= 7 { seats } else { seats.div_ceil(2) }, seats.isqrt());
    view! {
        {won.map(|_| view! { <h3>{move || narrator.t(title)}</h3> })}
        <ul class="tv-cast" class:as-cards=as_cards class:crowd={seats > MOST_CARDS} style=style aria-label=move || narrator.t(title)>
            {members}
        </ul>
    }
    .into_any()
}

pub fn finale(model: GameModel, show: Show) -> AnyView {
    let narrator = model.narrator;
    let award = move |award: Award| {
        let (icon, name) = award_face(award.kind);
        view! { <li><Icon name=icon /> <span>{narrator.t(name)}</span> " " <bdi>{narrator.list(&award.winners)}</bdi></li> }
    };
    let awards = move || {
        let awards = show.awards.get().filter(|awards| !awards.is_empty())?;
        Some(view! {
            <h3>{narrator.t("ui.replay.awards")}</h3>
            <ul class="tv-awards" aria-label=narrator.t("ui.replay.awards")>{awards.into_iter().map(award).collect_view()}</ul>
        })
    };
    view! {
        <div class="tv-finale">
            <div class="tv-credits">
                {model.ending.get_untracked().map(|ending| (remarks(model, &ending), best_guesses(model, &ending)))}
                {cast(model, Some(true))}
                {cast(model, Some(false))}
                {awards}
            </div>
            {evening_score(model)}
        </div>
    }
    .into_any()
}
