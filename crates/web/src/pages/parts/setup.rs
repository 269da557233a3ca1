//! How a set-up is offered, in a lobby and on the site's pages.

use alibi_protocol::{Message, NamedSetup};
use leptos::prelude::*;
use leptos_router::location::Url;

use super::PresetLook;
use crate::{
    components::Icon,
    text::{say, t, use_narrator},
};

/// What goes inside a named set-up's button or link: its name, a line on it, and its head counts.
pub fn setup_face(named: &NamedSetup) -> AnyView {
    let (narrator, id) = (use_narrator(), &named.id);
    let (name, about) = (format!("setup.{id}.name"), format!("setup.{id}.about"));
    view! {
        <span class="serif"><Icon name=PresetLook::from(named.setup.preset).icon /> {move || narrator.t(&name)}</span>
        <span class="note">{move || narrator.t(&about)}</span>
        <span class="note head-counts"><Icon name="users" /> {head_counts(named)}</span>
    }
    .into_any()
}

fn head_counts(named: &NamedSetup) -> String {
    let message = Message::new("ui.named.head_counts").with("least", named.setup.options.fewest_players);
    let counts = say(&message.with("most", named.most_players).with("best", named.players));
    if named.setup.options.covers { counts } else { format!("{counts} · {}", t("ui.named.no_covers")) }
}

/// The file is in the link itself.
pub fn setup_download(file: &str) -> AnyView {
    let address = format!("data:application/yaml;charset=utf-8,{}", Url::escape(file));
    view! {
        <a class="button quiet" href=address download="alibi-setup.yml">
            <Icon name="download" /> {t("ui.sharing.download")}
        </a>
    }
    .into_any()
}
