//! The residents whom a seat knows: its group, and its lover.

use alibi_protocol::{Channel, RoleId, Seat};
use leptos::prelude::*;

use super::model::GameModel;
use crate::{components::Avatar, text::t};

/// The key of the heading over a role's list. A role with a list and no group knows the mafia from outside.
pub fn group_heading(model: GameModel, role: RoleId) -> &'static str {
    let rulebook = model.rulebook();
    let heading = |group: &Channel| match group {
        Channel::Team => Some("ui.game.team"),
        Channel::Masons => Some("ui.game.group.masons"),
        Channel::Cult => Some("ui.game.group.cult"),
        Channel::City | Channel::Dead | Channel::Lovers => None,
    };
    rulebook.role(role).and_then(|card| card.groups.iter().find_map(heading)).unwrap_or("ui.game.group.from_outside")
}

/// `heading` is a key.
pub fn known_residents(model: GameModel, heading: &'static str, seats: &[Seat]) -> AnyView {
    let member = move |&seat: &Seat| {
        let dead = Signal::derive(move || !model.is_alive(seat));
        view! { <li class="chip"><Avatar face=model.face(seat) dead /> <bdi>{model.name(seat)}</bdi></li> }.into_any()
    };
    view! {
        <div class="team-list row">
            <h3 class="eyebrow">{t(heading)}</h3>
            <ul class="row" aria-label=t(heading)>{seats.iter().map(member).collect_view()}</ul>
        </div>
    }
    .into_any()
}
