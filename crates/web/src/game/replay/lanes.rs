//! Lives and covers over time: a lane for each resident, a column for each day and night.

use alibi_protocol::{Lanes, Message, RoleSpan, Seat, Turn};
use leptos::prelude::*;

use super::state::ReplayState;
use crate::{
    components::{Avatar, Icon},
    text::{say, t},
};

fn mark(icon: &'static str, meaning: String) -> AnyView {
    view! { <span class="mark" role="img" title=meaning.clone() aria-label=meaning><Icon name=icon /></span> }
        .into_any()
}

fn spell(state: ReplayState, spell: &RoleSpan) -> AnyView {
    let (part, turns) = (spell.part, spell.forgeries.len());
    let marks = spell.forgeries.iter().enumerate().map(|(at, &count)| {
        let pencil = (count > 0).then(|| mark("pencil", say(&Message::new("ui.replay.forged").with("count", count))));
        let skull = (spell.dies && at + 1 == turns).then(|| mark("skull", t("ui.ending.died")));
        view! { <span>{pencil} {skull}</span> }
    });
    let marks = marks.collect_view();
    let cover = part.cover.map(|role| state.narrator.say(&Message::new("ui.ending.posed").with("role", role)));
    let (icon, words) = match part.cover {
        _ if !part.alive => (None, t("ui.replay.dead")),
        Some(cover) => (Some("mask".to_owned()), state.narrator.role(cover)),
        None => (Some(state.narrator.role_icon(part.role)), state.narrator.role(part.role)),
    };
    view! {
        <td colspan=turns>
            <div
                class="spell"
                data-team=state.colour(part.role)
                class:covered=part.cover.is_some()
                class:gone=!part.alive
                title=cover.clone()
            >
                {icon.map(|icon| view! { <Icon name=icon /> })}
                <span class="grow" aria-hidden=cover.is_some().then_some("true")>{words}</span>
                <span class="sr-only">{cover.clone()}</span>
                <span class="marks">{marks}</span>
            </div>
        </td>
    }
    .into_any()
}

fn lane(state: ReplayState, seat: Seat, spells: &[RoleSpan]) -> AnyView {
    let replay = state.replay();
    let (fate, bot) = (replay.ending.fates[seat.index()], replay.residents[seat.index()].bot);
    let in_love = replay.ending.lovers.is_some_and(|lovers| lovers.contains(&seat));
    let spells: Vec<_> = spells.iter().map(|this| spell(state, this)).collect();
    view! {
        <tr>
            <th scope="row">
                <div class="laner" data-team=state.colour(fate.dealt)>
                    <Avatar face=state.face(seat) />
                    <div class="grow">
                        <bdi>{state.name(seat)}</bdi>
                        <span class="note">{state.narrator.role(fate.dealt)}</span>
                    </div>
                    {bot.then(|| mark("bot", t("ui.replay.bot")))}
                    {in_love.then(|| mark("heart", t("ui.replay.in_love")))}
                    {fate.won.then(|| mark("trophy", t("ui.records.won")))}
                </div>
            </th>
            {spells}
        </tr>
    }
    .into_any()
}

pub(super) fn lanes(state: ReplayState) -> AnyView {
    let heading = move |turn: Turn| {
        view! {
            <th scope="col" class:now=move || state.shown.get() == turn>
                <Icon name=state.turn_icon(turn) />
                {state.turn_name(turn)}
            </th>
        }
    };
    let lanes = Memo::new(move |_| state.step.read().lanes.clone());
    let table = move || {
        let Lanes { first, last, spells } = lanes.get();
        let headings = (first.0..=last.0).map(Turn).map(heading).collect_view();
        let rows: Vec<_> = state.seats().zip(&spells).map(|(seat, spells)| lane(state, seat, spells)).collect();
        view! {
            <table style=format!("--turns:{}", last.0 - first.0 + 1)>
                <thead>
                    <tr>
                        <th scope="col">{t("ui.game.residents")}</th>
                        {headings}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        }
    };
    let is_part = move || lanes.with(|lanes| (lanes.first, lanes.last) != (Turn(0), state.last()));
    let covers = state.replay().rulebook.options.covers;
    view! {
        <section class="section">
            <h2 id="lanes-title">{t(if covers { "ui.replay.covers" } else { "ui.ending.cast" })}</h2>
            {covers.then(|| view! { <p class="muted">{t("ui.replay.covers_note")}</p> })}
            {untrack(is_part).then(|| view! { <p class="muted">{t("ui.replay.lanes_follow")}</p> })}
            <div class="card lanes" role="region" tabindex="0" aria-labelledby="lanes-title">{table}</div>
        </section>
    }
    .into_any()
}
