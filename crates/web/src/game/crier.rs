//! What a screen reader says unasked. It may be overheard, so that is public facts only.

use std::time::Duration;

use alibi_protocol::{Message, RoleId, Turn};
use leptos::prelude::*;

use super::{draw::when, scene::Scene};
use crate::{components::each, text::t};

/// A cry that stayed in the page would tell a true result from one forged since.
const LINGER: Duration = Duration::from_secs(5);

/// The public results of the present turn, in words.
pub fn news(scene: Scene) -> Vec<String> {
    let public = scene.latest().into_iter().filter(|entry| scene.is_public(entry));
    public.map(|entry| scene.narrator.entry_text(&entry)).collect()
}

/// Whether the chat's narrator only repeats the crier with this line.
pub fn is_cried(line: &Message) -> bool {
    let cried = ["notice.day_opens", "notice.day_mourns", "notice.night_opens", "notice.news"];
    cried.iter().any(|&key| line.key == key)
}

/// What there is to say at one moment.
struct Standing {
    words: Vec<String>,
    turn: Option<Turn>,
    role: Option<RoleId>,
}

impl Standing {
    fn of(scene: Scene) -> Self {
        Self {
            words: [scene.phase_name()].into_iter().chain(news(scene)).collect(),
            turn: (!scene.over.get()).then(|| scene.clock.get().turn),
            role: scene.role.get(),
        }
    }

    /// Neither the player's own forgery is news, nor the feed of a role that they switch to.
    fn since(&self, before: &Self, scene: Scene) -> Vec<String> {
        let new_turn = self.turn != before.turn;
        let happened = new_turn || !scene.options.covers || self.role == before.role;
        let forged = scene.forged.get_value();
        let is_new =
            |words: &&String| (new_turn && self.turn.is_some()) || (!before.words.contains(words) && **words != forged);
        self.words.iter().filter(|_| happened).filter(is_new).cloned().collect()
    }
}

/// It cries what happens from now on. Each cry is a paragraph of its own, so that the next is heard alone.
pub fn crier(scene: Scene) -> AnyView {
    let (cries, count) = (RwSignal::new(Vec::<(usize, String)>::new()), StoredValue::new(0_usize));
    let cry = move |words: String| {
        let number = count.get_value();
        count.set_value(number + 1);
        cries.write().push((number, words));
        set_timeout(move || _ = cries.try_update(|cries| cries.retain(|cry| cry.0 != number)), LINGER);
    };
    Effect::new(move |before: Option<Standing>| {
        let now = Standing::of(scene);
        before.iter().flat_map(|before| now.since(before, scene)).for_each(cry);
        now
    });
    let paragraph = |(_, words): (usize, String)| view! { <p>{words}</p> };
    let paused = move || scene.clock.get().paused.is_some();
    view! {
        <div class="sr-only" aria-live="polite">
            {each(move || cries.get(), |cry| cry.0, paragraph)}
            {when(paused, || view! { <p>{t("ui.calendar.paused")}</p> }.into_any())}
        </div>
    }
    .into_any()
}
