//! The game in thirty seconds.

use alibi_protocol::Mix;
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::roles::roles;
use crate::{
    components::Icon,
    game::{
        device::keep_awake,
        effects::effect,
        scene::{backdrop, beat::Picture},
        voice::{
            Show, Tune,
            script::{self, SLIDES, slide_text, slide_title},
        },
    },
    socket::LiveCity,
    text::use_narrator,
};

const SLIDE_MILLIS: u32 = 5000;

/// The slides follow the narrator, and go round by themselves while it is silent.
pub fn lesson(show: Show) -> AnyView {
    let (narrator, shown) = (show.narrator, RwSignal::new(0));
    effect(move || match show.queue.playing.get().map(|beat| beat.picture) {
        Some(Picture::Slide(at)) => shown.set(at),
        Some(_) => {}
        None => {
            let turn = move || shown.update(|at| *at = (*at + 1) % SLIDES.len());
            StoredValue::new_local(Interval::new(SLIDE_MILLIS, turn));
        }
    });
    let slide = move |(at, (name, icon)): (usize, (&'static str, &'static str))| {
        view! {
            <li aria-current=move || (shown.get() == at).then_some("step")>
                <Icon name=icon />
                <p>
                    <b>{move || narrator.say(&slide_title(name))}</b>
                    " "
                    <span>{move || narrator.say(&slide_text(name))}</span>
                </p>
            </li>
        }
    };
    view! {
        <ol class="tv-lesson" lang=move || narrator.language() aria-label=move || narrator.t("ui.show.lesson.label")>
            {SLIDES.into_iter().enumerate().map(slide).collect_view()}
        </ol>
    }
    .into_any()
}

/// The show's parts of a lobby.
pub struct LobbyShow {
    pub sky: AnyView,
    /// What to do next.
    pub next: AnyView,
    pub lesson: AnyView,
    pub controls: AnyView,
}

/// `deal` is the mix and the number of seats. The lesson is read aloud once, when the sound is switched on.
pub fn lobby_show(live: LiveCity, deal: Memo<(Mix, usize)>) -> LobbyShow {
    let narrator = use_narrator().in_city_language();
    provide_context(narrator);
    let show = Show::new(narrator);
    show.obey_skips(live);
    show.accompany(Signal::stored(Some(Tune::Gathering)));
    keep_awake(Memo::new(|_| true));
    // Sound that is on already comes from an earlier game of the evening.
    effect(move || _ = show.was_switched_on().then(|| show.queue.play(script::lesson())));
    let roles = move || deal.with(|(mix, seats)| roles(narrator, mix, *seats, true));
    LobbyShow {
        sky: backdrop(narrator, Signal::stored("dusk")),
        next: view! { <p lang=move || narrator.language()>{move || narrator.t("ui.show.start")}</p> }.into_any(),
        lesson: view! { {lesson(show)} {roles} }.into_any(),
        controls: show.controls("ui.show.sound", narrator),
    }
}
