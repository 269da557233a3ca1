//! A set-up that somebody has shared, or a named one: what it deals, and the ways to play it.

use alibi_protocol::{CityCard, CityStatus, Deal, Message, Options, Rank, SetupPreview, Slot, Visit, limits};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use serde_json::Value;

use super::{
    lobby::number::HeadCount,
    new_city::founding,
    parts::{Frame, PresetLook, account_first, distinct, load, loaded, mix_chips, setup_download, slot_chips},
};
use crate::{
    api::{home, preview_setup, use_setup},
    components::{Call, Icon, Navigator, ProblemLine, RoleFace, duration},
    text::{Narrated, say, t, use_narrator},
};

#[component]
pub fn SharedSetupPage() -> impl IntoView {
    let params = use_params_map();
    let fetch = |code: String| async move {
        let preview = preview_setup(code.clone(), None).await?;
        Ok((code, preview, home().await?.0.mine))
    };
    let data = load(move || params.read().get("code").unwrap_or_default(), fetch);
    loaded(data, |visit, (code, preview, mine): (String, SetupPreview, Vec<CityCard>)| {
        let (pack, custom) = (preview.pack.clone(), preview.setup.custom.clone());
        view! {
            <Narrated pack=Signal::stored(pack) names=Signal::stored(Vec::<String>::new()) custom>
                {page(visit.clone(), code.clone(), preview.clone(), mine.clone())}
            </Narrated>
        }
        .into_any()
    })
}

fn page(visit: Visit, code: String, preview: SetupPreview, mine: Vec<CityCard>) -> AnyView {
    let (narrator, setup) = (use_narrator(), &preview.setup);
    let (title, lede) = match &setup.deal {
        Deal::Named(id) => (narrator.t(&format!("setup.{id}.name")), narrator.t(&format!("setup.{id}.about"))),
        _ => (t("ui.sharing.title"), t("ui.sharing.lede")),
    };
    let pace = Message::new("ui.lobby.pace").with("day", duration(setup.day_seconds));
    let pace = say(&pace.with("night", duration(setup.night_seconds)));
    let (heading, look) = (title.clone(), PresetLook::from(setup.preset));
    let (rules, download, cards) = (rules(setup.options), setup_download(&preview.file), cards(&preview));
    let ways = ways_to_play(&visit, &code, mine);
    let deal = deal(code, preview);
    view! {
        <Frame visit title>
            <h1>{heading}</h1>
            <p class="lede">{lede}</p>
            <div class="shared-setup">
                <section class="card stack" aria-labelledby="dealt-title">
                    <h2 id="dealt-title">{t("ui.sharing.deals")}</h2>
                    {deal}
                    <p class="note"><Icon name=look.icon /> " " {t(look.name)} " · " {pace}</p>
                    {rules}
                    {download}
                </section>
                <section class="card stack" aria-labelledby="play-title">
                    <h2 id="play-title">{t("ui.sharing.play")}</h2>
                    {ways}
                </section>
            </div>
            <section class="section">
                <h2>{t("ui.roles.title")}</h2>
                <ul class="tiles">{cards}</ul>
            </section>
        </Frame>
    }
    .into_any()
}

fn deal(code: String, first: SetupPreview) -> AnyView {
    let (narrator, call, players) = (use_narrator(), Call::new(), RwSignal::new(first.players as u32));
    let range = usize::from(first.setup.options.fewest_players)..=limits::SEATS;
    let shown = RwSignal::new(first);
    let set = move |count: u32| {
        players.set(count);
        call.run(preview_setup(code.clone(), Some(count as usize)), move |preview| {
            // Replies may overtake each other.
            if preview.players == players.get_untracked() as usize {
                shown.set(preview);
            }
        });
    };
    let chips = move || shown.with(|it| mix_chips(narrator, &it.mix, &it.draws, it.players));
    let list = |slots: &Vec<Slot>| view! { <li><span class="row">{slot_chips(narrator, slots)}</span></li> };
    let lists: Vec<_> = shown.read_untracked().mix.lists.iter().map(list).collect();
    let fault = move |fault: &Message| view! { <li>{narrator.prose(fault)}</li> };
    view! {
        <HeadCount label="ui.meter.players" range value=players.into() set />
        <p class="row mix" aria-live="polite">{chips}</p>
        {(!lists.is_empty()).then(|| view! { <p class="note">{t("ui.deal.lists_about")}</p> <ol class="deal-lists">{lists}</ol> })}
        <ul class="note obstacles">{move || shown.read().faults.iter().map(fault).collect_view()}</ul>
        <ProblemLine call />
    }
    .into_any()
}

/// A card for each role, and for each set of parameters among its seats.
fn cards(SetupPreview { roles, mix, .. }: &SetupPreview) -> Vec<AnyView> {
    let mut faces = Vec::new();
    for card in roles {
        let slots = mix.slots.iter().chain(mix.lists.iter().flatten()).filter(|slot| slot.role == card.id);
        let mut dealt = distinct(slots.map(|slot| slot.params.clone()));
        dealt.resize(dealt.len().max(1), Default::default());
        for params in dealt {
            let card = card.clone();
            faces.push(view! { <li class="card"><RoleFace card params /></li> }.into_any());
        }
    }
    faces
}

/// Read from the options' JSON, whose names are also their keys, so that a new option shows by itself.
fn rules(options: Options) -> AnyView {
    let Ok(Value::Object(fields)) = serde_json::to_value(options) else { return ().into_any() };
    let row = |(option, value): (String, Value)| {
        let value = match value {
            Value::Bool(true) => t("ui.game.rules.yes"),
            Value::Bool(false) => t("ui.game.rules.no"),
            Value::String(word) => t(&format!("option.{option}.{word}")),
            number => number.to_string(),
        };
        view! {
            <div>
                <dt>{t(&format!("option.{option}.name"))}</dt>
                <dd class="chip">{value}</dd>
                <dd class="note">{t(&format!("option.{option}.about"))}</dd>
            </div>
        }
    };
    let rows = fields.into_iter().filter(|(option, _)| options.covers || option != "cover_votes").map(row);
    view! {
        <details class="role-names">
            <summary>{t("ui.lobby.rules.title")}</summary>
            <dl class="rule-list">{rows.collect_view()}</dl>
        </details>
    }
    .into_any()
}

fn ways_to_play(visit: &Visit, code: &str, mut mine: Vec<CityCard>) -> AnyView {
    let (call, navigator) = (Call::new(), Navigator::new());
    let is_host = |city: &CityCard| visit.account.as_ref().is_some_and(|account| account.name == city.host);
    mine.retain(|city| city.standing == CityStatus::Lobby && is_host(city));
    let has_lobbies = !mine.is_empty();
    let button = |CityCard { id, name, .. }: CityCard| {
        let code = code.to_owned();
        let apply = move |_| {
            let id = id.clone();
            call.run_once(use_setup(id.clone(), code.clone()), move |()| navigator.to_city(&id));
        };
        let label = say(&Message::new("ui.sharing.use_in").with("name", name));
        view! { <button class="button" aria-busy=move || call.busy() on:click=apply>{label}</button> }
    };
    let found = match visit.account.clone().filter(|account| account.rank != Rank::Guest) {
        Some(account) => founding(account, Some(code.to_owned())),
        None => account_first("ui.new.needs_account", &format!("/setup/{code}")),
    };
    view! {
        {has_lobbies.then(|| view! { <p class="note">{t("ui.sharing.replaces")}</p> })}
        {mine.into_iter().map(button).collect_view()}
        <ProblemLine call />
        {found}
    }
    .into_any()
}
