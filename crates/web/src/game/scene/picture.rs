//! The pieces of a staged beat: its faces, its card and its headline.

use alibi_protocol::{Arg, Faction, Message, RoleId, Seat, Stage};
use leptos::prelude::*;

use super::{
    beat::{Beat, Picture, Revealed},
    news::WAS,
    queue::Queue,
};
use crate::{
    components::{Mood, PlayingCard, card_picture, each},
    game::{draw::keyed, model::GameModel},
    text::Narrator,
};

/// The article depends on the role's name, which only the pack knows. A role that is named after its side takes none.
pub fn headline_text(narrator: Narrator, headline: &Message) -> String {
    let name = |(_, arg): &(String, Arg)| if let Arg::Role(role) = arg { Some(narrator.role(*role)) } else { None };
    let key = match headline.args.iter().find_map(name).filter(|_| headline.key == WAS) {
        Some(role) if role == narrator.team(Faction::MAFIA) => "ui.show.side.mafia",
        Some(role) if role.starts_with(['A', 'E', 'I', 'O', 'U']) => "ui.show.was_an",
        _ => &headline.key,
    };
    narrator.say(&Message { key: key.to_owned(), args: headline.args.clone() })
}

pub fn title(narrator: Narrator, beat: &Beat) -> String {
    match (&beat.picture, &beat.headline) {
        (Picture::Winners(winner, _), _) => narrator.verdict(*winner),
        (_, headline) => headline.as_ref().map(|headline| headline_text(narrator, headline)).unwrap_or_default(),
    }
}

pub fn revealed_icon(narrator: Narrator, revealed: Revealed) -> String {
    match revealed {
        Revealed::Role(role) => narrator.role_icon(role),
        Revealed::Side(Faction::TOWN) => "users".to_owned(),
        Revealed::Side(Faction::MAFIA) => "mask".to_owned(),
        Revealed::Side(Faction::CULT) => "eye".to_owned(),
        Revealed::Side(_) => "user".to_owned(),
    }
}

/// At most `most` of those whom the playing beat is about.
pub fn faces(model: GameModel, queue: Queue, most: usize) -> AnyView {
    let picture = move || queue.playing.read().as_ref().map(|beat| beat.picture.clone());
    let seats = move || {
        let mut seats = match picture() {
            Some(Picture::Faces(seats) | Picture::Winners(_, seats)) => seats,
            Some(Picture::Suspense(seat) | Picture::Card(seat, _)) => vec![seat],
            Some(Picture::Award(award)) => award.winners,
            _ => Vec::new(),
        };
        seats.truncate(most);
        seats
    };
    let mood = move |seat: Seat| match picture() {
        Some(Picture::Winners(..) | Picture::Award(_)) => Mood::Calm,
        Some(Picture::Faces(_) | Picture::Card(..)) if !model.is_alive(seat) => Mood::Dead,
        // The morning names its dead before it shows their cards.
        Some(Picture::Suspense(_)) if model.stage() == Stage::News && !model.is_alive(seat) => Mood::Dead,
        Some(Picture::Card(..)) => Mood::Calm,
        _ => Mood::Afraid,
    };
    each(seats, |seat| *seat, move |seat| model.avatar(seat, Signal::derive(move || mood(seat))))
}

/// The card of the playing beat. It stays from the name to the end of the beat that turns it over.
pub fn card(narrator: Narrator, queue: Queue) -> AnyView {
    let held = Memo::new(move |_| match queue.playing.read().as_ref()?.picture {
        Picture::Suspense(seat) => Some((seat, None)),
        Picture::Card(seat, revealed) => Some((seat, Some(revealed))),
        _ => None,
    });
    let revealed = move || held.get().and_then(|held| held.1);
    let role = move || if let Some(Revealed::Role(role)) = revealed() { Some(role) } else { None };
    let side = move || if let Some(Revealed::Side(side)) = revealed() { Some(side) } else { None };
    let draw = move |(_, side): (Seat, Option<Faction>)| match side {
        Some(side) => card_picture(revealed_icon(narrator, Revealed::Side(side)), side),
        None => {
            let face_up = Signal::derive(move || role().is_some());
            view! { <PlayingCard role=Signal::derive(move || role().unwrap_or(RoleId::CITIZEN)) face_up /> }.into_any()
        }
    };
    keyed(Memo::new(move |_| Some((held.get()?.0, side()))), draw)
}
