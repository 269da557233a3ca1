//! Lives and covers over time: a lane for each resident, a column for each day and night.

use alibi_view::{Message, Part, Seat, Turn};
use leptos::prelude::*;

use super::Reel;
use crate::{
    components::{Avatar, Icon},
    text::{say, t},
};

fn mark(icon: &'static str, meaning: String) -> AnyView {
    view! { <span class="mark" role="img" title=meaning.clone() aria-label=meaning><Icon name=icon /></span> }
        .into_any()
}

/// Turns that a resident spent in one role, under one cover, alive or dead.
fn spell(reel: Reel, seat: Seat, spell: &[(Turn, Part)]) -> AnyView {
    let (replay, (_, part)) = (reel.replay(), spell[0]);
    let pencil = |turn: Turn| {
        let count = replay.story.ending.forgeries.iter().filter(|it| (it.seat, it.turn) == (seat, turn)).count();
        (count > 0).then(|| mark("pencil", say(&Message::new("ui.replay.forged").with("count", count))))
    };
    let marks = spell.iter().map(|&(turn, _)| {
        let skull = reel.dies_in(turn, seat).then(|| mark("skull", t("ui.ending.died")));
        view! { <span>{pencil(turn)} {skull}</span> }
    });
    let marks = marks.collect_view();
    let cover = part.cover.map(|role| reel.narrator.say(&Message::new("ui.ending.posed").with("role", role)));
    let (icon, words) = match part.cover {
        _ if !part.alive => (None, t("ui.replay.dead")),
        Some(cover) => (Some("mask".to_owned()), reel.narrator.role(cover)),
        None => (Some(format!("role-{}", part.role)), reel.narrator.role(part.role)),
    };
    view! {
        <td colspan=spell.len()>
            <div
                class="spell"
                data-team=reel.colour(part.role)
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

fn lane(reel: Reel, seat: Seat) -> AnyView {
    let replay = reel.replay();
    let (fate, bot) = (replay.story.ending.fates[seat.index()], replay.residents[seat.index()].bot);
    let lived = |turn| {
        let part = reel.part(turn, seat);
        (turn, Part { cover: part.cover.filter(|_| part.alive), ..part })
    };
    let life: Vec<_> = reel.last().so_far().map(lived).collect();
    let spells: Vec<_> = life.chunk_by(|one, next| one.1 == next.1).map(|this| spell(reel, seat, this)).collect();
    view! {
        <tr>
            <th scope="row">
                <div class="laner" data-team=reel.colour(fate.dealt)>
                    <Avatar name=reel.name(seat) />
                    <div class="grow">
                        <bdi>{reel.name(seat)}</bdi>
                        <span class="note">{reel.narrator.role(fate.dealt)}</span>
                    </div>
                    {bot.then(|| mark("bot", t("ui.replay.bot")))}
                    {fate.won.then(|| mark("trophy", t("ui.records.won")))}
                </div>
            </th>
            {spells}
        </tr>
    }
    .into_any()
}

pub(super) fn lanes(reel: Reel) -> AnyView {
    let heading = |turn| {
        view! {
            <th scope="col" class:now=move || reel.turn.get() == turn>
                <Icon name=reel.turn_icon(turn) />
                {reel.turn_name(turn)}
            </th>
        }
    };
    let covers = reel.replay().story.rulebook.options.covers;
    view! {
        <section class="section">
            <h2 id="lanes-title">{t(if covers { "ui.replay.covers" } else { "ui.ending.cast" })}</h2>
            {covers.then(|| view! { <p class="muted">{t("ui.replay.covers_note")}</p> })}
            <div class="card lanes" role="region" tabindex="0" aria-labelledby="lanes-title">
                <table style=format!("--turns:{}", reel.last().0 + 1)>
                    <thead>
                        <tr>
                            <th scope="col">{t("ui.game.residents")}</th>
                            {reel.last().so_far().map(heading).collect_view()}
                        </tr>
                    </thead>
                    <tbody>{reel.seats().map(|seat| lane(reel, seat)).collect_view()}</tbody>
                </table>
            </div>
        </section>
    }
    .into_any()
}
