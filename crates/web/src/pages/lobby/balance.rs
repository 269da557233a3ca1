//! Balance it for me: the host says which roles may be dealt, and is offered a mix.

use alibi_protocol::{Deal, Faction, Message, Mix, Proof, Proposal, RoleCard, RoleId, limits};
use leptos::{html, prelude::*};

use super::{controls::role_tick, draft::SettingsDraft, gauge::Gauge, model::LobbyModel, number::HeadCount};
use crate::{
    api::balance,
    components::{Call, Dialog, Icon, ProblemLine},
    pages::parts::{RoleFilter, distinct, mix_chips},
    text::{say, t, use_narrator},
};

/// With Citizens, what every mix may hold.
const PLAIN_MAFIA: RoleId = RoleId::new("mafia");

/// `players` is the meter's head count, and `taken` is told the head count of a mix that the host takes.
#[component]
pub fn Balance(
    model: LobbyModel,
    draft: SettingsDraft,
    players: Signal<usize>,
    roles: Vec<RoleCard>,
    taken: Callback<usize>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let take = Callback::new(move |Proposal { slots, forecast }: Proposal| {
        draft.edit(|settings| settings.setup.deal = Deal::List(slots));
        taken.run(forecast.players);
        open.set(false);
    });
    view! {
        <button class="button" aria-haspopup="dialog" on:click=move |_| open.set(true)>
            <Icon name="wand" /> {t("ui.meter.balance")}
        </button>
        <Dialog open title=t("ui.meter.balance")>
            <Search model players=players.get_untracked() roles=roles.clone() take />
        </Dialog>
    }
}

#[component]
fn Search(model: LobbyModel, players: usize, mut roles: Vec<RoleCard>, take: Callback<Proposal>) -> impl IntoView {
    let (narrator, call, lobby) = (use_narrator(), Call::new(), model.lobby.get_untracked());
    let (least, most) = limits::BALANCED_PLAYERS.into_inner();
    let covers = lobby.settings.setup.options.covers;
    roles.splice(0..0, lobby.custom.iter().cloned());
    roles.retain(|card| {
        card.dealt && (covers || !card.needs_covers) && ![RoleId::CITIZEN, PLAIN_MAFIA].contains(&card.id)
    });
    let in_use = lobby.mix.roles().filter(|&role| roles.iter().any(|card| card.id == role));
    // A host who has chosen no roles is offered the town's quiet ones too.
    let is_quiet = |card: &&RoleCard| {
        card.team == Faction::TOWN && matches!(card.proof, Proof::Never | Proof::HardToFake) && card.odds.is_none()
    };
    let quiet = roles.iter().filter(is_quiet).filter(|_| lobby.settings.setup.deal == Deal::Suggested);
    let allowed = RwSignal::new(distinct(in_use.chain(quiet.map(|card| card.id))));
    let players = RwSignal::new(players.clamp(least, most) as u32);
    let proposal = RwSignal::new(None::<Proposal>);

    let filter = RoleFilter::new(&roles);
    let tick = |RoleCard { id, .. }| role_tick(id, allowed, Signal::derive(move || !filter.passes(id)));
    let search = move |_| {
        let reply = balance(model.header.read().id.clone(), players.get() as usize, allowed.get());
        call.run_once(reply, move |found| proposal.set(Some(found)));
    };
    let found = Memo::new(move |_| proposal.read().is_some());
    let offer = move || {
        let Proposal { slots, forecast } = proposal.get()?;
        let far = forecast.town.abs_diff(50) > 10;
        Some(view! {
            <div class="stack">
                <p class="row">{mix_chips(narrator, &Mix { slots, ..Mix::default() }, &[], forecast.players)}</p>
                <Gauge forecast=Some(forecast) />
                <p class="note" hidden=!far>{t("ui.meter.far")}</p>
            </div>
        })
    };
    let note = move || {
        let plain = Message::new("ui.meter.allowed_about").with("citizen", RoleId::CITIZEN).with("mafia", PLAIN_MAFIA);
        narrator.say(&plain)
    };
    let label = move || match (call.pending(), found.get()) {
        (true, _) => t("ui.meter.searching"),
        (_, true) => t("ui.meter.take"),
        _ => say(&Message::new("ui.meter.search").with("number", players.get())),
    };
    let button = NodeRef::<html::Button>::new();
    let go_back = move |_| {
        proposal.set(None);
        _ = button.get_untracked().map(|button| button.focus());
    };
    let go_on = move |event| match proposal.get_untracked() {
        Some(proposal) => take.run(proposal),
        None => untrack(|| search(event)),
    };
    view! {
        <fieldset class="stack" hidden=found disabled=move || call.pending()>
            <HeadCount label="ui.meter.players" range=least..=most value=players.into() set=move |value| players.set(value) />
            <fieldset>
                <legend class="label">{t("ui.meter.allowed")}</legend>
                <p class="note">{note}</p>
                {filter.controls("find-allowed")}
                <div class="allowed">{roles.into_iter().map(tick).collect_view()}</div>
            </fieldset>
        </fieldset>
        <div class="proposal" aria-live="polite">{offer}</div>
        <ProblemLine call />
        <button node_ref=button class="button primary" aria-busy=move || call.busy() on:click=go_on>{label}</button>
        <button class="button quiet" hidden=move || !found.get() on:click=go_back>{t("ui.meter.back")}</button>
    }
}
