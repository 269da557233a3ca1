//! The links from a city to the page on which seats move between browsers.

use alibi_protocol::{CityId, Message};
use leptos::prelude::*;

use super::header::use_header;
use crate::{
    components::{Icon, city_path, sign_in_path},
    text::{say, t},
};

/// A context of a city's page.
#[derive(Clone, Copy)]
pub struct SignedOut(pub bool);

fn link(href: String, icon: &'static str, words: String) -> AnyView {
    view! { <a class="button seat-link" href=href><Icon name=icon /> {words} <Icon name="arrow-right" /></a> }
        .into_any()
}

pub fn seat_link(id: &CityId, words: &Message) -> AnyView {
    link(format!("/c/{id}/seat"), "key", say(words))
}

/// What has become of the viewer's seat, or that one is claimed. With `ways_in`, a spectator is asked if they have one.
pub fn seat_notice(ways_in: bool) -> AnyView {
    let Some(header) = use_header() else { return ().into_any() };
    let signed_out = use_context::<SignedOut>().is_some_and(|it| it.0);
    let draw = move || {
        let header = header.read();
        match &header.seat_notice {
            Some(notice) => seat_link(&header.id, notice),
            None if ways_in && header.your_seat.is_none() && !header.you_host => {
                let sign_in = sign_in_path(&city_path(&header.id));
                let sign_in = signed_out.then(|| link(sign_in, "user", t("ui.moves.account.sign_in")));
                let claim = seat_link(&header.id, &Message::new("ui.moves.have_a_seat"));
                view! { <div class="choices">{claim} {sign_in}</div> }.into_any()
            }
            None => ().into_any(),
        }
    };
    draw.into_any()
}
