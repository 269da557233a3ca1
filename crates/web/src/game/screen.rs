//! A player's or spectator's screen: four tabs on a phone, three columns on a desktop.

use alibi_protocol::Phase;
use leptos::prelude::*;

use super::{
    ChatPanel,
    act::ActCard,
    atmosphere::{Atmosphere, theme},
    blank::{Blank, BlankButton},
    clock_notice::ClockNotice,
    coach::Coach,
    confirm::{Asker, ConfirmDialog},
    covers::{EnvelopeCard, RolePanel},
    crier::crier,
    device::{Senses, use_in_sight},
    draw::when,
    effects::{effect, on_change},
    feed::FeedCard,
    rules::RulesCard,
    scene::Scene,
    sealed::Sealed,
    tabs::mark,
    top_bar::TopBar,
    word::{Word, word_dialog, word_notices},
};
use crate::{
    components::{Icon, InEveryDialog},
    pages::{Archive, Bundled, Knocks, seat_notice},
    text::t,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pane {
    Act,
    Feed,
    Chat,
    Rules,
}

impl Pane {
    fn face(self, over: bool) -> (&'static str, &'static str) {
        match self {
            Self::Act if over => ("trophy", "ui.game.tab.ending"),
            Self::Act => ("target", "ui.game.tab.act"),
            Self::Feed => ("feed", "ui.game.tab.feed"),
            Self::Chat => ("chat", "ui.game.tab.chat"),
            Self::Rules => ("book", "ui.game.tab.rules"),
        }
    }
}

fn is_writing() -> bool {
    matches!(document().query_selector(".room :is(input, textarea):focus:not(:placeholder-shown)"), Ok(Some(_)))
}

#[component]
pub fn GameScreen() -> impl IntoView {
    Scene::new().map(screen)
}

fn screen(scene: Scene) -> AnyView {
    provide_context(InEveryDialog(Callback::new(move |()| crier(scene))));
    let (senses, asker) = (Senses::new(), Asker::default());
    let (pane, blank, unread) = (RwSignal::new(Pane::Act), RwSignal::new(false), RwSignal::new(false));
    let (sealed, word, switching) = (Sealed::default(), Word::new(scene), RwSignal::new(false));
    provide_context(sealed);
    provide_context(word);
    let in_sight = use_in_sight();
    let hidden = Memo::new(move |_| blank.get() || !in_sight.get());
    effect(move || _ = (hidden.get() || scene.over.get()).then(|| word.shut()));
    // A change in any of these is leaving the screen. A pause counts, since it moves a fuse.
    let place = Memo::new(move |_| {
        let clock = scene.clock.get();
        let covered = hidden.get() || switching.get() || word.is_open();
        (pane.get(), scene.role.get(), covered, clock.turn, clock.phase, clock.paused)
    });
    on_change(move || _ = place.get(), move || sealed.leave());
    let away = move |from: Pane| move || pane.get() != from;
    // A window is too short to go looking for. Every phone turns to it, so that none stands out, but never in mid-line.
    let urgent =
        Memo::new(move |_| Some(scene.clock.get().phase).filter(|&now| matches!(now, Phase::Window | Phase::Over)));
    let show = move |wanted: Pane| {
        word.shut();
        pane.set(wanted);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    effect(move || _ = (urgent.get().is_some() && !is_writing()).then(|| show(Pane::Act)));

    let tab = move |this: Pane| {
        let face = move || this.face(scene.over.get());
        let mark = move || match this {
            Pane::Act if pane.get() != this && scene.envelope.get().is_some() => Some(mark("ui.game.envelope.sealed")),
            Pane::Act if pane.get() != this && urgent.get().is_some() => Some(mark("ui.game.tab.news")),
            Pane::Chat if unread.get() => Some(mark("ui.chat.unread")),
            _ => None,
        };
        view! {
            <button type="button" aria-current=move || (pane.get() == this).then_some("true") on:click=move |_| show(this)>
                <Icon name=move || face().0 />
                {move || t(face().1)}
                {mark}
            </button>
        }
    };
    view! {
        <div class="game" class:over=scene.over data-theme=move || theme(scene)>
            <TopBar scene senses><BlankButton blank /></TopBar>
            <Coach scene />
            // Before the panes, so that the Tab key leads from a tab into what it shows.
            <nav class="tab-bar" aria-label=t("ui.game.tab.label")>
                {[Pane::Act, Pane::Feed, Pane::Chat, Pane::Rules].map(tab)}
            </nav>
            <main id="main" class="board">
                <h1 class="sr-only">{move || scene.header.read().name.clone()}</h1>
                <div class="column own">
                    <div class="pane" class:away=away(Pane::Act)>
                        {seat_notice(true)}
                        <ClockNotice scene />
                        <EnvelopeCard scene />
                        <RolePanel scene switching />
                        {when(move || scene.covers.get(), move || word_notices(scene, word))}
                    </div>
                    <div class="pane" class:away=away(Pane::Feed)><FeedCard scene /></div>
                </div>
                <div class="column">
                    <div class="pane" class:away=away(Pane::Act)>
                        <Knocks />
                        {when(move || !scene.over.get(), move || view! { <ActCard scene asker /> }.into_any())}
                        {when(move || scene.over.get(), move || Archive::Ending(scene).show_within())}
                    </div>
                    <div class="pane" class:away=away(Pane::Rules)><RulesCard scene asker senses /></div>
                </div>
                <div class="column talk">
                    <div class="pane" class:away=away(Pane::Chat)>
                        <ChatPanel away=Signal::derive(away(Pane::Chat)) unread />
                    </div>
                </div>
            </main>
            <Atmosphere scene senses />
            {when(move || scene.covers.get(), move || word_dialog(scene, word, asker, switching))}
            <ConfirmDialog scene asker />
            <Blank blank />
        </div>
    }
    .into_any()
}
