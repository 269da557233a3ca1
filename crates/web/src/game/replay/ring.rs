//! The residents in a circle, with an arrow for each vote and action of one day or night.

use std::f32::consts::TAU;

use alibi_protocol::{Class, Faction, Message, ResolvedAction, RoleId, Seat, Turn};
use leptos::prelude::*;

use super::state::ReplayState;
use crate::{
    components::{Avatar, Icon, factions},
    game::draw::{aria, keyed},
    text::t,
};

/// The picture is 1000 units square.
const CENTRE: Point = Point(500.0, 500.0);
/// Past these many residents there is no room for their roles, and then for their names.
const ROLES_FIT: usize = 10;
const NAMES_FIT: usize = 50;
const ROLES_FIT_A_PHONE: usize = 7;
const NAMES_FIT_A_PHONE: usize = 30;
/// Past these many, a face is too small for a thumb. A pointer may still pick one, and the list serves everybody.
const BUTTONS_FIT: usize = 20;
const MOST_ARROWS: usize = 1000;

#[derive(Clone, Copy)]
struct Point(f32, f32);

impl Point {
    fn between(self, other: Self, share: f32) -> Self {
        Self(self.0 + (other.0 - self.0) * share, self.1 + (other.1 - self.1) * share)
    }

    /// Goes `ahead` units towards `other`, and then `aside` to the right.
    fn towards(self, other: Self, ahead: f32, aside: f32) -> Self {
        let length = (other.0 - self.0).hypot(other.1 - self.1).max(1.0);
        let (x, y) = ((other.0 - self.0) / length, (other.1 - self.1) / length);
        Self(self.0 + x * ahead - y * aside, self.1 + y * ahead + x * aside)
    }

    /// Whole numbers, so that the server and the browser write the same.
    fn written(self) -> String {
        format!("{} {}", self.0.round() as i32, self.1.round() as i32)
    }
}

#[derive(Clone, Copy)]
struct RingLayout {
    seats: f32,
    radius: f32,
    /// The width of an avatar.
    face: f32,
}

impl RingLayout {
    fn of(seats: usize) -> Self {
        // Without roles the names stand like spokes, and need a wider margin.
        let (radius, widest) = if seats > ROLES_FIT { (295.0, 96.0) } else { (335.0, 124.0) };
        Self { seats: seats as f32, radius, face: (radius * TAU * 0.72 / seats as f32).min(widest) }
    }

    fn place(self, seat: Seat) -> Point {
        let (sin, cos) = (TAU * f32::from(seat.0) / self.seats).sin_cos();
        Point(CENTRE.0 + self.radius * sin, CENTRE.1 - self.radius * cos)
    }

    /// A curve's start, two handles and end. It keeps to the right, so that two who name each other have a line each.
    fn curve(self, from: Seat, to: Seat) -> [Point; 4] {
        let (start, end) = (self.place(from), self.place(to));
        let (out, back) = if from == to {
            (start.towards(CENTRE, 190.0, 100.0), start.towards(CENTRE, 190.0, -100.0))
        } else {
            let handle = |share| start.between(end, share).towards(end, 0.0, 40.0).between(CENTRE, 0.34);
            (handle(0.3), handle(0.7))
        };
        let rim = self.face / 2.0 + 10.0;
        [start.towards(out, rim, 0.0), out, back, end.towards(back, rim + 4.0, 0.0)]
    }
}

/// Whether it is the day's vote, which needs no icon.
fn is_vote(state: ReplayState, action: &ResolvedAction) -> bool {
    state.replay().rulebook.role(RoleId::CITIZEN).is_some_and(|card| card.abilities.contains(&action.ability))
}

fn arrow(state: ReplayState, circle: RingLayout, action: &ResolvedAction, target: Seat) -> AnyView {
    let (seat, [start, out, back, tip]) = (action.seat, circle.curve(action.seat, target));
    let barb = |aside| tip.towards(back, 26.0, aside).written();
    let line = format!("M{}C{} {} {}", start.written(), out.written(), back.written(), barb(0.0));
    let head = format!("M{}L{} {}z", tip.written(), barb(12.0), barb(-12.0));
    // Short of the middle, where it would meet that of an arrow coming back.
    let along = |from: Point, to| from.between(to, 0.36);
    let inner = along(out, back);
    let spot = along(along(along(start, out), inner), along(inner, along(back, tip)));
    let counted = action.class == Class::Valid && action.failure.is_none();
    let emblem = (!is_vote(state, action)).then(|| {
        view! {
            <g class="emblem" transform=format!("translate({})", spot.written())>
                <circle r="32" />
                <use href=format!("#icon-ability-{}", action.ability) x="-19" y="-19" width="38" height="38" />
            </g>
        }
    });
    view! {
        <g
            class="arrow"
            data-team=state.colour(state.part(seat).role)
            class:void=!counted
            class:chosen=move || state.chosen.get() == seat
        >
            <path class="shaft" d=line pathLength=counted.then_some("100") />
            <path class="head" d=head />
            {emblem}
        </g>
    }
    .into_any()
}

fn resident(state: ReplayState, circle: RingLayout, seat: Seat, votes: usize) -> AnyView {
    let (part, at) = (state.part(seat), circle.place(seat));
    let label = state.narrator.say(&Message::new("ui.replay.look_as").with("name", seat).with("role", part.role));
    let angle = (360.0 * f32::from(seat.0) / circle.seats) as i32;
    let dies = part.alive && !state.part_after(seat).alive;
    let face = view! {
        <Avatar face=state.face(seat) dead=!part.alive />
        {(votes > 0).then(|| view! { <span class="pip votes">{votes}</span> })}
        {part.cover.filter(|_| part.alive).map(|_| view! { <span class="pip cover"><Icon name="mask" /></span> })}
        {dies.then(|| view! { <span class="pip dies"><Icon name="skull" /></span> })}
        <span class="caption">
            <bdi>{state.name(seat)}</bdi>
            <span>{state.narrator.role(part.role)}</span>
        </span>
    };
    let (chosen, title) = (move || state.chosen.get() == seat, label.clone());
    let face = if state.seats().count() > BUTTONS_FIT {
        view! { <span role="img" aria-label=label>{face}</span> }.into_any()
    } else {
        view! { <button type="button" aria-label=label aria-pressed=move || aria(chosen())>{face}</button> }.into_any()
    };
    view! {
        <div
            class="sitter"
            data-team=state.colour(part.role)
            class:upper={ at.1 < CENTRE.1 - 1.0 }
            class:left={ at.0 < CENTRE.0 - 1.0 }
            class:gone=!part.alive
            class:chosen=chosen
            style=format!("--x:{};--y:{};--angle:{angle}deg", at.0.round() as i32, at.1.round() as i32)
            title=title
            on:click=move |_| state.chosen.set(seat)
        >
            {face}
        </div>
    }
    .into_any()
}

fn ring(state: ReplayState, turn: Turn) -> AnyView {
    let (truth, seats) = (state.truth.get_untracked(), state.seats().count());
    let circle = RingLayout::of(seats);
    let actions = truth.deeds.iter();
    let mut aimed: Vec<_> =
        actions.flat_map(|action| action.choice.targets().iter().map(move |&at| (action, at))).collect();
    // A void ballot may name everybody. The list beside the picture has them all.
    aimed.truncate(MOST_ARROWS);
    // What counted is drawn on top.
    aimed.sort_by_key(|(action, _)| action.class == Class::Valid);
    let votes = |seat| {
        aimed
            .iter()
            .filter(|&&(action, at)| at == seat && action.class == Class::Valid && is_vote(state, action))
            .count()
    };
    let arrows: Vec<_> = aimed.iter().map(|&(action, at)| arrow(state, circle, action, at)).collect();
    let residents: Vec<_> = state.seats().map(|seat| resident(state, circle, seat, votes(seat))).collect();
    view! {
        <div
            class="ring"
            class:snug={ seats > ROLES_FIT_A_PHONE }
            class:full={ seats > ROLES_FIT }
            class:packed={ seats > NAMES_FIT_A_PHONE }
            class:crowded={ seats > NAMES_FIT }
            style=format!("--face:{}", circle.face as i32)
            role="group"
            aria-label=t("ui.replay.picture")
        >
            <Icon name=state.turn_icon(turn) />
            <svg class="arrows" viewBox="0 0 1000 1000" aria-hidden="true">
                <circle class="track" cx="500" cy="500" r=circle.radius as i32 />
                {arrows}
            </svg>
            {residents}
        </div>
    }
    .into_any()
}

pub(super) fn picture(state: ReplayState) -> AnyView {
    let news = move || {
        let news = state.truth.get().news;
        news.iter().map(|entry| view! { <p>{state.narrator.entry(entry)}</p> }).collect_view()
    };
    let side = |team: Faction| view! { <li data-team=team.to_string()>{move || state.narrator.team(team)}</li> };
    // Each turn is drawn afresh, so that its arrows fly again.
    let ring =
        keyed(Memo::new(move |_| Some((state.shown.get(), state.truth.read().deeds.len()))), move |(turn, _)| {
            ring(state, turn)
        });
    view! {
        <section class="playback-scene">
            <header aria-live="polite" aria-atomic="true">
                <h2>{move || state.turn_name(state.shown.get())}</h2>
                {news}
            </header>
            {ring}
            <ul class="legend note">
                {factions(&state.replay().rulebook.roles).into_iter().map(side).collect_view()}
                <li class="by-nobody">{t("ui.replay.no_effect")}</li>
            </ul>
        </section>
    }
    .into_any()
}
