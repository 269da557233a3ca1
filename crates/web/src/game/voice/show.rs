//! Performs the script: each beat with its voice, its subtitle and its sound.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use alibi_protocol::{Award, Phase, SECOND};
use gloo_timers::callback::{Interval, Timeout};
use leptos::{prelude::*, task::spawn_local};

use super::{
    music::{BAR_SECONDS, Band, Sting, Tune},
    script::{Sight, Step, script},
    speech,
};
use crate::{
    api,
    components::Icon,
    game::{
        draw::aria,
        effects::{effect, on_change},
        scene::{
            beat::{Beat, Part, Picture},
            queue::Queue,
        },
    },
    socket::LiveCity,
    text::Narrator,
};

thread_local! {
    /// `Some` while the sound is on, with the band if the browser has one. It outlasts a screen, so that one tap in a
    /// lobby serves the whole evening.
    static SOUND: RefCell<Option<Option<Band>>> = const { RefCell::new(None) };
}

fn with_band(play: impl FnOnce(&Band)) {
    SOUND.with_borrow(|sound| sound.as_ref().and_then(Option::as_ref).map(play));
}

/// How long a beat stays at least, which is as long as its subtitle takes to read.
fn reading_millis(beat: &Beat, letters: u32) -> u32 {
    match beat.picture {
        Picture::Slide(_) => 5000,
        Picture::Suspense(_) => 1400,
        Picture::Cast | Picture::Winners(..) => 7000,
        Picture::Card(..) | Picture::Award(_) => (1000 + letters * 50).clamp(4000, 9000),
        _ => (1000 + letters * 50).min(9000),
    }
}

/// A voice that takes longer than this is stuck.
fn patience_millis(letters: u32) -> u32 {
    3000 + letters * 110
}

fn sting(beat: &Beat) -> Option<Sting> {
    Some(match &beat.picture {
        Picture::Sunrise => Sting::Sunrise,
        Picture::Faces(seats) if !seats.is_empty() => Sting::Bell,
        Picture::Suspense(_) if beat.line.is_empty() => Sting::Drums,
        Picture::Card(..) => Sting::Card,
        Picture::Winners(..) | Picture::Award(_) => Sting::Fanfare,
        _ => return None,
    })
}

fn tune(step: Step) -> Option<Tune> {
    Some(match step {
        Step::Paused => return None,
        Step::Envelopes | Step::Over => Tune::Gathering,
        Step::Night | Step::Picks | Step::Window => Tune::Night,
        Step::News | Step::Talk | Step::Vote | Step::Defence(_) | Step::LastWords(_) => Tune::Day,
        Step::Aim | Step::Nominations | Step::Runoff | Step::Verdict(_) => Tune::Vote,
    })
}

#[derive(Clone, Copy)]
pub struct Show {
    pub narrator: Narrator,
    pub queue: Queue,
    pub sound: RwSignal<bool>,
    /// `None` until the game is over.
    pub awards: RwSignal<Option<Vec<Award>>>,
    /// The last line found no voice.
    voiceless: RwSignal<bool>,
    tapped: RwSignal<bool>,
}

impl Show {
    pub fn new(narrator: Narrator) -> Self {
        let (sound, awards, voiceless, tapped) = Default::default();
        let show = Self { narrator, queue: Queue::default(), sound, awards, voiceless, tapped };
        effect(move || {
            show.sound.set(SOUND.with_borrow(Option::is_some));
            // Some browsers list their voices only a while after they are first asked.
            speech::voice("");
        });
        effect(move || show.perform());
        show
    }

    /// What this run of the effect holds is dropped before the next run, so a line is cut off before another begins.
    fn perform(self) {
        let (beat, aloud) = (self.queue.playing.get(), self.sound.get());
        with_band(|band| band.make_way(beat.is_some()));
        let Some(beat) = beat else { return };
        let (words, language) = untrack(|| (self.words(&beat), self.narrator.language()));
        let letters = u32::try_from(words.chars().count()).unwrap_or(0);
        // Whether it has been read, and whether it has been heard.
        let state = Rc::new(Cell::new([false; 2]));
        let done = move |which: usize| {
            let state = Rc::clone(&state);
            move || {
                let mut now = state.get();
                now[which] = true;
                if state.replace(now) != now && now == [true; 2] {
                    self.queue.next();
                }
            }
        };
        let speaks = aloud && letters > 0;
        let speech = speaks.then(|| speech::speak(&words, &language, done(1))).flatten();
        if speaks {
            self.voiceless.set(speech.is_none());
        }
        let patience = if speech.is_some() { patience_millis(letters) } else { 0 };
        let timers = [Timeout::new(reading_millis(&beat, letters), done(0)), Timeout::new(patience, done(1))];
        StoredValue::new_local((speech, timers));
        with_band(|band| _ = sting(&beat).map(|sting| band.sting(sting)));
    }

    fn words(self, beat: &Beat) -> String {
        let sentences = beat.line.iter().map(|sentence| self.narrator.say(sentence));
        // An award's name is followed by its winners.
        let stop = |at| if at == 0 && matches!(beat.picture, Picture::Award(_)) { ":" } else { "" };
        sentences.enumerate().map(|(at, words)| words + stop(at)).collect::<Vec<_>>().join(" ")
    }

    pub fn subtitle(self) -> Option<String> {
        self.queue.playing.read().as_ref().map(|beat| self.words(beat))
    }

    /// Plays a tune while the sound is on.
    pub fn accompany(self, tune: Signal<Option<Tune>>) {
        let tune = Memo::new(move |_| tune.get().filter(|_| self.sound.get()));
        effect(move || {
            let Some(tune) = tune.get() else { return };
            let number = Cell::new(0);
            let bar = move || with_band(|band| _ = band.bar(tune, number.replace(number.get() + 1)));
            bar();
            StoredValue::new_local(Interval::new((BAR_SECONDS * 1000.0) as u32, bar));
        });
    }

    pub fn obey_skips(self, live: LiveCity) {
        let skipped = Memo::new(move |_| live.view.read().header.skipped_lines);
        on_change(move || _ = skipped.get(), move || self.queue.skip());
    }

    /// Narrates a game from now on. `live` must be a table's, which holds only what is true and public.
    pub fn follow(self, live: LiveCity) -> Memo<Step> {
        let step = Memo::new(move |_| {
            live.view.read().game.as_ref().map_or(Step::Over, |game| Step::of(game, live.now.get()))
        });
        let over = Memo::new(move |_| step.get() == Step::Over);
        effect(move || {
            let id = live.view.read_untracked().header.id.clone();
            if over.get() {
                spawn_local(
                    async move { _ = self.awards.try_set(Some(api::ending_awards(id).await.unwrap_or_default())) },
                );
            }
        });
        let (seen, came_late) = (RefCell::new(None::<Sight>), over.get_untracked());
        let sight = move || {
            let awards = self.awards.get().filter(|_| !came_late);
            let game = live.view.read().game.clone()?;
            Some(Sight { game, step: step.get(), awards })
        };
        effect(move || {
            let Some(now) = sight() else { return };
            self.queue.play(script(seen.borrow().as_ref(), &now));
            seen.replace(Some(now));
        });
        on_change(
            move || _ = self.sound.get(),
            move || {
                if let Some(now) = untrack(sight).filter(|_| self.sound.get_untracked() && self.is_idle()) {
                    self.queue.play(script(None, &now));
                }
            },
        );
        self.obey_skips(live);
        self.accompany(Signal::derive(move || tune(step.get())));
        self.tick(live);
        step
    }

    fn is_idle(self) -> bool {
        self.queue.playing.read_untracked().is_none()
    }

    /// The last seconds of each part of a day.
    fn tick(self, live: LiveCity) {
        let seconds = Memo::new(move |_| {
            let clock = live.view.read().game.as_ref()?.clock;
            let left = (clock.deadline - live.now.get()) / SECOND;
            (clock.phase == Phase::Day && clock.paused.is_none() && left < 5).then_some(left.max(0))
        });
        effect(move || {
            _ = (seconds.get().is_some() && self.is_idle()).then(|| with_band(|it| _ = it.sting(Sting::Tick)))
        });
    }

    /// Call it during a tap.
    fn set_sound(self, on: bool) {
        with_band(Band::stop);
        SOUND.set(on.then(Band::start));
        if on {
            speech::unlock();
        }
        self.sound.set(on);
        self.tapped.set(on);
    }

    /// Whether the sound was switched on here, and not on an earlier screen.
    pub fn was_switched_on(self) -> bool {
        self.tapped.get()
    }

    /// The switch for the sound, named by `label`, and the button that skips.
    pub fn controls(self, label: &'static str, narrator: Narrator) -> AnyView {
        let on = move || self.sound.get();
        let is_lesson = move || self.queue.playing.read().as_ref().is_some_and(|beat| beat.part == Part::Lesson);
        view! {
            <div class="show-controls" lang=move || narrator.language()>
                <p role="status">{move || (on() && self.voiceless.get()).then(|| narrator.t("ui.show.no_voice"))}</p>
                <button
                    type="button"
                    class="button"
                    aria-disabled=move || aria(self.queue.playing.read().is_none())
                    on:click=move |_| self.queue.skip()
                >
                    <Icon name="step-on" />
                    <span>{move || narrator.t(if is_lesson() { "ui.show.skip_lesson" } else { "ui.show.skip" })}</span>
                </button>
                <button type="button" class="button" aria-pressed=move || aria(on()) on:click=move |_| self.set_sound(!on())>
                    <Icon name=move || if on() { "volume" } else { "volume-off" } />
                    <span>{move || narrator.t(label)}</span>
                </button>
            </div>
        }
        .into_any()
    }
}
