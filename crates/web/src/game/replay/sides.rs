//! The two sides of a turn: what happened, and what one resident saw of it.

use alibi_protocol::{Aspect, Details, Entry, Message, PrivateResult, Seat};
use leptos::prelude::*;

use super::Reel;
use crate::{
    components::{Avatar, Icon},
    game::ending::story::{beat, deeds, lies},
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
fn twist(reel: Reel, seat: Seat) -> Option<AnyView> {
    let (before, after) = (reel.part(seat), reel.part_after(seat));
    let (icon, key) = match (before.alive, after.alive) {
        (true, false) => ("skull".to_owned(), "ui.replay.died"),
        _ if before.role != after.role || before.alive != after.alive => {
            (format!("role-{}", after.role), "ui.replay.became")
        }
        _ => return None,
    };
    Some(beat(reel.narrator, icon, &Message::new(key).with("name", seat).with("role", after.role), None))
}

pub(super) fn truth(reel: Reel) -> AnyView {
    let told = move || {
        let truth = reel.truth.get();
        passages(vec![
            passage("ui.replay.deeds", deeds(reel.narrator, &truth)),
            passage("ui.replay.lies", lies(reel.narrator, &truth)),
            passage("ui.replay.twists", reel.seats().filter_map(|seat| twist(reel, seat)).collect()),
        ])
    };
    view! {
        <section class="card reel-side" aria-labelledby="truth-title">
            <h3 id="truth-title"><Icon name="eye" /> {t("ui.replay.truth")}</h3>
            {told}
            {reel.more(reel.truth, |_| Aspect::Truth)}
        </section>
    }
    .into_any()
}

fn result(reel: Reel, entry: &Entry, whisper: Option<&PrivateResult>) -> AnyView {
    let origin = match whisper {
        None => Message::new("ui.feed.public"),
        Some(&PrivateResult { made_up: true, role: Some(role), .. }) => {
            Message::new("ui.replay.made_up").with("role", role)
        }
        Some(_) => Message::new("ui.replay.true_result"),
    };
    view! {
        <li class="result" class:made-up=whisper.is_some_and(|whisper| whisper.made_up)>
            <span class="tile" class:private=whisper.is_some()><Icon name=format!("result-{}", entry.kind) /></span>
            <div class="grow">
                <p>{reel.narrator.entry(entry)}</p>
                <p class="note">{reel.narrator.say(&origin)}</p>
            </div>
        </li>
    }
    .into_any()
}

/// What they knew to be true as the turn opened, the latest first.
fn known(reel: Reel, seen: &Details, seat: Seat) -> Vec<AnyView> {
    let replay = reel.replay();
    let dealt = |seat: Seat| replay.ending.fates[seat.index()].dealt;
    let groups = |seat| replay.rulebook.role(dealt(seat)).map_or(&[][..], |card| &card.groups);
    let team: Vec<_> = reel.seats().filter(|&other| groups(other).iter().any(|it| groups(seat).contains(it))).collect();
    let mates = Message::new("ui.replay.team").with("team", &team[..]);
    let mates = (team.len() > 1).then(|| beat(reel.narrator, "users".to_owned(), &mates, None));
    let earlier = seen.whispers.iter().filter(|it| it.turn < seen.turn);
    mates.into_iter().chain(earlier.map(|whisper| result(reel, &whisper.entry, Some(whisper)))).collect()
}

fn screen(reel: Reel, seen: &Details) -> AnyView {
    let step = reel.step.get_untracked();
    let (narrator, seat, part) = (reel.narrator, step.seat, reel.part(step.seat));
    let whispers = seen.whispers.iter().filter(|whisper| whisper.turn == seen.turn);
    let private = whispers.map(|whisper| result(reel, &whisper.entry, Some(whisper)));
    let told = private.chain(step.truth.news.iter().map(|entry| result(reel, entry, None)));
    let cover = part.cover.map(|role| narrator.say(&Message::new("ui.ending.posed").with("role", role)));
    let lines = passages(vec![
        passage("ui.replay.chose", deeds(narrator, seen)),
        passage("ui.replay.told", told.collect()),
        passage("ui.replay.lies", lies(narrator, seen)),
        passage("ui.replay.knew", known(reel, seen, seat)),
    ]);
    view! {
        <div class="witness" data-team=reel.colour(part.role)>
            <Avatar name=reel.name(seat) dead=!part.alive />
            <div class="grow">
                <p class="serif"><Icon name=format!("role-{}", part.role) /> " " {narrator.role(part.role)}</p>
                {(!part.alive).then(|| view! { <p class="note">{t("ui.replay.dead_by_now")}</p> })}
                {cover.map(|cover| view! { <p class="chip accent"><Icon name="mask" /> {cover}</p> })}
            </div>
        </div>
        {lines}
    }
    .into_any()
}

pub(super) fn seen(reel: Reel) -> AnyView {
    let option = |seat: Seat| {
        let chosen = move || reel.chosen.get() == seat;
        view! { <option value=seat.0 selected=untrack(chosen) prop:selected=chosen>{reel.name(seat)}</option> }
    };
    let choose = move |event| _ = event_target_value(&event).parse().map(|seat| reel.chosen.set(Seat(seat)));
    view! {
        <section class="card reel-side" aria-labelledby="seen-title">
            <div class="seen-head">
                <h3 id="seen-title">{t("ui.replay.seen_by")}</h3>
                <select aria-labelledby="seen-title" on:change=choose>{reel.seats().map(option).collect_view()}</select>
            </div>
            {move || screen(reel, &reel.seen.get())}
            {reel.more(reel.seen, Aspect::SeenBy)}
        </section>
    }
    .into_any()
}
