//! The game's ARIA live region. A screen reader may be overheard, so it announces public facts only.

use std::time::Duration;

use alibi_protocol::{Message, RoleId, Turn};
use leptos::prelude::*;

use super::{draw::when, model::GameModel, stage::stage_line};
use crate::{components::each, text::t};

/// An announcement is removed after this long. If it stayed, it would show that a result was forged later.
const LINGER: Duration = Duration::from_secs(5);

/// The public results of the present turn, in words.
pub fn news(model: GameModel) -> Vec<String> {
    let public = model.latest().into_iter().filter(|entry| model.is_public(entry));
    public.map(|entry| model.narrator.entry_text(&entry)).collect()
}

/// Whether the chat's narrator only repeats the live region with this line.
pub fn is_announced(line: &Message) -> bool {
    let announced = ["day_opens", "day_mourns", "night_opens", "news", "aim_opens", "verdict_opens"];
    line.key.strip_prefix("notice.").is_some_and(|name| announced.contains(&name))
}

/// What there is to say at one moment.
struct Snapshot {
    words: Vec<String>,
    turn: Option<Turn>,
    role: Option<RoleId>,
}

impl Snapshot {
    fn of(model: GameModel) -> Self {
        let stage = stage_line(model).map(|(_, line)| model.narrator.say(&line));
        Self {
            words: [model.phase_name()].into_iter().chain(news(model)).chain(stage).collect(),
            turn: (!model.over.get()).then(|| model.clock.get().turn),
            role: model.role.get(),
        }
    }

    /// What is new since `before`. That excludes the player's own forgery, and the feed of a role that they switch to.
    fn since(&self, before: &Self, model: GameModel) -> Vec<String> {
        let new_turn = self.turn != before.turn;
        let happened = new_turn || !model.options.covers || self.role == before.role;
        let forged = model.forged.get_value();
        let is_new =
            |words: &&String| (new_turn && self.turn.is_some()) || (!before.words.contains(words) && **words != forged);
        self.words.iter().filter(|_| happened).filter(is_new).cloned().collect()
    }
}

/// Announces what happens from now on. Each announcement is its own paragraph, so that earlier ones are not read again.
pub fn live_region(model: GameModel) -> AnyView {
    let (announcements, count) = (RwSignal::new(Vec::<(usize, String)>::new()), StoredValue::new(0_usize));
    let announce = move |words: String| {
        let number = count.get_value();
        count.set_value(number + 1);
        announcements.write().push((number, words));
        set_timeout(
            move || _ = announcements.try_update(|announcements| announcements.retain(|line| line.0 != number)),
            LINGER,
        );
    };
    Effect::new(move |before: Option<Snapshot>| {
        let now = Snapshot::of(model);
        before.iter().flat_map(|before| now.since(before, model)).for_each(announce);
        now
    });
    let paragraph = |(_, words): (usize, String)| view! { <p>{words}</p> };
    let paused = move || model.clock.get().paused.is_some();
    view! {
        <div class="sr-only" aria-live="polite">
            {each(move || announcements.get(), |line| line.0, paragraph)}
            {when(paused, || view! { <p>{t("ui.calendar.paused")}</p> }.into_any())}
        </div>
    }
    .into_any()
}
