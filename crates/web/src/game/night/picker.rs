//! The faces and the main button. Nothing here reads a secret.

use alibi_protocol::{Command, Line, Message, NightScreen, Phase, Seat};
use leptos::prelude::*;

use super::secrets::secrets;
use crate::{
    components::{Call, Icon, Mood, ProblemLine},
    game::{covers::sliding_hold, draw::aria, effects::on_change, model::GameModel},
    text::{say, t},
};

#[derive(Clone, Copy)]
struct Progress {
    /// Whether each pick has been made. It does not wait for the frame that says so.
    made: Memo<Vec<bool>>,
    /// The number of the pick that the main button makes.
    number: Memo<usize>,
    /// Set once the player has moved on from the first open pick.
    moved_to: RwSignal<Option<usize>>,
    accepted: RwSignal<Vec<usize>>,
    /// The face that was tapped. The inner `None` is nobody.
    tapped: RwSignal<Option<Option<Seat>>>,
}

impl Progress {
    fn new(night: Signal<Option<NightScreen>>) -> Self {
        let (accepted, moved_to) = (RwSignal::new(Vec::new()), RwSignal::new(None));
        let made = Memo::new(move |_| {
            let known = night.read().as_ref().map(|night| night.made.clone()).unwrap_or_default();
            known.into_iter().enumerate().map(|(at, made)| made || accepted.read().contains(&at)).collect::<Vec<_>>()
        });
        let number = Memo::new(move |_| {
            let made = made.read();
            moved_to.get().filter(|&at| at < made.len()).or_else(|| made.iter().position(|made| !made)).unwrap_or(0)
        });
        Self { made, number, moved_to, accepted, tapped: RwSignal::new(None) }
    }

    fn is_done(self) -> bool {
        self.made.read().iter().all(|&made| made)
    }

    fn restart(self) {
        self.accepted.set(Vec::new());
        self.moved_to.set(None);
        self.tapped.set(None);
    }

    /// After the last pick the round begins again, so that a change of mind takes the same taps.
    fn advance(self, number: usize) {
        self.accepted.update(|accepted| accepted.push(number));
        self.moved_to.set(Some(number + 1));
        self.tapped.set(None);
    }
}

fn heading(model: GameModel, progress: Progress) -> AnyView {
    let title = move || match progress.number.get() {
        0 if progress.is_done() => t("ui.night.title_done"),
        0 => t("ui.night.title"),
        _ => t("ui.night.title_again"),
    };
    let lead = move || match model.clock.get().phase {
        _ if progress.is_done() => t("ui.night.lead_done"),
        Phase::Window => t("ui.night.lead_window"),
        _ => t("ui.night.lead"),
    };
    let total = Memo::new(move |_| progress.made.read().len());
    let mark = move |at: usize| {
        let made = move || progress.made.read().get(at) == Some(&true);
        let label = move || {
            let key = if made() { "ui.night.number_made" } else { "ui.night.number" };
            say(&Message::new(key).with("number", at + 1).with("total", total.get()))
        };
        view! {
            <li class:made=made aria-current=move || (progress.number.get() == at).then_some("step")>
                <span class="sr-only">{label}</span>
            </li>
        }
    };
    view! {
        <header class="night-head">
            <div class="grow" role="status">
                <h1>{title}</h1>
                <p>{lead}</p>
            </div>
            <ol class="night-marks">{move || (0..total.get()).map(mark).collect_view()}</ol>
        </header>
    }
    .into_any()
}

fn face(model: GameModel, progress: Progress, target: Option<Seat>) -> AnyView {
    let (picture, name) = match target {
        Some(seat) => {
            let mood = Signal::derive(move || if model.is_alive(seat) { Mood::Calm } else { Mood::Dead });
            let name = move || match model.is_alive(seat) {
                true => model.name(seat),
                false => say(&Message::new("ui.night.dead").with("name", model.name(seat))),
            };
            (model.avatar(seat, mood), name.into_any())
        }
        None => (
            view! { <span class="night-nobody"><Icon name="moon" /></span> }.into_any(),
            t("ui.night.nobody").into_any(),
        ),
    };
    view! {
        <button
            type="button"
            class="night-face"
            aria-pressed=move || aria(progress.tapped.get() == Some(target))
            on:click=move |_| progress.tapped.set(Some(target))
        >
            {picture}
            <bdi>{name}</bdi>
        </button>
    }
    .into_any()
}

/// One seat's night. `heard` is what the dead have said, if it hears them.
#[component]
pub fn NightPicker(
    model: GameModel,
    #[prop(into)] night: Signal<Option<NightScreen>>,
    heard: Signal<Vec<Line>>,
) -> impl IntoView {
    let (progress, call, held) = (Progress::new(night), Call::new(), RwSignal::new(false));
    let moment = Memo::new(move |_| model.moment());
    on_change(move || _ = moment.get(), move || _ = (progress.restart(), call.clear()));
    let faces = Memo::new(move |_| night.read().as_ref().map(|night| night.faces.clone()).unwrap_or_default());
    let tiles =
        move || faces.get().into_iter().map(Some).chain([None]).map(|it| face(model, progress, it)).collect_view();
    let pick = move |_| {
        let Some(target) = progress.tapped.get_untracked() else { return };
        let (then @ (turn, phase, _), number) = (moment.get_untracked(), progress.number.get_untracked());
        call.run_once(model.command(Command::Pick { turn, phase, number: number as u8, target }), move |()| {
            if moment.get_untracked() == then {
                progress.advance(number);
            }
        });
    };
    let label = move || match progress.tapped.get() {
        None => t("ui.night.tap_a_face"),
        Some(None) => t("ui.night.pick_nobody"),
        Some(Some(seat)) => say(&Message::new("ui.night.pick").with("name", model.name(seat))),
    };
    let shown = move || {
        let night = held.get().then(|| night.get())??;
        Some(secrets(model, &night, progress.number.get(), &heard.read()))
    };
    view! {
        <div class="night-screen" class:held=move || held.get()>
            <div class="night-choice">
                {heading(model, progress)}
                <div class="night-faces" role="group" aria-label=t("ui.night.faces")>{tiles}</div>
            </div>
            <ProblemLine call />
            {sliding_hold(held, "ui.night.hold", "night-hold")}
            // After its button, so that a screen reader comes to it next.
            {shown}
            <button
                type="button"
                class="button primary large night-pick"
                aria-disabled=move || aria(progress.tapped.get().is_none())
                aria-busy=move || call.busy()
                on:click=pick
            >
                {label}
            </button>
        </div>
    }
    .into_any()
}
