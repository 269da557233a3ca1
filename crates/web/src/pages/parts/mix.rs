//! A deal at a glance.

use alibi_protocol::{Draw, Message, Mix, RoleId, Slot};
use leptos::prelude::*;

use super::role_filter::category_name;
use crate::{
    components::Icon,
    text::{Narrator, say, t},
};

pub fn chip(icon: String, words: String) -> AnyView {
    view! { <span class="chip"><Icon name=icon /> <bdi>{words}</bdi></span> }.into_any()
}

/// `draws` are those of the mix, as they were chosen.
pub fn mix_chips(narrator: Narrator, mix: &Mix, draws: &[Draw], players: usize) -> Vec<AnyView> {
    let mut chips = slot_chips(narrator, &mix.slots);
    if !mix.lists.is_empty() {
        chips.push(chip("dice".into(), say(&Message::new("ui.deal.one_list").with("count", mix.lists.len()))));
    }
    for draw in distinct(draws.iter()) {
        let count = draws.iter().filter(|&other| other == draw).count();
        let words = Message::new("ui.lobby.deal.certain").with("role", draw_name(narrator, draw)).with("number", count);
        chips.push(chip("dice".into(), say(&words)));
    }
    let fewest_seats = mix.slots.len() + mix.draws.len() + mix.lists.iter().map(Vec::len).min().unwrap_or(0);
    let (least, most) = (players.saturating_sub(mix.seats()), players.saturating_sub(fewest_seats));
    let rest = if least == most { most.to_string() } else { format!("{least}–{most}") };
    chips.extend((most > 0).then(|| certain(narrator, RoleId::CITIZEN, rest)));
    for chance in &mix.chances {
        let words = Message::new("ui.lobby.deal.chance").with("role", chance.role).with("percent", chance.percent);
        chips.push(chip(narrator.role_icon(chance.role), narrator.say(&words)));
    }
    chips
}

pub fn slot_chips(narrator: Narrator, slots: &[Slot]) -> Vec<AnyView> {
    let count = |role| slots.iter().filter(|slot| slot.role == role).count().to_string();
    let roles = distinct(slots.iter().map(|slot| slot.role));
    roles.into_iter().map(|role| certain(narrator, role, count(role))).collect()
}

fn certain(narrator: Narrator, role: RoleId, number: String) -> AnyView {
    let words = Message::new("ui.lobby.deal.certain").with("role", role).with("number", number);
    chip(narrator.role_icon(role), narrator.say(&words))
}

/// Such as "Town: Protector", or "Detective / Citizen".
pub fn draw_name(narrator: Narrator, draw: &Draw) -> String {
    match *draw {
        Draw::Roles(ref roles) => role_names(narrator, roles, " / "),
        Draw::Any { faction, category } => {
            let kind = category.map_or_else(|| t("ui.deal.any_power"), |category| category_name(narrator, category));
            say(&Message::new("ui.deal.any").with("faction", narrator.team(faction)).with("category", kind))
        }
    }
}

pub fn role_names(narrator: Narrator, roles: &[RoleId], between: &str) -> String {
    roles.iter().map(|&role| narrator.role(role)).collect::<Vec<_>>().join(between)
}

/// Each once, in the order of its first coming.
pub fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}
