//! A player's games and wins.

use alibi_protocol::{Faction, Message, PastGame, Records, Regular, ReplayAccess, Score, Visit, WinRecord};
use leptos::prelude::*;

use super::parts::{Frame, load, loaded};
use crate::{
    api::records,
    components::{Avatar, Icon, LocalTime, sign_in_path},
    text::{Narrator, say, t},
};

#[component]
pub fn RecordsPage() -> impl IntoView {
    loaded(load(String::new, |_| records()), page)
}

fn page(visit: Visit, Records { people, bots }: Records) -> AnyView {
    let with_bots = RwSignal::new(people.all.games == 0 && bots.all.games > 0);
    let tab = move |this: bool, label: &'static str| {
        let pressed = move || (with_bots.get() == this).to_string();
        view! { <button type="button" class="tab" aria-pressed=pressed on:click=move |_| with_bots.set(this)>{t(label)}</button> }
    };
    let body = match visit.account {
        None => nothing("ui.records.sign_in", sign_in_path("/records"), "ui.auth.sign_in"),
        Some(_) => view! {
            <div class="tabs" role="group" aria-label=t("ui.records.kinds")>
                {tab(false, "ui.records.people")}
                {tab(true, "ui.records.bots")}
            </div>
            {move || ledger(if with_bots.get() { &bots } else { &people })}
        }
        .into_any(),
    };
    view! {
        <Frame visit title=t("ui.records.title") class="records">
            <h1>{t("ui.records.title")}</h1>
            <p class="lede">{t("ui.records.lede")}</p>
            {body}
        </Frame>
    }
    .into_any()
}

fn nothing(why: &str, href: String, label: &str) -> AnyView {
    view! { <div class="empty vacant"><Icon name="trophy" /> <p>{t(why)}</p> <a class="button" href=href>{t(label)}</a></div> }
        .into_any()
}

fn percent(score: Score) -> u32 {
    (score.wins * 100 + score.games / 2).checked_div(score.games).unwrap_or(0)
}

fn tally(score: Score) -> String {
    match score.games {
        0 => t("ui.records.none"),
        games => say(&Message::new("ui.records.score").with("wins", score.wins).with("games", games)),
    }
}

fn dial(title: String, score: Score) -> AnyView {
    let share = if score.games == 0 { "–".to_owned() } else { format!("{}%", percent(score)) };
    view! {
        <li class="card record-total">
            <span class="dial serif" style=format!("--share:{}%", percent(score))>{share}</span>
            <div><h2 class="eyebrow">{title}</h2> <p>{tally(score)}</p></div>
        </li>
    }
    .into_any()
}

fn regular(regular: &Regular) -> AnyView {
    let Regular { name, face, together, against } = regular.clone();
    view! {
        <tr>
            <th scope="row"><span class="row"><Avatar name=name.clone() face /> <bdi class="grow">{name}</bdi></span></th>
            <td>{together.games + against.games}</td>
            <td>{tally(together)}</td>
            <td>{tally(against)}</td>
        </tr>
    }
    .into_any()
}

fn regulars(regulars: &[Regular]) -> AnyView {
    if regulars.is_empty() {
        return view! { <p class="empty"><Icon name="users" /> {t("ui.records.no_regulars")}</p> }.into_any();
    }
    let headings = ["ui.records.player", "ui.records.games", "ui.records.together", "ui.records.against"];
    view! {
        <table>
            <thead><tr>{headings.map(|key| view! { <th scope="col">{t(key)}</th> })}</tr></thead>
            <tbody>{regulars.iter().map(regular).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn past(game: &PastGame) -> AnyView {
    let name = view! { <bdi>{game.name.clone()}</bdi> };
    let name = match &game.city {
        Some(id) => view! { <a href=ReplayAccess::City(id.clone()).path()>{name}</a> }.into_any(),
        None => name.into_any(),
    };
    let (picture, role) = match &game.custom {
        Some(custom) => (custom.picture, custom.name.clone()),
        None => (game.role, Narrator::plain().role(game.role)),
    };
    view! {
        <li class="result">
            <span class="tile"><Icon name=Narrator::plain().role_icon(picture) /></span>
            <div class="grow"><p>{name}</p> <p class="note"><bdi>{role}</bdi> " · " <LocalTime at=game.ended dated=true /></p></div>
            <span class="chip" class:accent=game.won>{t(if game.won { "ui.records.won" } else { "ui.records.lost" })}</span>
        </li>
    }
    .into_any()
}

fn ledger(ledger: &WinRecord) -> AnyView {
    if ledger.all.games == 0 {
        return nothing("ui.records.empty", "/".to_owned(), "ui.records.find_game");
    }
    let narrator = Narrator::plain();
    let team = |team: Faction| {
        let score = ledger.teams.iter().find(|(other, _)| *other == team).map(|&(_, score)| score);
        dial(narrator.team(team), score.unwrap_or_default())
    };
    // Nearly every game has these two. Any other shows once it has been played.
    let usual = [Faction::TOWN, Faction::MAFIA];
    let teams = usual.into_iter().chain(ledger.teams.iter().map(|it| it.0).filter(|team| !usual.contains(team)));
    let built_in = ledger.roles.iter().map(|&(role, score)| (role, narrator.role(role), score));
    let custom = ledger.custom_roles.iter().map(|(role, score)| (role.picture, role.name.clone(), *score));
    let roles = built_in.chain(custom).map(|(picture, name, score)| {
        view! {
            <li class="record-role" style=format!("--share:{}%", percent(score))>
                <Icon name=Narrator::plain().role_icon(picture) />
                <span class="grow serif">{name}</span>
                <span class="note">{tally(score)}</span>
            </li>
        }
    });
    let card = |title: &str, body: AnyView| view! { <section class="card stack" aria-label=t(title)><h2>{t(title)}</h2> {body}</section> };
    view! {
        <ul class="tiles">{dial(t("ui.records.all"), ledger.all)} {teams.map(team).collect_view()}</ul>
        <div class="record-cards">
            {card("ui.records.roles", view! { <ul>{roles.collect_view()}</ul> }.into_any())}
            {card("ui.records.regulars", regulars(&ledger.regulars))}
            {card("ui.records.latest", view! { <ul class="record-games">{ledger.latest.iter().map(past).collect_view()}</ul> }.into_any())}
        </div>
    }
    .into_any()
}
