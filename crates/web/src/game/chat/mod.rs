//! Talking, in the lobby and in the game.

mod composer;
mod lines;
mod mentions;
mod notes;
mod report;

use alibi_protocol::{Channel, ChannelView, Line, Message, RoleId, Turn};
use leptos::prelude::*;

use self::{composer::Composer, lines::Lines, notes::Notes};
pub use self::{lines::said, mentions::mentions};
use super::{
    draw::when,
    effects::{effect, on_change},
    scene::veiled,
    tabs::{mark, tabs},
};
use crate::{
    components::each,
    socket::Live,
    text::{Narrator, t, use_narrator},
};

/// One channel, as the viewer has it.
#[derive(Clone, Copy)]
struct Room {
    live: Live,
    narrator: Narrator,
    channel: Channel,
    /// The team's channel behind a word, where nothing may tell the real chat from a notebook.
    covert: Memo<bool>,
    role: Memo<Option<RoleId>>,
}

impl Room {
    fn new(live: Live, channel: Channel) -> Self {
        Self {
            live,
            narrator: use_narrator(),
            channel,
            covert: Memo::new(move |_| channel == Channel::Team && has_covers(live)),
            role: Memo::new(move |_| Some(live.view.read().game.as_ref()?.hand.as_ref()?.role)),
        }
    }

    fn read<T: Default>(self, part: impl FnOnce(&ChannelView) -> T) -> T {
        self.live.view.read().chat.iter().find(|view| view.channel == self.channel).map(part).unwrap_or_default()
    }

    fn turn(self) -> Option<Turn> {
        Some(self.live.view.read_untracked().game.as_ref()?.clock.turn)
    }

    fn silenced(self) -> Option<Message> {
        self.read(|view| view.silenced.clone())
    }

    /// Changes whenever somebody speaks. Lines have no ids to go by.
    fn last_said(self) -> Vec<Line> {
        let is_said = |line: &&Line| matches!(line, Line::Said { .. });
        self.read(|view| view.lines.iter().rev().filter(is_said).take(5).cloned().collect())
    }
}

/// Covers end with the game.
fn has_covers(live: Live) -> bool {
    live.view.read().game.as_ref().is_some_and(|game| game.rulebook.options.covers && game.ending.is_none())
}

fn name(channel: Channel) -> &'static str {
    match channel {
        Channel::City => "ui.chat.city",
        Channel::Team => "ui.chat.team",
        Channel::Dead => "ui.chat.dead",
    }
}

fn channels(live: Live) -> Vec<Channel> {
    let view = live.view.read();
    let hidden = view.game.as_ref().is_some_and(veiled) || has_covers(live);
    view.chat.iter().map(|view| view.channel).filter(|&channel| !hidden || channel != Channel::Team).collect()
}

/// Each channel has a box of its own, so that a draft for the team can never go to the city.
fn room(room: Room, hidden: Signal<bool>) -> AnyView {
    view! {
        <div class="room" data-secret={room.channel == Channel::Team} hidden=hidden>
            <Lines room />
            <Composer room />
            {report::report(room)}
        </div>
    }
    .into_any()
}

/// The team's chat as it lies behind a word.
pub fn team_chat(live: Live) -> AnyView {
    view! {
        <div class="chat">
            <h3 class="eyebrow">{t("ui.word.team_chat")}</h3>
            {room(Room::new(live, Channel::Team), false.into())}
        </div>
    }
    .into_any()
}

#[component]
pub fn ChatPanel(
    /// Whether the panel is behind another tab.
    #[prop(optional, into)]
    away: Signal<bool>,
    /// Set while any channel has lines that were not seen.
    #[prop(optional)]
    unread: RwSignal<bool>,
) -> impl IntoView {
    let live = use_context::<Live>()?;
    let channels = Memo::new(move |_| channels(live));
    // Among the tabs, `None` is the notes.
    let sheets = Memo::new(move |_| {
        let plays = live.view.read().game.as_ref().is_some_and(|game| game.hand.is_some());
        channels.get().into_iter().map(Some).chain(plays.then_some(None)).collect::<Vec<_>>()
    });
    let picked = RwSignal::new(Some(Channel::City));
    let sheet = Memo::new(move |_| {
        let sheets = sheets.read();
        sheets.iter().find(|&&sheet| sheet == picked.get()).or(sheets.first()).copied()
    });
    let current = Memo::new(move |_| sheet.get().flatten());

    let over = Memo::new(move |_| live.view.read().game.as_ref().is_some_and(|game| game.ending.is_some()));
    effect(move || _ = over.get().then(|| picked.set(Some(Channel::City))));

    // A tab that stayed picked would show which role was in use before.
    let role = Room::new(live, Channel::City).role;
    on_change(move || _ = role.get(), move || picked.set(Some(Channel::City)));

    let marked = RwSignal::new(Vec::<Channel>::new());
    let unmark = move |channel| marked.update(|marked| marked.retain(|&other| Some(other) != channel));
    effect(move || _ = (!away.get()).then(|| unmark(current.get())));
    effect(move || unread.set(marked.read().iter().any(|channel| channels.read().contains(channel))));
    let pick = move |sheet| {
        unmark(current.get());
        unmark(sheet);
        picked.set(sheet);
    };
    let watched_room = move |channel| {
        let this = Room::new(live, channel);
        let last_said = Memo::new(move |_| this.last_said());
        let heard = move || {
            let in_view = !away.get() && current.get() == Some(channel);
            if !in_view && !marked.read().contains(&channel) {
                marked.write().push(channel);
            }
        };
        on_change(move || _ = last_said.get(), move || untrack(heard));
        room(this, Signal::derive(move || current.get() != Some(channel)))
    };
    let notes = move || {
        let shown = Signal::derive(move || sheet.get() == Some(None));
        view! { <Notes id=live.view.read_untracked().header.id.clone() shown /> }.into_any()
    };
    let face = move |sheet: Option<Channel>| {
        let Some(channel) = sheet else { return t("ui.notes.tab").into_any() };
        let mark = move || {
            (current.get() != Some(channel) && marked.read().contains(&channel)).then(|| mark("ui.chat.unread"))
        };
        view! { {t(name(channel))} {mark} }.into_any()
    };
    Some(view! {
        <section class="card chat" aria-label=t("ui.game.tab.chat")>
            {tabs("ui.chat.channels", sheets, sheet, pick, face)}
            {each(move || channels.get(), |channel| *channel, watched_room)}
            {when(move || sheets.read().contains(&None), notes)}
        </section>
    })
}
