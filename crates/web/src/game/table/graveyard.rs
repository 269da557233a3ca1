//! A stone for each of the dead, with what the city was told of them.

use alibi_protocol::Seat;
use leptos::prelude::*;

use crate::{
    components::Icon,
    game::{
        model::GameModel,
        scene::{beat::Revealed, picture::revealed_icon},
    },
    text::Narrator,
};

pub fn revealed_name(narrator: Narrator, revealed: Revealed) -> String {
    match revealed {
        Revealed::Role(role) => narrator.role(role),
        Revealed::Side(side) => narrator.team(side),
    }
}

/// In the order in which the news last named them, so that the newest stones stay in sight.
fn dead(model: GameModel) -> Vec<Seat> {
    let mut dead: Vec<_> = model.seats().filter(|&seat| !model.is_alive(seat)).collect();
    for seat in model.feed.read().iter().flat_map(|entry| entry.fields.values()).flat_map(|value| value.seats()) {
        if let Some(at) = dead.iter().position(|&other| other == seat) {
            dead[at..].rotate_left(1);
        }
    }
    dead
}

pub fn graveyard(model: GameModel, known: Memo<Vec<Option<Revealed>>>) -> AnyView {
    let (narrator, dead) = (model.narrator, Memo::new(move |_| dead(model)));
    let stone = move |seat: Seat| {
        let revealed = known.read().get(seat.index()).copied().flatten();
        view! {
            <li>
                <Icon name=revealed.map_or("skull".to_owned(), |it| revealed_icon(narrator, it)) />
                <bdi>{model.name(seat)}</bdi>
                " "
                <span>{revealed.map(|it| revealed_name(narrator, it))}</span>
            </li>
        }
    };
    view! {
        <ul class="tv-graves" aria-label=move || narrator.t("ui.show.graveyard") hidden=move || dead.read().is_empty()>
            {move || dead.get().into_iter().map(stone).collect_view()}
        </ul>
    }
    .into_any()
}
