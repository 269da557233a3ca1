//! The roles in play.

use alibi_protocol::{Arg, Message, Mix, RoleId};
use leptos::prelude::*;

use crate::{
    components::{Icon, PlayingCard},
    game::rules::share,
    text::Narrator,
};

/// More roles than this are listed, since their cards would be too small to read.
const MOST_CARDS: usize = 9;

pub fn roles(narrator: Narrator, mix: &Mix, seats: usize, as_cards: bool) -> AnyView {
    let mut roles = Vec::new();
    for role in mix.roles().filter(|&role| role != RoleId::CITIZEN).chain([RoleId::CITIZEN]) {
        let share = share(mix, seats, role);
        if roles.iter().all(|&(known, _)| known != role) && share.args.last().is_some_and(|it| it.1 != Arg::Number(0)) {
            roles.push((role, share));
        }
    }
    let as_cards = as_cards && roles.len() <= MOST_CARDS;
    let item = |(role, share): (RoleId, Message)| {
        let count = move || match (share.key.as_str(), &share.args[..]) {
            ("ui.game.rules.dealt", [(_, Arg::Number(number))]) => format!("×{number}"),
            _ => narrator.say(&share),
        };
        let face = match as_cards {
            true => view! { <PlayingCard role face_up=true /> }.into_any(),
            false => view! { <Icon name=move || narrator.role_icon(role) /> {move || narrator.role(role)} }.into_any(),
        };
        view! { <li>{face} " " <b>{count}</b></li> }
    };
    let style = format!("--roles:{}", roles.len());
    view! {
        <ul class="tv-roles team-colours" style=style class:as-cards=as_cards aria-label=move || narrator.t("ui.show.roles")>
            {roles.into_iter().map(item).collect_view()}
        </ul>
    }
    .into_any()
}
