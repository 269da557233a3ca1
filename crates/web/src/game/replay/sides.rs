//! The two sides of a turn: what happened, and what one resident saw of it.

use alibi_protocol::{Aspect, Channel, Details, Entry, Half, Message, PrivateResult, Seat, Trait};
use leptos::prelude::*;

use super::state::ReplayState;
use crate::{
    components::{Avatar, Icon},
    game::ending::story::{action_lines, forgery_lines, story_line},
    text::t,
};

fn passage(title: &'static str, lines: Vec<AnyView>) -> Option<AnyView> {
    (!lines.is_empty()).then(|| view! { <h4 class="eyebrow">{t(title)}</h4> <ul>{lines}</ul> }.into_any())
}

fn passages(all: Vec<Option<AnyView>>) -> AnyView {
    if all.iter().all(Option::is_none) {
        return view! { <p class="empty"><Icon name="hourglass" /> {t("ui.replay.quiet")}</p> }.into_any();
    }
    all.into_any()
}

/// A death, a revival or a new role, with what the city was not told of it.
fn state_change(state: ReplayState, seat: Seat) -> Option<AnyView> {
    let (before, after) = (state.part(seat), state.part_after(seat));
    let (icon, key) = match (before.alive, after.alive) {
        (true, false) => ("skull".to_owned(), "ui.replay.died"),
        _ if before.role != after.role || before.alive != after.alive => {
            (state.narrator.role_icon(after.role), "ui.replay.became")
        }
        _ => return None,
    };
    Some(story_line(state.narrator, icon, &Message::new(key).with("name", seat).with("role", after.role), None))
}

pub(super) fn truth(state: ReplayState) -> AnyView {
    let told = move || {
        let truth = state.truth.get();
        passages(vec![
            passage("ui.replay.deeds", action_lines(state.narrator, &truth)),
            passage("ui.replay.lies", forgery_lines(state.narrator, &truth)),
            passage("ui.replay.twists", state.seats().filter_map(|seat| state_change(state, seat)).collect()),
        ])
    };
    view! {
        <section class="card playback-side" aria-labelledby="truth-title">
            <h3 id="truth-title"><Icon name="eye" /> {t("ui.replay.truth")}</h3>
            {told}
            {state.more(state.truth, |_| Aspect::Truth)}
        </section>
    }
    .into_any()
}

fn result(state: ReplayState, entry: &Entry, private: Option<&PrivateResult>) -> AnyView {
    let origin = match private {
        None => Message::new("ui.feed.public"),
        Some(&PrivateResult { made_up: true, role: Some(role), .. }) => {
            Message::new("ui.replay.made_up").with("role", role)
        }
        Some(_) => Message::new("ui.replay.true_result"),
    };
    view! {
        <li class="result" class:made-up=private.is_some_and(|private| private.made_up)>
            <span class="tile" class:private=private.is_some()><Icon name=format!("result-{}", entry.kind) /></span>
            <div class="grow">
                <p>{state.narrator.entry(entry)}</p>
                <p class="note">{state.narrator.say(&origin)}</p>
            </div>
        </li>
    }
    .into_any()
}

/// The group whose members a seat knew, as a line.
fn group(state: ReplayState, seat: Seat) -> Option<Message> {
    let replay = state.replay();
    // Somebody who was revived in secret is on nobody's list.
    let card = |seat: Seat| {
        let now = replay.rulebook.role(state.part(seat).role).filter(|card| !card.rises);
        now.or(replay.rulebook.role(replay.ending.fates[seat.index()].dealt))
    };
    let is_in = |seat, group| card(seat).is_some_and(|card| card.groups.contains(&group));
    let from_outside = card(seat)?.traits.contains(&Trait::Traitor);
    let lines =
        [(Channel::Team, "ui.replay.team"), (Channel::Masons, "ui.replay.masons"), (Channel::Cult, "ui.replay.cult")];
    let (group, key) = lines.into_iter().find(|&(group, _)| from_outside || is_in(seat, group))?;
    let members: Vec<_> = state.seats().filter(|&other| is_in(other, group)).collect();
    members.iter().any(|&other| other != seat).then(|| Message::new(key).with("team", &members[..]))
}

/// What they knew to be true as the turn opened, the latest first.
fn known(state: ReplayState, seen: &Details, seat: Seat) -> Vec<AnyView> {
    let line = |icon: &str, line: Message| story_line(state.narrator, icon.to_owned(), &line, None);
    // Lovers learn of each other at the first dawn.
    let had_a_night = seen.turn.so_far().any(|turn| turn < seen.turn && state.half(turn) == Half::Night);
    let lovers = state.replay().ending.lovers.filter(|lovers| had_a_night && lovers.contains(&seat));
    let lovers = lovers.map(|lovers| line("heart", Message::new("ui.ending.lovers").with("names", &lovers[..])));
    let mates = group(state, seat).map(|mates| line("users", mates)).into_iter().chain(lovers);
    let earlier = seen.whispers.iter().filter(|it| it.turn < seen.turn);
    mates.chain(earlier.map(|private| result(state, &private.entry, Some(private)))).collect()
}

fn screen(state: ReplayState, seen: &Details) -> AnyView {
    let step = state.step.get_untracked();
    let (narrator, seat, part) = (state.narrator, step.seat, state.part(step.seat));
    let private_results = seen.whispers.iter().filter(|private| private.turn == seen.turn);
    let private = private_results.map(|private| result(state, &private.entry, Some(private)));
    let told = private.chain(step.truth.news.iter().map(|entry| result(state, entry, None)));
    let cover = part.cover.map(|role| narrator.say(&Message::new("ui.ending.posed").with("role", role)));
    let lines = passages(vec![
        passage("ui.replay.chose", action_lines(narrator, seen)),
        passage("ui.replay.told", told.collect()),
        passage("ui.replay.lies", forgery_lines(narrator, seen)),
        passage("ui.replay.knew", known(state, seen, seat)),
    ]);
    view! {
        <div class="witness" data-team=state.colour(part.role)>
            <Avatar face=state.face(seat) dead=!part.alive />
            <div class="grow">
                <p class="serif"><Icon name=narrator.role_icon(part.role) /> " " {narrator.role(part.role)}</p>
                {(!part.alive).then(|| view! { <p class="note">{t("ui.replay.dead_by_now")}</p> })}
                {cover.map(|cover| view! { <p class="chip accent"><Icon name="mask" /> {cover}</p> })}
            </div>
        </div>
        {lines}
    }
    .into_any()
}

pub(super) fn seen(state: ReplayState) -> AnyView {
    let option = |seat: Seat| {
        let chosen = move || state.chosen.get() == seat;
        view! { <option value=seat.0 selected=untrack(chosen) prop:selected=chosen>{state.name(seat)}</option> }
    };
    let choose = move |event| _ = event_target_value(&event).parse().map(|seat| state.chosen.set(Seat(seat)));
    view! {
        <section class="card playback-side" aria-labelledby="seen-title">
            <div class="seen-head">
                <h3 id="seen-title">{t("ui.replay.seen_by")}</h3>
                <select aria-labelledby="seen-title" on:change=choose>{state.seats().map(option).collect_view()}</select>
            </div>
            {move || screen(state, &state.seen.get())}
            {state.more(state.seen, Aspect::SeenBy)}
        </section>
    }
    .into_any()
}
