//! The square: everybody's face, and open votes as arrows.

use alibi_protocol::{Ballot, Half, Message, Seat};
use leptos::prelude::*;

use super::{
    graveyard::revealed_name,
    seating::{HEIGHT, LARGEST_RING, Seating, WIDTH},
};
use crate::{
    components::{Icon, Mood, each},
    game::{
        model::GameModel,
        scene::{beat::Revealed, picture::revealed_icon},
        voice::script::Step,
    },
};

type Known = Memo<Vec<Option<Revealed>>>;

fn resident(model: GameModel, step: Memo<Step>, known: Known, seat: Seat, (x, y): (f32, f32)) -> AnyView {
    let narrator = model.narrator;
    let votes = Memo::new(move |_| {
        model.ballots.read().iter().find(|ballot| ballot.target == Some(seat)).map(|it| (it.votes(), it.leading))
    });
    let accused = move || step.get().accused() == Some(seat);
    let in_danger = Memo::new(move |_| accused() || votes.get().is_some_and(|(_, leading)| leading));
    let dead = Memo::new(move |_| !model.is_alive(seat));
    let mood = Memo::new(move |_| match () {
        () if dead.get() => Mood::Dead,
        () if model.half(model.clock.get().turn) == Half::Night && step.get() != Step::Aim => Mood::Asleep,
        () if in_danger.get() => Mood::Afraid,
        () => Mood::Calm,
    });
    let ready = Memo::new(move |_| model.ready.read().contains(&seat));
    let revealed = Memo::new(move |_| known.read().get(seat.index()).copied().flatten());
    let in_words = move || {
        let remarks = [
            (dead.get(), "ui.game.card.dead"),
            (accused(), "ui.game.card.accused"),
            (ready.get(), "ui.game.card.ready"),
        ];
        let remarks = remarks.into_iter().filter(|remark| remark.0).map(|remark| narrator.t(remark.1));
        remarks
            .chain(revealed.get().map(|it| revealed_name(narrator, it)))
            .fold(String::new(), |all, it| all + ", " + &it)
    };
    let marks = move || {
        let badge =
            revealed.get().map(|it| revealed_icon(narrator, it)).or_else(|| ready.get().then(|| "check".to_owned()));
        view! {
            {votes.get().map(|(votes, _)| view! { <b class="tv-votes" aria-hidden="true">{votes}</b> })}
            {badge.map(|icon| view! { <span class="tv-mark"><Icon name=icon /></span> })}
        }
    };
    view! {
        <li class:dead=dead class:in-danger=in_danger style=format!("--x:{x:.0};--y:{y:.0}")>
            {model.avatar(seat, mood.into())}
            <bdi>{model.name(seat)}</bdi>
            <span class="sr-only">{in_words}</span>
            {marks}
        </li>
    }
    .into_any()
}

fn arrows(model: GameModel, seating: StoredValue<Seating>) -> AnyView {
    let targets = move || model.ballots.read().iter().filter_map(|ballot| ballot.target).collect::<Vec<_>>();
    let bundle = move |target: Seat| {
        let ballot = Memo::new(move |_| model.ballots.read().iter().find(|it| it.target == Some(target)).cloned());
        let shaft = move |voter: Seat| {
            view! { <path class="tv-shaft" pathLength="1" d=seating.read_value().shaft(voter.index(), target.index()) /> }
        };
        view! {
            <g class:leading=move || ballot.read().as_ref().is_some_and(|ballot| ballot.leading)>
                {each(move || ballot.get().map(|ballot| ballot.voters).unwrap_or_default(), |voter| *voter, shaft)}
                <path class="tv-barb" d=seating.read_value().head(target.index()) />
            </g>
        }
    };
    view! {
        <svg class="tv-arrows" viewBox=format!("0 0 {WIDTH} {HEIGHT}") aria-hidden="true">
            {each(targets, |target| *target, bundle)}
        </svg>
    }
    .into_any()
}

fn choice(model: GameModel, step: Step, ballot: &Ballot) -> String {
    match (ballot.target, step) {
        (Some(_), Step::Verdict(_) | Step::LastWords(_)) => model.narrator.t("ui.game.verdict.guilty"),
        (None, Step::Verdict(_) | Step::LastWords(_)) => model.narrator.t("ui.game.verdict.not_guilty"),
        (Some(seat), _) => model.name(seat),
        (None, _) => model.narrator.t("ui.game.abstainers"),
    }
}

/// What arrows do not show: the votes for nobody, both sides of a verdict, and who leads in a crowd.
fn scales(model: GameModel, step: Memo<Step>) -> AnyView {
    let pans = move || {
        let ballots = model.ballots.read();
        let (in_crowd, on_trial) = (model.seats().count() > LARGEST_RING, step.get().accused().is_some());
        let shown = ballots.iter().filter(|it| it.target.is_none() || on_trial || (in_crowd && it.leading)).take(3);
        let pan =
            |it: &Ballot| view! { <p class:leading=it.leading><b>{it.votes()}</b> {choice(model, step.get(), it)}</p> };
        shown.map(pan).collect_view()
    };
    view! { <div class="tv-scales" aria-hidden="true">{pans}</div> }.into_any()
}

/// The arrows in words.
fn count(model: GameModel, step: Memo<Step>) -> AnyView {
    let narrator = model.narrator;
    let row = move |ballot: &Ballot| {
        let votes = Message::new(if ballot.leading { "ui.game.votes_leading" } else { "ui.game.votes" });
        let extra = Message::new("ui.game.extra_votes").with("names", &ballot.voters[..]).with("count", ballot.extra);
        let voters = if ballot.extra == 0 { narrator.list(&ballot.voters) } else { narrator.say(&extra) };
        let votes = narrator.say(&votes.with("count", ballot.votes()));
        view! { <li><b>{choice(model, step.get(), ballot)}</b> {format!(": {voters} · {votes}")}</li> }
    };
    view! {
        <section class="tv-aside" aria-labelledby="count-title" hidden=move || model.ballots.read().is_empty()>
            <h2 id="count-title">{move || narrator.t("ui.game.running_count")}</h2>
            <ol>{move || model.ballots.read().iter().map(row).collect_view()}</ol>
        </section>
    }
    .into_any()
}

pub fn square(model: GameModel, step: Memo<Step>, known: Known) -> AnyView {
    let seating = Seating::new(model.seats().count());
    let sizes = format!("--face:{:.0};--label:{:.0};--room:{:.0}", seating.face, seating.label, seating.room);
    let residents = model.seats().zip(&seating.places).map(|(seat, &at)| resident(model, step, known, seat, at));
    let residents = residents.collect_view();
    view! {
        <div class="tv-square" style=sizes>
            {arrows(model, StoredValue::new(seating))}
            <ul aria-label=move || model.narrator.t("ui.game.residents")>{residents}</ul>
            {scales(model, step)}
        </div>
        {count(model, step)}
    }
    .into_any()
}
