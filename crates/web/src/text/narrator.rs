//! A city's narrator: its pack, its residents' names and its custom roles, in the player's language.

use std::sync::Arc;

use alibi_i18n::{
    RichText, Span, StringTable, Translator,
    commands::{self, Completion},
};
use alibi_protocol::{CityView, CustomRole, Entry, Faction, Message, Params, RoleId, Seat, Winner};
use leptos::{prelude::*, reactive::diagnostics::SpecialNonReactiveZone};

use super::side;
use crate::socket::LiveCity;

/// Whatever calls it in a reactive closure follows the city's pack and names.
#[derive(Clone, Copy)]
pub struct Narrator(Option<CityNarration>);

#[derive(Clone, Copy)]
struct CityNarration {
    table: Signal<Option<Arc<StringTable>>>,
    pack: Signal<String>,
    /// The pack as it was written. Once it is there, every line comes from it.
    original: Option<Signal<Option<Arc<StringTable>>>>,
    names: Signal<Vec<String>>,
    custom: Memo<Vec<CustomRole>>,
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
    /// Only where there is no live city to take them from.
    #[prop(optional)]
    custom: Vec<CustomRole>,
    children: ChildrenFn,
) -> impl IntoView {
    let live = use_context::<LiveCity>();
    let mafia = Memo::new(move |_| {
        live.and_then(|live| live.view.try_with(|view| view.game.as_ref()?.unmasked_mafia())?).unwrap_or_default()
    });
    let custom =
        Memo::new(move |_| live.and_then(|live| live.view.try_with(custom_roles)?).unwrap_or_else(|| custom.clone()));
    let table = side::narration(pack);
    provide_context(Narrator(Some(CityNarration { table, pack, original: None, names, custom, mafia })));
    view! {
        <span hidden data-narration-pack=pack></span>
        <Show when=move || table.read().is_some()>{children()}</Show>
    }
}

fn custom_roles(view: &CityView) -> Option<Vec<CustomRole>> {
    let of_lobby = || view.lobby.as_ref().and_then(crate::api::deferred::custom_roles);
    view.game.as_ref().map(|game| game.rulebook.custom_roles()).or_else(of_lobby)
}

impl Narrator {
    /// Outside a city, the player's own pack narrates.
    pub fn plain() -> Self {
        Self(None)
    }

    /// For words that a whole room hears: they are in the city's language, whatever this browser's is.
    #[must_use]
    pub fn in_city_language(self) -> Self {
        Self(self.0.map(|city| CityNarration { original: Some(side::original(city.pack)), ..city }))
    }

    /// Such as `en`.
    pub fn language(self) -> String {
        self.speak(|translator| translator.interface.language.clone())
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
        match winner {
            Some(winner) => self.speak(|translator| translator.verdict(winner)).to_string(),
            None => self.t("ui.calendar.stopped"),
        }
    }

    pub fn team(self, team: Faction) -> String {
        self.speak(|translator| translator.team(team)).to_string()
    }

    pub fn role(self, role: RoleId) -> String {
        self.speak(|translator| translator.role(role)).to_string()
    }

    /// The name of the role's pictogram, which a theme may have swapped. A custom role has that of a built-in one.
    pub fn role_icon(self, role: RoleId) -> String {
        self.speak(|translator| {
            let role = translator.custom_role(role.as_str()).map_or(role, |own| own.picture);
            match translator.narration.get(&format!("look.pictures.{role}")) {
                Some(picture) => format!("picture-{picture}"),
                None if translator.has(&format!("role.{role}.name")) => format!("role-{role}"),
                // A custom role, outside its city.
                None => "wand".to_owned(),
            }
        })
    }

    /// The frame and the back of the theme's cards: `deco`, `forest` or `hull`.
    pub fn frame(self) -> String {
        self.speak(|translator| translator.narration.get("look.frame").unwrap_or("deco").to_owned())
    }

    /// What a role does.
    pub fn about(self, role: RoleId) -> String {
        self.speak(|translator| translator.about(role))
    }

    /// A sentence for each modifier of a seat with this role.
    pub fn modifiers(self, role: RoleId, params: &Params) -> Vec<String> {
        self.speak(|translator| translator.modifiers(params, translator.custom_role(role.as_str())))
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

    /// For custom roles that the city does not have yet, replace the translator's `custom`.
    pub fn speak<T>(self, with: impl FnOnce(Translator) -> T) -> T {
        // Calling from outside a reactive closure is fine, and deserves no warning.
        let _quiet = SpecialNonReactiveZone::enter();
        let original = self.0.and_then(|city| city.original?.try_get()?);
        let interface = original.clone().unwrap_or_else(side::interface);
        let narration = original.or_else(|| self.0?.table.try_get()?);
        let names = self.0.and_then(|city| city.names.try_read());
        let custom = self.0.and_then(|city| city.custom.try_read());
        with(Translator {
            interface: &interface,
            narration: narration.as_ref().unwrap_or(&interface),
            names: names.as_ref().map_or(&[], |names| names.as_slice()),
            custom: custom.as_ref().map_or(&[], |custom| custom.as_slice()),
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
