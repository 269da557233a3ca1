//! The parts of the game screen that only a city in one room has. They come in a bundle of their own.

use leptos::prelude::*;

use super::model::GameModel;

/// `draw_room`, in `pages/bundles.rs`, says what draws each.
#[derive(Clone, Copy)]
pub enum RoomPart {
    Remote,
    DayPart,
    Curtain,
    /// A shared phone or a storyteller, around the ordinary screen.
    Shared(fn() -> AnyView),
    SharingNotices,
    Night,
}

/// Fetches the bundle, and draws a part.
#[derive(Clone, Copy)]
pub struct RoomLoader(pub fn(GameModel, RoomPart) -> AnyView);

/// Nothing, and no request, in any other city.
pub fn room_part(model: GameModel, part: RoomPart) -> AnyView {
    let loader = use_context::<RoomLoader>().filter(|_| model.header.read_untracked().one_room);
    loader.map_or_else(|| ().into_any(), |RoomLoader(draw)| draw(model, part))
}
