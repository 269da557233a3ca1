//! A role as a playing card: one pictogram in the theme's frame.

use alibi_protocol::{Faction, RoleId};
use leptos::prelude::*;

use super::Icon;
use crate::{
    socket::LiveCity,
    text::{Narrator, use_narrator},
};

/// A card that flips. It is as wide as the CSS variable `--card-width`.
///
/// While it lies face down, nothing of the role is in the page. Every face has one colour, so that its glow tells a
/// neighbour nothing. Where the role is public, put the class `team-colours` on an element around the card.
#[component]
pub fn PlayingCard(
    #[prop(into)] role: Signal<RoleId>,
    #[prop(into)] face_up: Signal<bool>,
    /// Only where there is no game whose rulebook has it.
    #[prop(optional)]
    team: Option<Faction>,
) -> impl IntoView {
    let (narrator, live) = (use_narrator(), use_context::<LiveCity>());
    let front = move || {
        let role = face_up.get().then(|| role.get())?;
        let in_rulebook =
            || live?.view.try_with_untracked(|view| Some(view.game.as_ref()?.rulebook.role(role)?.team))?;
        let composed = || narrator.speak(|it| it.custom_role(role.as_str()).map(|own| own.faction));
        let team = team.or_else(in_rulebook).or_else(composed);
        Some(card_front(narrator, narrator.role_icon(role), team, Some(narrator.role(role))))
    };
    view! {
        <div class="playing-card" class:face-up=move || face_up.get() data-frame=move || narrator.frame()>
            <div class="card-back" aria-hidden="true">{move || drawing("back", narrator)}</div>
            {front}
        </div>
    }
    .into_any()
}

/// A face with no words, for use beside the role's name.
pub fn card_picture(picture: String, team: Faction) -> AnyView {
    let narrator = use_narrator();
    view! {
        <div class="playing-card face-up wordless" aria-hidden="true" data-frame=move || narrator.frame()>
            {card_front(narrator, picture, Some(team), None)}
        </div>
    }
    .into_any()
}

fn card_front(narrator: Narrator, picture: String, team: Option<Faction>, name: Option<String>) -> AnyView {
    let words = name.map(|name| {
        let faction = team.map(|team| narrator.team(team)).unwrap_or_default();
        let (above, below) = (letters(&faction), letters(&name));
        view! {
            <span class="card-faction" style=above>{faction}</span>
            " "
            <span class="card-name" style=below dir="auto">{name}</span>
        }
    });
    view! {
        <div class="card-front" data-team=team.map(|team| team.as_str().to_owned())>
            {move || drawing("frame", narrator)}
            <Icon name=picture />
            {words}
        </div>
    }
    .into_any()
}

/// How many letters a line must have room for, if the text is to take two lines and break no word.
fn letters(text: &str) -> String {
    let longest = text.split(' ').map(|word| word.chars().count()).max().unwrap_or_default();
    format!("--letters:{}", longest.min(18).max(text.chars().count() * 2 / 3))
}

fn drawing(part: &str, narrator: Narrator) -> AnyView {
    let href = super::icon::in_sprite(&format!("{part}-{}", narrator.frame()));
    view! { <svg class="card-frame" viewBox="0 0 200 290" aria-hidden="true"><use href=href /></svg> }.into_any()
}
