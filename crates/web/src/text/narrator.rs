//! A city's narrator: its pack and its residents' names, in the player's language.

use std::sync::Arc;

use alibi_i18n::{
    RichText, Span, StringTable, Translator,
    commands::{self, Completion},
};
use alibi_protocol::{CityView, Entry, Faction, Message, RoleId, Seat, Winner};
use leptos::{prelude::*, reactive::diagnostics::SpecialNonReactiveZone};

use super::side;
use crate::socket::LiveCity;

/// Whatever calls it in a reactive closure follows the city's pack and names.
#[derive(Clone, Copy)]
pub struct Narrator(Option<CityNarration>);

#[derive(Clone, Copy)]
struct CityNarration {
    table: Signal<Option<Arc<StringTable>>>,
    names: Signal<Vec<String>>,
    /// Empty until the game is over.
    mafia: Memo<Vec<Seat>>,
}

/// The narrator of the city around the caller, or the plain one outside any.
pub fn use_narrator() -> Narrator {
    use_context().unwrap_or_else(Narrator::plain)
}

/// Gives its children a city's narrator. They wait for the pack, so that they never show another pack's words.
#[component]
pub fn Narrated(
    #[prop(into)] pack: Signal<String>,
    #[prop(into)] names: Signal<Vec<String>>,
    children: ChildrenFn,
) -> impl IntoView {
    let live = use_context::<LiveCity>();
    let mafia = Memo::new(move |_| live.and_then(|live| live.view.try_with(unmasked_mafia)?).unwrap_or_default());
    let table = side::narration(pack);
    provide_context(Narrator(Some(CityNarration { table, names, mafia })));
    view! {
        <span hidden data-narration-pack=pack></span>
        <Show when=move || table.read().is_some()>{children()}</Show>
    }
}

fn unmasked_mafia(view: &CityView) -> Option<Vec<Seat>> {
    let game = view.game.as_ref()?;
    let ending = game.ending.as_ref().filter(|ending| ending.winner.is_some())?;
    let is_mafia = |role| game.rulebook.role(role).is_some_and(|card| card.team == Faction::MAFIA);
    let seats = Seat::all(ending.fates.len()).zip(&ending.fates);
    Some(seats.filter(|(_, fate)| is_mafia(fate.role)).map(|(seat, _)| seat).collect())
}

impl Narrator {
    /// Outside a city, the player's own pack narrates.
    pub fn plain() -> Self {
        Self(None)
    }

    pub fn has(self, key: &str) -> bool {
        self.speak(|translator| translator.has(key))
    }

    pub fn t(self, key: &str) -> String {
        self.say(&Message::new(key))
    }

    pub fn say(self, message: &Message) -> String {
        self.speak(|translator| translator.say(message)).to_string()
    }

    pub fn prose(self, message: &Message) -> AnyView {
        let message = message.clone();
        (move || spans(self.speak(|translator| translator.say(&message)))).into_any()
    }

    pub fn entry(self, entry: &Entry) -> AnyView {
        let entry = entry.clone();
        (move || spans(self.tell(&entry))).into_any()
    }

    pub fn entry_text(self, entry: &Entry) -> String {
        self.tell(entry).to_string()
    }

    /// Who won, or that the game was stopped.
    pub fn verdict(self, winner: Option<Winner>) -> String {
        self.t(&winner.map_or("ui.calendar.stopped".to_owned(), |winner| format!("team.{winner}.wins")))
    }

    pub fn team(self, team: Faction) -> String {
        self.t(&format!("team.{team}.name"))
    }

    pub fn role(self, role: RoleId) -> String {
        self.speak(|translator| translator.role(role)).to_string()
    }

    /// What the pack tells whoever opens an envelope with this role, if anything.
    pub fn role_notice(self, role: RoleId, teammates: &[Seat]) -> Option<String> {
        self.speak(|translator| translator.role_notice(role, teammates)).map(|prose| prose.to_string())
    }

    pub fn list(self, seats: &[Seat]) -> String {
        self.speak(|translator| translator.list(seats)).to_string()
    }

    /// Ways to go on with a command in the chat box.
    pub fn complete(self, line: &str) -> Vec<Completion> {
        self.speak(|translator| commands::complete(line, translator.narration, translator.names))
    }

    fn tell(self, entry: &Entry) -> RichText {
        self.speak(|translator| match self.0.and_then(|city| city.mafia.try_get()).filter(|mafia| !mafia.is_empty()) {
            Some(mafia) => translator.final_entry(entry, &mafia),
            None => translator.entry(entry),
        })
    }

    fn speak<T>(self, with: impl FnOnce(Translator) -> T) -> T {
        // Calling from outside a reactive closure is fine, and deserves no warning.
        let _quiet = SpecialNonReactiveZone::enter();
        let interface = side::interface();
        let narration = self.0.and_then(|city| city.table.try_get()?);
        let names = self.0.and_then(|city| city.names.try_read());
        with(Translator {
            interface: &interface,
            narration: narration.as_ref().unwrap_or(&interface),
            names: names.as_ref().map_or(&[], |names| names.as_slice()),
        })
    }
}

/// In bytes. Such a name fits any column, so it is kept on one line.
const SHORT_NAME: usize = 14;

/// `dir` keeps a name in a right-to-left script from reordering the sentence around it.
fn spans(prose: RichText) -> Vec<AnyView> {
    let span = |Span { text, strong }| match strong {
        true => {
            let short = text.len() <= SHORT_NAME;
            view! { <strong class="named" class:short=short dir="auto">{text}</strong> }.into_any()
        }
        false => text.into_any(),
    };
    prose.spans.into_iter().map(span).collect()
}
