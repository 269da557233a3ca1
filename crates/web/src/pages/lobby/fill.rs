//! Filling a lobby's empty seats with bots.

use alibi_protocol::{Deal, Message, NamedSetup, Request, limits};
use leptos::prelude::*;

use super::{model::LobbyModel, number::HeadCount};
use crate::{
    api::named_setups,
    components::{Call, Dialog, Icon, ProblemLine},
    text::{say, t},
};

/// Fewer than this make a short game, however few the rules allow.
const GOOD_PLAYER_COUNT: usize = 7;

#[component]
pub fn FillWithBots(model: LobbyModel) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="button quiet" aria-haspopup="dialog" on:click=move |_| open.set(true)>
            <Icon name="users" /> {t("ui.bots.fill")}
        </button>
        <Dialog open title=t("ui.bots.fill")>
            <FillForm model open />
        </Dialog>
    }
}

#[component]
fn FillForm(model: LobbyModel, open: RwSignal<bool>) -> impl IntoView {
    let call = Call::new();
    let next = (model.residents.read_untracked().len() + 1).min(limits::SEATS);
    let fewest = usize::from(model.lobby.read_untracked().settings.setup.options.fewest_players);
    let usual = next.max(fewest).max(GOOD_PLAYER_COUNT) as u32;
    let residents = RwSignal::new(usual);
    if let Deal::Named(id) = model.lobby.read_untracked().settings.setup.deal.clone() {
        Call::new().run(named_setups(), move |setups: Vec<NamedSetup>| {
            if let Some(named) = setups.iter().find(|named| named.id == id)
                && residents.try_get_untracked() == Some(usual)
            {
                residents.set(named.players.max(next) as u32);
            }
        });
    }
    let bots = move || (residents.get() as usize).saturating_sub(model.residents.read().len());
    let fill = move |_| {
        let wish = Request::FillWithBots { residents: residents.get_untracked() as usize };
        call.run_once(model.ask(wish), move |()| open.set(false));
    };
    view! {
        <p class="note">{t("ui.bots.about")}</p>
        <HeadCount label="ui.bots.residents" range=next..=limits::SEATS value=residents.into() set=move |value| residents.set(value) />
        <ProblemLine call />
        <button class="button primary" aria-busy=move || call.busy() on:click=fill>
            <Icon name="bot" /> {move || say(&Message::new("ui.bots.seat").with("count", bots()))}
        </button>
    }
}
