//! A staged beat, alone under the sky. The rest of the page says the same to a screen reader.

use leptos::prelude::*;

use super::{finale::cast, heading::LONG_HEADLINE};
use crate::{
    components::Icon,
    game::{
        draw::when,
        model::GameModel,
        replay::award_face,
        scene::{
            beat::Picture,
            picture::{card, faces, title},
        },
        voice::Show,
    },
};

const MOST_FACES: usize = 16;

pub fn spotlight(model: GameModel, show: Show) -> AnyView {
    let (narrator, queue) = (model.narrator, show.queue);
    let picture = Memo::new(move |_| queue.playing.read().as_ref().map(|beat| beat.picture.clone()));
    let headline = Memo::new(move |_| queue.playing.read().as_ref().map(|it| title(narrator, it)).unwrap_or_default());
    let medal = move || {
        let (icon, name) = match picture.get()? {
            Picture::Award(award) => award_face(award.kind),
            Picture::Winners(_, winners) if !winners.is_empty() => ("trophy", "ui.ending.winners"),
            _ => return None,
        };
        Some(view! { <p class="tv-medal"><Icon name=icon /> {narrator.t(name)}</p> })
    };
    let length = move || headline.read().chars().count();
    view! {
        <div class="tv-spotlight team-colours" aria-hidden="true">
            {card(narrator, queue)}
            <div class="tv-billing">
                {medal}
                <div class="tv-faces">{faces(model, queue, MOST_FACES)}</div>
                {move || view! { <p class="tv-title" class:long={length() > LONG_HEADLINE} dir="auto">{headline.get()}</p> }}
                {when(move || picture.get() == Some(Picture::Cast), move || cast(model, None))}
            </div>
        </div>
    }
    .into_any()
}
