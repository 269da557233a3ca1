//! The lists and draws of a city that is not told how they fell.

use alibi_protocol::{Message, RoleId};
use leptos::prelude::*;

use crate::{
    game::model::GameModel,
    text::{say, t},
};

/// Each item once, with how often it occurs.
fn counted<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(other, _)| *other == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
}

fn row(model: GameModel, title: Message, roles: Vec<(RoleId, usize)>) -> AnyView {
    let chip = |(role, count): (RoleId, usize)| {
        let times = (count > 1).then(|| format!("{count} × "));
        view! { <li class="chip">{times} {model.narrator.role(role)}</li> }
    };
    view! {
        <div>
            <dt>{say(&title)}</dt>
            <dd><ul class="row">{roles.into_iter().map(chip).collect_view()}</ul></dd>
        </div>
    }
    .into_any()
}

pub fn lots(model: GameModel) -> AnyView {
    let rulebook = model.rulebook();
    let mix = &rulebook.mix;
    let mut rows = Vec::new();
    for (at, list) in mix.lists.iter().enumerate() {
        let title = Message::new("ui.game.rules.lots.list").with("number", at + 1).with("all", mix.lists.len());
        let roles = list.iter().map(|slot| slot.role).chain(list.is_empty().then_some(RoleId::CITIZEN));
        rows.push(row(model, title, counted(roles)));
    }
    for (draw, seats) in counted(mix.draws.iter()) {
        let title = Message::new("ui.game.rules.lots.draw").with("count", seats);
        rows.push(row(model, title, draw.iter().map(|&role| (role, 1)).collect()));
    }
    view! {
        <p class="note">{t("ui.game.rules.lots.about")}</p>
        <dl class="lot-list">{rows}</dl>
    }
    .into_any()
}
