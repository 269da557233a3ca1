//! Who won, who won beside them, and whether the viewer did.

use alibi_protocol::{Ending, Faction, Message, Seat, Winner};
use leptos::prelude::*;

use crate::{components::Icon, game::model::GameModel, text::t};

pub fn verdict_icon(ending: &Ending) -> &'static str {
    match ending.winner {
        None => "flag",
        Some(Winner::DRAW) => "scale",
        Some(Winner::LOVERS) => "heart",
        Some(_) => "trophy",
    }
}

/// For `data-team`: the winning faction, or that of the winning role.
pub fn colour(model: GameModel, ending: &Ending) -> Option<String> {
    let (winner, rulebook) = (ending.winner?, model.rulebook());
    let role = rulebook.roles.iter().find(|card| card.id.as_str() == winner.as_str());
    Some(role.map_or(winner.as_faction(), |card| card.team).to_string())
}

fn faction(model: GameModel, ending: &Ending, seat: Seat) -> Option<Faction> {
    Some(model.rulebook().role(ending.fates.get(seat.index())?.role)?.team)
}

/// Whether the verdict itself names this seat's side.
fn is_named(model: GameModel, ending: &Ending, seat: Seat) -> bool {
    match ending.winner {
        Some(Winner::LOVERS) => ending.lovers.is_some_and(|lovers| lovers.contains(&seat)),
        Some(winner) if Faction::ALL.contains(&winner.as_faction()) => {
            faction(model, ending, seat) == Some(winner.as_faction())
        }
        Some(winner) => ending.fates[seat.index()].role.as_str() == winner.as_str(),
        None => false,
    }
}

/// The key of what the ending means for this seat. A draw means nothing for those who did not win in it.
fn outcome(model: GameModel, ending: &Ending, me: Seat) -> Option<&'static str> {
    let (won, alone) = (ending.fates.get(me.index())?.won, faction(model, ending, me) == Some(Faction::LONER));
    Some(match (won, ending.winner?) {
        (false, Winner::DRAW) => return None,
        (false, _) if alone => "ui.ending.you_lost_alone",
        (false, _) => "ui.ending.you_lost",
        (true, _) if !is_named(model, ending, me) => "ui.ending.you_won_too",
        (true, Winner::LOVERS) => "ui.ending.you_won_in_love",
        (true, _) if alone => "ui.ending.you_won_alone",
        (true, _) => "ui.ending.you_won",
    })
}

/// The lovers, and those who won beside the winners.
pub fn remarks(model: GameModel, ending: &Ending) -> AnyView {
    let lovers = ending.lovers.map(|lovers| Message::new("ui.ending.lovers").with("names", &lovers[..]));
    let beside = ending.winners.iter().filter(|&&seat| !is_named(model, ending, seat)).map(|&seat| {
        Message::new("ui.ending.also_won").with("name", seat).with("role", ending.fates[seat.index()].role)
    });
    let remarks =
        lovers.into_iter().chain(beside).map(|line| view! { <p class="muted">{model.narrator.prose(&line)}</p> });
    remarks.collect_view().into_any()
}

pub fn verdict(model: GameModel, ending: &Ending) -> AnyView {
    let yours = model.me.get().and_then(|me| outcome(model, ending, me)).map(|key| view! { <p>{t(key)}</p> });
    view! {
        <span class="medallion"><Icon name=verdict_icon(ending) /></span>
        <p class="eyebrow">{model.turn_name(ending.last_turn)}</p>
        <h2>{model.narrator.verdict(ending.winner)}</h2>
        {yours}
        {remarks(model, ending)}
    }
    .into_any()
}
